/* Reading a board at a reduced scale. */
#include "boards.h"

enum { SIDE = 300, MOST_CELLS = 4000 };

static void check_view(const grid_life *life, test_random *random)
{
    static grid_cell cells[MOST_CELLS];
    uint64_t count = grid_life_cells(life, cells, MOST_CELLS);
    assert_true(count <= MOST_CELLS);
    int64_t scale = test_random_between(random, 1, test_random_chance(random, 50) ? 5 : 200);
    int64_t x = test_random_between(random, -150, SIDE), y = test_random_between(random, -150, SIDE);
    grid_bitmap dots = test_bitmap_create(test_random_between(random, 1, 130), test_random_between(random, 1, 70), 1,
                                          TEST_GUARD_AFTER, random);
    grid_bitmap expected = test_bitmap_clone(&dots);
    grid_bitmap_fill(&expected, false);
    for (uint64_t i = 0; i < count; i++)
        if (cells[i].x >= x && cells[i].y >= y)
            grid_bitmap_set(&expected, (int32_t)((cells[i].x - x) / scale), (int32_t)((cells[i].y - y) / scale), true);
    assert_ok(grid_life_read_reduced(life, x, y, scale, &dots));
    assert_same_cells(&dots, &expected);
    assert_same_padding(&dots, &expected);
    test_bitmap_destroy(&dots), test_bitmap_destroy(&expected);
}

static void a_dot_is_set_where_any_of_its_cells_is_alive(void **state)
{
    (void)state;
    static const double densities[] = {0.00005, 0.0005, 0.03};
    test_random random = {21};
    for (size_t i = 0; i < 3 * TEST_COUNT(densities); i++) {
        grid_life *life = NULL;
        if (i % 3 == 1)
            assert_ok(grid_life_create(SIDE, SIDE, GRID_EDGES_TORUS, NULL, &life));
        else
            life = create_plane(ALGORITHMS[i % 3], "B3/S23", NULL);
        uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)] = {0};
        grid_bitmap soup = grid_bitmap_wrap(words, SIDE, SIDE);
        grid_bitmap_randomize(&soup, 0, 0, densities[i / 3], i);
        assert_ok(grid_life_write(life, -40, -40, &soup));
        for (int view = 0; view < 60; view++) check_view(life, &random);
        grid_life_destroy(life);
    }
}

/* Under this rule one cell becomes a full square, here from -2^60 to 2^60. */
static void a_view_of_more_cells_than_could_be_visited_is_exact(void **state)
{
    (void)state;
    grid_life *life = create_plane(GRID_ALGORITHM_HASHLIFE, "B12345678/S012345678", NULL);
    assert_ok(grid_life_set(life, 0, 0, 1));
    assert_ok(grid_life_advance(life, UINT64_C(1) << 60));
    uint64_t rows[40];
    grid_bitmap dots = grid_bitmap_wrap(rows, 64, 40);
    assert_ok(grid_life_read_reduced(life, INT64_MIN, INT64_MIN + 1, INT64_C(1) << 59, &dots));
    for (int y = 0; y < 40; y++) assert_int_equal(rows[y], y >= 13 && y <= 17 ? 0x1F << 14 : 0);
    assert_ok(grid_life_read_reduced(life, INT64_C(1) << 60, -7, INT64_MAX, &dots));
    assert_int_equal(grid_bitmap_count(&dots), 1);
    assert_ok(grid_life_read_reduced(life, (INT64_C(1) << 60) + 1, -7, INT64_MAX, &dots));
    assert_int_equal(grid_bitmap_count(&dots), 0);

    assert_int_equal(grid_life_read_reduced(life, 0, 0, 0, &dots), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_read_reduced(life, 0, 0, 1, &(grid_bitmap){rows, 1, 65, 2}), GRID_ERR_ARGUMENT);
    assert_ok(grid_life_read_reduced(life, 0, 0, 1, &(grid_bitmap){0}));
    grid_life_destroy(life);
}

TEST_MAIN(cmocka_unit_test(a_dot_is_set_where_any_of_its_cells_is_alive),
          cmocka_unit_test(a_view_of_more_cells_than_could_be_visited_is_exact))
