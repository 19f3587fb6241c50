#include "pbm.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define CHECKPOINT_MARK " libgrid checkpoint "
#define CHECKPOINT_VERSION "1 "
#define GENERATION_KEY "generation="
#define RULE_KEY " rule="

enum { WORD_BYTES = sizeof(uint64_t) };

static const char cut_short[] = "the image is cut short";

typedef struct header_reader {
    FILE *file;
    pbm_header *header;
    const char *fault;
} header_reader;

bool pbm_is_image(FILE *file)
{
    int letter = getc(file), kind = getc(file);
    return fseek(file, 0, SEEK_SET) == 0 && letter == 'P' && isdigit(kind);
}

static bool skip(char **text, const char *start)
{
    if (strncmp(*text, start, strlen(start)) != 0) return false;
    *text += strlen(start);
    return true;
}

static const char *parse_comment(char *text, pbm_header *header)
{
    static const char damaged[] = "its checkpoint comment is damaged";
    if (!skip(&text, CHECKPOINT_MARK)) return NULL;
    if (!skip(&text, CHECKPOINT_VERSION)) return "its checkpoint version is unknown; a later release may read it";
    if (*header->rule || !skip(&text, GENERATION_KEY) || !isdigit((unsigned char)*text)) return damaged;
    errno = 0;
    header->generation = strtoull(text, &text, 10);
    if (errno || !skip(&text, RULE_KEY) || !*text) return damaged;
    snprintf(header->rule, sizeof header->rule, "%s", text);
    return NULL;
}

/* The next character of the header, where a comment reads as the line break that ends it. */
static int next_character(header_reader *reader)
{
    int c = getc(reader->file);
    if (c != '#') return c;
    char comment[PBM_LONGEST_COMMENT] = "";
    for (size_t length = 0; (c = getc(reader->file)) != EOF && c != '\n' && c != '\r';)
        if (length < sizeof comment - 1) comment[length++] = (char)c;
    if (!reader->fault) reader->fault = parse_comment(comment, reader->header);
    return c;
}

/* Reads a number and the one space after it. Returns 0 if there is none, or it is too large. */
static int32_t read_side(header_reader *reader)
{
    int c = next_character(reader);
    while (isspace(c)) c = next_character(reader);
    int64_t side = 0;
    for (; isdigit(c) && side <= INT32_MAX; c = next_character(reader)) side = 10 * side + (c - '0');
    return isspace(c) && side <= INT32_MAX ? (int32_t)side : 0;
}

static const char *check_length(FILE *file, const pbm_header *header)
{
    struct stat facts;
    if (fstat(fileno(file), &facts) != 0) return strerror(errno);
    grid_board board = header->board;
    int64_t row_bytes = header->is_text ? board.width : (int64_t)pbm_row_bytes(board.width);
    int64_t spare = facts.st_size - header->size - row_bytes * board.height;
    if (spare < 0) return cut_short;
    return spare && !header->is_text ? "the image is longer than its header says" : NULL;
}

const char *pbm_read_header(FILE *file, pbm_header *header)
{
    int letter = getc(file), kind = getc(file);
    if (letter != 'P' || (kind != '1' && kind != '4')) return "the image is not black and white (P4 or P1)";
    *header = (pbm_header){.is_text = kind == '1'};
    header_reader reader = {file, header, NULL};
    header->board.width = read_side(&reader);
    header->board.height = read_side(&reader);
    if (reader.fault) return reader.fault;
    if (feof(file)) return cut_short;
    if (!header->board.width || !header->board.height) return "the image needs a width and a height from 1 to 2^31 - 1";
    header->size = ftello(file);
    return check_length(file, header);
}

int64_t pbm_write_header(FILE *file, grid_board board, uint64_t generation, const grid_rule *rule)
{
    return fprintf(file,
                   "P4\n#" CHECKPOINT_MARK CHECKPOINT_VERSION GENERATION_KEY "%" PRIu64 RULE_KEY "%s\n%" PRId32
                   " %" PRId32 "\n",
                   generation, grid_rule_text(rule), board.width, board.height);
}

const char *pbm_read_text(FILE *file, grid_bitmap *cells)
{
    for (int32_t y = 0; y < cells->height; y++) {
        for (int32_t x = 0; x < cells->width; x++) {
            int c = getc(file);
            while (isspace(c)) c = getc(file);
            if (c != '0' && c != '1') return c == EOF ? cut_short : "a pixel is neither 0 nor 1";
            grid_bitmap_set(cells, x, y, c == '1');
        }
    }
    return NULL;
}

size_t pbm_row_bytes(int32_t width)
{
    return ((size_t)width + 7) / 8;
}

/* A bitmap has its leftmost cell in the lowest bit, and PBM in each byte's highest. */
static uint64_t mirror_bytes(uint64_t word)
{
    const uint64_t ones = 0x5555555555555555, twos = 0x3333333333333333, fours = 0x0F0F0F0F0F0F0F0F;
    word = (word & ones) << 1 | (word >> 1 & ones);
    word = (word & twos) << 2 | (word >> 2 & twos);
    return (word & fours) << 4 | (word >> 4 & fours);
}

/* Turns a row's words into PBM's bytes, or back. On a big-endian machine, this also reverses each word's bytes. */
static void convert_row(uint64_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t word = mirror_bytes(words[i]);
        uint8_t bytes[WORD_BYTES];
        for (int byte = 0; byte < WORD_BYTES; byte++) bytes[byte] = (uint8_t)(word >> 8 * byte);
        memcpy(&words[i], bytes, sizeof bytes);
    }
}

void pbm_pack(grid_bitmap *cells)
{
    size_t row_bytes = pbm_row_bytes(cells->width);
    uint64_t last_cells = UINT64_MAX >> (63 - (cells->width - 1) % 64);
    for (size_t y = 0; y < (size_t)cells->height; y++) {
        uint64_t *row = cells->words + y * cells->stride;
        row[cells->stride - 1] &= last_cells;
        convert_row(row, cells->stride);
        memmove((uint8_t *)cells->words + y * row_bytes, row, row_bytes);
    }
}

/* Undoes pbm_pack(). Rows grow as they are unpacked, so the last goes first, and none overwrites a row that has yet to
   move. */
static void unpack(grid_bitmap *cells)
{
    size_t row_bytes = pbm_row_bytes(cells->width);
    for (size_t y = (size_t)cells->height; y-- > 0;) {
        uint64_t *row = cells->words + y * cells->stride;
        memmove(row, (uint8_t *)cells->words + y * row_bytes, row_bytes);
        convert_row(row, cells->stride);
    }
}

const char *pbm_read_binary(FILE *file, grid_bitmap *cells)
{
    size_t rows = (size_t)cells->height;
    if (fread(cells->words, pbm_row_bytes(cells->width), rows, file) != rows)
        return ferror(file) ? strerror(errno) : cut_short;
    unpack(cells);
    return NULL;
}
