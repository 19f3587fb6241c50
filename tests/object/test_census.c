/* A census's sums, samples, limits and memory. */
#include "boards.h"

enum { MOST_CODES = 100, SOUPS = 300, SIDE = 6 };

static void run_range(grid_census *census, uint64_t first, uint64_t step)
{
    uint64_t counted = 0;
    assert_ok(grid_census_run(census, next_in_range, NULL, &(soup_range){first, SOUPS, step, SIDE, {0}}, &counted));
    assert_int_equal(counted, SOUPS / step);
}

static grid_census *census_of_range(uint64_t first, uint64_t step)
{
    grid_census *census = NULL;
    assert_ok(grid_census_create(NULL, NULL, &census, NULL));
    run_range(census, first, step);
    return census;
}

static void add_and_destroy(grid_census *sum, grid_census *part)
{
    grid_tally tallies[MOST_CODES];
    grid_lifespan longest[GRID_CENSUS_LIFESPANS];
    for (size_t i = grid_census_tallies(part, tallies, MOST_CODES); i > 0; i--)
        assert_ok(grid_census_add_tally(sum, &tallies[i - 1]));
    for (size_t i = grid_census_lifespans(part, longest, GRID_CENSUS_LIFESPANS); i > 0; i--)
        grid_census_add_lifespan(sum, longest[i - 1]);
    grid_census_destroy(part);
}

static void the_sum_does_not_depend_on_how_soups_are_shared_out(void **state)
{
    (void)state;
    grid_census *both[2] = {census_of_range(0, 1), census_of_range(2, 3)};
    add_and_destroy(both[1], census_of_range(0, 3));
    add_and_destroy(both[1], census_of_range(1, 3));
    grid_tally whole[MOST_CODES], sum[MOST_CODES], top[3];
    size_t codes = grid_census_tallies(both[0], whole, MOST_CODES);
    assert_in_range(codes, 8, MOST_CODES);
    assert_int_equal(grid_census_tallies(both[1], sum, MOST_CODES), codes);
    assert_int_equal(grid_census_tallies(both[1], top, TEST_COUNT(top)), codes);
    assert_int_equal(grid_census_tallies(both[1], NULL, 0), codes);
    for (size_t i = 0; i < codes; i++) {
        assert_string_equal(whole[i].code, sum[i].code);
        assert_int_equal(whole[i].count, sum[i].count);
        assert_int_equal(whole[i].sample_count, sum[i].sample_count);
        assert_memory_equal(whole[i].samples, sum[i].samples, sum[i].sample_count * sizeof(uint64_t));
        if (i < TEST_COUNT(top)) assert_string_equal(top[i].code, sum[i].code);
        if (i > 0) assert_true(sum[i - 1].count >= sum[i].count);
        if (i > 0 && sum[i - 1].count == sum[i].count) assert_true(strcmp(sum[i - 1].code, sum[i].code) < 0);
    }
    grid_lifespan longest[2][GRID_CENSUS_LIFESPANS];
    for (int i = 0; i < 2; i++) {
        assert_int_equal(grid_census_lifespans(both[i], longest[i], GRID_CENSUS_LIFESPANS), GRID_CENSUS_LIFESPANS);
        grid_census_destroy(both[i]);
    }
    assert_memory_equal(longest[0], longest[1], sizeof longest[0]);
}

static void samples_and_lifespans_are_those_of_the_soups_one_by_one(void **state)
{
    (void)state;
    grid_census *census = census_of_range(0, 1);
    grid_lifespan longest[GRID_CENSUS_LIFESPANS];
    grid_tally commonest;
    grid_census_lifespans(census, longest, GRID_CENSUS_LIFESPANS);
    grid_census_tallies(census, &commonest, 1);
    soup_range range = {0, SOUPS, 1, SIDE, {0}};
    size_t samples = 0, listed = 0;
    grid_bitmap cells;
    for (uint64_t number = 0; next_in_range(&range, &number, &cells);) {
        grid_life *life = board_with(PLANE, 0, 0, ".");
        assert_ok(grid_life_write(life, 0, 0, &cells));
        grid_fate fate;
        grid_observer *observer = observe(life, 100000, &fate);
        size_t place = 0, count = 0;
        while (place < GRID_CENSUS_LIFESPANS && longest[place].soup != number) place++;
        if (place < GRID_CENSUS_LIFESPANS)
            assert_int_equal(fate.settled_at, longest[place].generations);
        else
            assert_in_range(fate.settled_at, 0, longest[place - 1].generations);
        listed += place < GRID_CENSUS_LIFESPANS;

        const grid_object *objects = NULL;
        assert_ok(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, NULL));
        while (count > 0 && strcmp(objects[count - 1].apgcode, commonest.code) != 0) count--;
        if (count > 0 && samples < GRID_CENSUS_SAMPLES) assert_int_equal(commonest.samples[samples++], number);
        grid_observer_destroy(observer);
        grid_life_destroy(life);
    }
    assert_int_equal(listed, GRID_CENSUS_LIFESPANS);
    assert_int_equal(samples, commonest.sample_count);
    grid_census_destroy(census);
}

static void a_warm_census_allocates_nothing(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_census *census = NULL;
    assert_ok(grid_census_create(NULL, &allocator, &census, NULL));
    run_range(census, 0, 1);
    uint64_t requests = heap.requests;
    run_range(census, 0, 1);
    assert_int_equal(heap.requests, requests);
    grid_census_destroy(census);
    assert_no_leak(&heap);
}

/* `expected` has each code and a space, and each is counted once. Frees the board. */
static void check_codes(grid_life *life, const char *expected)
{
    uint64_t counted = 0;
    grid_census *census = census_of(life, NULL, &counted);
    grid_tally tallies[4];
    size_t count = grid_census_tallies(census, tallies, TEST_COUNT(tallies));
    assert_in_range(count, 0, TEST_COUNT(tallies));
    for (size_t i = 0; i < count; expected += strlen(tallies[i++].code) + 1) {
        assert_int_equal(strncmp(expected, tallies[i].code, strlen(tallies[i].code)), 0);
        assert_int_equal(tallies[i].count, 1);
    }
    assert_string_equal(expected, "");
    assert_int_equal(counted, 1);
    grid_census_destroy(census);
    grid_life_destroy(life);
}

static void what_never_settles_has_a_code_of_its_own(void **state)
{
    (void)state;
    if (test_is_emulated()) skip();
    grid_life *life = board_with(PLANE, 0, 0, GOSPER_GUN);
    write_picture(life, 0, 50, BLOCK);
    check_codes(life, "xs4_33 yl30 ");
    life = board_with(PLANE, 0, 0, R_PENTOMINO);
    set_rule(life, "B23/S234");
    check_codes(life, "zz_EXPLOSIVE ");
    life = board_with(PLANE, 0, 0, BLOCK);
    write_picture(life, GRID_CENSUS_MAX_GENERATIONS, 0, LWSS);
    check_codes(life, "zz_UNSETTLED ");
    life = board_with(PLANE, 0, 0, "O");
    set_rule(life, "B/S012");
    for (int64_t x = 1; x <= GRID_APGCODE_MAX_SIDE; x++) assert_ok(grid_life_set(life, x, 0, 1));
    check_codes(life, "ov_s1025 ");
    check_codes(board_with(PLANE, 0, 0, "."), "");
}

static void a_soup_that_is_stopped_is_not_counted(void **state)
{
    (void)state;
    if (test_is_emulated()) skip();
    grid_life *life = board_with(PLANE, 0, 0, GOSPER_GUN);
    uint64_t counted = 1;
    grid_census *census = census_of(life, refuse_to_go_on, &counted);
    assert_int_equal(counted, 0);
    assert_int_equal(grid_census_tallies(census, NULL, 0), 0);
    grid_census_destroy(census);
    grid_life_destroy(life);
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    grid_census *census = NULL;
    grid_rule *rule = parse_rule("B03/S23");
    grid_error error;
    assert_int_equal(grid_census_create(rule, NULL, &census, &error), GRID_ERR_UNSUPPORTED);
    assert_non_null(strstr(error.message, "B0"));
    grid_rule_destroy(rule);
    assert_ok(grid_census_create(NULL, NULL, &census, NULL));
    grid_tally tally = {"xs4_33", 1, {0}, GRID_CENSUS_SAMPLES + 1};
    assert_int_equal(grid_census_add_tally(census, &tally), GRID_ERR_ARGUMENT);
    uint64_t words[4] = {0}, counted = 0;
    assert_int_equal(grid_census_run(census, next_once, NULL, &(grid_bitmap){words, 1, 65, 2}, &counted),
                     GRID_ERR_ARGUMENT);
    grid_census_destroy(census);
}

TEST_MAIN(cmocka_unit_test(the_sum_does_not_depend_on_how_soups_are_shared_out),
          cmocka_unit_test(samples_and_lifespans_are_those_of_the_soups_one_by_one),
          cmocka_unit_test(a_warm_census_allocates_nothing), cmocka_unit_test(what_never_settles_has_a_code_of_its_own),
          cmocka_unit_test(a_soup_that_is_stopped_is_not_counted), cmocka_unit_test(bad_arguments_are_refused))
