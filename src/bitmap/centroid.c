/* The center of mass of the set cells. */
#include "bitmap/moments.h"
#include "bitmap/rows.h"

#include <grid/mask.h>

bool grid_bitmap_centroid(const grid_bitmap *bitmap, grid_point *centroid)
{
    grid_moments moments = {0};
    for (int64_t row = 0; row < bitmap->height && bitmap->width > 0; row++) {
        for (int64_t left = 0; left < bitmap->width; left += 64) {
            uint64_t cells = grid_bitmap_row(bitmap, row)[left / 64] & grid_low_bits(bitmap->width - left);
            if (cells) grid_moments_add(&moments, left, row, cells);
        }
    }
    centroid->x = moments.area ? moments.x_sum / (double)moments.area : 0;
    centroid->y = moments.area ? moments.y_sum / (double)moments.area : 0;
    return moments.area > 0;
}
