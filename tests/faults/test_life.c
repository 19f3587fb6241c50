/* Rules and boards, with each allocation refused in turn. */
#include "scenario.h"

#define PLANE "#CXRLE Pos=-70,-70 Gen=7\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"
#define TORUS "#CXRLE Gen=7\nx = 3, y = 3, rule = B36/S23:T500,450\nbo$2bo$3o!"
#define WALLED "x = 3, y = 3, rule = B3/S23:P2048,2048\nbo$2bo$3o!"

static grid_status parse_rule(world *w, const scenario *s)
{
    return grid_rule_parse(s->text, &w->allocator, WORLD_OUT(w, rule), &w->error);
}

static grid_status create(world *w, const scenario *s)
{
    return grid_life_create(200, 100, (grid_edges)s->number, &w->allocator, WORLD_OUT(w, life));
}

static grid_status create_unbounded(world *w, const scenario *s)
{
    (void)s;
    return grid_life_create_unbounded(&w->allocator, WORLD_OUT(w, life));
}

static grid_status copy(world *w, const scenario *s)
{
    (void)s;
    return grid_life_copy(w->life, &w->allocator, WORLD_OUT(w, copy));
}

static void make_rule(world *w)
{
    assert_ok(grid_rule_parse("B3/S2-i34q", &w->allocator, &w->rule, NULL));
}

static grid_status set_rule(world *w, const scenario *s)
{
    (void)s;
    return grid_life_set_rule(w->life, w->rule, &w->error);
}

static void start_threads(world *w)
{
    assert_ok(grid_life_set_threads(w->life, 2));
}

static grid_status set_threads(world *w, const scenario *s)
{
    return grid_life_set_threads(w->life, s->number);
}

static grid_status write_soup(world *w, const scenario *s)
{
    grid_bitmap cells = soup(s->number);
    return grid_life_write(w->life, -99, -99, &cells);
}

static grid_status advance_to(world *w, const scenario *s)
{
    return grid_life_advance(w->life, (uint64_t)s->number - grid_life_generation(w->life));
}

/* A long call on the plane can do without some of what it asks for. A call of one generation needs it all. */
static grid_status step_to(world *w, const scenario *s)
{
    grid_status status = GRID_OK;
    while (status == GRID_OK && grid_life_generation(w->life) < (uint64_t)s->number)
        status = grid_life_advance(w->life, 1);
    return status;
}

/* Under this rule one cell grows into a full square, 2n + 1 across at generation n. */
#define SEED_OF_A_SQUARE "#CXRLE Pos=5,9\nx = 1, y = 1, rule = B12345678/S012345678\no!"

static grid_status grow_square(world *w, const scenario *s)
{
    grid_status status = step_to(w, s);
    uint64_t side = 2 * grid_life_generation(w->life) + 1;
    assert_int_equal(grid_life_population(w->life), side * side);
    return status;
}

static grid_status query_and_clear(world *w, const scenario *s)
{
    (void)s;
    grid_rect bounds;
    grid_cell cell;
    assert_true(grid_life_bounds(w->life, &bounds));
    assert_int_equal(grid_life_cells(w->life, &cell, 1), grid_life_population(w->life));
    assert_int_equal(grid_life_get(w->life, cell.x, cell.y), 1);
    w->result = grid_life_hash(w->life);
    grid_life_clear(w->life);
    return GRID_OK;
}

/* The test heap fails the test if a worker calls it. The line is long enough to give two threads a share. */
static void a_plane_that_grows_on_many_threads_allocates_on_the_callers(void **state)
{
    (void)state;
    enum { LENGTH = 64 * 4200 };
    static uint64_t words[GRID_BITMAP_WORDS(LENGTH, 1)];
    memset(words, 0xFF, sizeof words);
    grid_bitmap line = grid_bitmap_wrap(words, LENGTH, 1);
    world w;
    world_init(&w);
    assert_ok(grid_life_create_unbounded(&w.allocator, &w.life));
    start_threads(&w);
    assert_ok(grid_life_write(w.life, 0, 0, &line));
    uint64_t requests = w.heap.requests;
    assert_ok(grid_life_advance(w.life, 1));
    assert_true(w.heap.requests > requests);
    assert_int_equal(grid_life_population(w.life), 3 * (LENGTH - 2));
    world_destroy(&w);
}

enum { LONG_CALL = 120 };

/* A soup that is large enough to leap, or else a fleet of gliders, which hop. */
static void make_busy_plane(world *w, bool dense)
{
    enum { SIDE = 900, FLEET = 60 };
    static uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)];
    grid_bitmap cells = grid_bitmap_wrap(words, SIDE, SIDE);
    const grid_bitmap glider = grid_bitmap_wrap_const((const uint64_t[]){2, 4, 7}, 3, 3);
    grid_bitmap_randomize(&cells, 0, 0, 0.5, 1);
    world_init(w);
    assert_ok(grid_life_create_unbounded(&w->allocator, &w->life));
    if (dense) assert_ok(grid_life_write(w->life, 0, 0, &cells));
    for (int i = 0; !dense && i < FLEET; i++) assert_ok(grid_life_write(w->life, 256 * i + 40, 40, &glider));
}

/* Either way, the board must be at a whole generation and able to go on. */
static void a_long_call_survives_each_refusal_or_stops_at_it(void **state)
{
    (void)state;
    for (int dense = 0; dense < 2; dense++) {
        world w;
        make_busy_plane(&w, dense);
        assert_ok(step_to(&w, &(scenario){.number = LONG_CALL}));
        uint64_t expected = grid_life_hash(w.life), survived = 0;
        size_t bytes_for_steps = w.heap.peak_bytes;
        world_destroy(&w);

        for (uint64_t trial = 0, refusals = 1; refusals > 0; trial++) {
            make_busy_plane(&w, dense);
            w.heap.fail_at = w.heap.requests + 1 + trial / 2;
            w.heap.keeps_failing = trial % 2;
            grid_status status = grid_life_advance(w.life, LONG_CALL);
            assert_int_equal(status, grid_life_generation(w.life) == LONG_CALL ? GRID_OK : GRID_ERR_MEMORY);
            refusals = w.heap.refusals;
            survived += refusals > 0 && status == GRID_OK;
            w.heap.fail_at = 0;
            assert_ok(advance_to(&w, &(scenario){.number = LONG_CALL}));
            assert_int_equal(grid_life_hash(w.life), expected);
            world_destroy(&w);
        }
        assert_true(survived > 0);

        make_busy_plane(&w, dense);
        w.heap.max_bytes = bytes_for_steps;
        assert_ok(grid_life_advance(w.life, LONG_CALL));
        assert_int_equal(grid_life_hash(w.life), expected);
        world_destroy(&w);
    }
}

/* The board would take 2^60 bytes. */
static void a_refusal_by_malloc_is_an_error(void **state)
{
    (void)state;
    world w;
    world_init(&w);
    assert_int_equal(grid_life_create(INT32_MAX, INT32_MAX, GRID_EDGES_DEAD, NULL, WORLD_OUT(&w, life)),
                     GRID_ERR_MEMORY);
    assert_null(w.life);
}

TEST_MAIN(SCENARIO("parse_a_rule", parse_rule, .text = "B36/S23", .takes_error = true),
          SCENARIO("parse_an_isotropic_rule", parse_rule, .text = "B3/S2-i34q", .takes_error = true),
          SCENARIO("create_a_torus", create, .number = GRID_EDGES_TORUS),
          SCENARIO("create_a_walled_board", create, .number = GRID_EDGES_DEAD),
          SCENARIO("create_a_plane", create_unbounded), SCENARIO("copy_a_torus", copy, .board = TORUS, .soup = 100),
          SCENARIO("copy_a_plane", copy, .board = PLANE, .soup = 520),
          SCENARIO("set_the_rule_of_a_torus", set_rule, .board = TORUS, .prepare = make_rule, .never_allocates = true),
          SCENARIO("set_the_rule_of_a_plane", set_rule, .board = PLANE, .prepare = make_rule, .never_allocates = true),
          SCENARIO("add_threads_to_a_board", set_threads, .number = 3, .board = WALLED,
                   .never_allocates = !TEST_THREADS),
          SCENARIO("add_threads_to_a_plane", set_threads, .number = 3, .board = PLANE, .prepare = start_threads,
                   .never_allocates = !TEST_THREADS),
          SCENARIO("go_back_to_one_thread", set_threads, .number = 1, .board = PLANE, .prepare = start_threads,
                   .never_allocates = !TEST_THREADS),
          SCENARIO("write_on_a_torus", write_soup, .number = 400, .board = TORUS, .never_allocates = true),
          SCENARIO("write_on_a_plane", write_soup, .number = 520, .board = PLANE, .soup = 100),
          SCENARIO("advance_a_torus", advance_to, .number = 300, .board = TORUS, .soup = 400, .never_allocates = true),
          SCENARIO("advance_a_soup", step_to, .number = 40, .board = PLANE, .soup = 440, .stops_part_way = true),
          SCENARIO("advance_a_growing_square", grow_square, .number = 260, .board = SEED_OF_A_SQUARE,
                   .stops_part_way = true),
          SCENARIO("query_a_torus", query_and_clear, .board = TORUS, .never_allocates = true),
          SCENARIO("query_a_plane", query_and_clear, .board = PLANE, .never_allocates = true),
          cmocka_unit_test(a_plane_that_grows_on_many_threads_allocates_on_the_callers),
          cmocka_unit_test(a_long_call_survives_each_refusal_or_stops_at_it),
          cmocka_unit_test(a_refusal_by_malloc_is_an_error))
