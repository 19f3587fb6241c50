/*
 * Reading PBM. The header is a magic number, a width and a height, parted by white space. A comment runs from '#'
 * through the end of its line, and counts for nothing even within a number. P1 then has a digit for each pixel. P4 has
 * one white space character, and then rows of whole bytes, with the leftmost pixel in the highest bit.
 */
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

#include <inttypes.h>
#include <string.h>

#define CHECKPOINT_MARK " libgrid checkpoint "

enum { SIDES = 2, CHECKPOINT_VERSION = 1, WORD_BYTES = 8 };

static bool is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool ends_line(int c)
{
    return c == '\n' || c == '\r';
}

/* Skips white space and comments. */
static const unsigned char *skip_gap(const unsigned char *at, const unsigned char *end)
{
    for (bool comment = false; at < end && (comment || *at == '#' || is_space(*at)); at++)
        comment = (comment || *at == '#') && !ends_line(*at);
    return at;
}

/* "P4" also means period 4, so a title may start with it. Only the numbers after it make an image. */
int grid_netpbm_kind(grid_source *source)
{
    if (!grid_source_starts_with(source, "P")) return 0;
    const unsigned char *bytes = NULL;
    size_t size = grid_source_peek(source, GRID_SOURCE_BUFFER, &bytes);
    if (size <= GRID_PBM_MAGIC || !(is_space(bytes[GRID_PBM_MAGIC]) || bytes[GRID_PBM_MAGIC] == '#')) return 0;
    bool is_bitmap = bytes[1] == '1' || bytes[1] == '4';
    const unsigned char *at = bytes + GRID_PBM_MAGIC, *end = bytes + size;
    /* The other kinds have a third number, their brightest value, which ends its line. */
    for (int numbers = 0; numbers < SIDES + !is_bitmap; numbers++) {
        at = skip_gap(at, end);
        if (at == end) return is_bitmap ? bytes[1] : 0;
        if (!grid_is_digit((char)*at)) return 0;
        while (at < end && grid_is_digit((char)*at)) at++;
    }
    return is_bitmap || (at < end && ends_line(*at)) ? bytes[1] : 0;
}

bool grid_pbm_continues_header(const char *text)
{
    text += strspn(text, "0123456789 \t");
    return !*text || *text == '#';
}

bool grid_pbm_starts_text(const char *text)
{
    return text[0] == 'P' && text[1] == '1' && !grid_is_digit(text[2]) && grid_pbm_continues_header(text + 2);
}

/* A comment, without its '#'. docs/life-mpi.md defines the one that makes a checkpoint. */
static grid_status read_comment(grid_reading *reading, const char *text)
{
    if (strncmp(text, CHECKPOINT_MARK, strlen(CHECKPOINT_MARK)) != 0)
        return grid_read_remark(reading, text + (*text == ' '));
    text += strlen(CHECKPOINT_MARK);
    const char *at = text;
    uint64_t version = 0;
    if (grid_take_number(&at, UINT64_MAX, &version) != GRID_OK || version != CHECKPOINT_VERSION || *at != ' ')
        return GRID_FAIL_AT(reading->source, text, GRID_ERR_UNSUPPORTED,
                            "this checkpoint's version is unknown; a later release may read it");
    if (reading->image.is_checkpoint || !grid_take_key(&at, "generation") ||
        grid_take_number(&at, UINT64_MAX, &reading->pattern->generation) != GRID_OK || !grid_take_key(&at, "rule"))
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX,
                            "the checkpoint's comment is damaged: expected one 'generation=N rule=RULE'");
    reading->image.is_checkpoint = true;
    return grid_read_rule(reading, at, strlen(at));
}

/* Takes the character at `at` as part of the width or the height. Any that is not a digit ends the number. */
static grid_status take_header_character(grid_reading *reading, const char *at)
{
    grid_pbm *image = &reading->image;
    int64_t *side = image->sides ? &reading->size.y : &reading->size.x;
    if (grid_is_digit(*at)) {
        *side = (image->in_side ? *side * 10 : 0) + (*at - '0');
        image->in_side = reading->certain = reading->started = true;
        if (*side <= INT32_MAX) return GRID_OK;
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_LIMIT, "an image's side can be at most 2147483647");
    }
    if ((*at && !is_space(*at)) || (image->in_side && !*side))
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX,
                            "expected the image's width and height, each above 0");
    image->sides += image->in_side;
    image->in_side = false;
    return GRID_OK;
}

static bool has_every_pixel(const grid_reading *reading)
{
    return reading->image.sides == SIDES && reading->image.next.y == reading->size.y;
}

/* Takes digits, as far as the end of a word or a row. */
static grid_status take_pixels(grid_reading *reading, const char **text)
{
    grid_cell *next = &reading->image.next;
    grid_span span = {next->x - next->x % 64, next->y, 0, 1};
    int64_t end = grid_min(span.x + 64, reading->size.x);
    const char *at = *text;
    for (; next->x < end && (*at == '0' || *at == '1'); at++) span.bits |= (uint64_t)(*at - '0') << next->x++ % 64;
    if (at == *text) return grid_source_refuse_character(reading->source, at, "0 or 1");
    *text = at;
    if (next->x == reading->size.x) *next = (grid_cell){0, next->y + 1};
    if (has_every_pixel(reading) && *at && !is_space(*at))
        return GRID_FAIL_AT(reading->source, at, GRID_ERR_SYNTAX, "the image is longer than its header says");
    return grid_cells_add(&reading->pattern->cells, &reading->pattern->allocator, span);
}

/* Anything may follow the pixels of P1. */
static grid_status skip_rest(grid_reading *reading, const char *text)
{
    grid_note note = GRID_NOTE_SKIPPED_TEXT;
    if (*text == '0' || *text == '1') note = GRID_NOTE_MORE_PIXELS;
    if (grid_pbm_starts_text(text)) note = GRID_NOTE_MORE_PATTERNS;
    reading->pattern->notes[note] = true;
    return GRID_OK;
}

grid_status grid_pbm_read_line(grid_reading *reading, const char *text)
{
    grid_status status = GRID_OK;
    while (status == GRID_OK && *text && *text != '#') {
        if (reading->image.sides < SIDES)
            status = take_header_character(reading, text++);
        else if (is_space(*text))
            text++;
        else if (has_every_pixel(reading))
            return skip_rest(reading, text);
        else
            status = take_pixels(reading, &text);
    }
    if (status == GRID_OK && *text) status = read_comment(reading, text + 1);
    /* A comment takes its newline with it, but only the first half of a CR LF. */
    bool ends_in_space = !*text || reading->source->after_return;
    if (status != GRID_OK || reading->image.sides == SIDES || !ends_in_space) return status;
    return take_header_character(reading, text + strlen(text));
}

/* Reads up to the raster. The header goes into the source's line a byte at a time, so that a fault has a place. */
static grid_status read_binary_header(grid_reading *reading)
{
    grid_source *source = reading->source;
    grid_pbm *image = &reading->image;
    grid_status status = GRID_OK;
    size_t comment = 0; /* where the text of an open comment starts */
    bool after_comment = false;
    const unsigned char *next = NULL;
    for (int i = 0; i < GRID_PBM_MAGIC; i++) (void)grid_source_take_byte(source);
    while (status == GRID_OK && image->sides < SIDES && grid_source_peek(source, 1, &next)) {
        /* Netpbm's own programs let a comment's newline end the header. */
        if (after_comment && image->sides && image->in_side && !is_space(*next) && !grid_is_digit((char)*next) &&
            *next != '#') {
            return take_header_character(reading, source->line.bytes + source->line.size);
        }
        char *at = grid_source_take_byte(source);
        if (!at) return source->status;
        after_comment = comment && ends_line(*at);
        if (after_comment) {
            *at = '\0';
            grid_simplify_text(source->line.bytes + comment);
            status = read_comment(reading, source->line.bytes + comment);
            comment = 0;
        } else if (!comment && *at == '#') {
            comment = source->line.size;
        } else if (!comment) {
            status = take_header_character(reading, at);
        }
    }
    return status;
}

/* A span has its leftmost cell in the lowest bit, and PBM in each byte's highest. */
static uint64_t word_of_bytes(const unsigned char *bytes, size_t size)
{
    static const uint64_t ones = 0x5555555555555555, twos = 0x3333333333333333, fours = 0x0F0F0F0F0F0F0F0F;
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++) word |= (uint64_t)bytes[i] << 8 * i;
    word = (word & ones) << 1 | (word >> 1 & ones);
    word = (word & twos) << 2 | (word >> 2 & twos);
    return (word & fours) << 4 | (word >> 4 & fours);
}

/*
 * Doubling would hold up to three times the spans at its last step. So once an eighth of the rows have come, which
 * bears the header out, the rest are expected to be like them, and their room is taken at once.
 */
static grid_status make_room(grid_reading *reading)
{
    enum { TRUSTED_PART = 8 };
    grid_cells *cells = &reading->pattern->cells;
    uint64_t rows = (uint64_t)reading->image.next.y + 1, height = (uint64_t)reading->size.y;
    if (cells->count < cells->capacity || rows * TRUSTED_PART < height) return GRID_OK;
    uint64_t most = cells->count + (height - rows + 1) * (((uint64_t)reading->size.x + 63) / 64);
    uint64_t expected = (uint64_t)cells->count * (height / rows + 1);
    return grid_cells_reserve(cells, &reading->pattern->allocator, expected < most ? expected : most);
}

static grid_status read_raster(grid_reading *reading)
{
    grid_cell *next = &reading->image.next;
    grid_status status = GRID_OK;
    while (status == GRID_OK && next->y < reading->size.y) {
        int64_t pixels = grid_min(64, reading->size.x - next->x);
        size_t size = (size_t)(pixels + 7) / WORD_BYTES;
        const unsigned char *bytes = NULL;
        if (grid_source_peek(reading->source, size, &bytes) < size) break;
        grid_span span = {next->x, next->y, word_of_bytes(bytes, size) & grid_low_bits(pixels), 1};
        grid_source_skip(reading->source, size);
        if (span.bits) status = make_room(reading);
        if (status == GRID_OK) status = grid_cells_add(&reading->pattern->cells, &reading->pattern->allocator, span);
        next->x += pixels;
        if (next->x == reading->size.x) *next = (grid_cell){0, next->y + 1};
    }
    return status;
}

grid_status grid_pbm_read_binary(grid_reading *reading)
{
    reading->certain = true;
    grid_status status = read_binary_header(reading);
    if (status == GRID_OK && reading->image.sides == SIDES) status = read_raster(reading);
    const unsigned char *rest = NULL;
    size_t size = grid_source_peek(reading->source, GRID_PBM_MAGIC, &rest);
    if (status != GRID_OK || !size || !has_every_pixel(reading)) return status;
    if (size >= GRID_PBM_MAGIC && rest[0] == 'P' && grid_is_digit((char)rest[1])) {
        reading->pattern->notes[GRID_NOTE_MORE_PATTERNS] = true;
        return GRID_OK;
    }
    /* A spare byte may as well be before the pixels as after them, and then it would shift them all. */
    return grid_fail(reading->source->error, GRID_ERR_SYNTAX, reading->source->line_number, 1,
                     "the image is longer than its header says: it may have been saved or sent as text");
}

grid_status grid_pbm_finish(grid_reading *reading)
{
    const grid_source *source = reading->source;
    grid_cell size = reading->size;
    if (reading->image.sides < SIDES)
        return grid_fail(source->error, GRID_ERR_SYNTAX, source->line_number, 1,
                         "the image is cut short in its header");
    if (!has_every_pixel(reading))
        return grid_fail(source->error, GRID_ERR_SYNTAX, source->line_number, 1,
                         "the image is cut short: its header says %" PRId64 "x%" PRId64 ", but it ends in row %" PRId64,
                         size.x, size.y, reading->image.next.y + 1);
    /* With no position, the image is centered on its board, and so covers a torus of its own size exactly. */
    reading->has_position = false;
    if (reading->image.is_checkpoint)
        reading->pattern->board = (grid_board){(int32_t)size.x, (int32_t)size.y, GRID_EDGES_TORUS};
    return GRID_OK;
}
