/* Runs that only HashLife can finish, its memory, and stopping a run. */
#include "boards.h"
#include "support/allocator.h"

#define FAR (INT64_C(1) << 62)

static grid_life *create_with(grid_algorithm algorithm, const char *picture, const grid_allocator *allocator)
{
    grid_life *life = create_plane(algorithm, "B3/S23", allocator);
    write_picture(life, 0, 0, picture);
    return life;
}

static void add_soup(grid_life *life, int32_t side)
{
    uint64_t words[GRID_BITMAP_WORDS(256, 256)] = {0};
    grid_bitmap cells = grid_bitmap_wrap(words, side, side);
    grid_bitmap_randomize(&cells, 0, 0, 0.4, 3);
    assert_ok(grid_life_write(life, -side / 2, -side / 2, &cells));
}

/* The gun has 16,713 cells at generation 100,000, and adds a glider of five every 30 generations. */
static void a_gun_reaches_any_generation(void **state)
{
    (void)state;
    for (size_t i = 1; i < TEST_COUNT(ALGORITHMS); i++) {
        for (uint64_t periods = 0; periods < UINT64_C(1) << 55; periods = periods * 12345 + 7) {
            grid_life *life = create_with(ALGORITHMS[i], GOSPER_GUN, NULL);
            assert_ok(grid_life_advance(life, 100000 + 30 * periods));
            assert_int_equal(grid_life_population(life), 16713 + 5 * periods);
            grid_life_destroy(life);
        }
    }
}

static void a_soups_ash_runs_as_long_as_is_asked(void **state)
{
    (void)state;
    grid_life *life = create_with(GRID_ALGORITHM_AUTO, ACORN, NULL);
    assert_ok(grid_life_advance(life, 5206 + 12 * UINT64_C(1000000000000)));
    assert_int_equal(grid_life_population(life), 633);
    grid_life_destroy(life);
}

static void a_glider_stops_whole_at_the_end_of_the_plane(void **state)
{
    (void)state;
    for (size_t i = 1; i < TEST_COUNT(ALGORITHMS); i++) {
        grid_life *life = create_with(ALGORITHMS[i], "", NULL);
        write_picture(life, FAR / 2, FAR / 2, GLIDER);
        assert_int_equal(grid_life_advance(life, UINT64_MAX), GRID_ERR_LIMIT);
        grid_rect bounds;
        assert_true(grid_life_bounds(life, &bounds));
        assert_int_equal(grid_life_population(life), 5);
        assert_int_equal(bounds.y + bounds.height, FAR);
        assert_in_range(grid_life_generation(life) / 4, FAR / 2 - 4, FAR / 2 - 2);
        grid_life_destroy(life);
    }
}

static void a_tree_has_the_same_ends_as_the_tiles(void **state)
{
    (void)state;
    static const int64_t places[] = {INT64_MIN, -FAR, 63 - FAR, 64 - FAR, FAR - 1, FAR, INT64_MAX};
    for (size_t i = 0; i < TEST_COUNT(ALGORITHMS); i++) {
        grid_life *life = create_with(ALGORITHMS[i], "", NULL);
        for (size_t p = 0; p < TEST_COUNT(places); p++) {
            bool on_plane = places[p] >= 64 - FAR && places[p] < FAR;
            assert_int_equal(grid_life_set(life, places[p], 3, 1), on_plane ? GRID_OK : GRID_ERR_LIMIT);
            assert_int_equal(grid_life_set(life, 3, places[p], 1), on_plane ? GRID_OK : GRID_ERR_LIMIT);
            assert_int_equal(grid_life_get(life, 3, places[p]), on_plane);
            assert_ok(grid_life_set(life, places[p], places[p], 0));
        }
        write_picture(life, FAR - 1, 9, "O..");
        assert_int_equal(grid_life_population(life), 5);
        grid_life_destroy(life);
    }
}

/* Under B12345678/S012345678 one cell becomes a full square, of side 2n + 1 after n generations. */
static void a_population_past_64_bits_saturates_and_is_told_exactly(void **state)
{
    (void)state;
    char text[GRID_POPULATION_TEXT_SIZE];
    grid_life *life = create_plane(GRID_ALGORITHM_AUTO, "B12345678/S012345678", NULL);
    grid_life_population_text(life, text);
    assert_string_equal(text, "0");
    assert_ok(grid_life_set(life, 0, 0, 1));
    assert_ok(grid_life_advance(life, 50));
    grid_life_population_text(life, text);
    assert_string_equal(text, "10201");
    assert_ok(grid_life_advance(life, UINT64_C(500000000000000000) - 50));
    grid_life_population_text(life, text);
    assert_string_equal(text, "1000000000000000002000000000000000001");
    assert_int_equal(grid_life_population(life), UINT64_MAX);

    grid_cell cells[3];
    assert_int_equal(grid_life_cells(life, cells, TEST_COUNT(cells)), UINT64_MAX);
    assert_int_equal(grid_life_get(life, cells[2].x, cells[2].y), 1);
    assert_ok(grid_life_set(life, 12345678901, -5, 0));
    grid_life *copy = NULL;
    assert_ok(grid_life_copy(life, NULL, &copy));
    grid_life_population_text(copy, text);
    assert_string_equal(text, "1000000000000000002000000000000000000");
    assert_int_equal(grid_life_hash(copy), grid_life_hash(life));
    grid_life_destroy(copy);
    grid_life_destroy(life);
}

static void an_algorithm_that_cannot_serve_is_refused(void **state)
{
    (void)state;
    grid_life *life = NULL;
    grid_error error;
    assert_ok(grid_life_create(10, 10, GRID_EDGES_TORUS, NULL, &life));
    assert_int_equal(grid_life_set_algorithm(life, GRID_ALGORITHM_HASHLIFE, &error), GRID_ERR_UNSUPPORTED);
    assert_non_null(strstr(error.message, "plane"));
    assert_int_equal(grid_life_set_algorithm(life, GRID_ALGORITHM_FORCE_32, NULL), GRID_ERR_ARGUMENT);
    assert_ok(grid_life_set_algorithm(life, GRID_ALGORITHM_AUTO, NULL));
    write_picture(life, 0, 0, GLIDER);
    uint64_t hash = grid_life_hash(life);
    assert_ok(grid_life_advance(life, 40 * 100));
    assert_int_equal(grid_life_hash(life), hash);
    grid_life_destroy(life);

    test_heap heap = {.max_bytes = 1 << 24};
    grid_allocator allocator = test_allocator(&heap);
    life = create_with(GRID_ALGORITHM_HASHLIFE, GOSPER_GUN, &allocator);
    assert_ok(grid_life_advance(life, 100000 + 30 * UINT64_C(1000000000)));
    assert_int_equal(grid_life_set_algorithm(life, GRID_ALGORITHM_DIRECT, NULL), GRID_ERR_MEMORY);
    assert_true(heap.peak_bytes < heap.max_bytes / 4);
    assert_int_equal(grid_life_population(life), 16713 + UINT64_C(5000000000));
    grid_life_destroy(life);
    assert_no_leak(&heap);
}

/* Runs a soup, checks it against the direct engine's, and returns the most memory that it held. */
static size_t peak_of_soup(grid_algorithm algorithm, uint64_t cache_limit, size_t cap)
{
    test_heap heap = {.max_bytes = cap};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = create_with(algorithm, "", &allocator), *expected = create_with(GRID_ALGORITHM_DIRECT, "", NULL);
    grid_life_set_cache_limit(life, cache_limit);
    add_soup(life, 128), add_soup(expected, 128);
    assert_ok(grid_life_advance(life, 3001));
    assert_ok(grid_life_advance(expected, 3001));
    assert_same_board(life, expected);
    grid_life_destroy(life), grid_life_destroy(expected);
    assert_no_leak(&heap);
    return heap.peak_bytes;
}

static void the_cache_keeps_to_its_limit_or_to_what_the_allocator_grants(void **state)
{
    (void)state;
    enum { LIMIT = 200000 };
    assert_true(peak_of_soup(GRID_ALGORITHM_HASHLIFE, UINT64_MAX, 0) > 4 * LIMIT);
    assert_true(peak_of_soup(GRID_ALGORITHM_HASHLIFE, LIMIT, 0) < 2 * LIMIT);
    assert_true(peak_of_soup(GRID_ALGORITHM_HASHLIFE, UINT64_MAX, LIMIT) <= LIMIT);
}

static void auto_fits_wherever_the_direct_engine_does(void **state)
{
    (void)state;
    size_t direct = peak_of_soup(GRID_ALGORITHM_DIRECT, UINT64_MAX, 0);
    for (size_t cap = direct; cap < 3 * direct; cap += direct / 2)
        (void)peak_of_soup(GRID_ALGORITHM_AUTO, cap / 2, cap);
}

static void a_lowered_limit_frees_the_cache_and_no_limit_stalls_a_still_life(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = create_with(GRID_ALGORITHM_HASHLIFE, ACORN, &allocator);
    assert_ok(grid_life_advance(life, 5000));
    size_t held = heap.bytes;
    grid_life_clear(life);
    write_picture(life, 0, 0, "OO/OO");
    grid_life_set_cache_limit(life, 0);
    assert_ok(grid_life_advance(life, UINT64_C(1) << 60));
    assert_int_equal(grid_life_population(life), 4);
    assert_true(heap.bytes < held / 4);
    grid_life_destroy(life);
}

/* The gun's gliders would need megabytes of tiles. */
static void many_calls_of_middling_length_reach_the_tree(void **state)
{
    (void)state;
    test_heap heap = {.max_bytes = 1 << 20};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = create_with(GRID_ALGORITHM_AUTO, GOSPER_GUN, &allocator);
    for (int call = 0; call < 1000; call++) assert_ok(grid_life_advance(life, 1000));
    assert_int_equal(grid_life_population(life), 16713 + 5 * 30000);
    grid_life_destroy(life);
}

static void short_calls_never_make_a_tree(void **state)
{
    (void)state;
    if (test_is_emulated()) skip();
    uint64_t requests[2];
    for (size_t i = 0; i < 2; i++) {
        test_heap heap = {0};
        grid_allocator allocator = test_allocator(&heap);
        grid_life *life = create_with(ALGORITHMS[i], GOSPER_GUN, &allocator);
        for (int frame = 0; frame < 300; frame++) assert_ok(grid_life_advance(life, 50));
        requests[i] = heap.requests;
        grid_life_destroy(life);
    }
    assert_int_equal(requests[1], requests[0]);
}

/* Whatever is refused, the board is the direct engine's at the generation that it reports, and can go on. */
static void each_allocation_of_a_run_can_be_refused(void **state)
{
    (void)state;
    if (test_is_emulated()) skip();
    enum { GENERATIONS = 9000 };
    grid_life *last = create_with(GRID_ALGORITHM_DIRECT, R_PENTOMINO, NULL);
    assert_ok(grid_life_advance(last, GENERATIONS));
    for (size_t mode = 2; mode < 2 * TEST_COUNT(ALGORITHMS); mode++) {
        for (uint64_t nth = 1, refusals = 1; refusals; nth++) {
            test_heap heap = {.keeps_failing = mode % 2};
            grid_allocator allocator = test_allocator(&heap);
            grid_life *life = create_with(ALGORITHMS[mode / 2], R_PENTOMINO, &allocator);
            heap.fail_at = heap.requests + nth;
            grid_status status = grid_life_advance(life, GENERATIONS);
            refusals = heap.refusals;
            if (status != GRID_OK) {
                assert_true(status == GRID_ERR_MEMORY && refusals);
                grid_life *expected = create_with(GRID_ALGORITHM_DIRECT, R_PENTOMINO, NULL);
                assert_ok(grid_life_advance(expected, grid_life_generation(life)));
                assert_same_board(life, expected);
                grid_life_destroy(expected);
            }
            heap.fail_at = 0;
            assert_ok(grid_life_advance(life, GENERATIONS - grid_life_generation(life)));
            assert_same_board(life, last);
            grid_life_destroy(life);
            assert_no_leak(&heap);
        }
    }
    grid_life_destroy(last);
}

static grid_status change_form_edit_and_copy(grid_life *life, int step, const grid_allocator *allocator)
{
    uint64_t words[GRID_BITMAP_WORDS(200, 200)] = {0};
    grid_bitmap cells = grid_bitmap_wrap(words, 200, 200);
    grid_bitmap_randomize(&cells, 0, 0, 0.1, 8);
    grid_life *copy = NULL;
    grid_status status = GRID_OK;
    if (step == 0) status = grid_life_set_algorithm(life, GRID_ALGORITHM_HASHLIFE, NULL);
    if (step == 1) status = grid_life_write(life, 1000, -30, &cells);
    if (step == 2) status = grid_life_copy(life, allocator, &copy);
    if (step == 3) status = grid_life_set_algorithm(life, GRID_ALGORITHM_DIRECT, NULL);
    if (copy) assert_same_board(copy, life);
    grid_life_destroy(copy);
    return status;
}

static void a_refused_change_of_algorithm_edit_or_copy_changes_nothing(void **state)
{
    (void)state;
    for (uint64_t nth = 1, refusals = 1; refusals; nth++) {
        test_heap heap = {.keeps_failing = true};
        grid_allocator allocator = test_allocator(&heap);
        grid_life *life = create_with(GRID_ALGORITHM_DIRECT, "", &allocator);
        grid_life *expected = create_with(GRID_ALGORITHM_DIRECT, "", NULL);
        add_soup(life, 200), add_soup(expected, 200);
        heap.fail_at = heap.requests + nth;
        for (int step = 0; step < 4; step++) {
            grid_status status = change_form_edit_and_copy(life, step, &allocator);
            assert_true(status == GRID_OK || (status == GRID_ERR_MEMORY && heap.refusals));
            if (status == GRID_OK && step == 1) assert_ok(change_form_edit_and_copy(expected, step, NULL));
            assert_same_board(life, expected);
        }
        refusals = heap.refusals;
        grid_life_destroy(life), grid_life_destroy(expected);
        assert_no_leak(&heap);
    }
}

typedef struct watcher {
    int calls;
    uint64_t generation;
} watcher;

static bool stop_at_once(void *context, const grid_life *life)
{
    watcher *seen = context;
    assert_true(grid_life_generation(life) >= seen->generation);
    seen->generation = grid_life_generation(life);
    seen->calls++;
    return false;
}

/* A slow rule makes much work of a few cells. */
static void a_stopped_run_is_whole_and_carries_on(void **state)
{
    (void)state;
    if (test_is_emulated()) skip();
    enum { GENERATIONS = 1500 };
    uint64_t hashes[TEST_COUNT(ALGORITHMS) + 1];
    for (size_t i = 0; i < TEST_COUNT(hashes); i++) {
        grid_life *life = NULL;
        if (i < TEST_COUNT(ALGORITHMS))
            life = create_with(ALGORITHMS[i], "", NULL);
        else
            assert_ok(grid_life_create(600, 600, GRID_EDGES_DEAD, NULL, &life));
        set_rule(life, "B3-c4i/S2-e345");
        uint64_t words[GRID_BITMAP_WORDS(256, 256)] = {0};
        grid_bitmap cells = grid_bitmap_wrap(words, 256, 256);
        grid_bitmap_randomize(&cells, 0, 0, 0.5, 1);
        assert_ok(grid_life_write(life, 170, 170, &cells));
        watcher seen = {0};
        while (grid_life_generation(life) < GENERATIONS) {
            assert_ok(grid_life_run(life, GENERATIONS - grid_life_generation(life), stop_at_once, &seen));
            assert_true(grid_life_generation(life) == seen.generation || grid_life_generation(life) == GENERATIONS);
        }
        assert_true(seen.calls > 0);
        hashes[i] = grid_life_hash(life);
        if (i < TEST_COUNT(ALGORITHMS)) assert_int_equal(hashes[i], hashes[0]);
        grid_life_destroy(life);
    }
}

TEST_MAIN(cmocka_unit_test(a_gun_reaches_any_generation), cmocka_unit_test(a_soups_ash_runs_as_long_as_is_asked),
          cmocka_unit_test(a_glider_stops_whole_at_the_end_of_the_plane),
          cmocka_unit_test(a_tree_has_the_same_ends_as_the_tiles),
          cmocka_unit_test(a_population_past_64_bits_saturates_and_is_told_exactly),
          cmocka_unit_test(an_algorithm_that_cannot_serve_is_refused),
          cmocka_unit_test(the_cache_keeps_to_its_limit_or_to_what_the_allocator_grants),
          cmocka_unit_test(auto_fits_wherever_the_direct_engine_does),
          cmocka_unit_test(a_lowered_limit_frees_the_cache_and_no_limit_stalls_a_still_life),
          cmocka_unit_test(many_calls_of_middling_length_reach_the_tree),
          cmocka_unit_test(short_calls_never_make_a_tree), cmocka_unit_test(each_allocation_of_a_run_can_be_refused),
          cmocka_unit_test(a_refused_change_of_algorithm_edit_or_copy_changes_nothing),
          cmocka_unit_test(a_stopped_run_is_whole_and_carries_on))
