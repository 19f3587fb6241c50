/* The obstacles of a level. Replays depend on every cell of them, so a seed's levels never change. */
#ifndef GRID_ASTERISK_LEVEL_H
#define GRID_ASTERISK_LEVEL_H

#include "game.h"

#include <grid/bitmap.h>

typedef enum obstacle_kind { OBSTACLE_STAR, OBSTACLE_TREE, OBSTACLE_KINDS } obstacle_kind;

typedef struct level_map {
    uint64_t words[OBSTACLE_KINDS][GRID_BITMAP_WORDS(FIELD_WIDTH, FIELD_HEIGHT)];
    uint64_t solid[GRID_BITMAP_WORDS(FIELD_WIDTH, FIELD_HEIGHT)]; /* all kinds together */
} level_map;

void level_generate(level_map *map, uint64_t seed, int32_t level);

/* The cells of one kind, or of all, for reading. */
grid_bitmap level_mask(const level_map *map, obstacle_kind kind);
grid_bitmap level_solid(const level_map *map);

/* A game_collision_fn whose context is a level_map. A step may graze one cell, but not pass between two. */
bool level_collides(const void *map, int32_t x, int32_t y, int32_t next_y);

/* Output `index`, from 0, of SplitMix64 started at `state`. */
uint64_t level_random(uint64_t state, uint64_t index);

#endif
