/* The census runs soups with a kernel of its own. It must find what an observer finds on an ordinary board. */
#include "boards.h"

enum { MOST_CODES = 100 };

/* Frees the board. */
static void compare_with_observer(grid_life *life)
{
    uint64_t counted = 0;
    grid_census *census = census_of(life, NULL, &counted);
    grid_tally tallies[MOST_CODES];
    size_t codes = grid_census_tallies(census, tallies, MOST_CODES), count = 0, total = 0;
    assert_in_range(codes, 0, MOST_CODES);

    grid_fate fate;
    grid_observer *observer = observe(life, 100000, &fate);
    assert_int_not_equal(fate.stability, GRID_STABILITY_NONE);
    const grid_object *objects = NULL;
    assert_ok(grid_observer_separate(observer, life, NULL, NULL, &objects, &count, NULL));
    for (size_t i = 0; i < codes; i++) {
        size_t alike = 0;
        for (size_t j = 0; j < count; j++) alike += strcmp(objects[j].apgcode, tallies[i].code) == 0;
        assert_int_equal(tallies[i].count, alike);
        total += alike;
    }
    assert_int_equal(total, count);
    grid_observer_destroy(observer);
    grid_census_destroy(census);
    grid_life_destroy(life);
}

static void compare_soups(const char *rule, uint64_t soups)
{
    soup_range range = {3, 3 + soups, 1, 16, {0}}; /* Soup 2 grows for ever under the last rule. */
    grid_bitmap cells;
    for (uint64_t number = 0; next_in_range(&range, &number, &cells);) {
        grid_life *life = board_with(PLANE, 0, 0, ".");
        set_rule(life, rule);
        assert_ok(grid_life_write(life, 0, 0, &cells));
        compare_with_observer(life);
    }
}

static void soups_leave_the_same_objects_under_each_kind_of_rule(void **state)
{
    (void)state;
    compare_soups("B3/S23", 30);
    compare_soups("B3678/S34678", 10);
    compare_soups("B2/S34H", 10);
    compare_soups("B3/S012V", 3);
    compare_soups("B3/S2-i34q", 10);
}

static void soups_leave_the_same_objects_under_a_rule_with_no_symmetry(void **state)
{
    (void)state;
    /* B3/S23, except that a cell whose only neighbors are north and north-west dies. */
    compare_soups("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIBogIAAgACAAIAAAAAAAA", 6);
}

/* A ship leaves the census's board early, and must come back for whatever it meets. */
static void a_ship_that_has_left_still_meets_things(void **state)
{
    (void)state;
    for (int64_t shift = -8; shift <= 8; shift++) {
        grid_life *life = board_with(PLANE, 0, 0, GLIDER);
        write_picture(life, 100 + shift, 100, shift % 2 ? "OOO" : PENTADECATHLON);
        compare_with_observer(life);
        life = board_with(PLANE, 0, 0, GLIDER);
        write_picture(life, 150 + 2 * shift, 50, LWSS);
        compare_with_observer(life);
    }
}

static void a_soup_may_be_large_or_outgrow_the_quick_board(void **state)
{
    (void)state;
    grid_life *life = board_with(PLANE, 0, 0, R_PENTOMINO);
    write_picture(life, 2000, 0, BLOCK);
    compare_with_observer(life);
    compare_with_observer(board_from_file("xq20_7911ax27de6zwsi0120goe4zgggg1022yaa983z34w5"));
    life = board_with(PLANE, 0, 0, ".");
    for (int64_t i = 0; i < 12; i++) write_picture(life, 3 * i, 0, BLOCK);
    compare_with_observer(life);
}

TEST_MAIN(cmocka_unit_test(soups_leave_the_same_objects_under_each_kind_of_rule),
          cmocka_unit_test(soups_leave_the_same_objects_under_a_rule_with_no_symmetry),
          cmocka_unit_test(a_ship_that_has_left_still_meets_things),
          cmocka_unit_test(a_soup_may_be_large_or_outgrow_the_quick_board))
