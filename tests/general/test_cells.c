/* Writing, reading and querying boards that are run by blocks, and how their runs stop. */
#include "model.h"

#include "support/allocator.h"

#include <grid/pattern.h>

#define PLANE_END (INT64_C(1) << 62)

static const uint64_t GLIDER_ROWS[] = {2, 4, 7};
#define GLIDER grid_bitmap_wrap_const(GLIDER_ROWS, 3, 3)

/* B3/S23, as a rule with B0 holds it: the background is alive, and its holes follow Life. */
#define LIFE_OF_HOLES "B0123478/S01234678"

static void write_soup(grid_life *life, int64_t x, int64_t y, int32_t width, int32_t height)
{
    uint64_t *words = calloc(grid_bitmap_word_count(width, height), sizeof *words);
    assert_non_null(words);
    grid_bitmap soup = grid_bitmap_wrap(words, width, height);
    grid_bitmap_randomize(&soup, 0, 0, 0.4, 1);
    assert_ok(grid_life_write(life, x, y, &soup));
    free(words);
}

static void a_torus_wraps_what_is_written_and_read(void **state)
{
    (void)state;
    grid_life *life = board_for("345/2/4:T70,3", NULL);
    uint8_t bytes[] = {1, 2, 3, 0};
    assert_ok(grid_life_write_bytemap(life, -1, -1, &(grid_bytemap){bytes, 2, 2, 2}));
    assert_int_equal(grid_life_get(life, 69, 2), 1);
    assert_int_equal(grid_life_get(life, 0, 2), 2);
    assert_int_equal(grid_life_get(life, 69 + 70 * INT64_C(1000000000000), -3), 3);
    uint64_t words[GRID_BITMAP_WORDS(140, 9)] = {0};
    grid_bitmap six_times = grid_bitmap_wrap(words, 140, 9);
    assert_ok(grid_life_read(life, INT64_MAX, INT64_MIN, &six_times));
    assert_int_equal(grid_bitmap_count(&six_times), 6 * 3);
    assert_int_equal(grid_life_write(life, 0, 0, &six_times), GRID_ERR_ARGUMENT);
    grid_life_destroy(life);
}

static void no_other_board_wraps_what_is_written_and_read(void **state)
{
    (void)state;
    const char *rules[] = {"345/2/4:P70,9", "B3/S23:T70+1,9", "B3/S23:K70*,9", "B3/S23:C70,9", "B3/S23:T70,0"};
    const grid_bitmap glider = GLIDER, first_columns = grid_bitmap_wrap_const(GLIDER_ROWS, 40, 3);
    for (size_t i = 0; i < TEST_COUNT(rules); i++) {
        grid_life *life = board_for(rules[i], NULL);
        assert_int_equal(grid_life_write(life, 68, 0, &glider), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_life_write(life, -1, 0, &glider), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_life_write(life, INT64_MAX, 0, &glider), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_life_population(life), 0);
        assert_ok(grid_life_write(life, 67, 0, &first_columns));
        assert_ok(grid_life_set(life, INT64_MIN, INT64_MAX, 0));
        assert_int_equal(grid_life_get(life, 69, 2), 1);
        assert_int_equal(grid_life_get(life, -1, 2), 0);
        assert_int_equal(grid_life_population(life), 5);
        grid_life_destroy(life);
    }
}

static void a_bitmap_replaces_the_other_states_under_it(void **state)
{
    (void)state;
    grid_life *life = board_for("345/2/9", NULL);
    const grid_bitmap glider = GLIDER;
    for (int x = -2; x <= 1; x++) assert_ok(grid_life_set(life, x, -1, 8));
    assert_ok(grid_life_write(life, -2, -1, &glider));
    const int expected[] = {0, 1, 0, 8};
    for (int x = -2; x <= 1; x++) assert_int_equal(grid_life_get(life, x, -1), expected[x + 2]);
    assert_int_equal(grid_life_set_rule(life, NULL, NULL), GRID_ERR_ARGUMENT);
    assert_ok(grid_life_set(life, 1, -1, 0));
    assert_ok(grid_life_set_rule(life, NULL, NULL));
    assert_int_equal(grid_life_population(life), 5);
    grid_life_destroy(life);
}

static void cells_stop_at_the_end_of_an_endless_axis(void **state)
{
    (void)state;
    const char *rules[] = {LIFE_OF_HOLES, "B3/S23:T9,0"};
    const grid_bitmap glider = GLIDER;
    for (size_t i = 0; i < TEST_COUNT(rules); i++) {
        grid_life *life = board_for(rules[i], NULL);
        assert_int_equal(grid_life_set(life, 0, PLANE_END, 1), GRID_ERR_LIMIT);
        assert_int_equal(grid_life_set(life, 0, 63 - PLANE_END, 1), GRID_ERR_LIMIT);
        assert_ok(grid_life_set(life, 0, 64 - PLANE_END, 1));
        assert_ok(grid_life_set(life, 0, PLANE_END - 1, 1));
        assert_int_equal(grid_life_get(life, 0, PLANE_END - 1), 1);
        grid_life_clear(life);

        assert_ok(grid_life_write(life, 0, PLANE_END - 100, &glider));
        assert_int_equal(grid_life_advance(life, 1000), GRID_ERR_LIMIT);
        assert_in_range(grid_life_generation(life), 300, 400);
        assert_int_equal(grid_life_population(life), 5);
        grid_life_destroy(life);
    }
}

static grid_status append(void *text, const void *bytes, size_t size)
{
    strncat(text, bytes, size);
    return GRID_OK;
}

/* The RLE of a board's cells, after its header. */
static const char *runs_of(const grid_life *life, char *text)
{
    grid_pattern *pattern = NULL;
    assert_ok(grid_pattern_create(NULL, &pattern));
    assert_ok(grid_pattern_from_life(pattern, life));
    assert_ok(grid_pattern_write(pattern, GRID_FORMAT_RLE, append, text, NULL));
    grid_pattern_destroy(pattern);
    return strchr(strstr(text, "rule"), '\n');
}

static void every_query_agrees_with_a_plain_board(void **state)
{
    (void)state;
    grid_life *boards[] = {board_for("B3/S23", NULL), board_for(LIFE_OF_HOLES, NULL)};
    static char texts[2][1 << 16];
    const char *runs[2];
    grid_rect bounds[2];
    for (int i = 0; i < 2; i++) {
        write_soup(boards[i], -70, -100, 150, 130);
        assert_ok(grid_life_advance(boards[i], 203));
        assert_true(grid_life_bounds(boards[i], &bounds[i]));
        runs[i] = runs_of(boards[i], texts[i]);
    }
    grid_life *copy = NULL;
    assert_ok(grid_life_copy(boards[1], NULL, &copy));
    assert_int_equal(grid_life_hash(copy), grid_life_hash(boards[0]));
    assert_int_equal(grid_life_cells(copy, NULL, 0), grid_life_population(boards[0]));
    assert_memory_equal(&bounds[0], &bounds[1], sizeof *bounds);
    assert_string_equal(runs[0], runs[1]);
    grid_life_destroy(copy);
    for (int i = 0; i < 2; i++) grid_life_destroy(boards[i]);
}

static void a_board_that_repeats_runs_for_any_time_at_once(void **state)
{
    (void)state;
    grid_life *life = board_for("B3/S23:T0,20", NULL);
    for (int x = -1; x <= 1; x++) assert_ok(grid_life_set(life, x, 0, 1));
    assert_ok(grid_life_advance(life, UINT64_MAX));
    for (int y = 19; y <= 21; y++) assert_int_equal(grid_life_get(life, 0, y % 20), 1);
    assert_int_equal(grid_life_population(life), 3);
    grid_life_destroy(life);
}

static void a_ship_leaves_no_memory_behind(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = board_for(LIFE_OF_HOLES, &allocator);
    const grid_bitmap glider = GLIDER;
    assert_ok(grid_life_write(life, 0, 0, &glider));
    uint64_t requests = heap.requests;
    assert_ok(grid_life_advance(life, 40000));
    assert_int_equal(heap.requests, requests);
    assert_int_equal(grid_life_get(life, 10002, 10002), 1);
    grid_life_destroy(life);
}

static bool stop(void *context, const grid_life *life)
{
    (void)context, (void)life;
    return false;
}

static void threads_and_pauses_change_no_cell(void **state)
{
    (void)state;
    const char *rules[] = {"B2-a/S12/3:T1600,600", "R5,C0,M1,S34..58,B34..45,NM:P1600,600"};
    for (size_t i = 0; i < TEST_COUNT(rules); i++) {
        grid_life *boards[] = {board_for(rules[i], NULL), board_for(rules[i], NULL)};
        for (int j = 0; j < 2; j++) write_soup(boards[j], 0, 0, 1600, 600);
        assert_ok(grid_life_run(boards[0], 100000, stop, NULL));
        uint64_t generation = grid_life_generation(boards[0]);
        assert_in_range(generation, 1, 2000);
        assert_ok(grid_life_set_threads(boards[1], 3));
        assert_ok(grid_life_advance(boards[1], generation));
        assert_int_equal(grid_life_hash(boards[0]), grid_life_hash(boards[1]));
        for (int j = 0; j < 2; j++) grid_life_destroy(boards[j]);
    }
}

TEST_MAIN(cmocka_unit_test(a_torus_wraps_what_is_written_and_read),
          cmocka_unit_test(no_other_board_wraps_what_is_written_and_read),
          cmocka_unit_test(a_bitmap_replaces_the_other_states_under_it),
          cmocka_unit_test(cells_stop_at_the_end_of_an_endless_axis),
          cmocka_unit_test(every_query_agrees_with_a_plain_board),
          cmocka_unit_test(a_board_that_repeats_runs_for_any_time_at_once),
          cmocka_unit_test(a_ship_leaves_no_memory_behind), cmocka_unit_test(threads_and_pauses_change_no_cell))
