/* Patterns as lists of cells in reading order. They are slow to run beside a board, but cost nothing to set up, take
   any shape, and can be taken apart cell by cell. */
#ifndef GRID_OBJECT_CELL_LIST_H
#define GRID_OBJECT_CELL_LIST_H

#include "object/cycle.h"
#include "object/sets.h"

typedef GRID_ARRAY(grid_cell) grid_cell_list;

/* Cells that belong to some list. */
typedef struct grid_cell_span {
    const grid_cell *items;
    size_t count;
} grid_cell_span;

static inline grid_cell_span grid_span_of(const grid_cell_list *list)
{
    return (grid_cell_span){list->items, list->count};
}

static inline bool grid_cell_is_before(grid_cell a, grid_cell b)
{
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

/* Each of these replaces what `list` held. */
void grid_cell_list_assign(grid_work *work, grid_cell_list *list, grid_cell_span cells);
void grid_cell_list_from_life(grid_work *work, grid_cell_list *list, const grid_life *life);
void grid_cell_list_unite(grid_work *work, grid_cell_list *list, grid_cell_span a, grid_cell_span b);

/* Appends the live cells of a word, whose bit 0 is cell (x, y). */
void grid_cell_list_add_word(grid_work *work, grid_cell_list *list, int64_t x, int64_t y, uint64_t word);

/* Runs `list` for a generation, with `spare` as scratch. Returns grid_work_ok(). */
bool grid_cell_list_step(grid_work *work, grid_cell_list *list, grid_cell_list *spare);

/* Makes `list` what the cells of a cycle are some generations from now, or ago if `backward`. */
void grid_cell_list_at(grid_work *work, grid_cell_list *list, grid_cell_span cells, const grid_cycle *cycle,
                       uint64_t generations, bool backward);

/* Reorders `list` so that cells with the same label are together, each group still in reading order. Labels are below
   `limit`. `ends` gets the index after each group. */
void grid_cell_list_group(grid_work *work, grid_cell_list *list, const uint32_t *labels, size_t limit,
                          grid_numbers *ends);

/* Zeros if there are no cells. */
grid_rect grid_span_bounds(grid_cell_span cells);

/* Whether two sets of cells, neither empty, are the same but for their place. */
bool grid_spans_have_one_shape(grid_cell_span a, grid_cell_span b);

/* Runs the cells for up to `limit` generations, until they have the shape that they began with. */
grid_cycle grid_span_cycle(grid_work *work, grid_cell_span cells, uint64_t limit);

/* A walk over each 3x3 block that holds a live cell, in reading order. Start it as {.cells = cells}. */
typedef struct grid_sweep {
    grid_cell_span cells;
    grid_cell center;
    unsigned block;         /* as in grid_rule_next_state() */
    size_t next[3], end[3]; /* for each row of the block: the first cell east of the block, and the row's end */
    size_t first;           /* the first cell that is not above the block */
} grid_sweep;

/* Moves to the next row that has a live cell within one row of it. Returns false if there is none. */
bool grid_sweep_start_row(grid_sweep *sweep);

/* Moves to the next block, or returns false if there is none. */
static inline bool grid_sweep_next(grid_sweep *sweep)
{
    enum { EAST_COLUMN = GRID_NE | GRID_E | GRID_SE, KEPT = EAST_COLUMN | EAST_COLUMN << 1 };
    const grid_cell *cells = sweep->cells.items;
    int64_t east = sweep->center.x + 2;
    sweep->block = (sweep->block & KEPT) << 1;
    while (!sweep->block) {
        east = INT64_MAX;
        for (int row = 0; row < 3; row++)
            if (sweep->next[row] < sweep->end[row] && cells[sweep->next[row]].x < east)
                east = cells[sweep->next[row]].x;
        if (east != INT64_MAX) break;
        if (!grid_sweep_start_row(sweep)) return false;
    }
    for (int row = 0; row < 3; row++) {
        bool live = sweep->next[row] < sweep->end[row] && cells[sweep->next[row]].x == east;
        sweep->next[row] += live;
        sweep->block |= (unsigned)live << (6 - 3 * row);
    }
    sweep->center.x = east - 1;
    return true;
}

static inline bool grid_block_lives(const grid_rule *rule, unsigned block)
{
    return rule->table[block / 64] >> block % 64 & 1;
}

#endif
