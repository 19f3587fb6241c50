/* Converting between points and hexes. The calls for one point run the same code as the calls for a batch, compiled for
   the portable path, so both give the same bits. */
#include "hex/pixel.h"

#include "core/simd/real_portable.h"
#include "hex/pixel_math.h"

bool grid_hex_is_valid(grid_hex hex)
{
    return hex.q != INT32_MIN;
}

grid_hex grid_hex_round(double q, double r)
{
    grid_hex hex;
    real_store_int_pairs(&hex, round_axial((real_pair){q, r}, 0.5, false));
    return hex;
}

grid_point grid_hex_to_pixel(const grid_hex_layout *layout, grid_hex hex)
{
    hex_frame frame = hex_frame_of(layout);
    grid_point center;
    find_centers(&frame, frame.flat, &hex, &center);
    return center;
}

grid_hex grid_hex_from_pixel(const grid_hex_layout *layout, grid_point point)
{
    hex_frame frame = hex_frame_of(layout);
    grid_hex hex;
    pick_hexes(&frame, frame.flat, &point, &hex);
    return hex;
}

grid_point grid_hex_fractional_to_pixel(const grid_hex_layout *layout, grid_hex_fractional position)
{
    hex_frame frame = hex_frame_of(layout);
    real_pair point = point_of(&frame, frame.flat, (real_pair){position.q, position.r});
    return (grid_point){point.first, point.second};
}

grid_hex_fractional grid_hex_fractional_from_pixel(const grid_hex_layout *layout, grid_point point)
{
    hex_frame frame = hex_frame_of(layout);
    if (frame.width == 0 || frame.pitch == 0) return (grid_hex_fractional){NAN, NAN};
    real_pair axial = axial_of(&frame, frame.flat, (real_pair){point.x, point.y});
    return (grid_hex_fractional){axial.first, axial.second};
}

void grid_hex_to_pixels(const grid_hex_layout *layout, const grid_hex *hexes, size_t count, grid_point *out)
{
    const grid_pixel_kernels *kernels = GRID_SIMD_PICK(grid_pixel_kernels);
    size_t done = kernels->to_pixels(layout, hexes, count, out);
    if (done < count) grid_pixel_kernels_portable.to_pixels(layout, hexes + done, count - done, out + done);
}

void grid_hex_from_pixels(const grid_hex_layout *layout, const grid_point *points, size_t count, grid_hex *out)
{
    const grid_pixel_kernels *kernels = GRID_SIMD_PICK(grid_pixel_kernels);
    size_t done = kernels->from_pixels(layout, points, count, out);
    if (done < count) grid_pixel_kernels_portable.from_pixels(layout, points + done, count - done, out + done);
}
