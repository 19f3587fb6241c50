/* Runs the snippets of docs/formats.md and docs/objects.md. */
#include "support/test.h"

#include <grid/grid.h>

static void the_glider_has_five_cells_on_a_torus(void **state)
{
    (void)state;
    const char *text = "x = 3, y = 3, rule = B3/S23:T64,64\nbo$2bo$3o!";
    grid_pattern *pattern;
    grid_error error;
    if (grid_pattern_parse(text, strlen(text), NULL, &pattern, &error) != GRID_OK)
        fprintf(stderr, "line %lld: %s\n", (long long)error.line, error.message);

    assert_non_null(pattern);
    assert_int_equal(grid_pattern_population(pattern), 5);
    assert_int_equal(grid_pattern_board(pattern).width, 64);
    assert_int_equal(grid_pattern_board(pattern).edges, GRID_EDGES_TORUS);
    grid_pattern_destroy(pattern);
}

static void a_reader_replaces_a_rule_that_cannot_be_read(void **state)
{
    (void)state;
    const char *text = "x = 3, y = 1, rule = Unheard-of\n3o!";
    grid_pattern *pattern = NULL;
    grid_error error;
    grid_reader *reader;
    grid_status status = grid_reader_create(NULL, &reader);
    if (status == GRID_OK) status = grid_reader_set_rule_text(reader, "HighLife", &error);
    if (status == GRID_OK) status = grid_reader_parse(reader, text, strlen(text), &pattern, &error);
    grid_reader_destroy(reader);

    assert_ok(status);
    assert_string_equal(grid_rule_text(grid_pattern_rule(pattern)), "B36/S23");
    grid_pattern_destroy(pattern);
}

/* The R-pentomino is known to leave 8 blocks, 6 gliders, 4 blinkers, 4 beehives, a boat, a ship and a loaf. */
static void the_r_pentomino_leaves_25_objects(void **state)
{
    (void)state;
    const char *text = "b2o$2o$bo!";
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    grid_observer *observer = NULL;
    grid_fate fate = {0};
    const grid_object *objects = NULL;
    size_t count = 0;

    grid_status status = grid_pattern_parse(text, strlen(text), NULL, &pattern, NULL);
    if (status == GRID_OK) status = grid_pattern_create_life(pattern, NULL, &life, NULL);
    if (status == GRID_OK) status = grid_observer_create(life, NULL, &observer);
    if (status == GRID_OK) status = grid_observer_run(observer, life, 100000, NULL, NULL, &fate);
    if (status == GRID_OK && fate.stability != GRID_STABILITY_NONE)
        status = grid_observer_separate(observer, life, NULL, NULL, &objects, &count, NULL);
    for (size_t i = 0; i < count; i++) {
        const char *name = grid_apgcode_name(objects[i].apgcode);
        puts(name ? name : "an object with no common name");
    }

    grid_observer_destroy(observer);
    grid_life_destroy(life);
    grid_pattern_destroy(pattern);

    assert_ok(status);
    assert_int_equal(fate.settled_at, 1103);
    assert_int_equal(count, 25);
}

static void collide_two_gliders(grid_census *table)
{
    const char *text = "bo$2bo$3o!"; /* it flies down and to the right */
    grid_pattern *glider, *scene;
    assert_ok(grid_pattern_parse(text, strlen(text), NULL, &glider, NULL));
    for (int way = 0; way < 2 * 4 * 2 * 25; way++) {
        int head_on = way % 2, phase = way / 2 % 4, gap = 20 + way / 8 % 2, lane = way / 16 - 12;
        grid_life *life;
        assert_ok(grid_pattern_create_life(glider, NULL, &life, NULL));
        assert_ok(grid_life_advance(life, (uint64_t)phase));
        assert_ok(grid_pattern_create(NULL, &scene));
        assert_ok(grid_pattern_from_life(scene, life));
        grid_life_destroy(life);
        assert_ok(grid_pattern_transform(scene, head_on ? GRID_TRANSFORM_TURN_HALF : GRID_TRANSFORM_FLIP_X));
        assert_ok(grid_pattern_set_position(scene, gap, head_on ? 20 + lane : lane));
        assert_ok(grid_pattern_combine(scene, glider, GRID_BLIT_OR));

        grid_observer *observer;
        grid_fate fate;
        const grid_object *objects;
        size_t count;
        assert_ok(grid_pattern_create_life(scene, NULL, &life, NULL));
        assert_ok(grid_observer_create(life, NULL, &observer));
        assert_ok(grid_observer_run(observer, life, 100000, NULL, NULL, &fate));
        assert_ok(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, NULL));
        const char *result = count == 0 ? "nothing" : count == 1 ? objects[0].apgcode : "several objects";
        if (fate.settled_at == grid_pattern_generation(scene)) result = "a miss";
        assert_ok(grid_census_add_tally(table, &(grid_tally){.code = result, .count = 1}));
        grid_observer_destroy(observer);
        grid_life_destroy(life);
        grid_pattern_destroy(scene);
    }
    grid_pattern_destroy(glider);

    grid_tally rows[20];
    size_t kinds = grid_census_tallies(table, rows, 20);
    for (size_t i = 0; i < kinds && i < 20; i++) {
        const char *name = grid_apgcode_name(rows[i].code);
        printf("%4d  %s\n", (int)rows[i].count, name ? name : rows[i].code);
    }
}

/* Two gliders are known to make these single objects: block, blinker, beehive, boat, loaf, pond, eater and glider. */
static void two_gliders_make_the_known_objects(void **state)
{
    (void)state;
    const char *known[] = {"nothing",  "xs4_33",   "xp2_7",    "xs6_696", "xs5_253",
                           "xs7_2596", "xs8_6996", "xs7_178c", "xq4_153"};
    grid_census *table;
    assert_ok(grid_census_create(NULL, NULL, &table, NULL));
    collide_two_gliders(table);
    grid_tally rows[20];
    size_t kinds = grid_census_tallies(table, rows, 20), found = 0;
    assert_true(kinds <= 20);
    for (size_t i = 0; i < kinds; i++)
        for (size_t k = 0; k < TEST_COUNT(known); k++) found += strcmp(rows[i].code, known[k]) == 0;
    assert_int_equal(found, TEST_COUNT(known));
    grid_census_destroy(table);
}

TEST_MAIN(cmocka_unit_test(two_gliders_make_the_known_objects), cmocka_unit_test(the_glider_has_five_cells_on_a_torus),
          cmocka_unit_test(a_reader_replaces_a_rule_that_cannot_be_read),
          cmocka_unit_test(the_r_pentomino_leaves_25_objects))
