/* Making Life boards. Each call that makes one leaves the old one alone, and the caller frees the new one. If it
   fails, it says why on the page and returns NULL. */
#ifndef GRID_WEB_LIFE_BOARD_H
#define GRID_WEB_LIFE_BOARD_H

#include <grid/pattern.h>

/* From a pattern file, on the board that it names, or else on the unbounded plane. */
grid_life *life_board_parse(const void *bytes, size_t size);

/* The same cells under another rule, whose suffix may name another board. */
grid_life *life_board_with_rule(const grid_life *life, const char *rule);

/* The soup that `grid-life --soup 35 --size 512x512 --seed SEED` makes, under the rule of `life`. */
grid_life *life_board_soup(const grid_life *life, uint64_t seed);

/* Whether the cell is one of the board's own, and no wrapped name for one. */
bool life_board_has(grid_board board, grid_cell cell);

/* Passes the board to the page as RLE, or as macrocell if it is huge. Returns a name for the file, or NULL. */
const char *life_board_save(const grid_life *life);

/* Returns whether the status is GRID_OK, and shows it if not. `error` may be NULL. */
bool life_succeeded(grid_status status, const grid_error *error);

#endif
