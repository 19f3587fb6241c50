/* Making and saving Life boards. Each call that makes one leaves the old one alone, and the caller frees the new one. A
   call that fails says why on the page. */
#ifndef GRID_WEB_LIFE_BOARD_H
#define GRID_WEB_LIFE_BOARD_H

#include <grid/pattern.h>

/* A board with its description. A call that fails returns one whose `life` is NULL, which needs no freeing. */
typedef struct life_board {
    grid_life *life;
    grid_pattern *about; /* has no cells, and only holds the name, author and comments */
    const char *note;    /* what the library had to say of the cells, such as that it moved them; or NULL */
} life_board;

/* Makes the board that a pattern names, or else an unbounded plane, with the pattern's cells and description. */
life_board life_board_open(const grid_pattern *pattern);

/* Does the same for a pattern file. */
life_board life_board_parse(const void *bytes, size_t size);

/* Makes a board with the same cells and description under another rule, whose suffix may name another shape. */
life_board life_board_with_rule(const life_board *board, const char *rule);

/* Makes an empty board with the same rule and shape, and no description. */
life_board life_board_emptied(const life_board *board);

/* Makes the soup that `grid-life --soup 35 --seed SEED` does, with the same rule and shape. The unbounded plane cannot
   be filled, so a 512x512 torus takes its place. */
life_board life_board_soup(const life_board *board, uint64_t seed);

void life_board_free(life_board *board);

/* Copies the board into a pattern from which life_board_open() makes it again. Shows nothing if it fails. */
grid_status life_board_snapshot(const life_board *board, const grid_allocator *allocator, grid_pattern **pattern);

/* Passes the board to the page as RLE, or as macrocell if it is huge. Returns a name for the file, or NULL. */
const char *life_board_save(const life_board *board);

/* Returns whether the cell lies on the board without wrapping around it. */
bool life_board_has(grid_board shape, grid_cell cell);

/* Returns whether the status is GRID_OK, and shows it if not. `error` may be NULL. */
bool life_succeeded(grid_status status, const grid_error *error);

#endif
