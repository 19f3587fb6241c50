/* The contact normal.

   The positions at which one mask overlaps another form a shape of their own (their Minkowski difference), and the
   normal of the contact is the normal of that shape's border. A border made of cells has only steps, so it is averaged
   over a disc: the overlapping positions in the disc have their centroid straight behind the border. */
#include "bitmap/brush.h"
#include "bitmap/moments.h"

#include <grid/collide.h>

enum { MAX_RADIUS = 31 }; /* so that a row of the disc fits a word */

/* The square root of a whole number from 1 to 2^32, with no need of libm, which nothing else in collision links. The
   first guess has 16 good bits, and each step of Newton's method doubles that. */
static double square_root(double square)
{
    double root = (double)grid_floor_sqrt((uint64_t)square << 32) / 0x1p16;
    for (int step = 0; step < 2; step++) root = (root + square / root) / 2;
    return root;
}

bool grid_collide_normal(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by,
                         int32_t radius, grid_point *normal)
{
    grid_moments moves = {0};
    int64_t reach = grid_min(radius, MAX_RADIUS);
    for (int64_t dy = -reach; dy <= reach; dy++) {
        int64_t span = grid_floor_sqrt((uint64_t)(reach * reach - dy * dy));
        uint64_t row = grid_low_bits(2 * span + 1);
        grid_moments_add(&moves, -span, dy,
                         grid_overlapping_positions(a, b, (int64_t)ax - bx - span, (int64_t)ay - by + dy, row));
    }
    *normal = (grid_point){0, 0};
    if (moves.x_sum == 0 && moves.y_sum == 0) return false;
    double length = square_root(moves.x_sum * moves.x_sum + moves.y_sum * moves.y_sum);
    normal->x -= moves.x_sum / length;
    normal->y -= moves.y_sum / length;
    return true;
}
