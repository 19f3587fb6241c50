/* Grows a cave, walks from one end of it to the other, and looks around on the way. */
#include <grid/grid.h>
#include <stdio.h>

enum { WIDTH = 72, HEIGHT = 22, CELLS = WIDTH * HEIGHT, SEED = 5, TORCH = 10 };

/* Smooths noise into caves, and fills in all but the largest. */
static grid_status grow_cave(grid_bitmap *rock, grid_bitmap *open)
{
    grid_bitmap_randomize(rock, 0, 0, 0.45, SEED);
    grid_rule *rule = NULL;
    grid_status status = grid_rule_parse("B5678/S45678", NULL, &rule, NULL);
    for (int i = 0; i < 4 && status == GRID_OK; i++)
        status = grid_rule_step(rule, GRID_EDGES_LIVE, i % 2 ? open : rock, i % 2 ? rock : open);
    grid_rule_destroy(rule);
    if (status == GRID_OK) status = grid_bitmap_largest_region(rock, false, GRID_NEIGHBORHOOD_VON_NEUMANN, open);
    grid_bitmap_fill(rock, true);
    return status == GRID_OK ? grid_bitmap_blit(rock, 0, 0, open, GRID_BLIT_ERASE) : status;
}

static void print_cave(const grid_bitmap *rock, const grid_bitmap *seen, const grid_square *path, size_t length)
{
    char text[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) // open, rock, open in view, rock in view
            text[y][x] = " %.#"[grid_bitmap_get(rock, x, y) + 2 * grid_bitmap_get(seen, x, y)];
    for (size_t i = 0; i < length; i++) text[path[i].y][path[i].x] = i == length / 2 ? '@' : '*';
    for (int y = 0; y < HEIGHT; y++) printf("%.*s\n", WIDTH, text[y]);
}

int main(void)
{
    static uint64_t words[3][GRID_BITMAP_WORDS(WIDTH, HEIGHT)];
    grid_bitmap rock = grid_bitmap_wrap(words[0], WIDTH, HEIGHT), open = grid_bitmap_wrap(words[1], WIDTH, HEIGHT);
    grid_bitmap seen = grid_bitmap_wrap(words[2], WIDTH, HEIGHT);
    grid_square_search *search = NULL;
    grid_status status = grow_cave(&rock, &open);
    if (status == GRID_OK) status = grid_square_search_create(WIDTH, HEIGHT, GRID_SQUARE_DIAGONAL_CLEAR, NULL, &search);
    if (status == GRID_OK) status = grid_square_search_set_step_costs(search, 2, 3);

    grid_cell first = {0, 0};
    if (status == GRID_OK && grid_bitmap_find(&open, &first)) {
        static grid_square cells[CELLS];
        grid_square start = grid_square_make((int32_t)first.x, (int32_t)first.y);
        grid_square_search_set_walls(search, &rock);
        uint64_t count = grid_square_search_range(search, &start, 1, GRID_SQUARE_UNLIMITED, cells, CELLS);
        grid_square goal = cells[count - 1]; // a range lists the farthest cell last
        size_t length = (size_t)grid_square_search_path(search, start, goal, cells, CELLS);
        uint64_t in_view = grid_square_field_of_view(&rock, cells[length / 2], TORCH, &seen);
        print_cave(&rock, &seen, cells, length);
        printf("The cave has %d cells. The path has %d, and %d are in view from its middle.\n", (int)count, (int)length,
               (int)in_view);
    }
    if (status != GRID_OK) fprintf(stderr, "cave: %s\n", grid_status_text(status));
    grid_square_search_destroy(search);
    return status == GRID_OK ? 0 : 1;
}
