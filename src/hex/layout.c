/* Making and checking layouts. */
#include "core/error.h"
#include "hex/frame.h"

grid_hex_layout grid_hex_layout_make(grid_hex_orientation orientation, grid_point size, grid_point origin)
{
    return (grid_hex_layout){.size = size, .origin = origin, .side_ratio = 0.5, .orientation = orientation};
}

grid_hex_layout grid_hex_layout_from_sprite(grid_hex_orientation orientation, double width, double height,
                                            grid_point origin)
{
    grid_point extent = hex_turn(orientation == GRID_HEX_FLAT, (grid_point){HEX_SQRT3, 2});
    return grid_hex_layout_make(orientation, (grid_point){width / extent.x, height / extent.y}, origin);
}

static bool is_whole(double length)
{
    return length == trunc(length);
}

/* The cell that Tiled gives a tile, as (along, across) its lane. Tiled halves whole pixels and drops the remainder,
   both for the shift of every other lane and for the two pointed caps. See RenderParams in its hexagonalrenderer.cpp.
 */
static grid_point tiled_cell(grid_point tile, double side_length)
{
    bool whole = is_whole(tile.x) && is_whole(tile.y) && is_whole(side_length);
    bool drawable = fabs(tile.x) >= 2 && fabs(tile.y) >= 2 && fabs(side_length) <= fabs(tile.y);
    if (!whole || !drawable) return tile;
    return (grid_point){2 * trunc(tile.x / 2), side_length + 2 * trunc((tile.y - side_length) / 2)};
}

grid_hex_layout grid_hex_layout_from_tiled(grid_hex_offset_kind kind, double tile_width, double tile_height,
                                           double side_length)
{
    bool pointy = kind == GRID_HEX_ODD_R || kind == GRID_HEX_EVEN_R;
    bool flat = kind == GRID_HEX_ODD_Q || kind == GRID_HEX_EVEN_Q;
    grid_hex_orientation orientation = flat ? GRID_HEX_FLAT : GRID_HEX_POINTY;
    if (!pointy && !flat) orientation = GRID_HEX_ORIENTATION_FORCE_32;

    grid_point cell = hex_turn(flat, tiled_cell(hex_turn(flat, (grid_point){tile_width, tile_height}), side_length));

    /* The even kinds push the first row or column in by half a cell. */
    grid_point origin = {kind == GRID_HEX_EVEN_R ? cell.x : cell.x / 2, kind == GRID_HEX_EVEN_Q ? cell.y : cell.y / 2};
    grid_hex_layout layout = grid_hex_layout_from_sprite(orientation, cell.x, cell.y, origin);
    layout.side_ratio = side_length / (flat ? cell.x : cell.y);
    return layout;
}

grid_status grid_hex_layout_check(const grid_hex_layout *layout, grid_error *error)
{
    grid_point size = layout->size, origin = layout->origin;
    if (!hex_orientation_is_known(layout->orientation))
        return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "the orientation is neither pointy nor flat");
    if (!hex_size_is_bounded(size) || size.x == 0 || size.y == 0)
        return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0,
                         "the size is (%g, %g); each part must be nonzero and within %g", size.x, size.y, HEX_MAX_SIZE);
    if (!hex_point_is_finite(origin))
        return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "the origin (%g, %g) is not finite", origin.x, origin.y);
    if (!hex_ratio_is_in_range(layout->side_ratio))
        return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "the side ratio is %g; it must be from 0 to 1",
                         layout->side_ratio);
    return GRID_OK;
}
