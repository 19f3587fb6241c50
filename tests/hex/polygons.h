/* What the tests of hex_layout.h share: random layouts, and hexes as plain polygons. */
#ifndef GRID_TEST_POLYGONS_H
#define GRID_TEST_POLYGONS_H

#include "hex/hexes.h"

#include <grid/hex_layout.h>

#include <math.h>

#define POINT(x, y) ((grid_point){x, y})
#define TOLERANCE 1e-9

#define assert_near(actual, expected)                                                     \
    do {                                                                                  \
        grid_point actual_ = (actual), expected_ = (expected);                            \
        assert_true(hypot(actual_.x - expected_.x, actual_.y - expected_.y) < TOLERANCE); \
    } while (0)

static inline double any_real(test_random *random, double low, double high)
{
    return low + (high - low) * test_random_u32(random) / UINT32_MAX;
}

static inline grid_point any_point(test_random *random, double reach)
{
    double x = any_real(random, -reach, reach);
    return POINT(x, any_real(random, -reach, reach));
}

/* Stretched, mirrored or not, and often with a side ratio of exactly 0, 0.5 or 1. */
static inline grid_hex_layout any_layout(test_random *random)
{
    grid_hex_layout layout = {.origin = any_point(random, 50)};
    layout.orientation = test_random_chance(random, 50) ? GRID_HEX_FLAT : GRID_HEX_POINTY;
    layout.size = any_point(random, 60);
    layout.size = POINT(layout.size.x + copysign(8, layout.size.x), layout.size.y + copysign(8, layout.size.y));
    layout.side_ratio =
        test_random_chance(random, 50) ? any_real(random, 0, 1) : test_random_between(random, 0, 2) / 2.0;
    return layout;
}

static inline grid_point reference_center(const grid_hex_layout *layout, grid_hex hex)
{
    double q = hex.q, r = hex.r, pitch = 1 + layout->side_ratio;
    grid_point unit = layout->orientation == GRID_HEX_POINTY ? POINT(sqrt(3) * (q + r / 2), pitch * r)
                                                             : POINT(pitch * q, sqrt(3) * (r + q / 2));
    return POINT(layout->origin.x + unit.x * layout->size.x, layout->origin.y + unit.y * layout->size.y);
}

/* The guide's corner, by its angle. The side ratio slides the four that are not tips. */
static inline grid_point reference_corner(const grid_hex_layout *layout, grid_hex hex, int corner)
{
    bool pointy = layout->orientation == GRID_HEX_POINTY;
    double angle = acos(0.5) * ((pointy ? 0.5 : 0) - corner);
    grid_point unit = {cos(angle), sin(angle)}, center = reference_center(layout, hex);
    double *across = pointy ? &unit.y : &unit.x;
    if (fabs(*across) < 0.75) *across *= 2 * layout->side_ratio;
    return POINT(center.x + unit.x * layout->size.x, center.y + unit.y * layout->size.y);
}

/* Whether a point is inside the polygon or on its border: on the inner side of all six sides. */
static inline bool reference_holds(const grid_hex_layout *layout, grid_hex hex, grid_point point)
{
    double winding = copysign(1, layout->size.x * layout->size.y);
    for (int i = 0; i < 6; i++) {
        grid_point a = reference_corner(layout, hex, i), b = reference_corner(layout, hex, i + 1);
        if (winding * ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) > TOLERANCE) return false;
    }
    return true;
}

#endif
