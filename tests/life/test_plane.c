/* The unbounded plane, on every vector path. */
#include "reference.h"
#include "support/allocator.h"
#include "support/test.h"

#define FARTHEST (((int64_t)1 << 62) - 64)

static grid_life *make_plane(const grid_allocator *allocator, const char *picture)
{
    grid_life *life = NULL;
    assert_ok(grid_life_create_unbounded(allocator, &life));
    write_picture(life, 0, 0, picture);
    return life;
}

static void known_patterns_reach_their_published_populations(void **state)
{
    (void)state;
    const struct {
        const char *picture;
        uint64_t generation, population;
    } cases[] = {
        {R_PENTOMINO, 1103, 116}, {ACORN, 5206, 633}, {DIEHARD, 129, 2}, {DIEHARD, 130, 0}, {GOSPER_GUN, 3000, 536}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        grid_life *life = make_plane(NULL, cases[i].picture);
        assert_ok(grid_life_advance(life, cases[i].generation));
        assert_int_equal(grid_life_population(life), cases[i].population);
        assert_int_equal(grid_life_generation(life), cases[i].generation);
        grid_life_destroy(life);
    }
}

/* Edits and changes of rule must wake tiles that have gone to sleep. The model is wide enough that, at one cell a
   generation, nothing reaches its edge. */
static void run_edited(rule_family family, grid_cell corner, test_random *random)
{
    enum { ROUNDS = 12, MOST_GENERATIONS = 5, MARGIN = ROUNDS * MOST_GENERATIONS, MIDDLE = 140, PATCH = 70 };
    grid_bitmap model = test_bitmap_create(MIDDLE + 2 * MARGIN, MIDDLE + 2 * MARGIN, 0, TEST_GUARD_AFTER, random);
    grid_bitmap_randomize(&model, 0, 0, 0, 0);
    grid_life *life = make_plane(NULL, ".");
    reference_rule rule = reference_rule_draw(FAMILY_LIFE, false, random);
    for (int round = 0; round < ROUNDS; round++) {
        if (test_random_chance(random, 25)) {
            rule = reference_rule_draw(test_random_chance(random, 50) ? family : FAMILY_LIFE, false, random);
            set_rule(life, rule.text);
        }
        if (round == 0 || test_random_chance(random, 50)) {
            grid_bitmap patch = test_bitmap_create(test_random_between(random, 1, PATCH),
                                                   test_random_between(random, 1, PATCH), 1, TEST_GUARD_AFTER, random);
            grid_bitmap_randomize(&patch, round, 0, test_random_between(random, 0, 3) * 0.06, test_random_u32(random));
            int32_t x = MARGIN + test_random_between(random, 0, MIDDLE - PATCH),
                    y = MARGIN + test_random_between(random, 0, MIDDLE - PATCH);
            assert_ok(grid_bitmap_blit(&model, x, y, &patch, GRID_BLIT_COPY));
            assert_ok(grid_life_write(life, corner.x + x, corner.y + y, &patch));
            test_bitmap_destroy(&patch);
        }
        int generations = test_random_between(random, 0, MOST_GENERATIONS);
        assert_ok(grid_life_advance(life, (uint64_t)generations));
        reference_advance(&rule, GRID_EDGES_DEAD, &model, generations);
        assert_board_is(life, corner.x, corner.y, &model);
    }
    grid_life_destroy(life);
    test_bitmap_destroy(&model);
}

static void random_edits_and_rules_match_the_reference(void **state)
{
    (void)state;
    test_random random = {1};
    const int64_t places[] = {-130, 17, -FARTHEST + 64, FARTHEST - 400, (int64_t)1 << 32};
    for (size_t i = 0; i < 10 * FAMILIES; i++)
        run_edited((rule_family)(i % FAMILIES), (grid_cell){places[i % 5], places[i / 5 % 5]}, &random);
}

/* Lays a soup on both the plane and its model. */
static void write_soup(grid_life *life, grid_cell corner, grid_bitmap *model, grid_rect area, test_random *random)
{
    grid_bitmap soup = test_bitmap_create((int32_t)area.width, (int32_t)area.height, 0, TEST_GUARD_AFTER, random);
    grid_bitmap_randomize(&soup, 0, 0, 0.4, test_random_u32(random));
    assert_ok(grid_bitmap_blit(model, (int32_t)area.x, (int32_t)area.y, &soup, GRID_BLIT_COPY));
    assert_ok(grid_life_write(life, corner.x + area.x, corner.y + area.y, &soup));
    test_bitmap_destroy(&soup);
}

/* grid_rule_step() shares no bookkeeping with the plane, and test_step.c holds it to the cell-by-cell reference, which
   is too slow for these sizes. */
static void advance_model(const grid_rule *rule, grid_bitmap *model, grid_bitmap *spare, int generations)
{
    while (generations-- > 0) {
        assert_ok(grid_rule_step(rule, GRID_EDGES_DEAD, model, spare));
        grid_bitmap next = *spare;
        *spare = *model, *model = next;
    }
}

typedef struct long_run {
    int32_t soup, patch; /* the sides of the first soup, and of the largest edit */
    int generations, longest_call, threads;
    bool changes_rule;
} long_run;

/* Calls of mixed lengths pass from each kind of pass to the others, with edits between some of them. */
static void run_mixed_calls(const char *rule_text, long_run plan, test_random *random)
{
    int32_t margin = plan.generations, side = plan.soup + plan.patch + 2 * margin;
    grid_bitmap model = test_bitmap_create(side, side, 0, TEST_GUARD_AFTER, random);
    grid_bitmap spare = test_bitmap_create(side, side, 0, TEST_GUARD_AFTER, random);
    grid_bitmap_fill(&model, false);
    grid_cell corner = {test_random_between(random, -500, 0), test_random_between(random, -500, 0)};
    grid_life *life = make_plane(NULL, ".");
    assert_ok(grid_life_set_threads(life, plan.threads));
    set_rule(life, rule_text);
    write_soup(life, corner, &model, (grid_rect){margin, margin, plan.soup, plan.soup}, random);
    for (int left = plan.generations, round = 0; left > 0; round++) {
        int call = round % 2 ? test_random_between(random, 1, 9)
                             : test_random_between(random, plan.longest_call / 2, plan.longest_call);
        if (call > left) call = left;
        assert_ok(grid_life_advance(life, (uint64_t)call));
        advance_model(grid_life_rule(life), &model, &spare, call);
        assert_board_is(life, corner.x, corner.y, &model);
        left -= call;
        if (plan.changes_rule && test_random_chance(random, 15)) set_rule(life, round % 2 ? "B36/S23" : rule_text);
        if (!test_random_chance(random, 25)) continue;
        grid_rect area = {margin + test_random_between(random, 0, plan.soup),
                          margin + test_random_between(random, 0, plan.soup), plan.patch, plan.patch};
        write_soup(life, corner, &model, area, random);
    }
    grid_life_destroy(life);
    test_bitmap_destroy(&model);
    test_bitmap_destroy(&spare);
}

static void small_soups_match_the_model_at_any_length_of_call(void **state)
{
    (void)state;
    test_random random = {2};
    for (int i = 0; i < 12; i++) run_mixed_calls("B3/S23", (long_run){16 + 6 * i, 8, 400, 90, 1, i % 2}, &random);
    for (int i = 0; i < 3 * FAMILIES; i++) {
        reference_rule rule = reference_rule_draw((rule_family)(i % FAMILIES), false, &random);
        run_mixed_calls(rule.text, (long_run){6, 3, 60, 30, 1, true}, &random);
    }
}

static void large_soups_match_the_model_at_any_length_of_call(void **state)
{
    (void)state;
    test_random random = {3};
    run_mixed_calls("B3/S23", (long_run){1100, 90, 330, 300, 1, false}, &random);
    run_mixed_calls("B3/S23", (long_run){1500, 90, 150, 150, 3, true}, &random);
}

/* Rows of tiles that are wider than one window, and that differ from each other. */
static void a_wide_soup_matches_a_walled_board(void **state)
{
    (void)state;
    enum { WIDTH = 64 * 130, HEIGHT = 64 * 8, GENERATIONS = 80 };
    test_random random = {4};
    grid_bitmap model =
        test_bitmap_create(WIDTH + 2 * GENERATIONS, HEIGHT + 2 * GENERATIONS, 0, TEST_GUARD_AFTER, &random);
    grid_bitmap_fill(&model, false);
    grid_life *life = make_plane(NULL, "."), *walled = NULL;
    write_soup(life, (grid_cell){0, 0}, &model, (grid_rect){GENERATIONS, GENERATIONS, WIDTH, HEIGHT}, &random);
    assert_ok(grid_life_create(model.width, model.height, GRID_EDGES_DEAD, NULL, &walled));
    assert_ok(grid_life_write(walled, 0, 0, &model));
    assert_ok(grid_life_advance(life, GENERATIONS));
    assert_ok(grid_life_advance(walled, GENERATIONS));
    assert_int_equal(grid_life_hash(life), grid_life_hash(walled));
    grid_life_destroy(life);
    grid_life_destroy(walled);
    test_bitmap_destroy(&model);
}

/* Calls of one generation take only steps, which need the fewest tiles. */
static void a_long_call_stops_at_each_end_of_the_plane_where_single_generations_do(void **state)
{
    (void)state;
    const char *const gliders[] = {GLIDER, ".O./O../OOO", "OOO/..O/.O.", "OOO/O../.O."};
    for (int i = 0; i < 8; i++) {
        int64_t x = i & 1 ? -FARTHEST + 50 + i : FARTHEST + i, y = i & 2 ? -FARTHEST + 50 + i : FARTHEST + i;
        grid_life *planes[2] = {make_plane(NULL, "."), make_plane(NULL, ".")};
        for (int n = 0; n < 2; n++) write_picture(planes[n], i < 4 ? x : 0, i < 4 ? 0 : y, gliders[i % 4]);
        assert_int_equal(grid_life_advance(planes[0], 1000), GRID_ERR_LIMIT);
        while (grid_life_advance(planes[1], 1) == GRID_OK) continue;
        assert_int_equal(grid_life_generation(planes[0]), grid_life_generation(planes[1]));
        assert_int_equal(grid_life_hash(planes[0]), grid_life_hash(planes[1]));
        for (int n = 0; n < 2; n++) grid_life_destroy(planes[n]);
    }
}

static void an_edit_is_not_mistaken_for_period_2(void **state)
{
    (void)state;
    for (uint64_t wait = 4; wait <= 5; wait++) {
        grid_life *life = make_plane(NULL, ".");
        write_picture(life, 20, 20, "OO/OO");
        assert_ok(grid_life_advance(life, wait));
        write_picture(life, 40, 40, "O"); /* it dies, so the tile is as it was two generations before */
        assert_ok(grid_life_advance(life, 2));
        assert_int_equal(grid_life_population(life), 4);
        grid_life_destroy(life);
    }
}

static void a_new_rule_wakes_still_lifes_at_a_tile_corner(void **state)
{
    (void)state;
    grid_life *life = make_plane(NULL, "OO/OO");
    assert_ok(grid_life_advance(life, 10));
    set_rule(life, "B12345678/S012345678");
    assert_ok(grid_life_advance(life, 3));
    assert_int_equal(grid_life_population(life), 64);
    grid_life_destroy(life);
}

static void a_settled_plane_skips_any_number_of_generations(void **state)
{
    (void)state;
    grid_life *life = make_plane(NULL, "OOO");
    assert_ok(grid_life_advance(life, UINT64_MAX));
    grid_bitmap upright = grid_bitmap_wrap_const((const uint64_t[]){1, 1, 1}, 1, 3);
    assert_board_is(life, 1, -1, &upright);
    grid_life_destroy(life);
}

static void tiles_are_used_again_behind_a_glider_and_after_a_clear(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = make_plane(&allocator, GLIDER);
    uint64_t requests = heap.requests;
    grid_bitmap glider = grid_bitmap_wrap_const((const uint64_t[]){2, 4, 7}, 3, 3);
    for (int round = 0; round < 2; round++) {
        assert_ok(grid_life_advance(life, 20000));
        assert_board_is(life, 5000, 5000, &glider);
        grid_life_clear(life);
        write_picture(life, 0, 0, GLIDER);
    }
    assert_int_equal(heap.requests, requests);
    grid_life_destroy(life);
    assert_no_leak(&heap);
}

static void the_end_of_the_plane_is_an_error_and_loses_nothing(void **state)
{
    (void)state;
    grid_life *life = make_plane(NULL, ".");
    uint64_t word = 1;
    grid_bitmap cell = grid_bitmap_wrap(&word, 1, 1);
    grid_bitmap dead = grid_bitmap_wrap_const((const uint64_t[]){0}, 1, 1);
    const int64_t too_far[] = {INT64_MIN, -FARTHEST - 1, FARTHEST + 64, INT64_MAX};
    for (size_t i = 0; i < TEST_COUNT(too_far); i++) {
        assert_int_equal(grid_life_write(life, too_far[i], 0, &cell), GRID_ERR_LIMIT);
        assert_int_equal(grid_life_write(life, 0, too_far[i], &cell), GRID_ERR_LIMIT);
        assert_int_equal(grid_life_get(life, too_far[i], too_far[i]), 0);
        assert_ok(grid_life_write(life, too_far[i], 0, &dead));
    }
    write_picture(life, FARTHEST - 2, FARTHEST - 2, GLIDER);
    write_picture(life, -FARTHEST + 1, -FARTHEST + 1, "OO/OO");
    assert_int_equal(grid_life_advance(life, 1000), GRID_ERR_LIMIT);
    assert_in_range(grid_life_generation(life), 240, 260);
    assert_int_equal(grid_life_population(life), 9);
    grid_rect bounds;
    assert_true(grid_life_bounds(life, &bounds));
    assert_true(bounds.x == -FARTHEST + 1 && bounds.width > 2 * FARTHEST);
    assert_ok(grid_life_set(life, -FARTHEST, FARTHEST + 63, 1));
    assert_int_equal(grid_life_get(life, -FARTHEST, FARTHEST + 63), 1);
    grid_life_destroy(life);
}

static void b0_is_refused_by_name(void **state)
{
    (void)state;
    grid_life *life = make_plane(NULL, GLIDER);
    grid_rule *rule = parse_rule("B03/S23");
    grid_error error;
    assert_int_equal(grid_life_set_rule(life, rule, &error), GRID_ERR_UNSUPPORTED);
    assert_non_null(strstr(error.message, "bounded board"));
    assert_string_equal(grid_rule_text(grid_life_rule(life)), "B3/S23");
    grid_rule_destroy(rule);
    grid_life_destroy(life);
}

TEST_MAIN(cmocka_unit_test(known_patterns_reach_their_published_populations),
          cmocka_unit_test(random_edits_and_rules_match_the_reference),
          cmocka_unit_test(small_soups_match_the_model_at_any_length_of_call),
          cmocka_unit_test(large_soups_match_the_model_at_any_length_of_call),
          cmocka_unit_test(a_wide_soup_matches_a_walled_board),
          cmocka_unit_test(a_long_call_stops_at_each_end_of_the_plane_where_single_generations_do),
          cmocka_unit_test(an_edit_is_not_mistaken_for_period_2),
          cmocka_unit_test(a_new_rule_wakes_still_lifes_at_a_tile_corner),
          cmocka_unit_test(a_settled_plane_skips_any_number_of_generations),
          cmocka_unit_test(tiles_are_used_again_behind_a_glider_and_after_a_clear),
          cmocka_unit_test(the_end_of_the_plane_is_an_error_and_loses_nothing), cmocka_unit_test(b0_is_refused_by_name))
