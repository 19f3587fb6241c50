/* Batch conversion between points and hexes. Each orientation has its own loop. */
#include "hex/pixel.h"
#include "hex/pixel_math.h"

VEC_FUNCTION size_t from_pixels(const grid_hex_layout *layout, const grid_point *points, size_t count, grid_hex *out)
{
    hex_frame frame = hex_frame_of(layout);
    size_t whole = count - count % VEC_LANES;
    if (frame.flat)
        for (size_t i = 0; i < whole; i += VEC_LANES) pick_hexes(&frame, true, points + i, out + i);
    else
        for (size_t i = 0; i < whole; i += VEC_LANES) pick_hexes(&frame, false, points + i, out + i);
    return whole;
}

VEC_FUNCTION size_t to_pixels(const grid_hex_layout *layout, const grid_hex *hexes, size_t count, grid_point *out)
{
    hex_frame frame = hex_frame_of(layout);
    size_t whole = count - count % VEC_LANES;
    if (frame.flat)
        for (size_t i = 0; i < whole; i += VEC_LANES) find_centers(&frame, true, hexes + i, out + i);
    else
        for (size_t i = 0; i < whole; i += VEC_LANES) find_centers(&frame, false, hexes + i, out + i);
    return whole;
}

const grid_pixel_kernels VEC_NAME(grid_pixel_kernels) = {from_pixels, to_pixels};
