/* A board: what every kind has, and the operations in which kinds differ. */
#ifndef GRID_LIFE_BOARD_H
#define GRID_LIFE_BOARD_H

#include "life/crew.h"
#include "life/rule.h"

#include <grid/life.h>

/* board.c checks what it can of the arguments first. No bitmap here is empty. */
typedef struct grid_life_kind {
    grid_status (*write)(grid_life *life, int64_t x, int64_t y, const grid_bitmap *cells);
    void (*read)(const grid_life *life, int64_t x, int64_t y, grid_bitmap *cells);
    grid_status (*advance)(grid_life *life, uint64_t generations); /* adds to the generation count */
    uint64_t (*population)(const grid_life *life);
    grid_status (*visit)(const grid_life *life, grid_life_visit_fn visit, void *context);
    grid_status (*scan)(const grid_life *life, const grid_allocator *allocator, grid_words_fn take, void *context);
    void (*clear)(grid_life *life);
    void (*change_rule)(grid_life *life); /* after the rule has changed; may be NULL */
    void (*release)(grid_life *life);     /* frees the cells, and `life` itself */
} grid_life_kind;

/* The first member of each kind's own struct. */
struct grid_life {
    const grid_life_kind *kind;
    grid_allocator allocator;
    grid_board board;
    grid_rule rule;
    uint64_t generation;
    grid_crew crew;
    int max_workers; /* that this board could ever keep busy */
};

/* Ends a `_create` whose own part gave `status`: fills in the common part and stores the board, or destroys it. */
grid_status grid_life_finish_create(grid_life *made, grid_status status, int max_workers, size_t scratch_words,
                                    grid_life **life);

static inline bool grid_life_has_b0(const grid_life *life)
{
    return life->rule.table[0] & 1;
}

#endif
