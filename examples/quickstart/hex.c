/* Walks around a wall to the hex under the mouse. */
#include <grid/grid.h>
#include <stdio.h>

int main(void)
{
    grid_hex_layout layout = grid_hex_layout_make(GRID_HEX_POINTY, (grid_point){32, 32}, (grid_point){0, 0});
    grid_hex start = {0, 1}, goal = grid_hex_from_pixel(&layout, (grid_point){200, 50});

    const int32_t costs[3 * 4] = {
        1, 1, 1, 1, // grass
        1, 0, 0, 1, // a wall
        1, 1, 9, 1, // a swamp
    };
    grid_hex_map *map = NULL;
    grid_hex_search *search = NULL;
    grid_status status = grid_hex_map_create_rectangle(4, 3, GRID_HEX_ODD_R, NULL, &map);
    if (status == GRID_OK) status = grid_hex_search_create(map, NULL, &search);
    if (status == GRID_OK) {
        grid_hex path[3 * 4];
        grid_hex_search_set_costs(search, costs);
        uint64_t length = grid_hex_search_path(search, start, goal, path, 3 * 4);
        for (uint64_t i = 0; i < length; i++) printf("(%d, %d)\n", (int)path[i].q, (int)path[i].r);
    }
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
    return status == GRID_OK ? 0 : 1;
}
