/* grid-life's --until-stable, against published lifespans and periods. */
#include "life/reference.h"
#include "shape.h"
#include "stable.h"
#include "support/allocator.h"
#include "support/test.h"

#define LWSS ".O..O/O/O...O/OOOO"

static const grid_board PLANE = {0, 0, GRID_EDGES_TORUS};

static grid_life *make_board(grid_board board, int64_t x, const char *picture)
{
    grid_life *life = NULL;
    assert_ok(board.width ? grid_life_create(board.width, board.height, board.edges, NULL, &life)
                          : grid_life_create_unbounded(NULL, &life));
    write_picture(life, x, x, picture);
    return life;
}

static grid_status settle(grid_life *life, test_heap *heap, uint64_t limit, stability *found)
{
    *found = (stability){.kind = STABLE_NO};
    grid_allocator allocator = test_allocator(heap);
    stable_search *search = stable_search_create(life, &allocator);
    grid_status status = search ? GRID_OK : GRID_ERR_MEMORY;
    for (; status == GRID_OK && found->kind == STABLE_NO && limit > 0; limit--) {
        assert_ok(grid_life_advance(life, 1));
        status = stable_search_observe(search, life, found);
    }
    stable_search_destroy(search);
    assert_no_leak(heap);
    return status;
}

static void check(grid_board board, int64_t x, const char *picture, stability expected)
{
    grid_life *life = make_board(board, x, picture);
    grid_life_set_generation(life, 7);
    stability found;
    assert_ok(settle(life, &(test_heap){0}, expected.kind == STABLE_NO ? 2500 : 10000, &found));
    assert_int_equal(found.kind, expected.kind);
    assert_int_equal(found.settled_at, expected.kind == STABLE_NO ? 0 : expected.settled_at + 7);
    assert_int_equal(found.period, expected.period);
    assert_int_equal(found.dx, expected.dx);
    assert_int_equal(found.dy, expected.dy);
    grid_life_destroy(life);
}

static void oscillators_and_ships_repeat_exactly(void **state)
{
    (void)state;
    check(PLANE, 0, ".", (stability){STABLE_EXACT, 0, 1, 0, 0});
    check(PLANE, -1, "OO/O", (stability){STABLE_EXACT, 1, 1, 0, 0});
    check(PLANE, 0, DIEHARD, (stability){STABLE_EXACT, 130, 1, 0, 0});
    check(PLANE, 60, "OOOOOOOOOO", (stability){STABLE_EXACT, 2, 15, 0, 0});
    for (int64_t x = -66; x < 66; x++) {
        check(PLANE, x, GLIDER, (stability){STABLE_EXACT, 0, 4, 1, 1});
        check(PLANE, x, LWSS, (stability){STABLE_EXACT, 0, 4, -2, 0});
    }
}

static void a_ship_is_known_across_the_seam_of_a_torus(void **state)
{
    (void)state;
    for (int64_t x = -8; x < 70; x++) {
        check((grid_board){100, 13, GRID_EDGES_TORUS}, x, GLIDER, (stability){STABLE_EXACT, 0, 4, 1, 1});
        check((grid_board){20, 70, GRID_EDGES_TORUS}, x, LWSS, (stability){STABLE_EXACT, 0, 4, -2, 0});
    }
}

static void a_ship_between_dead_edges_has_not_settled_until_it_crashes(void **state)
{
    (void)state;
    grid_life *life = make_board((grid_board){400, 400, GRID_EDGES_DEAD}, 0, GLIDER);
    stability found;
    assert_ok(settle(life, &(test_heap){0}, 10000, &found));
    assert_int_equal(found.kind, STABLE_EXACT);
    assert_in_range(found.settled_at, 4 * 397, 4 * 400);
    assert_int_equal(grid_life_population(life), 4);
    grid_life_destroy(life);
}

static void methuselahs_settle_by_population_and_a_gun_never_does(void **state)
{
    (void)state;
    check(PLANE, 0, R_PENTOMINO, (stability){STABLE_POPULATION, 1103, 1, 0, 0});
    check(PLANE, 0, ACORN, (stability){STABLE_POPULATION, 5206, 1, 0, 0});
    check(PLANE, 0, GOSPER_GUN, (stability){.kind = STABLE_NO});
}

static void confirmation_compares_the_cells(void **state)
{
    (void)state;
    grid_life *glider = make_board(PLANE, 0, GLIDER), *moved = make_board(PLANE, 63, GLIDER);
    grid_life *other = make_board(PLANE, 0, R_PENTOMINO), *more = make_board(PLANE, 0, GLIDER "/O");
    assert_true(shape_is_moved(glider, moved, (grid_cell){63, 63}));
    assert_false(shape_is_moved(glider, moved, (grid_cell){63, 62}));
    assert_false(shape_is_moved(glider, other, (grid_cell){0, 0}));
    assert_false(shape_is_moved(glider, more, (grid_cell){0, 0}));
    grid_life *all[] = {glider, moved, other, more};
    for (size_t i = 0; i < TEST_COUNT(all); i++) grid_life_destroy(all[i]);
}

static void each_failed_allocation_is_an_error_with_no_leak(void **state)
{
    (void)state;
    for (uint64_t n = 1;; n++) {
        test_heap heap = {.fail_at = n};
        grid_life *life = make_board(PLANE, 0, DIEHARD);
        stability found;
        grid_status status = settle(life, &heap, 200, &found);
        assert_int_equal(status, heap.refusals ? GRID_ERR_MEMORY : GRID_OK);
        grid_life_destroy(life);
        if (heap.refusals == 0) break;
    }
}

TEST_MAIN(cmocka_unit_test(oscillators_and_ships_repeat_exactly),
          cmocka_unit_test(a_ship_is_known_across_the_seam_of_a_torus),
          cmocka_unit_test(a_ship_between_dead_edges_has_not_settled_until_it_crashes),
          cmocka_unit_test(methuselahs_settle_by_population_and_a_gun_never_does),
          cmocka_unit_test(confirmation_compares_the_cells),
          cmocka_unit_test(each_failed_allocation_is_an_error_with_no_leak))
