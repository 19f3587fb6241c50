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

grid_hex_layout grid_hex_layout_from_tiled(grid_hex_offset_kind kind, double tile_width, double tile_height,
                                           double side_length)
{
    bool pointy = kind == GRID_HEX_ODD_R || kind == GRID_HEX_EVEN_R;
    bool flat = kind == GRID_HEX_ODD_Q || kind == GRID_HEX_EVEN_Q;
    grid_hex_orientation orientation = flat ? GRID_HEX_FLAT : GRID_HEX_POINTY;
    if (!pointy && !flat) orientation = GRID_HEX_ORIENTATION_FORCE_32;

    /* The even kinds push the first row or column in by half a tile. */
    grid_point origin = {kind == GRID_HEX_EVEN_R ? tile_width : tile_width / 2,
                         kind == GRID_HEX_EVEN_Q ? tile_height : tile_height / 2};
    grid_hex_layout layout = grid_hex_layout_from_sprite(orientation, tile_width, tile_height, origin);
    layout.side_ratio = side_length / (flat ? tile_width : tile_height);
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
