/* A layout in the form that the arithmetic needs.

   Hexes that share an upright or level side form a lane: a row if pointy, a column if flat. `along` is the axis that
   lanes run on (x if pointy) and `across` is the other. A hex's lane is its r if pointy and its q if flat, and its
   place is the other coordinate. Its center is

       along  = origin_along + (place + lane * 0.5) * width
       across = origin_across + lane * pitch */
#ifndef GRID_HEX_FRAME_H
#define GRID_HEX_FRAME_H

#include <grid/hex_layout.h>

#include <math.h>

#define HEX_SQRT3 1.7320508075688772

/* Keeps squared distances finite. */
#define HEX_MAX_SIZE 1e100

/* Lengths keep the sign of the layout's size. For a layout with no meaning, every number is NaN. */
typedef struct hex_frame {
    double origin_along, origin_across;
    double width; /* from center to center in a lane */
    double pitch; /* from lane to lane */
    double tip;   /* from a center to the corner that points across */
    double side_ratio;
    bool flat;
} hex_frame;

/* Rounds to 50 significant bits (Veltkamp's split). A tile's whole size is stored divided by sqrt(3), or as a ratio,
   and comes back a few last places off. This makes it whole again, so that tiles land on whole pixels. */
static inline double hex_snap(double length)
{
    double scaled = length * 9;
    double excess = scaled - length;
    return scaled - excess;
}

static inline bool hex_orientation_is_known(grid_hex_orientation orientation)
{
    return orientation == GRID_HEX_POINTY || orientation == GRID_HEX_FLAT;
}

static inline bool hex_size_is_bounded(grid_point size)
{
    return fabs(size.x) <= HEX_MAX_SIZE && fabs(size.y) <= HEX_MAX_SIZE;
}

static inline bool hex_point_is_finite(grid_point point)
{
    return isfinite(point.x) && isfinite(point.y);
}

static inline bool hex_ratio_is_in_range(double side_ratio)
{
    return side_ratio >= 0 && side_ratio <= 1;
}

/* Turns (x, y) into (along, across), and back. */
static inline grid_point hex_turn(bool flat, grid_point point)
{
    return flat ? (grid_point){point.y, point.x} : point;
}

static inline hex_frame hex_frame_of(const grid_hex_layout *layout)
{
    if (!hex_orientation_is_known(layout->orientation) || !hex_size_is_bounded(layout->size) ||
        !hex_point_is_finite(layout->origin) || !hex_ratio_is_in_range(layout->side_ratio))
        return (hex_frame){NAN, NAN, NAN, NAN, NAN, NAN, false};
    bool flat = layout->orientation == GRID_HEX_FLAT;
    grid_point size = hex_turn(flat, layout->size), origin = hex_turn(flat, layout->origin);
    return (hex_frame){.origin_along = origin.x,
                       .origin_across = origin.y,
                       .width = hex_snap(size.x * HEX_SQRT3),
                       .pitch = hex_snap(size.y * (1 + layout->side_ratio)),
                       .tip = size.y,
                       .side_ratio = layout->side_ratio,
                       .flat = flat};
}

#endif
