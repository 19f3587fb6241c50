/* Collision between two masks at rest.

   Only the rectangle that the masks share is read. The rows of one mask are shifted into line with the other's and
   ANDed with them, 64 cells to a word and several words to a vector. Most tests in a game are misses or near misses, so
   the first job is always to skip the rows that share nothing. collide_template.h has the vector code. */
#include "bitmap/collide_kernels.h"
#include "bitmap/overlap.h"

#include <grid/collide.h>

/* A sliver with no more rows than this is scanned by a plain loop, even if its layout would suit vectors. */
enum { SHORT_ROWS = 32 };

/* Describes the overlap of `a` at the origin and `b` at (x, y). Returns false if their rectangles do not meet. */
static inline bool pair_up(const grid_bitmap *a, const grid_bitmap *b, int64_t x, int64_t y, grid_mask_pair *pair)
{
    const grid_bitmap *left = x >= 0 ? a : b, *right = x >= 0 ? b : a;
    grid_overlap shared;
    if (!grid_overlap_find(left, right, x >= 0 ? x : -x, x >= 0 ? y : -y, &shared)) return false;
    *pair = (grid_mask_pair){.aligned = grid_bitmap_row(right, shared.in_b.y),
                             .shifted = grid_bitmap_row(left, shared.in_a.y) + (shared.in_a.x >> 6),
                             .aligned_stride = right->stride,
                             .shifted_stride = left->stride,
                             .shift = (int)(shared.in_a.x & 63),
                             .width = shared.width,
                             .height = shared.height};
    return true;
}

static inline uint64_t sliver_row(const grid_mask_pair *pair, int64_t y)
{
    return pair->shifted[(size_t)y * pair->shifted_stride] >> pair->shift &
           pair->aligned[(size_t)y * pair->aligned_stride];
}

/* Masks that have just met overlap in a sliver, which lies within one word of each. For that, a plain loop is faster
   than a call to the vector path. Returns how many of a sliver's top rows share no cell, or 0 if the overlap is no
   sliver. */
static inline int64_t skip_down_sliver(const grid_mask_pair *pair)
{
    bool suits_vectors = grid_mask_pair_is_narrow(pair) && pair->height > SHORT_ROWS;
    if (pair->shift + pair->width > 64 || suits_vectors) return 0;
    uint64_t mask = grid_row_last_mask(pair->width);
    int64_t top = 0;
    while (top + 4 <= pair->height && !(mask & (sliver_row(pair, top) | sliver_row(pair, top + 1) |
                                                sliver_row(pair, top + 2) | sliver_row(pair, top + 3))))
        top += 4;
    while (top < pair->height && !(mask & sliver_row(pair, top))) top++;
    return top;
}

/* A vector runs down the rows if they are next to each other in memory, and else along each. */
static inline const grid_collide_kernels *kernels_for(const grid_mask_pair *pair)
{
    int64_t words = grid_mask_pair_is_narrow(pair) ? pair->height : grid_row_words(pair->width);
    return GRID_SIMD_TABLE(grid_collide_kernels, grid_simd_path_within(words));
}

/* The first shared cell, from the overlap's corner. There must be one, in row `top` or below. */
static grid_cell first_shared(const grid_mask_pair *pair, int64_t top)
{
    for (int64_t y = top;; y++) {
        const uint64_t *aligned = pair->aligned + (size_t)y * pair->aligned_stride;
        const uint64_t *shifted = pair->shifted + (size_t)y * pair->shifted_stride;
        for (int64_t x = 0; x < pair->width; x += 64) {
            uint64_t cells =
                aligned[x >> 6] & grid_row_get(shifted, pair->shift + x, (int)grid_min(pair->width - x, 64));
            if (cells) return (grid_cell){x + grid_lowest_bit(cells), y};
        }
    }
}

bool grid_collide(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by,
                  grid_cell *first)
{
    grid_mask_pair pair;
    if (!pair_up(a, b, (int64_t)bx - ax, (int64_t)by - ay, &pair)) return false;
    int64_t top = skip_down_sliver(&pair);
    if (top == pair.height) return false;
    top = kernels_for(&pair)->skip_clear_rows(&pair, top);
    if (top == pair.height) return false;
    if (first) {
        grid_cell cell = first_shared(&pair, top);
        *first = (grid_cell){grid_max(ax, bx) + cell.x, grid_max(ay, by) + cell.y};
    }
    return true;
}

uint64_t grid_collide_area(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by)
{
    grid_mask_pair pair;
    if (!pair_up(a, b, (int64_t)bx - ax, (int64_t)by - ay, &pair)) return 0;
    int64_t top = skip_down_sliver(&pair);
    if (top == pair.height) return 0;
    return kernels_for(&pair)->count(&pair, top);
}

grid_status grid_collide_mask(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx,
                              int32_t by, grid_bitmap *shared)
{
    if (!grid_bitmap_can_receive(shared, a->width, a->height, a) || !grid_bitmap_can_write(shared, b))
        return GRID_ERR_ARGUMENT;
    grid_bitmap_fill(shared, false);
    int64_t x = (int64_t)bx - ax, y = (int64_t)by - ay;
    if (!grid_position_fits(x, y)) return GRID_OK; /* the masks are too far apart to meet */
    grid_status status = grid_bitmap_blit(shared, (int32_t)x, (int32_t)y, b, GRID_BLIT_COPY);
    return status == GRID_OK ? grid_bitmap_blit(shared, 0, 0, a, GRID_BLIT_AND) : status;
}
