/* Filling regions one after another in one bitmap, and measuring them on the way. flood.c gives the method. */
#ifndef GRID_BITMAP_FLOOD_H
#define GRID_BITMAP_FLOOD_H

#include "bitmap/moments.h"
#include "bitmap/rows.h"

enum { GRID_FLOOD_QUEUE_SIZE = 512 };

/* Cells of one word that are known to be in the region, and the way in which a sweep from them should go. */
typedef struct grid_flood_seed {
    uint64_t cells;
    int32_t y;
    uint32_t word_and_way; /* twice the word's index, plus 1 for upward */
} grid_flood_seed;

/* What a fill has covered. Its top row is not kept, since regions are measured from their first cells. */
typedef struct grid_flood_extent {
    grid_moments moments;
    int64_t left, right, bottom; /* all included */
} grid_flood_extent;

typedef struct grid_flood {
    grid_bitmap from, filled;
    uint64_t opposite; /* all ones if the regions are of clear cells */
    uint64_t last_mask;
    int64_t last_word;
    /* All ones if cells are neighbors along the diagonal from north-west to south-east, or along the other one. */
    uint64_t falling, rising;
    grid_flood_extent extent;
    int64_t noted_top, noted_bottom; /* the rows of the seeds that the queue had no room for */
    int64_t scan_y, scan_word;       /* the next word of the noted row that is being scanned */
    uint32_t taken, added;
    grid_flood_seed queue[GRID_FLOOD_QUEUE_SIZE];
} grid_flood;

/* Clears `filled` and gets ready to fill it, or returns false if an argument is bad. */
bool grid_flood_begin(grid_flood *flood, const grid_bitmap *from, bool value, grid_neighborhood neighbors,
                      grid_bitmap *filled);

/* Adds the region of an open cell to `filled`, and returns its area. */
int64_t grid_flood_fill(grid_flood *flood, int64_t x, int64_t y);

/* The same, but slower, with all the region's measures left in `extent`. */
void grid_flood_measure(grid_flood *flood, int64_t x, int64_t y);

/* The bits of a word that are cells. */
static inline uint64_t grid_flood_mask(const grid_flood *flood, int64_t word)
{
    return word == flood->last_word ? flood->last_mask : UINT64_MAX;
}

/* The open cells of a word: those that have the regions' value, and are not yet filled. Any row may be asked for. */
static inline uint64_t grid_flood_open(const grid_flood *flood, int64_t word, int64_t y)
{
    if ((uint64_t)y >= (uint64_t)flood->from.height) return 0;
    uint64_t cells = grid_bitmap_row(&flood->from, y)[word] ^ flood->opposite;
    return cells & ~grid_bitmap_row(&flood->filled, y)[word] & grid_flood_mask(flood, word);
}

#endif
