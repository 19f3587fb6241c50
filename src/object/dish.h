/* A fixed square of cells for running one soup after another, with nothing to set up, look up or allocate.

   It is cut into tiles of 56x24, and a pass advances a tile four generations in a window of 64x32, whose margin of four
   cells spoils as it goes. A tile sleeps while nothing within that margin changed in the last pass, so ash whose period
   divides 4 costs nothing. A column of tiles is a strip, and one word has a bit for each tile of a strip.

   A strip's rows are dealt into eight planes, so that any window is four words from each plane, with the rows above and
   below those words in the next planes. A word keeps its cells in bits 4 to 59, and the margin bits are 0.

       plane 0:  row -4   4  12  20 | 28 ...
       plane 1:  row -3   5  13  21 | 29 ...
       ...
       plane 7:  row  3  11  19  27 | 35 ...       the window of rows 0 to 23 ends at the bar                        */
#ifndef GRID_OBJECT_DISH_H
#define GRID_OBJECT_DISH_H

#include "core/bits.h"
#include "object/cell_list.h"

enum {
    GRID_DISH_PASS = 4, /* generations, and the margin */
    GRID_DISH_TILE_WIDTH = 56,
    GRID_DISH_TILE_HEIGHT = 24,
    GRID_DISH_STRIPS = 32,
    GRID_DISH_STRIP_TILES = 64,
    GRID_DISH_WIDTH = GRID_DISH_STRIPS * GRID_DISH_TILE_WIDTH,
    GRID_DISH_HEIGHT = GRID_DISH_STRIP_TILES * GRID_DISH_TILE_HEIGHT,
    GRID_DISH_PLANES = 8,
    GRID_DISH_TILE_WORDS = GRID_DISH_TILE_HEIGHT / GRID_DISH_PLANES, /* in a plane */
    /* The spare words keep a tile's rows in two layers from falling in the same cache sets. */
    GRID_DISH_PLANE_WORDS = GRID_DISH_HEIGHT / GRID_DISH_PLANES + 5,
    GRID_DISH_STRIP_WORDS = GRID_DISH_PLANES * GRID_DISH_PLANE_WORDS
};

typedef struct grid_dish_layer {
    uint64_t words[GRID_DISH_STRIPS * GRID_DISH_STRIP_WORDS];
} grid_dish_layer;

typedef struct grid_dish_tiles {
    uint64_t strips; /* a bit for each that has a tile */
    uint64_t tiles[GRID_DISH_STRIPS];
} grid_dish_tiles;

/* Starts as zeros. */
typedef struct grid_dish {
    grid_dish_layer layers[2]; /* the present and the last pass, which are the same in a tile that sleeps */
    grid_dish_layer envelope;  /* empty, except between a trace and the taking of its clusters */
    unsigned present;
    grid_dish_tiles awake, used;
} grid_dish;

typedef struct grid_dish_kernels {
    /* Runs one pass. No tile on the rim may be awake. */
    void (*pass)(grid_dish *dish, const grid_circuit *circuit);
    /* Adds to the envelope the four generations after the present, in every tile that has been used. */
    void (*trace)(grid_dish *dish, const grid_circuit *circuit);
} grid_dish_kernels;

const grid_dish_kernels *grid_dish_pick_kernels(void);

static inline size_t grid_dish_index(unsigned strip, unsigned y)
{
    unsigned row = y + GRID_DISH_PASS;
    return strip * GRID_DISH_STRIP_WORDS + row % GRID_DISH_PLANES * GRID_DISH_PLANE_WORDS + row / GRID_DISH_PLANES;
}

/* The index of the first word of a tile's window. */
static inline size_t grid_dish_window(unsigned strip, unsigned tile)
{
    return strip * GRID_DISH_STRIP_WORDS + tile * GRID_DISH_TILE_WORDS;
}

/* Takes the next tile from a copy of a set, or returns false. */
static inline bool grid_dish_tiles_take(grid_dish_tiles *set, unsigned *strip, unsigned *tile)
{
    if (!set->strips) return false;
    *strip = (unsigned)grid_lowest_bit(set->strips);
    uint64_t *tiles = &set->tiles[*strip];
    *tile = (unsigned)grid_lowest_bit(*tiles);
    *tiles &= *tiles - 1;
    set->strips &= set->strips - (*tiles == 0);
    return true;
}

/* Whether a rectangle is well clear of the rim, as any that is edited or read must be. */
bool grid_dish_holds(grid_rect box);

/* Whether a tile on the rim is awake, so that the dish can run no further. */
bool grid_dish_has_spilled(const grid_dish *dish);

void grid_dish_clear(grid_dish *dish);

/* Flips some cells, and wakes the tiles that can feel it. */
void grid_dish_flip(grid_dish *dish, grid_cell_span cells);

/* Whether any tile that a rectangle touches has been used, and whether it has no live cell. It may be anywhere. */
bool grid_dish_has_used(const grid_dish *dish, grid_rect box);
bool grid_dish_is_clear(const grid_dish *dish, grid_rect box);

/* The bounds of the live cells in a rectangle of at most 56x56, or zeros. It may be anywhere. */
grid_rect grid_dish_bounds_in(const grid_dish *dish, grid_rect box);

/* Lists the live cells in a rectangle at most 56 wide. */
void grid_dish_read(grid_work *work, const grid_dish *dish, grid_rect box, grid_cell_list *cells);

/* Whether the last pass changed a tile as a small ship would: by a few births and as many deaths. `born` gets one. */
bool grid_dish_may_hold_ship(const grid_dish *dish, unsigned strip, unsigned tile, grid_cell *born);

/* A hash of all the live cells, and a quick, weaker one of the tiles that are awake. */
uint64_t grid_dish_hash(const grid_dish *dish);
uint64_t grid_dish_fingerprint(const grid_dish *dish);

/* Empties the envelope, and lists the live cells cluster by cluster, in no order within each. A cluster is a piece of
   the envelope with no gap of two cells. `ends` gets the index after each. */
void grid_dish_take_clusters(grid_work *work, grid_dish *dish, grid_cell_list *cells, grid_numbers *ends);

#endif
