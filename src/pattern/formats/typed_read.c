/*
 * Reading a typed grid. The first rows set its two marks. A line that could be cells is a row, an error, or the cause
 * of a note: it is never skipped in silence.
 */
#include "pattern/formats/reading.h"
#include "pattern/scan.h"

#include <string.h>

static bool is_digit_mark(uint32_t mark)
{
    return mark == '0' || mark == '1';
}

bool grid_typed_is_plaintext(const grid_typed *grid)
{
    bool alive = !grid->alive || grid->alive == 'O' || grid->alive == '*' || grid->alive == 'X';
    return alive && (!grid->dead || grid->dead == '.') && !grid->has_separators;
}

static bool has_sides(const grid_typed *grid, int64_t width, int64_t height)
{
    const int64_t *size = grid->size;
    if (grid->stated == 1) return size[0] == width || size[0] == height;
    return (size[0] == width && size[1] == height) || (size[0] == height && size[1] == width);
}

bool grid_typed_has_its_size(const grid_typed *grid)
{
    return grid->stated && (has_sides(grid, grid->width, grid->rows) || has_sides(grid, grid->width, grid->y));
}

/* Keeps the numbers of a size line. The width and the height may have a line each. */
static bool take_size(grid_typed *grid, const char *text)
{
    int64_t numbers[2];
    int count = grid_typed_scan_size(text, numbers);
    if (!count || grid->size_count + count > 2) return false;
    for (int i = 0; i < count; i++) grid->size[grid->size_count++] = numbers[i];
    return true;
}

grid_status grid_typed_take_header(grid_reading *reading, const grid_rle_header *header)
{
    grid_typed *grid = &reading->typed;
    if (header->size.x && header->size.y)
        *grid = (grid_typed){.stated = 2, .size_count = 2, .size = {header->size.x, header->size.y}};
    if (*header->rest) (void)grid_reading_skip_prose(reading);
    return grid_rle_take_header(reading, header);
}

/* Forgets the rows so far, which were something above the grid. */
static void drop_rows(grid_reading *reading, bool were_size)
{
    grid_typed *grid = &reading->typed;
    grid_cells_free(&reading->pattern->cells, &reading->pattern->allocator);
    if (!were_size) reading->pattern->notes[grid->has_hash_row ? GRID_NOTE_HASH_LINES : GRID_NOTE_SKIPPED_TEXT] = true;
    int stated = were_size ? grid->size_count : grid->stated;
    *grid = (grid_typed){.stated = stated, .size_count = stated, .size = {grid->size[0], grid->size[1]}};
    reading->started = false;
    reading->prose_line = 0;
}

static bool has_other_marks(const grid_typed *grid, const grid_typed_row *row)
{
    return (grid->alive && row->alive && row->alive != grid->alive) ||
           (grid->dead && row->dead && row->dead != grid->dead);
}

/* Whether the rows so far, such as "10" or "11", were the size of a grid that `row` starts. */
static bool follows_size(const grid_typed *grid, const grid_typed_row *row)
{
    if (!grid->rows || grid->size_rows != grid->rows) return false;
    bool differs = row->width != grid->width || has_other_marks(grid, row);
    return differs && (row->width == grid->size[0] || row->width == grid->size[grid->size_count - 1]);
}

/* Whether a row is one mark over and over, as under a title. */
static bool is_ruling(const grid_typed_row *row)
{
    return !(row->alive && row->dead) && !row->separator && !is_digit_mark(row->alive | row->dead);
}

static grid_status read_hash_comment(grid_reading *reading, const char *text, bool could_be_cells)
{
    grid_typed *grid = &reading->typed;
    if (could_be_cells) reading->pattern->notes[GRID_NOTE_HASH_LINES] = true;
    if (grid->rows && !grid->comment_line) grid->comment_line = reading->source->line_number;
    grid->after_comment = true;
    return grid_read_directive(reading, text + 1);
}

static grid_status refuse_row(const grid_reading *reading, const grid_typed_row *row)
{
    if (row->uneven)
        return GRID_FAIL_AT(reading->source, row->fault, GRID_ERR_SYNTAX,
                            "the cells of this row are not all parted alike: write one mark for each cell, with the "
                            "same separator or none between them");
    return grid_source_refuse_character(reading->source, row->fault,
                                        "one mark for live cells and one for dead, such as '#' and '.', or 1 and 0");
}

/* A line that is not a row. */
static grid_status read_other(grid_reading *reading, const char *text, const grid_typed_row *row)
{
    grid_typed *grid = &reading->typed;
    bool resembles = grid_typed_resembles_row(text);
    if (*text == '#' && !(resembles && grid->alive == '#')) return read_hash_comment(reading, text, resembles);
    if (grid->rows == grid->size_rows && take_size(grid, text)) {
        drop_rows(reading, true);
        return GRID_OK;
    }
    if (!resembles) return grid_reading_skip_prose(reading);
    if (grid->rows || !grid_is_digit(*text)) {
        /* The guess needs a row to go by, and takes a line with no marks of its own for one of digits. */
        if (!grid->rows) *grid = (grid_typed){.rows = 1, .alive = row->width ? row->alive : '1', .dead = row->dead};
        return refuse_row(reading, row);
    }
    grid->numbers_line = reading->source->line_number;
    grid->numbers_width = 0;
    for (; *text; text++) grid->numbers_width += grid_is_digit(*text);
    return grid_reading_skip_prose(reading);
}

static grid_status check_place(const grid_reading *reading, const char *text, const grid_typed_row *row)
{
    const grid_typed *grid = &reading->typed;
    const grid_source *source = reading->source;
    if (!grid->rows && grid->numbers_width == row->width && is_digit_mark(row->dead ? row->dead : row->alive))
        return grid_fail(source->error, GRID_ERR_SYNTAX, grid->numbers_line, 1,
                         "this line may be a row, but has numbers other than 0 and 1: correct it or remove it");
    if (has_other_marks(grid, row))
        return GRID_FAIL_AT(source, text, GRID_ERR_SYNTAX,
                            "this row has other marks than those above it: use one for live cells and one for dead");
    if (row->separator == ' ' && grid_source_hides_markup(source, text, text + strcspn(text, "!"), false))
        return GRID_FAIL_AT(source, text, GRID_ERR_SYNTAX, "markup in a row: put each row on its own line");
    return grid_reading_check_unbroken(reading);
}

/* A blank line is a dead row, as in plaintext, except among numbers. An empty row of a spreadsheet is dead only if
   empty fields are how it shows dead cells. */
static void move_down(grid_typed *grid)
{
    int64_t blanks = grid->blanks + (grid->dead ? grid->empty_rows : 0);
    if (!grid->dead) grid->y += grid->empty_rows;
    if (grid->rows && !is_digit_mark(grid->alive) && !is_digit_mark(grid->dead) && !grid->has_separators)
        grid->y += blanks;
    grid->has_blanks |= grid->rows && blanks;
    grid->single_blanks += grid->rows && blanks == 1;
    grid->blanks = grid->empty_rows = 0;
}

static void measure_row(grid_reading *reading, const char *text, const grid_typed_row *row)
{
    grid_typed *grid = &reading->typed;
    if (row->alive) grid->alive = row->alive;
    if (row->dead) grid->dead = row->dead;
    grid->has_separators |= row->separator && row->separator != ' ';
    grid->has_mixed_row |= row->alive && row->dead;
    grid->has_inner_comment = grid->comment_line != 0;
    grid->has_hash_row |= *text == '#';
    grid->has_true_row |= *text != '#' && !is_ruling(row);
    size_t indent = grid_source_indent(reading->source);
    if (!grid->rows) grid->indent = indent;
    if (!grid->spaced_line && (indent != grid->indent || row->separator == ' '))
        grid->spaced_line = reading->source->line_number;
    grid->ragged |= grid->rows && row->width != grid->width;
    grid->width = grid_max(grid->width, row->width);
    if (grid->size_rows == grid->rows && take_size(grid, text)) grid->size_rows++;
    move_down(grid);
    grid->rows++;
    reading->started = true;
}

static grid_status read_row(grid_reading *reading, const char *text, const grid_typed_row *row)
{
    grid_typed *grid = &reading->typed;
    if (follows_size(grid, row)) drop_rows(reading, true);
    if (has_other_marks(grid, row)) {
        if (*text == '#' && grid->alive != '#') return read_hash_comment(reading, text, true);
        if (!grid->has_true_row && !(grid->has_mixed_row && row->alive == '#'))
            drop_rows(reading, false);
        else if (is_ruling(row) && !row->alive)
            return grid_reading_skip_prose(reading);
    }
    grid_status status = check_place(reading, text, row);
    if (status == GRID_OK || !grid->rows) measure_row(reading, text, row); /* the guess needs a row to go by */
    if (status != GRID_OK) return status;

    grid_cell start = {reading->position.x, reading->position.y + grid->y++};
    if (!grid_cells_in_range(start.x, row->width) || !grid_cells_in_range(start.y, 1))
        return grid_source_refuse_distance(reading->source, text);
    status = grid_typed_add_row(text, start, reading->pattern);
    const char *remark = strchr(text, '!');
    return status == GRID_OK && remark && remark[1] ? grid_read_plain_comment(reading, remark + 1) : status;
}

grid_status grid_typed_read_line(grid_reading *reading, const char *text)
{
    grid_typed *grid = &reading->typed;
    if (*text == '!') return grid_read_plain_comment(reading, text + 1);
    bool empty_comment = grid->after_comment && !grid->rows && *text == '#' && grid_is_blank(text + 1);
    if (empty_comment) return read_hash_comment(reading, text, true);
    grid->after_comment = false;

    grid_typed_row row = grid_typed_scan(text);
    if (row.fault) return read_other(reading, text, &row);
    if (row.width) return read_row(reading, text, &row);
    /* A line that only opens or closes an array is not a blank row. */
    if (!*text)
        grid->blanks++;
    else if (!text[strspn(text, ",;| \t")])
        grid->empty_rows++;
    return GRID_OK;
}

/* Takes out the blank line after each row, which no one types as a dead row when the others are spelled out. */
static void undo_double_spacing(grid_reading *reading)
{
    grid_cells *cells = &reading->pattern->cells;
    int64_t top = reading->position.y;
    for (size_t i = 0; i < cells->count; i++) cells->spans[i].y = top + (cells->spans[i].y - top) / 2;
    reading->typed.y = reading->typed.rows;
}

grid_status grid_typed_finish(grid_reading *reading)
{
    grid_typed *grid = &reading->typed;
    if (grid->has_inner_comment && grid->alive == '#')
        return grid_fail(reading->source->error, GRID_ERR_SYNTAX, grid->comment_line, 1,
                         "this comment is among rows in which '#' is a cell: start comments with '!'");
    if (grid->spaced_line && !grid->dead && !grid->has_separators && (grid->ragged || grid->alive != '1'))
        return grid_fail(reading->source->error, GRID_ERR_SYNTAX, grid->spaced_line, 1,
                         "these spaces may or may not be dead cells: write a dead cell as '.'");
    bool double_spaced = grid->rows > 2 && grid->single_blanks == grid->rows - 1 && grid->y == 2 * grid->rows - 1;
    bool sized_with_blanks = grid->stated && has_sides(grid, grid->width, grid->y);
    if (double_spaced && !grid->ragged && !sized_with_blanks) undo_double_spacing(reading);

    bool *notes = reading->pattern->notes;
    bool blanks_are_rows = grid->y > grid->rows && (grid->dead || !grid->has_separators);
    notes[blanks_are_rows ? GRID_NOTE_BLANK_ROWS : GRID_NOTE_BLANKS_SKIPPED] = grid->has_blanks;
    notes[GRID_NOTE_RAGGED] = grid->ragged && !grid_typed_is_plaintext(grid) && (grid->dead || !grid->has_separators);
    notes[GRID_NOTE_OTHER_SIZE] = grid->stated && !grid_typed_has_its_size(grid);
    reading->size = (grid_cell){grid->width, grid->y + (grid->dead ? 0 : grid->empty_rows)};
    return GRID_OK;
}
