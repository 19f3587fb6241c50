/* Reading several runs of spans side by side, so that a stretch of full words takes one step. */
#ifndef GRID_PATTERN_CURSOR_H
#define GRID_PATTERN_CURSOR_H

#include "pattern/cells.h"

enum { GRID_MOST_CURSORS = 64 };

/* Reads spans in order, and may take only the first words of one. */
typedef struct grid_cursor {
    const grid_span *spans;
    size_t at, end;
    int64_t taken; /* the words of spans[at] that are behind it */
} grid_cursor;

static inline grid_cursor grid_cursor_over(const grid_cells *cells)
{
    return (grid_cursor){cells->spans, 0, cells->count, 0};
}

/* Takes the leftmost stretch over which each of some rows has a constant word, and gives those words. The stretch
   that it returns has their union for its bits, and no words once the rows are used up. A row whose cursor is not on
   row `y + i * step` counts as dead. */
grid_span grid_take_stretch(grid_cursor *rows, int count, int64_t y, int step, uint64_t *words);

/* For sets that lie over each other, takes the next stretch in reading order over which each has a constant word. */
grid_span grid_take_next_stretch(grid_cursor *sets, int count, uint64_t *words);

#endif
