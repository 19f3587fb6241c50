/* Apgcodes and separation. The codes are Catagolue's. */
#include "boards.h"

#define TORUS(width, height) ((grid_board){width, height, GRID_EDGES_TORUS})

/* Frees the board. */
static void check_name(grid_life *life, const char *apgcode, uint64_t period)
{
    grid_fate fate;
    grid_object object;
    grid_observer *observer = observe(life, 2000, &fate);
    assert_ok(grid_observer_identify(observer, life, NULL, NULL, &object));
    assert_string_equal(object.apgcode ? object.apgcode : "none", apgcode);
    assert_int_equal(object.period, period);
    assert_int_equal(object.population, grid_life_population(life));
    grid_observer_destroy(observer);
    grid_life_destroy(life);
}

/* `expected` has each object's code, or "?", and a space. Frees the board. */
static void check_objects(grid_life *life, uint64_t limit, const char *expected)
{
    grid_fate fate;
    grid_observer *observer = observe(life, limit, &fate);
    const grid_object *objects = NULL;
    size_t count = 0, length = 0;
    assert_ok(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, NULL));
    char text[400] = "";
    uint64_t population = 0;
    for (size_t i = 0; i < count && length < sizeof text; i++) {
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s ", objects[i].apgcode ? objects[i].apgcode : "?");
        population += objects[i].population;
    }
    assert_string_equal(text, expected);
    assert_int_equal(population, grid_life_population(life));
    grid_observer_destroy(observer);
    grid_life_destroy(life);
}

static void a_code_is_the_same_in_every_phase_and_orientation(void **state)
{
    (void)state;
    static const struct {
        const char *code;
        uint64_t period;
    } KNOWN[] = {{"xs7_178c", 1},
                 {"xs12_g8o653z11", 1},
                 {"xp2_318c", 2},
                 {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", 3},
                 {"xp30_w33z8kqrqk8zzzw33", 30},
                 {"xq4_27deee6", 4},
                 {"xq20_7911ax27de6zwsi0120goe4zgggg1022yaa983z34w5", 20}};
    for (size_t i = 0; i < 8 * TEST_COUNT(KNOWN); i++) {
        grid_life *source = board_from_file(KNOWN[i / 8].code), *turned = board_with(PLANE, 0, 0, ".");
        assert_ok(grid_life_advance(source, i));
        grid_cell cells[200];
        for (uint64_t left = grid_life_cells(source, cells, TEST_COUNT(cells)); left > 0; left--) {
            int64_t x = cells[left - 1].x * (i & 1 ? -1 : 1), y = cells[left - 1].y * (i & 2 ? -1 : 1);
            assert_ok(grid_life_set(turned, i & 4 ? y : x, i & 4 ? x : y, 1));
        }
        check_name(turned, KNOWN[i / 8].code, KNOWN[i / 8].period);
        grid_life_destroy(source);
    }
}

static grid_life *two_blocks(int64_t gap)
{
    grid_life *life = board_with(PLANE, 0, 0, BLOCK);
    write_picture(life, 2 + gap, 0, BLOCK);
    return life;
}

static void only_what_repeats_on_the_plane_and_is_not_too_large_has_a_code(void **state)
{
    (void)state;
    check_name(board_with(PLANE, 0, 0, "O"), "xs0_0", 1);
    check_name(two_blocks(1), "xs8_rr", 1);
    check_name(two_blocks(41), "xs8_33yzw33", 1);
    check_name(two_blocks(GRID_APGCODE_MAX_SIDE), "none", 1);
    check_name(board_with(PLANE, 0, 0, R_PENTOMINO), "none", 0);
    check_name(board_with(TORUS(20, 30), 19, 28, GLIDER), "xq4_153", 4);
    check_name(board_with((grid_board){9, 9, GRID_EDGES_DEAD}, 3, 3, "OOO"), "xp2_7", 2);
    check_name(board_with(TORUS(4, 4), 0, 0, "OOOO/..../OOOO"), "none", 1);
}

static void a_code_keeps_the_orientation_that_its_rule_needs(void **state)
{
    (void)state;
    /* Here the north-west and south-east cells are neighbors, and the other two corners are not. */
    grid_life *life = board_with(PLANE, 0, 0, "O/.O");
    set_rule(life, "B/S1H");
    check_name(life, "xs2_12", 1);
    life = board_with(PLANE, 0, 0, ".O/O");
    set_rule(life, "B/S0H");
    check_name(life, "xs2_21", 1);
    life = board_with(PLANE, 0, 0, ".O/O");
    set_rule(life, "B/S0H");
    check_objects(life, 100, "xs1_1 xs1_1 ");
}

static void parts_that_would_run_the_same_alone_are_separate(void **state)
{
    (void)state;
    check_objects(two_blocks(1), 100, "xs4_33 xs4_33 ");
    check_objects(board_with(PLANE, 0, 0, "OOO/.O"), 100, "xp2_7 xp2_7 xp2_7 xp2_7 ");
    check_objects(board_with(PLANE, 0, 0, ".O....O/..O....O/OOO..OOO"), 100, "xq4_153 xq4_153 ");
    check_objects(board_with(PLANE, 0, 0, "O"), 100, "");
}

static void parts_that_need_each_other_are_one(void **state)
{
    (void)state;
    check_objects(board_from_file("xs6_39c"), 100, "xs6_39c ");
    check_objects(board_from_file("xs18_rhe0ehr"), 100, "xs18_rhe0ehr ");
    check_objects(board_from_file("xp30_w33z8kqrqk8zzzw33"), 100, "xp30_w33z8kqrqk8zzzw33 ");
}

static size_t count_objects(grid_life *life, grid_object *first)
{
    grid_fate fate;
    grid_observer *observer = observe(life, 2000, &fate);
    const grid_object *objects = NULL;
    size_t count = 0;
    assert_ok(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, NULL));
    *first = objects[0];
    grid_observer_destroy(observer);
    grid_life_destroy(life);
    return count;
}

static void published_counts_of_objects_are_found(void **state)
{
    (void)state;
    grid_object first;
    assert_int_equal(count_objects(board_with(PLANE, 0, 0, R_PENTOMINO), &first), 25);
    /* Gabriel Nivasch's still life, which can be cut into four stable parts but not into two or three. */
    assert_int_equal(count_objects(board_from_file("xs34_4aar0rq1e8gzx64260bd"), &first), 4);
    assert_int_equal(count_objects(board_with(TORUS(20, 30), 19, 29, BLOCK), &first), 1);
    assert_memory_equal(&first.bounds, (&(grid_rect){19, 29, 2, 2}), sizeof first.bounds);
}

static void what_does_not_repeat_alone_is_listed_with_no_code(void **state)
{
    (void)state;
    grid_life *life = board_with(PLANE, 0, 0, R_PENTOMINO);
    write_picture(life, 0, 50, BLOCK);
    check_objects(life, 0, "? xs4_33 ");
    check_objects(board_with(TORUS(4, 4), 0, 0, "OOOO/..../OOOO"), 100, "? ");
    life = board_with(TORUS(40, 40), 39, 5, PENTADECATHLON);
    write_picture(life, 20, 39, BLOCK);
    check_objects(life, 100, "xp15_4r4z4r4 xs4_33 ");
}

static void speeds_and_common_names_are_the_usual_ones(void **state)
{
    (void)state;
    static const struct {
        uint64_t period;
        int64_t dx, dy;
        const char *text;
    } SPEEDS[] = {{4, 1, -1, "c/4 diagonal"},
                  {4, -2, 0, "c/2 orthogonal"},
                  {5, 0, 2, "2c/5 orthogonal"},
                  {6, -1, 2, "(2,1)c/6 oblique"},
                  {1, 1, 0, "c orthogonal"},
                  {2, 0, 0, ""},
                  {0, 1, 1, ""}};
    char text[GRID_SPEED_TEXT_SIZE];
    for (size_t i = 0; i < TEST_COUNT(SPEEDS); i++) {
        grid_speed_text(SPEEDS[i].period, SPEEDS[i].dx, SPEEDS[i].dy, text);
        assert_string_equal(text, SPEEDS[i].text);
    }
    grid_speed_text(UINT64_MAX, INT64_MIN, INT64_MAX, text);
    assert_string_equal(text, "(9223372036854775808,9223372036854775807)c/18446744073709551615 oblique");
    assert_string_equal(grid_apgcode_name("xq4_153"), "glider");
    assert_null(grid_apgcode_name("xq4_15"));
    assert_null(grid_apgcode_name(NULL));
}

TEST_MAIN(cmocka_unit_test(a_code_is_the_same_in_every_phase_and_orientation),
          cmocka_unit_test(only_what_repeats_on_the_plane_and_is_not_too_large_has_a_code),
          cmocka_unit_test(a_code_keeps_the_orientation_that_its_rule_needs),
          cmocka_unit_test(parts_that_would_run_the_same_alone_are_separate),
          cmocka_unit_test(parts_that_need_each_other_are_one), cmocka_unit_test(published_counts_of_objects_are_found),
          cmocka_unit_test(what_does_not_repeat_alone_is_listed_with_no_code),
          cmocka_unit_test(speeds_and_common_names_are_the_usual_ones))
