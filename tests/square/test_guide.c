/* Runs the snippets of docs/square.md. */
#include "squares.h"

#include <grid/grid.h>

enum { WIDTH = 8, HEIGHT = 5, COUNT = WIDTH * HEIGHT };

static const char *const level[HEIGHT] = {
    "........", //
    "...#....", //
    "...#....", //
    "...#..~~", //
    "...#..~~",
};

static grid_bitmap read_walls(uint64_t *words)
{
    grid_bitmap walls = grid_bitmap_wrap(words, WIDTH, HEIGHT);
    for (int32_t i = 0; i < COUNT; i++)
        grid_bitmap_set(&walls, i % WIDTH, i / WIDTH, level[i / WIDTH][i % WIDTH] == '#');
    return walls;
}

static void lines_give_the_values_in_their_comments(void **state)
{
    (void)state;
    uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap walls = read_walls(wall_words);

    grid_square archer = grid_square_make(1, 2), target = grid_square_make(7, 4), trail[8];
    grid_square ahead = grid_square_neighbor(archer, 1);                          // (2, 1)
    int64_t steps = grid_square_distance(archer, target, GRID_SQUARE_ORTHOGONAL); // 8
    uint64_t count = grid_square_line(archer, target, trail, 8);                  // 7 cells

    grid_square_line_iterator arrow = grid_square_line_start(archer, target);
    grid_square at = archer;
    while (grid_square_line_next(&arrow, &at)) {
        if (grid_bitmap_get(&walls, at.x, at.y)) break; // stops at (3, 3)
    }
    bool is_hit = grid_square_equal(at, target); // false

    assert_square(ahead, SQUARE(2, 1));
    assert_int_equal(steps, 8);
    assert_int_equal(count, 7);
    assert_square(at, SQUARE(3, 3));
    assert_false(is_hit);
}

static int32_t pay_to_leave_water(void *context, grid_square from, grid_square to, int64_t so_far)
{
    (void)context, (void)so_far;
    bool climbs_out = level[from.y][from.x] == '~' && level[to.y][to.x] != '~';
    return climbs_out ? 5 : 1;
}

static void use_costs(grid_square_search *search, grid_square hero)
{
    int32_t costs[COUNT];
    for (int32_t i = 0; i < COUNT; i++) costs[i] = level[i / WIDTH][i % WIDTH] == '~' ? 4 : 1;
    grid_square_search_set_costs(search, costs);

    grid_square_search_path(search, hero, SQUARE(6, 3), NULL, 0);
    assert_int_equal(grid_square_search_cost(search, SQUARE(6, 3)), 3 * 2 + 3 * 3 + 2 * 4); /* the last step wades */

    grid_square_search_set_cost_callback(search, pay_to_leave_water, NULL);

    grid_square_search_path(search, SQUARE(6, 4), SQUARE(5, 4), NULL, 0);
    assert_int_equal(grid_square_search_cost(search, SQUARE(5, 4)), 2 * 5);
    grid_square_search_set_costs(search, NULL);
}

static void use_fields(grid_square_search *search, grid_bitmap walls, grid_square hero)
{
    grid_square path[COUNT];

    uint64_t count = grid_square_search_range(search, &hero, 1, 3, NULL, 0); // 9 cells for a budget of 3
    uint64_t length = grid_square_search_route(search, grid_square_make(0, 1), path, COUNT); // 2, with no new search

    uint64_t lit_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap highlight = grid_bitmap_wrap(lit_words, WIDTH, HEIGHT);
    grid_square_search_mark(search, &highlight);

    assert_int_equal(count, 9);
    assert_int_equal(length, 2);
    assert_int_equal(grid_bitmap_count(&highlight), 9);

    grid_square orc = {5, 0};
    grid_bitmap_set(&walls, orc.x, orc.y, true);
    length = grid_square_search_approach(search, hero, orc, 1, 40, path, COUNT); // ends at (4, 0), beside the orc

    assert_square(path[length - 1], SQUARE(4, 0));

    grid_square_search_flow(search, &hero, 1, GRID_SQUARE_UNLIMITED, NULL, 0);
    int from_the_gap = grid_square_search_direction(search, grid_square_make(3, 0)); // 4: west
    int from_the_orc = grid_square_search_steer(search, orc);                        // 4, though the orc is a wall

    assert_int_equal(from_the_gap, 4);
    assert_int_equal(from_the_orc, 4);

    const grid_square camps[2] = {{0, 4}, {7, 1}};
    const int64_t handicaps[2] = {0, 6};
    grid_square_search_spread(search, camps, handicaps, 2, false, GRID_SQUARE_UNLIMITED, NULL, 0);
    int32_t owner = grid_square_search_source(search, grid_square_make(4, 0)); // 0: it costs 14 from camp 0, 15 from 1

    assert_int_equal(owner, 0);
    assert_int_equal(grid_square_search_cost(search, SQUARE(4, 0)), 14);
}

static grid_status play_a_turn(void)
{

    uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap walls = read_walls(wall_words);

    grid_square_search *search = NULL;
    grid_status status = grid_square_search_create(WIDTH, HEIGHT, GRID_SQUARE_DIAGONAL_CLEAR, NULL, &search);
    if (status != GRID_OK) return status;
    grid_square_search_set_walls(search, &walls);
    grid_square_search_set_step_costs(search, 2, 3);

    grid_square hero = {1, 2}, stairs = {5, 2}, path[COUNT];
    uint64_t length = grid_square_search_path(search, hero, stairs, path, COUNT); // 7 cells; 0 if there is no path
    int64_t cost = grid_square_search_cost(search, stairs);                       // 14

    assert_int_equal(length, 7);
    assert_int_equal(cost, 14);
    use_costs(search, hero);
    use_fields(search, walls, hero);
    grid_square_search_destroy(search);
    return GRID_OK;
}

static void searches_give_the_values_in_their_comments(void **state)
{
    (void)state;
    assert_ok(play_a_turn());
}

// `crowd` is a spare bitmap of the level's size.
static void chase(grid_square_search *search, const grid_bitmap *walls, grid_bitmap *crowd, grid_square hero,
                  grid_square *monsters, size_t count)
{
    grid_square_search_set_walls(search, walls);
    grid_square_search_flow(search, &hero, 1, GRID_SQUARE_UNLIMITED, NULL, 0);

    grid_bitmap_blit(crowd, 0, 0, walls, GRID_BLIT_COPY);
    grid_bitmap_set(crowd, hero.x, hero.y, true);
    for (size_t i = 0; i < count; i++) grid_bitmap_set(crowd, monsters[i].x, monsters[i].y, true);
    grid_square_search_set_walls(search, crowd);

    for (size_t i = 0; i < count; i++) {
        int direction = grid_square_search_steer(search, monsters[i]);
        if (direction < 0) continue; // no free cell is nearer to the hero
        grid_bitmap_set(crowd, monsters[i].x, monsters[i].y, false);
        monsters[i] = grid_square_neighbor(monsters[i], direction);
        grid_bitmap_set(crowd, monsters[i].x, monsters[i].y, true);
    }
    grid_square_search_set_walls(search, walls);
}

static void monsters_queue_through_the_gap_and_stop_at_the_hero(void **state)
{
    (void)state;
    uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0}, crowd_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap walls = read_walls(wall_words), crowd = grid_bitmap_wrap(crowd_words, WIDTH, HEIGHT);
    grid_square_search *search = NULL;
    assert_ok(grid_square_search_create(WIDTH, HEIGHT, GRID_SQUARE_ORTHOGONAL, NULL, &search));

    /* The second monster moves into the cell that the first has just left. In the third turn neither can move. */
    const int32_t leader_x[3] = {3, 2, 2};
    grid_square monsters[2] = {{4, 0}, {5, 0}};
    for (int turn = 0; turn < 3; turn++) {
        chase(search, &walls, &crowd, SQUARE(1, 0), monsters, 2);
        assert_square(monsters[0], SQUARE(leader_x[turn], 0));
        assert_square(monsters[1], SQUARE(leader_x[turn] + 1, 0));
    }
    grid_square_search_destroy(search);
}

static void sight_gives_the_values_in_its_comments(void **state)
{
    (void)state;
    uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap walls = read_walls(wall_words);
    grid_square hero = {1, 2}, stairs = {5, 2};

    uint64_t seen_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap seen = grid_bitmap_wrap(seen_words, WIDTH, HEIGHT);
    grid_square_field_of_view(&walls, hero, 8, &seen);
    bool in_view = grid_bitmap_get(&seen, stairs.x, stairs.y);        // false: behind the wall
    bool can_shoot = grid_square_line_of_sight(&walls, hero, stairs); // the same answer, for one cell

    grid_bitmap_fill(&seen, false);
    grid_square right = {1, 1}, left = {1, -1};                                     // a guard who faces east
    uint64_t lit = grid_square_cone_of_view(&walls, stairs, 2, right, left, &seen); // 5 cells

    assert_false(in_view);
    assert_false(can_shoot);
    assert_int_equal(lit, 5);
}

TEST_MAIN(cmocka_unit_test(lines_give_the_values_in_their_comments),
          cmocka_unit_test(searches_give_the_values_in_their_comments),
          cmocka_unit_test(monsters_queue_through_the_gap_and_stop_at_the_hero),
          cmocka_unit_test(sight_gives_the_values_in_its_comments))
