#include "scene.h"

static cli_status place(const terrain *land, const char *option, grid_hex_offset offset, grid_hex_offset_kind kind,
                        grid_hex *hex)
{
    *hex = grid_hex_from_offset(offset, kind);
    if (offset.col < land->width && offset.row < land->height) return CLI_OK;
    return cli_fail("%s %d,%d is off the map, whose last hex is %d,%d", option, (int)offset.col, (int)offset.row,
                    (int)land->width - 1, (int)land->height - 1);
}

static cli_status prepare_map(scene *world, grid_hex_offset_kind kind)
{
    const terrain *land = &world->land;
    grid_status status = grid_hex_map_create_rectangle(land->width, land->height, kind, NULL, &world->map);
    if (status == GRID_OK) status = grid_hex_search_create(world->map, NULL, &world->search);
    if (status != GRID_OK) return cli_fail("%s", grid_status_text(status));

    world->walls = grid_bitmap_wrap(world->wall_words, land->width, land->height);
    world->seen = grid_bitmap_wrap(world->seen_words, land->width, land->height);
    for (int32_t i = 0; i < grid_hex_map_count(world->map); i++) {
        const terrain_traits *traits = &terrain_table[land->kinds[i]];
        world->costs[i] = traits->cost;
        grid_bitmap_set(&world->walls, i % land->width, i / land->width, traits->opaque);
    }
    grid_hex_search_set_costs(world->search, world->costs);
    return CLI_OK;
}

static void run_searches(scene *world, const arguments *args)
{
    if (args->has_to) {
        world->path_length =
            grid_hex_search_path(world->search, world->unit, world->goal, world->path, TERRAIN_MAX_HEXES);
        world->path_cost = grid_hex_search_cost(world->search, world->goal);
        if (world->path_length == 0) cli_note("no path leads to %d,%d", (int)args->to.col, (int)args->to.row);
    }
    grid_hex_search_range(world->search, &world->unit, args->has_range ? 1 : 0, (int64_t)args->range, NULL, 0);
    if (args->has_sight) {
        grid_hex_field_of_view(world->map, &world->walls, world->unit, (int32_t)args->sight, &world->seen);
    }
}

cli_status scene_build(scene *world, const arguments *args)
{
    cli_status status = CLI_OK;
    if (args->input) {
        status = terrain_read(&world->land, args->input);
    } else {
        terrain_generate(&world->land, args->width, args->height, args->seed);
    }
    if (status == CLI_OK) status = place(&world->land, "--from", args->from, args->kind, &world->unit);
    if (status == CLI_OK) status = place(&world->land, "--to", args->to, args->kind, &world->goal);
    if (status == CLI_OK) status = prepare_map(world, args->kind);
    if (status == CLI_OK) run_searches(world, args);
    return status;
}

void scene_release(scene *world)
{
    grid_hex_search_destroy(world->search);
    grid_hex_map_destroy(world->map);
}
