/* Reading plaintext, dblife, Life 1.05 and Life 1.06. */
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

#include <string.h>

#define ALIVE GRID_PLAINTEXT_ALIVE
#define FILLER "0123456789 \t"

bool grid_plaintext_is_row(const char *text, bool counted)
{
    size_t size = strspn(text, "." ALIVE FILLER);
    if (!grid_is_blank(text + size) || strspn(text, FILLER) == size) return false;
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

bool grid_plaintext_is_hash_row(const char *text)
{
    return *text == '#' && !text[strspn(text, "#.-_ \t" ALIVE)];
}

bool grid_plaintext_is_pair(const char *text)
{
    grid_cell cell;
    bool parted = strpbrk(text, " \t,") != NULL;
    return parted && grid_take_position(&text, &cell) == GRID_OK && grid_is_blank(text);
}

bool grid_plaintext_is_move(const char *text)
{
    text += strspn(text, "0123456789hjklHJKL");
    return *text == '@' && grid_is_blank(text + 1 + (text[1] == '!'));
}

void grid_plaintext_start(grid_reading *reading, bool blocks)
{
    reading->plaintext =
        (grid_plaintext){.blocks = blocks, .has_corner = reading->has_position, .next = reading->position};
}

static grid_status read_pair(grid_reading *reading, const char *text)
{
    grid_cell cell;
    grid_status status = grid_take_position(&text, &cell);
    if (status == GRID_ERR_LIMIT) return grid_source_refuse_distance(reading->source, text);
    if (status != GRID_OK || (!grid_is_blank(text) && *grid_skip_spaces(text) != '#'))
        return GRID_FAIL_AT(reading->source, text, GRID_ERR_SYNTAX, "expected a cell as two whole numbers, x and y");
    reading->has_position = true;
    reading->plaintext.pairs++;
    reading->plaintext.has_far_pair |= cell.x < 0 || cell.x > 1 || cell.y < 0 || cell.y > 1;
    return grid_cells_add_run(&reading->pattern->cells, &reading->pattern->allocator, cell, 1);
}

static void notice_live_mark(grid_reading *reading, int mark)
{
    grid_plaintext *plaintext = &reading->plaintext;
    if (plaintext->live_mark && mark != plaintext->live_mark && !plaintext->second_mark_line)
        plaintext->second_mark_line = reading->source->line_number;
    plaintext->live_mark = mark;
}

/* Takes `[count]cell`, and moves `next` past it. */
static grid_status take_run(grid_reading *reading, const char **text, grid_cell *next)
{
    grid_plaintext *plaintext = &reading->plaintext;
    const char *at = *text;
    uint64_t count = 1;
    if (grid_is_digit(*at) && !plaintext->blocks) {
        if (grid_take_number(&at, INT64_MAX, &count) != GRID_OK)
            return grid_source_refuse_distance(reading->source, at);
        if (!count || !*at)
            return GRID_FAIL_AT(reading->source, *text, GRID_ERR_SYNTAX, "expected a count above 0, then '.' or 'O'");
        plaintext->has_counts = true;
    }
    if (*at != '.' && !strchr(ALIVE, *at)) return grid_source_refuse_character(reading->source, at, "'.', 'O' or '*'");
    if (!grid_cells_in_range(next->x, (int64_t)count)) return grid_source_refuse_distance(reading->source, at);
    grid_cell start = *next;
    next->x += (int64_t)count;
    *text = at + 1;
    plaintext->has_dots |= *at == '.';
    if (*at == '.') return GRID_OK;
    if (!plaintext->has_dots) notice_live_mark(reading, grid_to_lower(*at));
    return grid_cells_add_run(&reading->pattern->cells, &reading->pattern->allocator, start, (int64_t)count);
}

static void notice_spaces(grid_reading *reading)
{
    if (!reading->plaintext.spaced_line) reading->plaintext.spaced_line = reading->source->line_number;
}

static void start_row(grid_reading *reading)
{
    grid_plaintext *plaintext = &reading->plaintext;
    size_t indent = grid_source_indent(reading->source);
    if (plaintext->pairs && !plaintext->has_corner && !reading->certain && !plaintext->stray_row_line)
        plaintext->stray_row_line = reading->source->line_number;
    if (!plaintext->rows++) plaintext->indent = indent;
    if (indent != plaintext->indent) notice_spaces(reading);
    plaintext->single_blanks += plaintext->blanks == 1;
    plaintext->next.y += plaintext->blanks;
    plaintext->blanks = 0;
}

static grid_status read_row(grid_reading *reading, const char *text)
{
    start_row(reading);
    grid_cell next = reading->plaintext.next;
    if (!grid_cells_in_range(next.y, 1)) return grid_source_refuse_distance(reading->source, text);
    reading->plaintext.next.y++;
    grid_status status = GRID_OK;
    while (status == GRID_OK) {
        const char *at = grid_skip_spaces(text);
        if (*at == '!') return at[1] ? grid_read_plain_comment(reading, at + 1) : GRID_OK;
        if (!*at) break;
        if (grid_source_hides_markup(reading->source, text, at + 1, true))
            return GRID_FAIL_AT(reading->source, text, GRID_ERR_SYNTAX,
                                "markup in a row: put each row on its own line");
        if (at != text) notice_spaces(reading);
        text = at;
        do {
            status = take_run(reading, &text, &next);
        } while (status == GRID_OK && *text && strchr("." ALIVE, *text));
    }
    return status;
}

/* A '#' line. "#P" starts a block, wherever it is. */
static grid_status read_directive(grid_reading *reading, const char *text)
{
    grid_plaintext *plaintext = &reading->plaintext;
    const char *rest = text;
    if (!grid_take_word(&rest, "p") || (*rest && !strchr("+-" FILLER, *rest)))
        return grid_read_directive(reading, text);
    grid_cell corner = {0, 0};
    grid_status status = grid_is_blank(rest) ? GRID_OK : grid_take_position(&rest, &corner);
    if (status == GRID_ERR_LIMIT) return grid_source_refuse_distance(reading->source, rest);
    if (status != GRID_OK || !grid_is_blank(rest))
        return GRID_FAIL_AT(reading->source, rest, GRID_ERR_SYNTAX, "expected a block's corner, as in '#P -1 2'");
    if (plaintext->has_counts)
        return GRID_FAIL_AT(reading->source, text, GRID_ERR_SYNTAX, "a '#P' block cannot follow rows with counts");
    plaintext->blocks = plaintext->has_corner = reading->has_position = true;
    plaintext->next = reading->position = corner;
    plaintext->blanks = 0;
    return GRID_OK;
}

grid_status grid_plaintext_read_line(grid_reading *reading, const char *text)
{
    grid_plaintext *plaintext = &reading->plaintext;
    if (*text == '#') return read_directive(reading, text + 1);
    if (*text == '!') return grid_read_plain_comment(reading, text + 1);
    if (!*text) {
        plaintext->blanks += !plaintext->blocks;
        return GRID_OK;
    }
    bool number = grid_is_digit(text[*text == '-' || *text == '+']);
    bool pair = number && plaintext->blocks;
    bool row = grid_plaintext_is_row(text, true) || grid_plaintext_resembles_row(text) ||
               grid_is_blank(text + strspn(text, FILLER));
    if (!pair && !row) return grid_reading_skip_prose(reading);
    grid_status status = grid_reading_check_unbroken(reading);
    if (status != GRID_OK) return status;
    reading->started = true;
    return pair ? read_pair(reading, text) : read_row(reading, text);
}

grid_status grid_plaintext_finish(grid_reading *reading)
{
    const grid_plaintext *plaintext = &reading->plaintext;
    if (plaintext->spaced_line && !plaintext->has_dots)
        return grid_fail(reading->source->error, GRID_ERR_SYNTAX, plaintext->spaced_line, 1,
                         "these spaces may or may not be dead cells: write a dead cell as '.'");
    if (plaintext->second_mark_line && !plaintext->has_dots && !reading->certain)
        return grid_fail(reading->source->error, GRID_ERR_SYNTAX, plaintext->second_mark_line, 1,
                         "there are two marks and no '.', so one of them may mean a dead cell: write that as '.'");
    if (plaintext->stray_row_line)
        return grid_fail(reading->source->error, GRID_ERR_SYNTAX, plaintext->stray_row_line, 1,
                         "this row follows coordinates, and has no '#P' line to place it");
    if (plaintext->blocks && reading->resets_rule) {
        /* In Life 1.05, "#N" means the normal rule. */
        grid_rule_destroy(reading->pattern->rule);
        reading->pattern->rule = NULL;
        grid_text_free(&reading->own_rule.text, &reading->pattern->allocator);
        reading->own_rule = (grid_own_rule){0};
        reading->pattern->board = (grid_board){0};
    }
    return GRID_OK;
}

void grid_plaintext_add_notes(const grid_reading *reading)
{
    const grid_plaintext *plaintext = &reading->plaintext;
    bool *notes = reading->pattern->notes;
    notes[GRID_NOTE_HASH_LINES] =
        reading->has_hash_row && (plaintext->rows || (plaintext->pairs == 1 && !reading->certain));
    /* A list of cells has no reason to repeat one. */
    notes[GRID_NOTE_PAIRS_OF_BITS] = !reading->certain && !plaintext->has_far_pair && !plaintext->rows &&
                                     (uint64_t)plaintext->pairs > reading->pattern->cells.population;
    notes[GRID_NOTE_DOUBLE_SPACED] = plaintext->rows > 1 && plaintext->single_blanks == plaintext->rows - 1;
}
