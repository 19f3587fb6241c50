/* What there is to draw: a map, and what its unit can reach and see. */
#ifndef GRID_HEXMAP_SCENE_H
#define GRID_HEXMAP_SCENE_H

#include "arguments.h"
#include "terrain.h"

#include <grid/hex_search.h>

/* A scene must start as all zeros. It is too large for the stack. */
typedef struct scene {
    terrain land;
    grid_hex_map *map;
    grid_hex_search *search; /* its latest result is the movement range */
    grid_hex unit, goal;
    grid_bitmap walls, seen;
    int32_t costs[TERRAIN_MAX_HEXES];
    uint64_t wall_words[GRID_BITMAP_WORDS(TERRAIN_MAX_SIDE, TERRAIN_MAX_SIDE)];
    uint64_t seen_words[GRID_BITMAP_WORDS(TERRAIN_MAX_SIDE, TERRAIN_MAX_SIDE)];
    grid_hex path[TERRAIN_MAX_HEXES];
    uint64_t path_length; /* 0 if there is none */
    int64_t path_cost;
} scene;

/* Loads the map and runs the searches asked for. Release the scene whatever this returns. */
cli_status scene_build(scene *world, const arguments *args);

void scene_release(scene *world);

#endif
