/* Flood fill: a scanline fill that takes 64 cells at a time, and needs no heap.

   A cell is open if it has the region's value and is not yet filled. A sweep runs up or down one column of words for as
   long as it gains cells. In each word, it fills the runs of open cells that touch what it filled in the row before. On
   the way it passes other open cells, in the row behind it and in the words to each side. Those join a queue, as the
   seeds of later sweeps.

   The queue has a fixed size, so that it fits on the stack. When it is full, only the row of a new seed is noted. Once
   the queue is empty, the noted rows are scanned for open cells that are next to filled ones. A region that was
   finished earlier has no open neighbors, so it may stay in the same bitmap without misleading that scan. */
#include "bitmap/flood.h"

#include "core/assert.h"

#define WEST_BIT ((uint64_t)1)
#define EAST_BIT ((uint64_t)1 << 63)

enum { UP = -1, DOWN = 1 };

/* Where a sweep is, and the cells that it has reached there. */
typedef struct front {
    int64_t word, y, way;
    uint64_t cells;
} front;

/* Returns the runs of set bits in `open` that hold a seed. An addition's carry fills each run eastward from its seed,
   and shifts of doubling length fill it westward. */
static inline uint64_t fill_runs(uint64_t seeds, uint64_t open)
{
    seeds |= (open & ~(open + seeds)) | (seeds >> 1 & open);
    if ((seeds >> 1 & open & ~seeds) == 0) return seeds;
    for (int step = 2; step < 64; step *= 2) {
        open &= open >> step / 2;
        seeds |= seeds >> step & open;
    }
    return seeds;
}

static inline void offer(grid_flood *f, int64_t word, int64_t y, int64_t way, uint64_t cells)
{
    if (!cells) return;
    if (f->added - f->taken < GRID_FLOOD_QUEUE_SIZE) {
        f->queue[f->added++ % GRID_FLOOD_QUEUE_SIZE] =
            (grid_flood_seed){cells, (int32_t)y, (uint32_t)(2 * word + (way == UP))};
    } else {
        f->noted_top = grid_min(f->noted_top, y);
        f->noted_bottom = grid_max(f->noted_bottom, y + 1);
    }
}

/* A filled cell at the end of its word has up to three neighbors in the adjacent word, `word`, all in the column `bit`.
   This queues those that are open.

   If the neighbor in the same row is open, a sweep from it will reach the other two, so it is the only seed needed. It
   is also returned. The next row passes that back as `offered`, and then queues no seed of its own, since the same
   sweep will get there. */
GRID_ALWAYS_INLINE uint64_t offer_across(grid_flood *f, int64_t word, int64_t y, int64_t way, uint64_t bit,
                                         uint64_t offered)
{
    uint64_t across = grid_flood_open(f, word, y) & bit;
    if (across) {
        offer(f, word, y, way, across & ~offered);
    } else {
        uint64_t above = bit == EAST_BIT ? f->falling : f->rising, below = bit == EAST_BIT ? f->rising : f->falling;
        offer(f, word, y - 1, UP, grid_flood_open(f, word, y - 1) & bit & above);
        offer(f, word, y + 1, DOWN, grid_flood_open(f, word, y + 1) & bit & below);
    }
    return across;
}

static uint64_t offer_sides(grid_flood *f, int64_t word, int64_t y, int64_t way, uint64_t cells, uint64_t offered)
{
    uint64_t across = 0;
    if (cells & WEST_BIT && word > 0) across = offer_across(f, word - 1, y, way, EAST_BIT, offered);
    if (cells & EAST_BIT && word < f->last_word) across |= offer_across(f, word + 1, y, way, WEST_BIT, offered);
    return across;
}

/* Returns `cells`, together with their eastern neighbors if `east` is all ones, and their western ones if `west` is. */
static inline uint64_t widen(uint64_t cells, uint64_t east, uint64_t west)
{
    return cells | (cells << 1 & east) | (cells >> 1 & west);
}

/* What one sweep has filled. After each row, the area so far is added to `distance_sum`. That yields the sum of every
   cell's distance from the sweep's end, and so their mean row, with no multiplication in the loop. */
typedef struct tally {
    int64_t area, index_sum;
    double distance_sum; /* a double, since a tall bitmap could take it past 2^63 */
    uint64_t columns;
} tally;

/* The sweep began in row `first_y`, and `end` is one row past its last. */
static inline void add_to_extent(grid_flood_extent *extent, tally t, int64_t first_y, front end)
{
    int64_t x = end.word * 64;
    extent->moments.x_sum += (double)t.area * (double)x + (double)t.index_sum;
    extent->moments.y_sum += (double)t.area * (double)end.y - t.distance_sum * (double)end.way;
    extent->left = grid_min(extent->left, x + grid_lowest_bit(t.columns));
    extent->right = grid_max(extent->right, x + grid_highest_bit(t.columns));
    extent->bottom = grid_max(extent->bottom, grid_max(first_y, end.y - end.way));
}

GRID_ALWAYS_INLINE void sweep(grid_flood *f, front at, bool measuring)
{
    uint64_t open = grid_flood_open(f, at.word, at.y);
    at.cells &= open;
    if (!at.cells) return;
    uint64_t east = at.way == DOWN ? f->falling : f->rising, west = at.way == DOWN ? f->rising : f->falling;
    uint64_t behind = grid_flood_open(f, at.word, at.y - at.way), offered = 0;
    int64_t first_y = at.y;
    const uint64_t *from = grid_bitmap_row(&f->from, at.y) + at.word, mask = grid_flood_mask(f, at.word);
    uint64_t *filled = grid_bitmap_row(&f->filled, at.y) + at.word;
    tally t = {0};
    do {
        uint64_t cells = fill_runs(at.cells, open), pattern = open;
        offer(f, at.word, at.y - at.way, -at.way, behind & widen(cells, west, east));
        behind = open & ~cells;
        grid_word_moments moments =
            measuring ? grid_word_moments_of(cells) : (grid_word_moments){grid_count_bits(cells), 0};
        t.columns |= cells;
        do { /* A row that is open in the same places gains the same cells, as inside a solid shape. */
            *filled |= cells;
            t.area += moments.count, t.index_sum += moments.index_sum, t.distance_sum += (double)t.area;
            offered = cells & (WEST_BIT | EAST_BIT) ? offer_sides(f, at.word, at.y, at.way, cells, offered) : 0;
            at.y += at.way, open = 0;
            if ((uint64_t)at.y >= (uint64_t)f->from.height) break;
            from += at.way * (ptrdiff_t)f->from.stride, filled += at.way * (ptrdiff_t)f->filled.stride;
            open = (*from ^ f->opposite) & ~*filled & mask;
        } while (open == pattern);
        at.cells = open & widen(cells, east, west);
    } while (at.cells);
    f->extent.moments.area += t.area;
    if (measuring) add_to_extent(&f->extent, t, first_y, at);
}

/* Applies widen() to the filled cells of a word, and includes the cells that spread in from the words on either side.
   Row `y` may be off the bitmap. */
static uint64_t widen_filled(const grid_flood *f, int64_t word, int64_t y, uint64_t east, uint64_t west)
{
    if (y < 0 || y >= f->from.height) return 0;
    const uint64_t *row = grid_bitmap_row(&f->filled, y);
    uint64_t before = word > 0 ? row[word - 1] : 0, after = word < f->last_word ? row[word + 1] : 0;
    return widen(row[word] & grid_flood_mask(f, word), east, west) | (before >> 63 & east) | (after << 63 & west);
}

/* Moves on to the next word of the noted rows, and returns the cells there that are next to filled ones. */
static front scan_noted_rows(grid_flood *f)
{
    if (f->scan_word == 0) f->scan_y = f->noted_top++;
    int64_t word = f->scan_word, y = f->scan_y;
    f->scan_word = word < f->last_word ? word + 1 : 0;
    uint64_t cells = widen_filled(f, word, y - 1, f->falling, f->rising) |
                     widen_filled(f, word, y, UINT64_MAX, UINT64_MAX) |
                     widen_filled(f, word, y + 1, f->rising, f->falling);
    return (front){word, y, DOWN, cells};
}

GRID_ALWAYS_INLINE void fill(grid_flood *f, int64_t x, int64_t y, bool measuring)
{
    front next = {x >> 6, y, DOWN, (uint64_t)1 << (x & 63)};
    GRID_ASSERT(grid_flood_open(f, next.word, y) & next.cells);
    f->extent = (grid_flood_extent){.left = x, .right = x, .bottom = y};
    f->noted_top = f->from.height, f->noted_bottom = 0;
    for (;;) {
        if (next.way == DOWN)
            sweep(f, (front){next.word, next.y, DOWN, next.cells}, measuring);
        else
            sweep(f, (front){next.word, next.y, UP, next.cells}, measuring);
        if (f->taken != f->added) {
            grid_flood_seed seed = f->queue[f->taken++ % GRID_FLOOD_QUEUE_SIZE];
            next = (front){seed.word_and_way / 2, seed.y, seed.word_and_way % 2 ? UP : DOWN, seed.cells};
        } else if (f->noted_top < f->noted_bottom || f->scan_word > 0) {
            next = scan_noted_rows(f);
        } else {
            return;
        }
    }
}

int64_t grid_flood_fill(grid_flood *flood, int64_t x, int64_t y)
{
    fill(flood, x, y, false);
    return flood->extent.moments.area;
}

void grid_flood_measure(grid_flood *flood, int64_t x, int64_t y)
{
    fill(flood, x, y, true);
}

bool grid_flood_begin(grid_flood *flood, const grid_bitmap *from, bool value, grid_neighborhood neighbors,
                      grid_bitmap *filled)
{
    if ((uint32_t)neighbors > GRID_NEIGHBORHOOD_VON_NEUMANN ||
        !grid_bitmap_can_receive(filled, from->width, from->height, from))
        return false;
    grid_bitmap_fill(filled, false);
    flood->from = *from, flood->filled = *filled;
    flood->opposite = value ? 0 : UINT64_MAX;
    flood->last_mask = grid_row_last_mask(from->width);
    flood->last_word = grid_row_words(from->width) - 1;
    flood->falling = neighbors != GRID_NEIGHBORHOOD_VON_NEUMANN ? UINT64_MAX : 0;
    flood->rising = neighbors == GRID_NEIGHBORHOOD_MOORE ? UINT64_MAX : 0;
    flood->scan_word = 0;
    flood->taken = flood->added = 0;
    return true;
}

grid_status grid_bitmap_flood_fill(const grid_bitmap *from, int32_t x, int32_t y, grid_neighborhood neighbors,
                                   grid_bitmap *to)
{
    grid_flood flood;
    if (!grid_flood_begin(&flood, from, grid_bitmap_get(from, x, y), neighbors, to)) return GRID_ERR_ARGUMENT;
    if (x >= 0 && y >= 0 && x < from->width && y < from->height) grid_flood_fill(&flood, x, y);
    return GRID_OK;
}
