/* Runs the snippets of docs/hex.md and of the other pages on hexes. */
#include "hex/maps.h"

#include <grid/grid.h>

static void coordinates_give_the_values_in_their_comments(void **state)
{
    (void)state;

    grid_hex unit = grid_hex_from_offset((grid_hex_offset){3, 2}, GRID_HEX_ODD_R); // axial (2, 2)
    grid_hex east = grid_hex_neighbor(unit, 0);                                    // (3, 2)
    grid_hex turned = grid_hex_rotate(east, unit, 1);                              // (3, 1): a turn left
    int64_t steps = grid_hex_distance(unit, grid_hex_make(5, 0));                  // 3

    assert_hex(unit, HEX(2, 2));
    assert_hex(east, HEX(3, 2));
    assert_hex(turned, HEX(3, 1));
    assert_int_equal(steps, 3);

    grid_hex blast[19];
    uint64_t count = grid_hex_spiral(unit, 2, blast, 19); // 19, nearest first

    grid_hex_line_iterator arrow = grid_hex_line_start(unit, grid_hex_make(8, -1));
    grid_hex hit = unit;
    while (grid_hex_line_next(&arrow, &hit)) {
        if (hit.q == 6) break; // stops at (6, 0)
    }

    assert_int_equal(count, 19);
    assert_hex(hit, HEX(6, 0));

    grid_hex lit[200];
    uint64_t lit_count = grid_hex_circular_range(unit, 7, lit, 200);               // 187, against 169 within 7 steps
    double light = 1 - grid_hex_euclidean_distance(unit, grid_hex_make(5, 7)) / 7; // 0, at the very rim

    assert_int_equal(lit_count, 187);
    assert_true(light == 0);
}

static void pixels_give_the_values_in_their_comments(void **state)
{
    (void)state;

    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 56, 64, (grid_point){0, 0});
    grid_point center = grid_hex_to_pixel(&layout, grid_hex_make(2, 2));    // (168, 96)
    grid_hex picked = grid_hex_from_pixel(&layout, (grid_point){170, 100}); // (2, 2)

    grid_hex to_draw[512];
    uint64_t count = grid_hex_cover(&layout, (grid_box){{0, 0}, {800, 600}}, to_draw, 512);

    assert_true(center.x == 168 && center.y == 96);
    assert_hex(picked, HEX(2, 2));
    assert_int_equal(count, 8 * 15 + 6 * 16); /* rows 0 to 13; odd ones have 16, but only the tips of the last show */

    grid_hex from = {2, 2}, to = {3, 2};
    double progress = 0.25;
    grid_hex_fractional walker = {from.q + (to.q - from.q) * progress, from.r + (to.r - from.r) * progress};
    grid_point drawn_at = grid_hex_fractional_to_pixel(&layout, walker);                         // (182, 96)
    grid_hex_fractional mouse = grid_hex_fractional_from_pixel(&layout, (grid_point){196, 120}); // (2.25, 2.5)

    assert_true(drawn_at.x == 182 && drawn_at.y == 96);
    assert_true(mouse.q == 2.25 && mouse.r == 2.5);
}

static void a_tiled_cell_gives_the_values_in_its_comments(void **state)
{
    (void)state;

    grid_hex_layout layout = grid_hex_layout_from_tiled(GRID_HEX_ODD_R, 55, 64, 32);
    grid_hex hex = grid_hex_from_offset((grid_hex_offset){38, 38}, GRID_HEX_ODD_R);
    grid_box cell = grid_hex_pixel_bounds(&layout, &hex, 1); // 54 wide
    grid_point image_at = {cell.min.x, cell.max.y - 64};     // (2052, 1824), for an image 64 high

    assert_true(cell.max.x - cell.min.x == 54 && image_at.x == 2052 && image_at.y == 1824);
}

enum { WIDTH = 5, HEIGHT = 3, COUNT = WIDTH * HEIGHT };
enum { GRASS = 1, FOREST, ROCK }; // the tileset's ids

// The text of <data encoding="csv">, in a map with staggeraxis="y" and staggerindex="odd".
static const char tiles[] = "1,1,2,1,1,\n"
                            "1,3,3,2,1,\n"
                            "1,1,1,1,1\n";

static bool read_layer(const char *csv, int32_t costs[COUNT], grid_bitmap *walls)
{
    for (int32_t i = 0; i < COUNT; i++) {
        char *end = NULL;
        unsigned long tile = strtoul(csv, &end, 10) & 0x0FFFFFFF; // the top four bits flip and rotate
        if (tile < GRASS || tile > ROCK) return false;
        costs[i] = tile == GRASS ? 1 : 3;
        grid_bitmap_set(walls, i % WIDTH, i / WIDTH, tile == ROCK);
        csv = end + (*end == ',');
    }
    return true;
}

static grid_status play_a_turn(void)
{

    int32_t costs[COUNT];
    uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap walls = grid_bitmap_wrap(wall_words, WIDTH, HEIGHT);
    if (!read_layer(tiles, costs, &walls)) return GRID_ERR_SYNTAX;

    grid_hex_map *map = NULL;
    grid_status status = grid_hex_map_create_rectangle(WIDTH, HEIGHT, GRID_HEX_ODD_R, NULL, &map);
    if (status != GRID_OK) return status;

    grid_hex_search *search = NULL;
    status = grid_hex_search_create(map, NULL, &search);
    if (status != GRID_OK) {
        grid_hex_map_destroy(map);
        return status;
    }
    grid_hex_search_set_costs(search, costs);
    grid_hex_search_set_walls(search, &walls);

    grid_hex unit = {0, 1}, goal = {4, 1}, path[COUNT];
    uint64_t length = grid_hex_search_path(search, unit, goal, path, COUNT); // 6 hexes; 0 if there is no path
    int64_t cost = grid_hex_search_cost(search, goal);                       // 5

    assert_int_equal(length, 6);
    assert_int_equal(cost, 5);

    grid_hex reachable[COUNT];
    uint64_t count = grid_hex_search_range(search, &unit, 1, 2, reachable, COUNT); // 6 hexes for a budget of 2
    length = grid_hex_search_route(search, grid_hex_make(1, 2), path, COUNT);      // 3, with no new search

    assert_int_equal(count, 6);
    assert_int_equal(length, 3);

    uint64_t seen_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap seen = grid_bitmap_wrap(seen_words, WIDTH, HEIGHT);
    grid_hex_field_of_view(map, &walls, unit, 8, &seen);
    bool goal_in_view = grid_hex_map_get_bit(map, &seen, goal); // false: behind the rocks

    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);

    assert_false(goal_in_view);
    assert_true(grid_bitmap_get(&seen, 1, 1));
    return GRID_OK;
}

static void searches_over_the_tiled_layer_give_the_values_in_their_comments(void **state)
{
    (void)state;
    assert_ok(play_a_turn());
}

static grid_status make_world(grid_hex_map **made)
{
    grid_hex_map *world = NULL;
    grid_status status = grid_hex_map_create_rectangle(10, 6, GRID_HEX_ODD_R, NULL, &world);
    if (status == GRID_OK) status = grid_hex_map_set_wrap(world, GRID_HEX_WRAP_X, NULL);

    *made = world;
    return status;
}

static void wrapping_gives_the_values_in_its_comments(void **state)
{
    (void)state;
    grid_hex_map *world;
    grid_hex_search *search;
    assert_ok(make_world(&world));
    assert_ok(grid_hex_search_create(world, NULL, &search));

    grid_hex ship = {8, 2}, port = {0, 2};
    int64_t steps = grid_hex_map_distance(world, ship, port);      // 2, where grid_hex_distance() says 8
    int heading = grid_hex_map_direction_to(world, ship, port);    // 0: east, over the seam
    grid_hex near_port = grid_hex_map_nearest(world, ship, port);  // (10, 2)
    grid_hex same_port = grid_hex_map_normalize(world, near_port); // (0, 2) again

    assert_int_equal(steps, 2);
    assert_int_equal(grid_hex_distance(ship, port), 8);
    assert_int_equal(heading, 0);
    assert_hex(near_port, HEX(10, 2));
    assert_hex(same_port, port);

    grid_hex path[60];
    uint64_t length = grid_hex_search_path(search, ship, port, path, 60); // (8, 2), (-1, 2), (0, 2)
    for (uint64_t i = 1; i < length; i++) {
        path[i] = grid_hex_map_nearest(world, path[i - 1], path[i]); // (8, 2), (9, 2), (10, 2)
    }

    assert_int_equal(length, 3);
    for (int32_t i = 0; i < 3; i++) assert_hex(path[i], HEX(8 + i, 2));
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(world);
}

static void edges_give_the_values_in_their_comments(void **state)
{
    (void)state;
    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 56, 64, (grid_point){0, 0});

    grid_hex_edge river = grid_hex_edge_from_pixel(&layout, (grid_point){195, 96}); // the east side of (2, 2)
    grid_hex banks[2];
    grid_hex_edge_hexes(river, banks); // (2, 2) and (3, 2)
    grid_hex_vertex ends[2];
    grid_hex_edge_vertices(river, ends);
    grid_point mouth = grid_hex_vertex_to_pixel(&layout, ends[0]); // (196, 112)

    assert_true(grid_hex_edge_equal(river, grid_hex_edge_make(HEX(2, 2), 0)));
    assert_hex(banks[0], HEX(2, 2));
    assert_hex(banks[1], HEX(3, 2));
    assert_true(mouth.x == 196 && mouth.y == 112);
}

// `costs` has grid_hex_map_edge_count() items, all 0 at first.
static void build_fence(const grid_hex_map *map, int32_t *costs, grid_hex hex, int direction)
{
    int64_t index = grid_hex_map_edge_index(map, grid_hex_edge_make(hex, direction));
    if (index >= 0) costs[index] = GRID_HEX_EDGE_WALL;
}

static int64_t edge_crossed(const grid_hex_map *map, grid_hex from, grid_hex to)
{
    return grid_hex_map_edge_index(map, grid_hex_edge_make(from, grid_hex_map_direction_to(map, from, to)));
}

typedef struct fences {
    const grid_hex_map *map;
    int32_t costs[6 * MAX_HEXES];
} fences;

static int32_t cost_of_step(void *context, grid_hex from, grid_hex to, int64_t so_far)
{
    (void)so_far;
    const fences *f = context;
    return f->costs[edge_crossed(f->map, from, to)] == GRID_HEX_EDGE_WALL ? GRID_HEX_BLOCKED : 1;
}

/* Fences each seam edge with a chance of `percent`, from one side only, and notes both hexes in `parted`. */
static void fence_seams(const sample *s, fences *f, test_random *random, int percent, bool parted[][MAX_HEXES])
{
    for (int32_t i = 0; i < s->count; i++) {
        for (int side = 0; side < 6; side++) {
            int32_t next = grid_hex_map_neighbor(s->map, i, side);
            if (next < 0 || grid_hex_distance(s->hexes[i], s->hexes[next]) == 1 || parted[i][next]) continue;
            if (!test_random_chance(random, percent)) continue;
            build_fence(s->map, f->costs, s->hexes[i], side);
            parted[i][next] = parted[next][i] = true;
        }
    }
}

/* The fewest steps from hex `from` to each other, or -1, by breadth-first search. */
static void walk_round_fences(const sample *s, bool parted[][MAX_HEXES], int32_t from, int32_t steps[MAX_HEXES])
{
    int32_t queue[MAX_HEXES] = {from}, end = 1;
    for (int32_t i = 0; i < MAX_HEXES; i++) steps[i] = i == from ? 0 : -1;
    for (int32_t at = 0; at < 6 * end; at++) {
        int32_t here = queue[at / 6], next = grid_hex_map_neighbor(s->map, here, at);
        if (next < 0 || steps[next] >= 0 || parted[here][next]) continue;
        steps[next] = steps[here] + 1;
        queue[end++] = next;
    }
}

static void thin_walls_on_a_seam_stop_every_path(void **state)
{
    (void)state;
    test_random random = {1};
    int detours = 0;
    for (int round = 0; round < 1400; round++) {
        sample s = any_sample(&random, round);
        bool parted[MAX_HEXES][MAX_HEXES] = {{false}};
        fences f = {.map = s.map};
        grid_hex_search *search;
        assert_ok(grid_hex_search_create(s.map, NULL, &search));
        if (test_random_chance(&random, 50))
            grid_hex_search_set_edge_costs(search, f.costs);
        else
            grid_hex_search_set_cost_callback(search, cost_of_step, &f);
        if (s.wrap != GRID_HEX_WRAP_NONE && s.width > 2 && s.height > 2) {
            fence_seams(&s, &f, &random, round % 2 ? 100 : 60, parted);
            int32_t from = test_random_between(&random, 0, s.count - 1), steps[MAX_HEXES];
            walk_round_fences(&s, parted, from, steps);
            for (int32_t to = 0; to < s.count; to++) {
                grid_hex path[MAX_HEXES];
                uint64_t length = grid_hex_search_path(search, s.hexes[from], s.hexes[to], path, MAX_HEXES);
                assert_int_equal(length, steps[to] + 1);
                for (size_t i = 1; i < length; i++)
                    assert_false(parted[grid_hex_map_index(s.map, path[i - 1])][grid_hex_map_index(s.map, path[i])]);
                detours += steps[to] > grid_hex_map_distance(s.map, s.hexes[from], s.hexes[to]);
            }
        }
        grid_hex_search_destroy(search);
        grid_hex_map_destroy(s.map);
    }
    assert_true(detours > 1000);
}

static int lines_drawn;

/* Every loop of the guide's regions is closed. */
static void draw_polyline(const grid_point *points, size_t count)
{
    assert_memory_equal(&points[0], &points[count - 1], sizeof *points);
    lines_drawn++;
}

static void regions_give_the_values_in_their_comments(void **state)
{
    (void)state;
    grid_hex_map *world;
    grid_hex_search *search;
    assert_ok(make_world(&world));
    assert_ok(grid_hex_search_create(world, NULL, &search));
    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 56, 64, (grid_point){0, 0});
    uint64_t words[] = {0, 0x219, 0x32B, 0x219, 0x040, 0x060}; /* as in the picture */
    grid_bitmap owned = grid_bitmap_wrap(words, 10, 6);

    int32_t labels[60];                                               // one for each hex; -1 where the bit is clear
    uint64_t regions = grid_hex_regions(world, &owned, true, labels); // 3
    int32_t capital = grid_hex_map_index(world, grid_hex_make(0, 2));
    int32_t colony = grid_hex_map_index(world, grid_hex_make(8, 2));
    bool supplied = labels[capital] >= 0 && labels[capital] == labels[colony]; // true, across the seam

    assert_int_equal(regions, 3);
    assert_true(supplied);

    enum { MAX_SIDES = 6 * 60 };
    grid_hex_border sides[MAX_SIDES];
    grid_point line[MAX_SIDES + 1];
    size_t count = (size_t)grid_hex_search_outline(search, &owned, sides, MAX_SIDES);
    for (size_t done = 0; done < count;) {
        size_t points = (size_t)grid_hex_loop_to_pixels(&layout, sides + done, count - done, line, MAX_SIDES + 1);
        draw_polyline(line, points); // your own drawing, once for each of the 4 loops
        done += points - 1;
    }

    assert_int_equal(lines_drawn, 4);
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(world);
}

TEST_MAIN(cmocka_unit_test(a_tiled_cell_gives_the_values_in_its_comments),
          cmocka_unit_test(wrapping_gives_the_values_in_its_comments),
          cmocka_unit_test(edges_give_the_values_in_their_comments),
          cmocka_unit_test(thin_walls_on_a_seam_stop_every_path),
          cmocka_unit_test(regions_give_the_values_in_their_comments),
          cmocka_unit_test(coordinates_give_the_values_in_their_comments),
          cmocka_unit_test(pixels_give_the_values_in_their_comments),
          cmocka_unit_test(searches_over_the_tiled_layer_give_the_values_in_their_comments))
