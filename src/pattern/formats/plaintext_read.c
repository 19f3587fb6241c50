/* Reading plaintext, dblife, Life 1.05 and Life 1.06. */
#include "pattern/formats/reader.h"
#include "pattern/scan.h"

#include <string.h>

#define ALIVE "Oo*X"
#define FILLER "0123456789 \t"

static bool ends_line(const char *text)
{
    return !*grid_skip_markup(text);
}

bool grid_plaintext_is_row(const char *text, bool counted)
{
    size_t size = strspn(text, "." ALIVE FILLER);
    if (!ends_line(text + size) || strspn(text, FILLER) == size) return false;
    return counted || strcspn(text, ".O*X") < size || strspn(text, "o \t") == size;
}

bool grid_plaintext_resembles_row(const char *text)
{
    size_t cells = 0;
    size_t others = 0;
    for (; *text && *text != '!'; text++) {
        if (strchr(".O*", *text))
            cells++;
        else if (!strchr("oX" FILLER, *text))
            others++;
    }
    return cells > others;
}

bool grid_plaintext_is_pair(const char *text)
{
    grid_cell cell;
    bool parted = strpbrk(text, " \t,") != NULL;
    return parted && grid_take_position(&text, &cell) == GRID_OK && ends_line(text);
}

bool grid_plaintext_is_move(const char *text)
{
    text += strspn(text, "0123456789hjklHJKL");
    return *text == '@' && ends_line(text + 1 + (text[1] == '!'));
}

void grid_plaintext_start(grid_reader *reader, bool blocks)
{
    reader->plaintext = (grid_plaintext){.blocks = blocks, .next = reader->position};
}

static grid_status read_pair(grid_reader *reader, const char *text)
{
    grid_cell cell;
    grid_status status = grid_take_position(&text, &cell);
    if (status == GRID_ERR_LIMIT) return grid_source_refuse_distance(reader->source, text);
    if (status != GRID_OK || (!ends_line(text) && *grid_skip_spaces(text) != '#'))
        return GRID_FAIL_AT(reader->source, text, GRID_ERR_SYNTAX, "expected a cell as two whole numbers, x and y");
    reader->has_position = true;
    return grid_cells_add_run(&reader->pattern->cells, &reader->pattern->allocator, cell, 1);
}

/* Takes `[count]cell`, and moves `next` past it. */
static grid_status take_run(grid_reader *reader, const char **text, grid_cell *next)
{
    grid_plaintext *plaintext = &reader->plaintext;
    const char *at = *text;
    uint64_t count = 1;
    if (grid_is_digit(*at) && !plaintext->blocks) {
        if (grid_take_number(&at, INT64_MAX, &count) != GRID_OK) return grid_source_refuse_distance(reader->source, at);
        if (!count || !*at)
            return GRID_FAIL_AT(reader->source, *text, GRID_ERR_SYNTAX, "expected a count above 0, then '.' or 'O'");
        plaintext->has_counts = true;
    }
    if (*at != '.' && !strchr(ALIVE, *at)) return grid_source_refuse_character(reader->source, at, "'.', 'O' or '*'");
    if (!grid_cells_in_range(next->x, (int64_t)count)) return grid_source_refuse_distance(reader->source, at);
    grid_cell start = *next;
    next->x += (int64_t)count;
    *text = at + 1;
    plaintext->has_dots |= *at == '.';
    if (*at == '.') return GRID_OK;
    return grid_cells_add_run(&reader->pattern->cells, &reader->pattern->allocator, start, (int64_t)count);
}

static void notice_spaces(grid_reader *reader)
{
    if (!reader->plaintext.spaced_line) reader->plaintext.spaced_line = reader->source->line_number;
}

static void start_row(grid_reader *reader, const char *text)
{
    grid_plaintext *plaintext = &reader->plaintext;
    size_t indent = 0;
    for (const char *at = text; at > reader->source->line.bytes && strchr(" \t", at[-1]); at--) indent++;
    if (!plaintext->rows++) plaintext->indent = indent;
    if (indent != plaintext->indent) notice_spaces(reader);
    plaintext->single_blanks += plaintext->blanks == 1;
    plaintext->next.y += plaintext->blanks;
    plaintext->blanks = 0;
}

static grid_status read_row(grid_reader *reader, const char *text)
{
    start_row(reader, text);
    grid_cell next = reader->plaintext.next;
    if (!grid_cells_in_range(next.y, 1)) return grid_source_refuse_distance(reader->source, text);
    reader->plaintext.next.y++;
    grid_status status = GRID_OK;
    while (status == GRID_OK) {
        const char *at = grid_skip_markup(text);
        if (*at == '!') return at[1] ? grid_read_plain_comment(reader, at + 1) : GRID_OK;
        if (!*at) break;
        if (memchr(text, '<', (size_t)(at - text)))
            return GRID_FAIL_AT(reader->source, text, GRID_ERR_SYNTAX, "markup in a row: put each row on its own line");
        if (at != text) notice_spaces(reader);
        text = grid_skip_spaces(text);
        do {
            status = take_run(reader, &text, &next);
        } while (status == GRID_OK && *text && strchr("." ALIVE, *text));
    }
    return status;
}

/* A '#' line. "#P" starts a block, wherever it is. */
static grid_status read_directive(grid_reader *reader, const char *text)
{
    grid_plaintext *plaintext = &reader->plaintext;
    const char *rest = text;
    if (!grid_take_word(&rest, "p") || (*rest && !strchr("+-" FILLER, *rest))) return grid_read_directive(reader, text);
    grid_cell corner = {0, 0};
    grid_status status = ends_line(rest) ? GRID_OK : grid_take_position(&rest, &corner);
    if (status == GRID_ERR_LIMIT) return grid_source_refuse_distance(reader->source, rest);
    if (status != GRID_OK || !ends_line(rest))
        return GRID_FAIL_AT(reader->source, rest, GRID_ERR_SYNTAX, "expected a block's corner, as in '#P -1 2'");
    if (plaintext->has_counts)
        return GRID_FAIL_AT(reader->source, text, GRID_ERR_SYNTAX, "a '#P' block cannot follow rows with counts");
    plaintext->blocks = reader->has_position = true;
    plaintext->next = reader->position = corner;
    plaintext->blanks = 0;
    return GRID_OK;
}

grid_status grid_plaintext_read_line(grid_reader *reader, const char *text)
{
    grid_plaintext *plaintext = &reader->plaintext;
    if (*text == '#') return read_directive(reader, text + 1);
    if (*text == '!') return grid_read_plain_comment(reader, text + 1);
    if (!*text) {
        plaintext->blanks += !plaintext->blocks;
        return GRID_OK;
    }
    bool number = grid_is_digit(text[*text == '-' || *text == '+']);
    bool pair = number && plaintext->blocks;
    bool row = grid_plaintext_is_row(text, true) || grid_plaintext_resembles_row(text) ||
               ends_line(text + strspn(text, FILLER));
    if (!pair && !row) return grid_reader_skip_prose(reader);
    grid_status status = grid_reader_check_unbroken(reader);
    if (status != GRID_OK) return status;
    reader->started = true;
    return pair ? read_pair(reader, text) : read_row(reader, text);
}

grid_status grid_plaintext_finish(grid_reader *reader)
{
    const grid_plaintext *plaintext = &reader->plaintext;
    if (plaintext->spaced_line && !plaintext->has_dots)
        return grid_fail(reader->source->error, GRID_ERR_SYNTAX, plaintext->spaced_line, 1,
                         "these spaces may or may not be dead cells: write a dead cell as '.'");
    reader->pattern->notes[GRID_NOTE_DOUBLE_SPACED] =
        plaintext->rows > 1 && plaintext->single_blanks == plaintext->rows - 1;
    return GRID_OK;
}
