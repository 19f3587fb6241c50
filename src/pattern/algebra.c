/* Transforming, cropping, combining and comparing patterns. New cells are made beside the old ones, as spans or as a
   tree, and take their place only when they are whole. */
#include "pattern/algebra.h"

grid_status grid_pattern_transform(grid_pattern *pattern, grid_transform transform)
{
    if (!grid_transform_is_known(transform)) return GRID_ERR_ARGUMENT;
    grid_recipe steps = grid_recipe_of(transform);
    grid_rect old = grid_pattern_place(pattern).bounds;
    if (steps.transpose && (!grid_cells_in_range(old.x, old.height) || !grid_cells_in_range(old.y, old.width)))
        return GRID_ERR_LIMIT;
    grid_new_cells made = {.tree = NULL};
    grid_status status =
        pattern->tree ? grid_squares_transform(pattern->tree, steps, &pattern->allocator, &made.tree) : GRID_OK;
    for (int i = 0; i < GRID_MOST_LAYERS && !pattern->tree && status == GRID_OK; i++)
        status = grid_spans_transform(&pattern->layers[i], steps, &pattern->allocator, &made.layers[i]);
    status = grid_pattern_adopt(pattern, &made, status, (grid_cell){0, 0});
    if (status == GRID_OK) pattern->position = (grid_cell){old.x, old.y};
    return status;
}

/* The last of `length` cells from `start`, or `most` if that is less. The length is above 0. */
static int64_t last_up_to(int64_t start, int64_t length, int64_t most)
{
    return start > INT64_MAX - length ? most : grid_min(start + length - 1, most);
}

/* The part of the cells' bounds that is within `area`, in stored coordinates. */
static grid_frame stored_overlap(const grid_pattern *pattern, grid_rect area)
{
    const grid_frame nothing = {0, 0, -1, -1};
    if (area.width < 1 || area.height < 1) return nothing;
    grid_rect bounds = grid_pattern_place(pattern).bounds;
    grid_frame part = {grid_max(area.x, bounds.x), grid_max(area.y, bounds.y),
                       last_up_to(area.x, area.width, bounds.x + bounds.width - 1),
                       last_up_to(area.y, area.height, bounds.y + bounds.height - 1)};
    if (grid_frame_is_empty(part)) return nothing;
    grid_cell shift = grid_pattern_shift(pattern);
    return (grid_frame){part.left - shift.x, part.top - shift.y, part.right - shift.x, part.bottom - shift.y};
}

grid_status grid_pattern_crop(grid_pattern *pattern, grid_rect area)
{
    grid_frame kept = stored_overlap(pattern, area);
    grid_new_cells made = {.tree = NULL};
    grid_status status =
        pattern->tree ? grid_squares_crop(pattern->tree, kept, &pattern->allocator, &made.tree) : GRID_OK;
    for (int i = 0; i < GRID_MOST_LAYERS && !pattern->tree && status == GRID_OK; i++)
        status = grid_spans_crop(&pattern->layers[i], kept, &pattern->allocator, &made.layers[i]);
    return grid_pattern_adopt(pattern, &made, status, grid_pattern_shift(pattern));
}

static grid_status combine(const grid_pattern *under, const grid_pattern *over, grid_mix_mode mode,
                           grid_new_cells *made)
{
    return under->tree || over->tree ? grid_squares_combine(under, over, mode, &made->tree)
                                     : grid_spans_combine(under, over, mode, made->layers);
}

grid_status grid_pattern_combine(grid_pattern *pattern, const grid_pattern *other, grid_blit mode)
{
    if ((uint32_t)mode > GRID_BLIT_ERASE) return GRID_ERR_ARGUMENT;
    bool brings_states = mode != GRID_BLIT_AND && mode != GRID_BLIT_ERASE;
    grid_status status = brings_states ? grid_pattern_check_states(other, grid_pattern_rule(pattern), NULL) : GRID_OK;
    if (status != GRID_OK) return status;
    grid_new_cells made = {.tree = NULL};
    return grid_pattern_adopt(pattern, &made, combine(pattern, other, (grid_mix_mode){mode, false}, &made),
                              (grid_cell){0, 0});
}

grid_status grid_pattern_equal(const grid_pattern *pattern, const grid_pattern *other, bool *equal)
{
    *equal = false;
    grid_rect a = grid_pattern_place(pattern).bounds, b = grid_pattern_place(other).bounds;
    bool same_bounds = a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
    if (!same_bounds || pattern->cells.population != other->cells.population) return GRID_OK;
    grid_new_cells difference = {.tree = NULL};
    grid_status status = combine(pattern, other, (grid_mix_mode){.compares = true}, &difference);
    if (status == GRID_OK)
        *equal = difference.tree ? !grid_life_population(difference.tree)
                                 : !difference.layers[0].count && grid_layered_count(difference.layers) == 1;
    grid_new_cells_free(&difference, &pattern->allocator);
    return status;
}
