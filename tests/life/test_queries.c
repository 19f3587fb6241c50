/* What every kind of board answers alike. */
#include "reference.h"
#include "support/test.h"

#include <grid/hex.h>

enum { TORUS, WALLED, PLANE, KINDS };

static grid_life *make_board(int kind, int32_t size)
{
    grid_life *life = NULL;
    assert_ok(kind == PLANE ? grid_life_create_unbounded(NULL, &life)
                            : grid_life_create(size, size, (grid_edges)kind, NULL, &life));
    return life;
}

static void cells_are_listed_once_each_up_to_the_capacity(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        grid_life *life = make_board(kind, 300);
        write_picture(life, 126, 63, GLIDER);
        grid_cell cells[6] = {{0, 0}};
        assert_int_equal(grid_life_cells(life, NULL, 0), 5);
        assert_int_equal(grid_life_cells(life, cells, 2), 5);
        assert_int_equal(cells[2].x, 0);
        assert_int_equal(grid_life_cells(life, cells, 6), 5);
        unsigned shape = 0;
        for (int i = 0; i < 5; i++) {
            shape |= 1U << ((cells[i].y - 63) * 3 + cells[i].x - 126);
            assert_int_equal(grid_life_get(life, cells[i].x, cells[i].y), 1);
        }
        assert_int_equal(shape, 0742);
        assert_int_equal(grid_life_get(life, 126, 63), 0);
        assert_int_equal(grid_life_get(life, 127 - 300, 63), kind == TORUS);
        grid_life_destroy(life);
    }
}

static void single_cells_make_a_blinker_that_turns(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        grid_life *life = make_board(kind, 300);
        for (int x = 63; x <= 66; x++) assert_ok(grid_life_set(life, x, 10, 1));
        assert_ok(grid_life_set(life, 66, 10, 0));
        assert_int_equal(grid_life_set(life, 66, 10, 2), GRID_ERR_ARGUMENT);
        assert_int_equal(grid_life_set(life, 66, 10, -1), GRID_ERR_ARGUMENT);
        assert_ok(grid_life_advance(life, 1));
        assert_int_equal(grid_life_population(life), 3);
        for (int y = 9; y <= 11; y++) assert_int_equal(grid_life_get(life, 64, y), 1);
        assert_int_equal(grid_life_set(life, -1, 0, 1), kind == WALLED ? GRID_ERR_ARGUMENT : GRID_OK);
        assert_int_equal(grid_life_get(life, 299, 0), kind == TORUS);
        grid_life_destroy(life);
    }
}

static void the_hash_tells_cells_and_positions_apart(void **state)
{
    (void)state;
    uint64_t hashes[1 + 9 * 2] = {0};
    grid_life *life = make_board(PLANE, 0);
    const int64_t moves[] = {0, 1, 64};
    for (int i = 0; i < 9 * 2; i++) {
        grid_life_clear(life);
        write_picture(life, moves[i % 3], moves[i / 3 % 3], i < 9 ? GLIDER : R_PENTOMINO);
        hashes[i + 1] = grid_life_hash(life);
        for (int earlier = 0; earlier <= i; earlier++) assert_int_not_equal(hashes[earlier], hashes[i + 1]);
    }
    grid_life_destroy(life);
}

/* Each path runs this, against the hash of cells that the reference made. */
static void one_hash_for_every_board_thread_count_and_split(void **state)
{
    (void)state;
    enum { GENERATIONS = 70, TILE = 256, COPIES = 32, SIZE = TILE * COPIES };
    test_random random = {1};
    reference_rule rule = reference_rule_draw(FAMILY_LIFE, false, &random);
    /* Copies of one soup, too far apart to meet, make a board large enough for threads at the cost of a small one. */
    grid_bitmap start = test_bitmap_create(TILE, TILE, 0, TEST_GUARD_AFTER, &random);
    grid_bitmap soup =
        test_bitmap_create(TILE - 2 * GENERATIONS - 2, TILE - 2 * GENERATIONS - 2, 0, TEST_GUARD_AFTER, &random);
    grid_bitmap_randomize(&start, 0, 0, 0, 0);
    assert_ok(grid_bitmap_blit(&start, GENERATIONS + 1, GENERATIONS + 1, &soup, GRID_BLIT_COPY));
    grid_bitmap end = test_bitmap_clone(&start);
    reference_advance(&rule, GRID_EDGES_DEAD, &end, GENERATIONS);

    uint64_t expected = 0;
    for (int run = -1; run < 2 * KINDS; run++) {
        grid_life *life = make_board(run < 0 ? PLANE : run % KINDS, SIZE);
        assert_ok(grid_life_set_threads(life, 1 + (run + 4) % 4));
        for (int i = 0; i < COPIES * COPIES; i++)
            assert_ok(grid_life_write(life, i % COPIES * TILE, i / COPIES * TILE, run < 0 ? &end : &start));
        for (int left = run < 0 ? 0 : GENERATIONS, now = 0; left > 0; left -= now) {
            now = run < KINDS ? left : test_random_between(&random, 1, left);
            assert_ok(grid_life_advance(life, (uint64_t)now));
        }
        if (run < 0)
            expected = grid_life_hash(life);
        else
            assert_int_equal(grid_life_hash(life), expected);
        grid_life_destroy(life);
    }
    test_bitmap_destroy(&soup);
    test_bitmap_destroy(&start);
    test_bitmap_destroy(&end);
}

static void a_copy_runs_on_alone(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        grid_life *life = make_board(kind, 4000), *copy = NULL;
        set_rule(life, "B36/S23");
        for (int i = 0; i < 40; i++) write_picture(life, 90 * i + 9, 70, GLIDER);
        assert_ok(grid_life_advance(life, 3));
        assert_ok(grid_life_copy(life, NULL, &copy));
        assert_int_equal(grid_life_board(copy).edges, grid_life_board(life).edges);
        grid_life_destroy(life);
        assert_ok(grid_life_advance(copy, 1));
        assert_string_equal(grid_rule_text(grid_life_rule(copy)), "B36/S23");
        assert_int_equal(grid_life_generation(copy), 4);
        assert_int_equal(grid_life_population(copy), 200);
        assert_int_equal(grid_life_get(copy, 11, 71), 1);
        grid_life_destroy(copy);
    }
}

static int state_of(const grid_life *life, grid_hex hex)
{
    grid_cell cell = grid_hex_to_cell(hex);
    return grid_life_get(life, cell.x, cell.y);
}

static void hexagonal_rules_count_the_neighbors_of_hex_h(void **state)
{
    (void)state;
    test_random random = {2};
    grid_bitmap soup = test_bitmap_create(70, 70, 0, TEST_GUARD_AFTER, &random);
    for (int kind = 0; kind < KINDS; kind++) {
        grid_life *before = make_board(kind, 70), *after = NULL;
        set_rule(before, "B2/S34H");
        assert_ok(grid_life_write(before, 0, 0, &soup));
        assert_ok(grid_life_copy(before, NULL, &after));
        assert_ok(grid_life_advance(after, 1));
        for (int i = 0; i < 70 * 70; i++) {
            grid_hex hex = grid_hex_from_cell((grid_cell){i % 70, i / 70});
            int count = 0;
            for (int direction = 0; direction < 6; direction++)
                count += state_of(before, grid_hex_neighbor(hex, direction));
            assert_int_equal(state_of(after, hex), state_of(before, hex) ? count == 3 || count == 4 : count == 2);
        }
        grid_life_destroy(before);
        grid_life_destroy(after);
    }
    test_bitmap_destroy(&soup);
}

static void its_own_rule_or_an_empty_bitmap_changes_nothing(void **state)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++) {
        grid_life *life = make_board(kind, 9);
        set_rule(life, "B36/S23");
        write_picture(life, 0, 0, GLIDER);
        grid_bitmap empty = {NULL, 0, 0, 20};
        assert_ok(grid_life_set_rule(life, grid_life_rule(life), NULL));
        assert_ok(grid_life_write(life, 0, 0, &empty));
        assert_ok(grid_life_read(life, 0, 0, &empty));
        assert_string_equal(grid_rule_text(grid_life_rule(life)), "B36/S23");
        assert_int_equal(grid_life_population(life), 5);
        grid_life_destroy(life);
    }
}

TEST_MAIN(cmocka_unit_test(cells_are_listed_once_each_up_to_the_capacity),
          cmocka_unit_test(single_cells_make_a_blinker_that_turns),
          cmocka_unit_test(the_hash_tells_cells_and_positions_apart),
          cmocka_unit_test(one_hash_for_every_board_thread_count_and_split), cmocka_unit_test(a_copy_runs_on_alone),
          cmocka_unit_test(hexagonal_rules_count_the_neighbors_of_hex_h),
          cmocka_unit_test(its_own_rule_or_an_empty_bitmap_changes_nothing))
