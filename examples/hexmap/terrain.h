/* A rectangle of terrain, read from text or made from a seed. */
#ifndef GRID_HEXMAP_TERRAIN_H
#define GRID_HEXMAP_TERRAIN_H

#include "common/cli.h"

enum { TERRAIN_MAX_SIDE = 256, TERRAIN_MAX_HEXES = TERRAIN_MAX_SIDE * TERRAIN_MAX_SIDE };

typedef enum terrain_kind {
    TERRAIN_GRASS,
    TERRAIN_FOREST,
    TERRAIN_HILLS,
    TERRAIN_WATER,
    TERRAIN_MOUNTAIN,
    TERRAIN_KINDS
} terrain_kind;

typedef struct terrain_traits {
    const char *name;
    int32_t cost; /* of entering, or GRID_HEX_BLOCKED */
    char symbol;
    bool opaque;
} terrain_traits;

extern const terrain_traits terrain_table[TERRAIN_KINDS];

typedef struct terrain {
    int32_t width, height;
    uint8_t kinds[TERRAIN_MAX_HEXES]; /* at row * width + col */
} terrain;

/* Reads a line for each row and a symbol for each hex. Blanks and empty lines are skipped. "-" is standard input. */
cli_status terrain_read(terrain *land, const char *path);

/* Neither side may pass TERRAIN_MAX_SIDE. */
void terrain_generate(terrain *land, int32_t width, int32_t height, uint64_t seed);

#endif
