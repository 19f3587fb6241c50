/* The vector code that converts between points and hexes. pixel_template.h builds it for each path. */
#ifndef GRID_HEX_PIXEL_H
#define GRID_HEX_PIXEL_H

#include "core/simd.h"

#include <grid/hex_layout.h>

/* Each converts as many whole vectors as there are, and returns how many items that was. */
typedef struct grid_pixel_kernels {
    size_t (*from_pixels)(const grid_hex_layout *layout, const grid_point *points, size_t count, grid_hex *out);
    size_t (*to_pixels)(const grid_hex_layout *layout, const grid_hex *hexes, size_t count, grid_point *out);
} grid_pixel_kernels;

GRID_SIMD_DECLARE(grid_pixel_kernels, grid_pixel_kernels);

#endif
