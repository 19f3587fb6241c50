/* Flood fill: a breadth-first search over words, with a queue of fixed size.

   A word that gains cells joins the queue, to pass them on. If the queue is full its row is noted instead, and the
   noted rows are scanned once the queue is empty. Passing cells on twice does no harm. */
#include "bitmap/moments.h"
#include "bitmap/rows.h"

#include <grid/mask.h>

enum { QUEUE_SIZE = 1024 };

typedef struct place {
    int32_t word, y;
} place;

typedef struct flood {
    grid_bitmap from, to;
    uint64_t opposite; /* all ones if the region is of clear cells */
    uint64_t last_mask;
    int32_t last_word;
    grid_neighborhood neighbors;
    int64_t noted_top, noted_bottom;
    bool measuring;
    grid_moments moments;
    int64_t left, right, bottom;
    size_t taken, added;
    place queue[QUEUE_SIZE];
} flood;

/* The runs of `open` that hold a seed. A carry runs up each; doubling steps run down. */
static uint64_t fill_runs(uint64_t seeds, uint64_t open)
{
    if (((seeds << 1 | seeds >> 1) & open & ~seeds) == 0) return seeds;
    seeds |= open & ~(open + seeds);
    for (int step = 1; step < 64; step *= 2) {
        seeds |= seeds >> step & open;
        open &= open >> step;
    }
    return seeds;
}

static inline uint64_t cell_mask(const flood *f, int32_t word)
{
    return word == f->last_word ? f->last_mask : UINT64_MAX;
}

static inline void seed(flood *f, int32_t word, int32_t y, uint64_t seeds)
{
    if (!seeds || word < 0 || word > f->last_word) return;
    uint64_t *filled = grid_bitmap_row(&f->to, y) + word;
    uint64_t open = (grid_bitmap_row(&f->from, y)[word] ^ f->opposite) & cell_mask(f, word) & ~*filled;
    if (!(seeds & open)) return;
    uint64_t gained = fill_runs(seeds & open, open);
    *filled |= gained;
    if (f->measuring) {
        grid_moments_add(&f->moments, (int64_t)word * 64, y, gained);
        f->left = grid_min(f->left, (int64_t)word * 64 + grid_lowest_bit(gained));
        f->right = grid_max(f->right, (int64_t)word * 64 + grid_highest_bit(gained));
        f->bottom = grid_max(f->bottom, y);
    }
    if (f->added - f->taken < QUEUE_SIZE) {
        f->queue[f->added++ % QUEUE_SIZE] = (place){word, y};
    } else {
        f->noted_top = grid_min(f->noted_top, y);
        f->noted_bottom = grid_max(f->noted_bottom, y + 1);
    }
}

/* Seeds row `y` in the columns of `cells`, and one column west or east of them. */
static inline void seed_row(flood *f, int32_t word, int32_t y, uint64_t cells, bool west, bool east)
{
    uint64_t westward = west ? cells : 0, eastward = east ? cells : 0;
    seed(f, word, y, cells | westward >> 1 | eastward << 1);
    seed(f, word - 1, y, westward << 63);
    seed(f, word + 1, y, eastward >> 63);
}

static void pass_on(flood *f, place at)
{
    uint64_t cells = grid_bitmap_row(&f->to, at.y)[at.word] & cell_mask(f, at.word);
    bool falling = f->neighbors != GRID_NEIGHBORHOOD_VON_NEUMANN; /* the diagonal from north-west to south-east */
    bool rising = f->neighbors == GRID_NEIGHBORHOOD_MOORE;        /* the other one */
    seed(f, at.word - 1, at.y, cells << 63);
    seed(f, at.word + 1, at.y, cells >> 63);
    if (at.y > 0) seed_row(f, at.word, at.y - 1, cells, falling, rising);
    if (at.y + 1 < f->to.height) seed_row(f, at.word, at.y + 1, cells, rising, falling);
}

static void spread(flood *f, place start)
{
    pass_on(f, start);
    while (f->taken != f->added) pass_on(f, f->queue[f->taken++ % QUEUE_SIZE]);
}

static bool begin(flood *f, const grid_bitmap *from, bool value, grid_neighborhood neighbors, grid_bitmap *to)
{
    if ((uint32_t)neighbors > GRID_NEIGHBORHOOD_VON_NEUMANN ||
        !grid_bitmap_can_receive(to, from->width, from->height, from))
        return false;
    grid_bitmap_fill(to, false);
    *f = (flood){.from = *from,
                 .to = *to,
                 .opposite = value ? 0 : UINT64_MAX,
                 .last_mask = grid_row_last_mask(from->width),
                 .last_word = grid_row_words(from->width) - 1,
                 .neighbors = neighbors};
    return true;
}

static void fill_from(flood *f, int32_t x, int32_t y)
{
    f->noted_top = f->from.height, f->noted_bottom = 0;
    seed(f, x / 64, y, (uint64_t)1 << x % 64);
    spread(f, (place){x / 64, y});
    while (f->noted_top < f->noted_bottom) {
        int32_t row = (int32_t)f->noted_top++;
        for (int32_t word = 0; word <= f->last_word; word++) spread(f, (place){word, row});
    }
}

/* Fills and measures the next region, whose first cell is at or after that of `region`. */
static bool next_region(flood *f, grid_region *region)
{
    f->measuring = true;
    int32_t word = (int32_t)(region->first.x / 64);
    for (int32_t y = (int32_t)region->first.y; y < f->from.height; y++, word = 0) {
        for (; word <= f->last_word; word++) {
            uint64_t open = (grid_bitmap_row(&f->from, y)[word] ^ f->opposite) & cell_mask(f, word) &
                            ~grid_bitmap_row(&f->to, y)[word];
            if (!open) continue;
            int32_t x = word * 64 + grid_lowest_bit(open);
            f->moments = (grid_moments){0}, f->left = f->right = x, f->bottom = y;
            fill_from(f, x, y);
            double area = (double)f->moments.area;
            *region = (grid_region){{x, y},
                                    {f->left, y, f->right - f->left + 1, f->bottom - y + 1},
                                    (uint64_t)f->moments.area,
                                    f->moments.x_sum / area,
                                    f->moments.y_sum / area};
            return true;
        }
    }
    return false;
}

grid_status grid_bitmap_flood_fill(const grid_bitmap *from, int32_t x, int32_t y, grid_neighborhood neighbors,
                                   grid_bitmap *to)
{
    flood f;
    if (!begin(&f, from, grid_bitmap_get(from, x, y), neighbors, to)) return GRID_ERR_ARGUMENT;
    if (x >= 0 && y >= 0 && x < from->width && y < from->height) fill_from(&f, x, y);
    return GRID_OK;
}

grid_status grid_bitmap_regions(const grid_bitmap *bitmap, bool value, grid_neighborhood neighbors,
                                grid_bitmap *scratch, grid_region *out, size_t capacity, uint64_t *count)
{
    flood f;
    *count = 0;
    if (!begin(&f, bitmap, value, neighbors, scratch)) return GRID_ERR_ARGUMENT;
    for (grid_region region = {0}; next_region(&f, &region); ++*count)
        if (*count < capacity) out[*count] = region;
    return GRID_OK;
}

grid_status grid_bitmap_largest_region(const grid_bitmap *from, bool value, grid_neighborhood neighbors,
                                       grid_bitmap *to)
{
    flood f;
    if (!begin(&f, from, value, neighbors, to)) return GRID_ERR_ARGUMENT;
    grid_region largest = {0};
    for (grid_region region = {0}; next_region(&f, &region);)
        if (region.area > largest.area) largest = region;
    if (largest.area == 0) return GRID_OK;
    return grid_bitmap_flood_fill(from, (int32_t)largest.first.x, (int32_t)largest.first.y, neighbors, to);
}
