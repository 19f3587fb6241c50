/* Steps bitmaps, collides and uses each file of integer hex math, to show what a static link pulls in. */
#include <grid/grid.h>

enum { SIZE = 5 };

static bool a_blinker_turns_and_crosses_itself(void)
{
    static uint64_t words[3][GRID_BITMAP_WORDS(SIZE, SIZE)] = {{0, 0, 0x0E, 0, 0}};
    grid_bitmap level = grid_bitmap_wrap(words[0], SIZE, SIZE), upright = grid_bitmap_wrap(words[1], SIZE, SIZE),
                again = grid_bitmap_wrap(words[2], SIZE, SIZE);
    if (grid_life_step(&level, &upright) != GRID_OK) return false;
    if (grid_rule_step(NULL, GRID_EDGES_DEAD, &upright, &again) != GRID_OK) return false;
    if (grid_rule_step_with_scratch(NULL, GRID_EDGES_DEAD, &again, &upright, NULL, 0) != GRID_OK) return false;

    grid_cell first = {0, 0};
    return grid_bitmap_count(&upright) == 3 && grid_collide_area(&level, 0, 0, &again, 0, 0) == 3 &&
           grid_collide(&level, 0, 0, &upright, 0, 0, &first) && first.x == 2 && first.y == 2 &&
           grid_collide_segment(&upright, 0, 0, 0, 1, 4, 1, NULL);
}

static bool hex_shapes_have_their_sizes(void)
{
    grid_hex origin = grid_hex_edge_make(grid_hex_make(1, 0), 3).hex,
             chunk = grid_hex_to_chunk(grid_hex_make(5, -2), 2).chunk;
    return grid_hex_line(origin, chunk, NULL, 0) == 2 && grid_hex_ring(origin, 1, NULL, 0) == 6 &&
           grid_hex_range(origin, 2, NULL, 0) == 19;
}

int main(void)
{
    return a_blinker_turns_and_crosses_itself() && hex_shapes_have_their_sizes() ? 0 : 1;
}
