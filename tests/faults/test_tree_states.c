/* Trees with more than two states, with each allocation refused in turn. */
#include "scenario.h"

enum { SIDE = 24 };

static void parse_rule(world *w, const char *text)
{
    grid_reader *reader = NULL;
    grid_rule_destroy(w->rule);
    assert_ok(grid_reader_create(&w->allocator, &reader));
    assert_ok(grid_reader_parse_rule(reader, text, &w->rule, NULL));
    grid_reader_destroy(reader);
}

/* Cells of states 0 to 3, which differ with `x`. */
static grid_status write_patch(world *w, int64_t x)
{
    uint8_t bytes[SIDE * SIDE];
    const uint64_t *random = soup(256).words;
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(random[i] >> (x & 31) & 3);
    return grid_life_write_bytemap(w->life, x, -9, &(grid_bytemap){bytes, SIDE, SIDE, SIDE});
}

/* The world's rule is then another, with fewer states. */
static void make_board(world *w, grid_algorithm algorithm, const char *rule, const char *next_rule)
{
    assert_ok(grid_life_create_unbounded(&w->allocator, &w->life));
    assert_ok(grid_life_set_algorithm(w->life, algorithm, NULL));
    parse_rule(w, rule);
    assert_ok(grid_life_set_rule(w->life, w->rule, NULL));
    assert_ok(write_patch(w, -9));
    parse_rule(w, next_rule);
}

static void make_tree(world *w)
{
    make_board(w, GRID_ALGORITHM_HASHLIFE, "23/3/6", "WireWorld");
}

static void make_direct_board(world *w)
{
    make_board(w, GRID_ALGORITHM_DIRECT, "23/3/6", "23/3/4");
}

static grid_status write_states(world *w, const scenario *s)
{
    return write_patch(w, s->number);
}

static grid_status copy(world *w, const scenario *s)
{
    (void)s;
    return grid_life_copy(w->life, &w->allocator, WORLD_OUT(w, copy));
}

static grid_status set_rule(world *w, const scenario *s)
{
    (void)s;
    return grid_life_set_rule(w->life, w->rule, &w->error);
}

static grid_status set_algorithm(world *w, const scenario *s)
{
    return grid_life_set_algorithm(w->life, (grid_algorithm)s->number, &w->error);
}

/* A tree drops its cache and tries again, so a call may survive a refusal. If not, the board is whole and can go on. */
static void check_each_refusal(void (*prepare)(world *w), grid_status (*call)(world *w, const scenario *s), int number)
{
    const scenario s = {.number = number};
    world w;
    world_init(&w);
    prepare(&w);
    description before = world_describe(&w);
    assert_ok(call(&w, &s));
    description after = world_describe(&w);
    world_destroy(&w);

    uint64_t failures = 0;
    for (uint64_t trial = 0, refusals = 1; refusals > 0; trial++) {
        world_init(&w);
        prepare(&w);
        w.heap.fail_at = w.heap.requests + 1 + trial / 2;
        w.heap.keeps_failing = trial % 2;
        grid_status status = call(&w, &s);
        refusals = w.heap.refusals;
        w.heap.fail_at = 0;
        if (status != GRID_OK) {
            failures++;
            assert_int_equal(status, GRID_ERR_MEMORY);
            if (grid_life_generation(w.life) == 0) assert_string_equal(world_describe(&w).text, before.text);
            assert_ok(call(&w, &s));
        }
        assert_string_equal(world_describe(&w).text, after.text);
        world_destroy(&w);
    }
    assert_true(failures > 0);
}

static grid_status advance_to(world *w, const scenario *s)
{
    return grid_life_advance(w->life, (uint64_t)s->number - grid_life_generation(w->life));
}

static void make_wire_tree(world *w)
{
    make_board(w, GRID_ALGORITHM_HASHLIFE, "WireWorld", "B3/S23");
}

static void write_on_a_tree(void **state)
{
    (void)state;
    check_each_refusal(make_wire_tree, write_states, 50);
}

static void copy_a_tree(void **state)
{
    (void)state;
    check_each_refusal(make_wire_tree, copy, 0);
}

static void advance_a_tree(void **state)
{
    (void)state;
    check_each_refusal(make_wire_tree, advance_to, 7);
}

static void give_a_tree_fewer_states_and_smaller_leaves(void **state)
{
    (void)state;
    check_each_refusal(make_tree, set_rule, 0);
}

static void move_to_a_tree_and_from_one(void **state)
{
    (void)state;
    check_each_refusal(make_direct_board, set_algorithm, GRID_ALGORITHM_HASHLIFE);
    check_each_refusal(make_tree, set_algorithm, GRID_ALGORITHM_DIRECT);
}

TEST_MAIN(cmocka_unit_test(write_on_a_tree), cmocka_unit_test(copy_a_tree), cmocka_unit_test(advance_a_tree),
          cmocka_unit_test(give_a_tree_fewer_states_and_smaller_leaves), cmocka_unit_test(move_to_a_tree_and_from_one))
