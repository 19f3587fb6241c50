/* Finding out when a pattern has settled. */
#ifndef GRID_LIFE_STABLE_H
#define GRID_LIFE_STABLE_H

#include <grid/life.h>

typedef enum stability_kind {
    STABLE_NO,
    STABLE_POPULATION, /* a heuristic: the population has long been periodic, as when gliders escape */
    STABLE_EXACT       /* the cells repeat, perhaps moved */
} stability_kind;

typedef struct stability {
    stability_kind kind;
    uint64_t settled_at; /* the first generation of the cycle */
    uint64_t period;
    int64_t dx, dy; /* the move in one period; known only if exact */
} stability;

typedef struct stable_search stable_search;

/* Starts from the board as it is. All its memory comes from `allocator`, which may not be NULL.
   Returns NULL if memory runs out. */
stable_search *stable_search_create(const grid_life *life, const grid_allocator *allocator);

/* Call this after each single generation. Fails only for want of memory, of which it keeps up to 192 bytes a
   generation, and briefly a copy of the board. */
grid_status stable_search_observe(stable_search *search, const grid_life *life, stability *found);

void stable_search_destroy(stable_search *search);

#endif
