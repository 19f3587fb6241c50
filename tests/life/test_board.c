/* A bounded board's contract, apart from its kernels. */
#include "reference.h"
#include "support/test.h"

static grid_life *make_board(int32_t width, int32_t height, grid_edges edges)
{
    grid_life *life = NULL;
    assert_ok(grid_life_create(width, height, edges, NULL, &life));
    return life;
}

static void assert_rows(const grid_life *life, int64_t x, int64_t y, const uint64_t *rows, int32_t width,
                        int32_t height)
{
    grid_bitmap expected = grid_bitmap_wrap_const(rows, width, height);
    assert_board_is(life, x, y, &expected);
}

static void a_glider_returns_on_a_7_by_5_torus(void **state)
{
    (void)state;
    grid_life *life = make_board(7, 5, GRID_EDGES_TORUS);
    write_picture(life, 1, 1, GLIDER);
    assert_ok(grid_life_advance(life, 140));
    assert_rows(life, 1, 1, (const uint64_t[]){2, 4, 7}, 3, 3);
    assert_int_equal(grid_life_generation(life), 140);
    grid_life_destroy(life);
}

static void a_glider_becomes_a_block_at_a_dead_corner(void **state)
{
    (void)state;
    grid_life *life = make_board(8, 8, GRID_EDGES_DEAD);
    write_picture(life, 0, 0, GLIDER);
    assert_ok(grid_life_advance(life, 40));
    assert_rows(life, 6, 6, (const uint64_t[]){3, 3}, 2, 2);
    grid_life_destroy(life);
}

static void b0_fills_an_empty_board_and_clear_keeps_the_rule(void **state)
{
    (void)state;
    grid_life *life = make_board(4, 4, GRID_EDGES_TORUS);
    set_rule(life, "/0");
    for (int round = 0; round < 2; round++) {
        assert_ok(grid_life_advance(life, 1));
        assert_int_equal(grid_life_population(life), 16);
        grid_life_clear(life);
        assert_int_equal(grid_life_population(life) + grid_life_generation(life), 0);
    }
    assert_string_equal(grid_rule_text(grid_life_rule(life)), "B0/S");
    assert_ok(grid_life_set_rule(life, NULL, NULL));
    assert_string_equal(grid_rule_text(grid_life_rule(life)), "B3/S23");
    grid_life_destroy(life);
}

/* The board's cell for `origin + offset`, or -1. */
static int32_t place(int64_t origin, int32_t offset, int32_t size, grid_edges edges)
{
    if (edges == GRID_EDGES_TORUS) return (int32_t)((origin % size + size + offset) % size);
    return origin < size && origin + offset >= 0 && origin + offset < size ? (int32_t)(origin + offset) : -1;
}

static int64_t draw_position(test_random *random)
{
    if (test_random_chance(random, 10)) return test_random_chance(random, 50) ? INT64_MIN : INT64_MAX;
    return test_random_chance(random, 30) ? 64 * test_random_between(random, -1, 2)
                                          : test_random_between(random, -99, 250);
}

static void write_at_random(grid_life *life, grid_bitmap *model, test_random *random)
{
    grid_edges edges = grid_life_board(life).edges;
    int64_t left = draw_position(random), top = draw_position(random);
    grid_bitmap cells = test_bitmap_create(test_random_between(random, 1, model->width),
                                           test_random_between(random, 1, model->height), 1, TEST_GUARD_AFTER, random);
    if (test_random_chance(random, 30)) grid_bitmap_randomize(&cells, 0, 0, 0, 0);
    for (int32_t y = 0; y < cells.height; y++)
        for (int32_t x = 0; x < cells.width; x++) {
            int32_t column = place(left, x, model->width, edges), row = place(top, y, model->height, edges);
            if (column < 0 || row < 0) grid_bitmap_set(&cells, x, y, false);
            grid_bitmap_set(model, column, row, grid_bitmap_get(&cells, x, y));
        }
    assert_ok(grid_life_write(life, left, top, &cells));
    assert_board_is(life, 0, 0, model);
    test_bitmap_destroy(&cells);
}

static void read_at_random(const grid_life *life, const grid_bitmap *model, test_random *random)
{
    grid_edges edges = grid_life_board(life).edges;
    int64_t left = draw_position(random), top = draw_position(random);
    grid_bitmap cells = test_bitmap_create(test_random_between(random, 1, 400), test_random_between(random, 1, 60), 1,
                                           TEST_GUARD_AFTER, random);
    grid_bitmap before = test_bitmap_clone(&cells), expected = test_bitmap_clone(&cells);
    for (int32_t y = 0; y < cells.height; y++)
        for (int32_t x = 0; x < cells.width; x++)
            grid_bitmap_set(
                &expected, x, y,
                grid_bitmap_get(model, place(left, x, model->width, edges), place(top, y, model->height, edges)));
    assert_ok(grid_life_read(life, left, top, &cells));
    assert_same_cells(&cells, &expected);
    assert_same_padding(&cells, &before);
    test_bitmap_destroy(&cells);
    test_bitmap_destroy(&before);
    test_bitmap_destroy(&expected);
}

static void writes_and_reads_wrap_or_clip_at_any_position(void **state)
{
    (void)state;
    test_random random = {1};
    for (int i = 0; i < 40; i++) {
        grid_bitmap model = test_bitmap_create(test_random_between(&random, 1, 300),
                                               test_random_between(&random, 1, 200), 0, TEST_GUARD_AFTER, &random);
        grid_bitmap_randomize(&model, 0, 0, 0, 0);
        grid_life *life = make_board(model.width, model.height, (grid_edges)(i % 2));
        for (int n = 0; n < 10; n++) {
            write_at_random(life, &model, &random);
            read_at_random(life, &model, &random);
        }
        grid_life_destroy(life);
        test_bitmap_destroy(&model);
    }
}

static void a_write_that_would_lose_cells_is_refused_whole(void **state)
{
    (void)state;
    const uint64_t full[] = {15, 15, 15, 15};
    grid_bitmap square = grid_bitmap_wrap_const(full, 2, 2), wide = grid_bitmap_wrap_const(full, 4, 1);
    grid_bitmap tall = grid_bitmap_wrap_const(full, 1, 4), no_stride = {square.words, 0, 2, 2};
    grid_life *torus = make_board(3, 3, GRID_EDGES_TORUS), *walled = make_board(3, 3, GRID_EDGES_DEAD);
    assert_int_equal(grid_life_write(torus, 0, 0, &wide), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_write(torus, 0, 0, &tall), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_write(torus, 0, 0, &no_stride), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_read(torus, 0, 0, &no_stride), GRID_ERR_ARGUMENT);
    const grid_cell places[] = {{-1, 0}, {0, -1}, {2, 0}, {0, 2}, {9, 9}, {INT64_MAX, 0}, {0, INT64_MIN}};
    for (size_t i = 0; i < TEST_COUNT(places); i++)
        assert_int_equal(grid_life_write(walled, places[i].x, places[i].y, &square), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_population(torus) + grid_life_population(walled), 0);
    grid_life_destroy(torus);
    grid_life_destroy(walled);
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    grid_life *life = make_board(5, 5, GRID_EDGES_TORUS), *none = life;
    assert_int_equal(grid_life_create(0, 5, GRID_EDGES_TORUS, NULL, &none), GRID_ERR_ARGUMENT);
    assert_null(none);
    assert_int_equal(grid_life_create(5, -1, GRID_EDGES_TORUS, NULL, &none), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_create(5, 5, (grid_edges)2, NULL, &none), GRID_ERR_ARGUMENT);
    assert_int_equal(grid_life_set_threads(life, -1), GRID_ERR_ARGUMENT);
    grid_life_set_generation(life, UINT64_MAX - 1);
    assert_int_equal(grid_life_advance(life, 2), GRID_ERR_LIMIT);
    assert_ok(grid_life_advance(life, 1));
    assert_int_equal(grid_life_generation(life), UINT64_MAX);
    grid_life_destroy(life);
    grid_life_destroy(NULL);
}

static void a_board_that_dies_out_finishes_any_run(void **state)
{
    (void)state;
    for (int32_t size = 64; size <= 4096; size *= 8) {
        grid_life *life = make_board(size, size, GRID_EDGES_TORUS);
        write_picture(life, 20, 20, DIEHARD);
        assert_ok(grid_life_advance(life, UINT64_MAX));
        assert_int_equal(grid_life_generation(life), UINT64_MAX);
        assert_int_equal(grid_life_population(life), 0);
        grid_life_destroy(life);
    }
}

TEST_MAIN(cmocka_unit_test(a_board_that_dies_out_finishes_any_run),
          cmocka_unit_test(a_glider_returns_on_a_7_by_5_torus),
          cmocka_unit_test(a_glider_becomes_a_block_at_a_dead_corner),
          cmocka_unit_test(b0_fills_an_empty_board_and_clear_keeps_the_rule),
          cmocka_unit_test(writes_and_reads_wrap_or_clip_at_any_position),
          cmocka_unit_test(a_write_that_would_lose_cells_is_refused_whole), cmocka_unit_test(bad_arguments_are_refused))
