/* Flood fill, against a search over cells. */
#include "bitmap/cases.h"

#include <grid/hex.h>

static void flood_by_cell(const grid_bitmap *from, grid_cell start, grid_neighborhood neighbors, grid_bitmap *to)
{
    FOR_EACH_CELL (*to, x, y) grid_bitmap_set(to, x, y, x == start.x && y == start.y);
    if (!is_inside(from, start.x, start.y)) return;
    grid_cell *stack = malloc((size_t)from->width * (size_t)from->height * sizeof *stack);
    assert_non_null(stack);
    stack[0] = start;
    for (size_t count = 1; count > 0;) {
        grid_cell cell = stack[--count];
        for (int i = 0; i < neighbor_count(neighbors); i++) {
            int64_t x = neighbor_of(cell, i).x, y = neighbor_of(cell, i).y;
            if (!is_inside(from, x, y) || cell_at(to, x, y) || cell_at(from, x, y) != cell_at(from, start.x, start.y))
                continue;
            grid_bitmap_set(to, (int32_t)x, (int32_t)y, true);
            stack[count++] = (grid_cell){x, y};
        }
    }
    free(stack);
}

static void check_flood(test_random *random, const grid_bitmap *from, int32_t x, int32_t y, grid_neighborhood neighbors)
{
    grid_bitmap actual = sized_bitmap(random, from->width, from->height), expected = test_bitmap_clone(&actual);
    flood_by_cell(from, (grid_cell){x, y}, neighbors, &expected);
    assert_ok(grid_bitmap_flood_fill(from, x, y, neighbors, &actual));
    assert_same_and_destroy(&actual, &expected);
}

static void a_flood_reaches_what_its_neighbors_connect(void **state)
{
    (void)state;
    test_random random = {4};
    for (int i = 0; i < 1000; i++) {
        grid_bitmap from = any_bitmap(&random, 24);
        scatter(&from, &random, 2 + i % 4);
        int32_t x = i % 7 ? test_random_between(&random, 0, from.width) : any_position(&random, 2);
        check_flood(&random, &from, x, test_random_between(&random, -1, from.height), (grid_neighborhood)(i % 3));
        test_bitmap_destroy(&from);
    }
}

/* An H-tree: its thousands of tips are all equally far from the center, so a search meets them at once. */
static void a_flood_with_a_very_wide_front_misses_nothing(void **state)
{
    (void)state;
    enum { SIZE = 1024 };
    test_random random = {5};
    grid_bitmap tree = sized_bitmap(&random, SIZE, SIZE);
    grid_bitmap_fill_rect(&tree, 0, 0, SIZE, SIZE, false);
    for (int32_t arm = SIZE / 4; arm >= 2; arm /= 2) {
        for (int32_t y = 2 * arm; y < SIZE; y += 4 * arm) {
            for (int32_t x = 2 * arm; x < SIZE; x += 4 * arm) {
                grid_bitmap_fill_rect(&tree, x - arm, y, 2 * arm + 1, 1, true);
                grid_bitmap_fill_rect(&tree, x - arm, y - arm, 1, 2 * arm + 1, true);
                grid_bitmap_fill_rect(&tree, x + arm, y - arm, 1, 2 * arm + 1, true);
            }
        }
    }
    for (int kind = 0; kind < 3; kind++) check_flood(&random, &tree, SIZE / 2, SIZE / 2, (grid_neighborhood)kind);
    test_bitmap_destroy(&tree);
}

static const grid_cell headings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Digs two cells on from `at` and moves there, unless that is outside or already dug. */
static bool dig(grid_bitmap *walls, grid_cell *at, int heading)
{
    grid_cell step = headings[heading % 4], next = {at->x + 2 * step.x, at->y + 2 * step.y};
    if (!cell_at(walls, next.x, next.y)) return false;
    grid_bitmap_set(walls, (int32_t)(at->x + step.x), (int32_t)(at->y + step.y), false);
    grid_bitmap_set(walls, (int32_t)next.x, (int32_t)next.y, false);
    *at = next;
    return true;
}

/* Digs depth first from (0, 0). Going straight on where it can makes a spiral, and turning at random a maze. */
static void dig_passages(grid_bitmap *walls, test_random *random, int turn_percent)
{
    grid_cell *trail = calloc((size_t)walls->width * (size_t)walls->height, sizeof *trail);
    assert_non_null(trail);
    FOR_EACH_CELL (*walls, x, y) grid_bitmap_set(walls, x, y, x > 0 || y > 0);
    int heading = 0;
    for (size_t count = 1; count > 0;) {
        grid_cell at = trail[count - 1];
        if (test_random_chance(random, turn_percent)) heading = test_random_between(random, 0, 3);
        int turns = 0;
        while (turns < 4 && !dig(walls, &at, heading + turns)) turns++;
        heading = (heading + turns) % 4;
        if (turns < 4)
            trail[count++] = at;
        else
            count--;
    }
    free(trail);
}

static void a_flood_follows_spirals_and_mazes_to_their_ends(void **state)
{
    (void)state;
    static const int32_t widths[] = {1, 63, 64, 65, 128, 321}, turn_percents[] = {0, 10, 100};
    test_random random = {6};
    for (size_t i = 0; i < TEST_COUNT(widths) * TEST_COUNT(turn_percents); i++) {
        int32_t width = widths[i / TEST_COUNT(turn_percents)], height = 131;
        grid_bitmap walls = sized_bitmap(&random, width, height), region = sized_bitmap(&random, width, height);
        dig_passages(&walls, &random, turn_percents[i % TEST_COUNT(turn_percents)]);
        assert_ok(grid_bitmap_flood_fill(&walls, 0, 0, GRID_NEIGHBORHOOD_VON_NEUMANN, &region));
        int32_t rooms = (width + 1) / 2 * ((height + 1) / 2); /* a tree joins them, with one door fewer */
        assert_int_equal(grid_bitmap_count(&region), 2 * rooms - 1);
        for (int kind = 0; kind < 3; kind++) {
            check_flood(&random, &walls, width / 4 * 2, height / 4 * 2, (grid_neighborhood)kind); /* the middle room */
            check_flood(&random, &walls, 1, 1, (grid_neighborhood)kind);                          /* a wall */
        }
        test_bitmap_destroy(&walls);
        test_bitmap_destroy(&region);
    }
}

static void hex_neighbors_are_the_cells_of_adjacent_hexes(void **state)
{
    (void)state;
    uint64_t pair_words[GRID_BITMAP_WORDS(128, 3)] = {0}, region_words[GRID_BITMAP_WORDS(128, 3)] = {0};
    grid_bitmap pair = grid_bitmap_wrap(pair_words, 128, 3), region = grid_bitmap_wrap(region_words, 128, 3);
    for (int32_t start = 62; start <= 65; start++) {
        FOR_EACH_CELL (pair, x, y) {
            grid_bitmap_fill_rect(&pair, 0, 0, pair.width, pair.height, false);
            grid_bitmap_set(&pair, start, 1, true);
            grid_bitmap_set(&pair, x, y, true);
            assert_ok(grid_bitmap_flood_fill(&pair, start, 1, GRID_NEIGHBORHOOD_HEX, &region));
            grid_hex from = grid_hex_from_cell((grid_cell){start, 1}), to = grid_hex_from_cell((grid_cell){x, y});
            assert_int_equal(grid_bitmap_get(&region, x, y), grid_hex_distance(from, to) <= 1);
        }
    }
}

TEST_MAIN(cmocka_unit_test(a_flood_reaches_what_its_neighbors_connect),
          cmocka_unit_test(a_flood_with_a_very_wide_front_misses_nothing),
          cmocka_unit_test(a_flood_follows_spirals_and_mazes_to_their_ends),
          cmocka_unit_test(hex_neighbors_are_the_cells_of_adjacent_hexes))
