/* Runs of every kind of rule on every kind of board, compared with a model. */
#include "model.h"

/* Nothing about this rule is symmetric, so it shows a margin that is mirrored or turned. */
#define RANDOM_MAP "MAPRXx2nznYZEGZwOW9vPvIWzfOkcveH8Gw6mtE8TBDbdcp/mm9nozrpqB9HewlsbCH7+JsB/8NIdfbCzN3dzilxg"

static const model_rule LIFE = {"B3/S23", "B3/S23", 2, 0, {0}, {0}};
static const model_rule NOISE = {RANDOM_MAP, RANDOM_MAP, 2, 0, {0}, {0}};
static const model_rule STAR_WARS = {"345/2/4", "B2/S345", 4, 0, {0}, {0}};
static const model_rule LONG_DECAY = {"23/3/200", "B3/S23", 200, 0, {0}, {0}};
static const model_rule STROBING = {"B013/S02", "B013/S02", 2, 0, {0}, {0}};
static const model_rule INVERTED_LIFE = {"B0123478/S01234678", "B0123478/S01234678", 2, 0, {0}, {0}};

static model_shape random_shape(test_random *random, int kind, int most)
{
    model_shape s = {"PTTKCS"[kind], test_random_between(random, 1, most), test_random_between(random, 1, most), 0, 0};
    if (kind == 2 || kind == 3) s.marks_sides = test_random_chance(random, 50);
    int marked = s.marks_sides ? s.height : s.width;
    if (kind == 2) s.shift = test_random_between(random, 1 - marked, marked - 1);
    if (kind == 3) s.shift = marked % 2 == 0 && test_random_chance(random, 60);
    if (s.kind == 'S') s.height = s.width;
    return s;
}

static void fill_and_run(model_shape shape, model_rule rule, test_random *random)
{
    model m = model_make(shape, rule, 0);
    model_sow(&m, random, 0, 0, shape.width, shape.height);
    model_run(&m, 1);
    model_run(&m, test_random_between(random, 2, 11));
    model_free(&m);
}

static void tiny_boards_of_every_kind_match_the_model(void **state)
{
    (void)state;
    test_random random = {1};
    for (int i = 0; i < 360; i++) fill_and_run(random_shape(&random, i % 6, 5), i / 6 % 2 ? NOISE : STAR_WARS, &random);
}

static void full_boards_of_every_kind_match_the_model(void **state)
{
    (void)state;
    test_random random = {2};
    const model_rule rules[] = {NOISE, STAR_WARS, LONG_DECAY, STROBING};
    for (int i = 0; i < 48; i++) fill_and_run(random_shape(&random, i % 6, 150), rules[i / 6 % 4], &random);
}

/* Most of the board sleeps, so a change must wake the right cells, across the edges too. */
static void small_soups_on_every_kind_of_board_match_the_model(void **state)
{
    (void)state;
    test_random random = {3};
    const model_rule rules[] = {LIFE, STAR_WARS, INVERTED_LIFE};
    for (int i = 0; i < 36; i++) {
        model m = model_make(random_shape(&random, i % 6, 140), rules[i / 6 % 3], 0);
        for (int round = 0; round < 4; round++) {
            model_sow(&m, &random, test_random_between(&random, -5, m.cells.width - 1),
                      test_random_between(&random, -5, m.cells.height - 1), 9, 9);
            model_run(&m, test_random_between(&random, 1, 20));
        }
        model_free(&m);
    }
}

static void endless_boards_match_the_model(void **state)
{
    (void)state;
    test_random random = {4};
    const model_shape shapes[] = {{'P', 0, 0, 0, 0},  {'T', 0, 5, 0, 0},  {'T', 70, 0, 0, 0},
                                  {'P', 0, 66, 0, 0}, {'P', 13, 0, 0, 0}, {'T', 1, 0, 0, 0}};
    const model_rule rules[] = {NOISE, STAR_WARS, STROBING, INVERTED_LIFE};
    for (size_t i = 0; i < TEST_COUNT(shapes) * TEST_COUNT(rules); i++) {
        model m = model_make(shapes[i / TEST_COUNT(rules)], rules[i % TEST_COUNT(rules)], 100);
        for (int round = 0; round < 3; round++) {
            model_sow(&m, &random, m.shape.width ? 0 : 42, m.shape.height ? 0 : 42, 16, 16);
            model_run(&m, test_random_between(&random, 1, 13));
        }
        model_free(&m);
    }
}

static void a_board_of_many_windows_matches_the_model(void **state)
{
    (void)state;
    test_random random = {5};
    fill_and_run((model_shape){'T', 1600, 70, 0, 0}, STAR_WARS, &random);
    fill_and_run((model_shape){'P', 330, 3, 0, 0}, NOISE, &random);
    fill_and_run((model_shape){'K', 330, 4, 1, 1}, STAR_WARS, &random);
    fill_and_run((model_shape){'P', 70, 600, 0, 0}, STAR_WARS, &random);
}

/* The cells settle, and a change of parity must wake them. */
static void a_strobing_rule_follows_a_generation_that_is_set(void **state)
{
    (void)state;
    test_random random = {6};
    model m = model_make((model_shape){'P', 0, 0, 0, 0}, (model_rule){"B08/S0", "B08/S0", 2, 0, {0}, {0}}, 120);
    model_sow(&m, &random, 50, 50, 20, 20);
    for (int round = 0; round < 3; round++) {
        model_run(&m, 16);
        assert_true(round > 0 || grid_life_population(m.life) > 0);
        grid_life_set_generation(m.life, ++m.generation);
    }
    model_free(&m);
}

static void wide_ranges_match_the_model(void **state)
{
    (void)state;
    test_random random = {7};
    const model_rule bosco = {"R5,C0,M1,S34..58,B34..45,NM", NULL, 2, 5, {34, 58}, {34, 45}};
    const model_rule decaying = {"R2,C5,M1,S6..12,B7..9,NM", NULL, 5, 2, {6, 12}, {7, 9}};
    for (int i = 0; i < 12; i++)
        fill_and_run(random_shape(&random, i % 2, i < 6 ? 9 : 90), i / 2 % 2 ? bosco : decaying, &random);

    model plane = model_make((model_shape){'P', 0, 0, 0, 0}, bosco, 130);
    model_sow(&plane, &random, 45, 45, 40, 40);
    model_run(&plane, 8);
    model_free(&plane);

    /* A change here reaches past the next tile. */
    model band = model_make((model_shape){'T', 300, 1, 0, 0},
                            (model_rule){"R70,C0,M1,S1..2000,B1..500,NM", NULL, 2, 70, {1, 2000}, {1, 500}}, 0);
    model_sow(&band, &random, 0, 0, 6, 1);
    model_run(&band, 3);
    model_free(&band);
}

TEST_MAIN(cmocka_unit_test(a_strobing_rule_follows_a_generation_that_is_set),
          cmocka_unit_test(wide_ranges_match_the_model), cmocka_unit_test(tiny_boards_of_every_kind_match_the_model),
          cmocka_unit_test(full_boards_of_every_kind_match_the_model),
          cmocka_unit_test(small_soups_on_every_kind_of_board_match_the_model),
          cmocka_unit_test(endless_boards_match_the_model), cmocka_unit_test(a_board_of_many_windows_matches_the_model))
