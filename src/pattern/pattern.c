/* A pattern's life cycle, description and notes. */
#include "pattern/pattern.h"

#include "core/memory.h"

#include <string.h>

static const char *const note_texts[GRID_NOTE_COUNT] = {
    [GRID_NOTE_NO_END] = "the cells do not end in '!', so the file may be cut short",
    [GRID_NOTE_CUT_RUN] = "the cells are missing, or end within a run, so the file may be cut short",
    [GRID_NOTE_FEW_ROWS] = "there are far fewer rows than the header says: it is wrong, or lines are missing",
    [GRID_NOTE_LOOSE_NODES] = "the macrocell's nodes do not make one tree, so the file may be cut short",
    [GRID_NOTE_DOUBLE_SPACED] = "every other line is blank, and each was read as a dead row",
    [GRID_NOTE_BLANK_ROWS] = "each blank line among the rows was read as a dead row",
    [GRID_NOTE_BLANKS_SKIPPED] = "blank lines among the rows were skipped",
    [GRID_NOTE_RAGGED] = "the rows differ in length, and the short ones were filled with dead cells",
    [GRID_NOTE_OTHER_SIZE] = "the line above the rows was taken for their size, but does not match them",
    [GRID_NOTE_MORE_PIXELS] = "there are more pixels than the header says, and the rest were skipped",
    [GRID_NOTE_HASH_LINES] = "a line that starts with '#' was read as a comment, though it could be cells",
    [GRID_NOTE_PAIRS_OF_BITS] = "each line was read as a cell's x and y, though it could be a row of two cells",
    [GRID_NOTE_SKIPPED_TEXT] = "text around the pattern was skipped",
    [GRID_NOTE_MORE_PATTERNS] = "the file holds more than one pattern, and only the first was read",
    [GRID_NOTE_STATES_AS_ONE] = "cell states that the rule lacks were read as state 1, as MCell uses them for color",
    [GRID_NOTE_GOLLY_INVERTS] = "the cells are read as true states; Golly inverts them under a rule with B0 and S8",
    [GRID_NOTE_GOLLY_INVERTS_ODD] =
        "the cells are read as true states; Golly inverts them at an odd generation of a rule with B0 and no S8",
    [GRID_NOTE_GOLLY_WRAPS] = "the cells lie past 32-bit coordinates; Golly misplaces them in any format but macrocell",
    [GRID_NOTE_BOARD_WIDENED] = "the board was enlarged to twice the rule's range, which is the least that Golly runs",
    [GRID_NOTE_MOVED] = "the pattern lay past the board's edge, and was moved onto the board",
};

grid_status grid_pattern_create(const grid_allocator *allocator, grid_pattern **pattern)
{
    grid_allocator memory = grid_allocator_or_default(allocator);
    *pattern = GRID_NEW(&memory, grid_pattern, 1);
    if (!*pattern) return GRID_ERR_MEMORY;
    **pattern = (grid_pattern){.allocator = memory};
    return GRID_OK;
}

void grid_pattern_drop_cells(grid_pattern *pattern)
{
    grid_layered_free(pattern->layers, &pattern->allocator);
    grid_life_destroy(pattern->tree);
    pattern->tree = NULL;
}

void grid_pattern_take_tree(grid_pattern *pattern, grid_life *tree)
{
    grid_pattern_drop_cells(pattern);
    pattern->tree = tree;
    pattern->cells.population = grid_life_population(tree);
    (void)grid_life_bounds(tree, &pattern->cells.bounds);
}

void grid_pattern_release(grid_pattern *pattern)
{
    for (int field = 0; field < GRID_PATTERN_FIELDS; field++)
        grid_text_free(&pattern->fields[field], &pattern->allocator);
    grid_pattern_drop_cells(pattern);
    grid_rule_destroy(pattern->rule);
    pattern->rule = NULL;
}

void grid_pattern_destroy(grid_pattern *pattern)
{
    if (!pattern) return;
    grid_pattern_release(pattern);
    GRID_DELETE(&pattern->allocator, grid_pattern, pattern, 1);
}

static grid_status copy_spans(const grid_cells *from, const grid_allocator *allocator, grid_cells *to)
{
    to->population = from->population;
    to->bounds = from->bounds;
    grid_status status = grid_cells_reserve(to, allocator, from->count);
    if (status != GRID_OK || !from->count) return status;
    memcpy(to->spans, from->spans, from->count * sizeof *from->spans);
    to->count = from->count;
    return GRID_OK;
}

static grid_status copy_cells(const grid_pattern *from, grid_pattern *to)
{
    grid_status status = from->tree ? grid_life_copy(from->tree, &to->allocator, &to->tree) : GRID_OK;
    for (int i = 0; i < GRID_MOST_LAYERS && status == GRID_OK; i++)
        status = copy_spans(&from->layers[i], &to->allocator, &to->layers[i]);
    return status;
}

/* Fills an empty pattern, which can be destroyed whatever happens. */
static grid_status copy_parts(const grid_pattern *from, grid_pattern *to)
{
    memcpy(to->notes, from->notes, sizeof to->notes);
    to->board = from->board;
    to->other_board = from->other_board;
    to->generation = from->generation;
    to->algorithm = from->algorithm;
    to->position = from->position;
    to->centered = from->centered;
    grid_status status = copy_cells(from, to);
    for (int field = 0; field < GRID_PATTERN_FIELDS && status == GRID_OK; field++) {
        const grid_text *text = &from->fields[field];
        if (text->size) status = grid_text_append(&to->fields[field], &to->allocator, text->bytes, text->size);
    }
    return status == GRID_OK && from->rule ? grid_rule_clone(from->rule, &to->allocator, &to->rule) : status;
}

grid_status grid_pattern_copy(const grid_pattern *pattern, const grid_allocator *allocator, grid_pattern **copy)
{
    grid_status status = grid_pattern_create(allocator, copy);
    if (status == GRID_OK) status = copy_parts(pattern, *copy);
    if (status == GRID_OK) return GRID_OK;
    grid_pattern_destroy(*copy);
    *copy = NULL;
    return status;
}

static bool note_holds(const grid_pattern *pattern, grid_note note)
{
    if (note == GRID_NOTE_MOVED) return grid_pattern_place(pattern).moved;
    /* On an endless board, a rule from a reader holds what differs from the background, as Golly does. */
    bool is_about_b0 = note == GRID_NOTE_GOLLY_INVERTS || note == GRID_NOTE_GOLLY_INVERTS_ODD;
    if (is_about_b0 && grid_pattern_rule(pattern)->from_reader && !grid_pattern_is_bounded(pattern)) return false;
    return pattern->notes[note];
}

const char *grid_pattern_note(const grid_pattern *pattern, size_t index)
{
    for (int note = 0; note < GRID_NOTE_COUNT; note++)
        if (note_holds(pattern, (grid_note)note) && index-- == 0) return note_texts[note];
    return NULL;
}

const char *grid_pattern_text(const grid_pattern *pattern, grid_pattern_field field)
{
    return (uint32_t)field < GRID_PATTERN_FIELDS && pattern->fields[field].bytes ? pattern->fields[field].bytes : "";
}

static grid_status append_line(grid_text *text, const grid_allocator *allocator, const char *line, size_t size)
{
    grid_status status = grid_text_append_clean(text, allocator, line, size);
    return status == GRID_OK ? grid_text_append(text, allocator, "\n", 1) : status;
}

static grid_status append_lines(grid_text *text, const grid_allocator *allocator, const char *lines)
{
    grid_status status = GRID_OK;
    while (*lines && status == GRID_OK) {
        size_t size = strcspn(lines, "\n");
        status = append_line(text, allocator, lines, size);
        lines += size + (lines[size] == '\n');
    }
    return status;
}

grid_status grid_pattern_add_comment(grid_pattern *pattern, const char *line, size_t size)
{
    return append_line(&pattern->fields[GRID_PATTERN_COMMENTS], &pattern->allocator, line, size);
}

grid_status grid_pattern_set_text(grid_pattern *pattern, grid_pattern_field field, const char *text)
{
    if ((uint32_t)field >= GRID_PATTERN_FIELDS) return GRID_ERR_ARGUMENT;
    const grid_allocator *allocator = &pattern->allocator;
    grid_text clean = {0};
    grid_status status = field == GRID_PATTERN_COMMENTS ? append_lines(&clean, allocator, text)
                                                        : grid_text_append_clean(&clean, allocator, text, strlen(text));
    grid_text_free(status == GRID_OK ? &pattern->fields[field] : &clean, allocator);
    if (status == GRID_OK) pattern->fields[field] = clean;
    return status;
}

uint64_t grid_pattern_generation(const grid_pattern *pattern)
{
    return pattern->generation;
}

void grid_pattern_set_generation(grid_pattern *pattern, uint64_t generation)
{
    pattern->generation = generation;
}

uint64_t grid_pattern_population(const grid_pattern *pattern)
{
    return pattern->cells.population;
}
