/* Boards that are run by blocks, with each allocation refused in turn. */
#include "scenario.h"

static grid_status read_pattern(world *w, const char *file)
{
    grid_reader *reader = NULL;
    assert_ok(grid_reader_create(&w->allocator, &reader));
    grid_status status = grid_reader_parse(reader, file, strlen(file), &w->pattern, NULL);
    grid_reader_destroy(reader);
    return status;
}

static void make_board(world *w, const char *file, int32_t side)
{
    assert_ok(read_pattern(w, file));
    assert_ok(grid_pattern_create_life(w->pattern, &w->allocator, &w->life, NULL));
    assert_ok(grid_life_set_algorithm(w->life, GRID_ALGORITHM_DIRECT, NULL));
    grid_bitmap cells = soup(side);
    assert_ok(grid_life_write(w->life, 0, 0, &cells));
}

static void make_plane(world *w)
{
    make_board(w, "x = 0, y = 0, rule = 345/2/4\n!", 190);
}

static void make_tube(world *w)
{
    make_board(w, "x = 0, y = 0, rule = B2/S:T0,200\n!", 190);
}

/* Empty space comes alive here, so a run needs every tile. */
static void make_bottle(world *w)
{
    make_board(w, "x = 0, y = 0, rule = B013/S02:K450*,400\n!", 10);
}

static void make_torus(world *w)
{
    make_board(w, "x = 0, y = 0, rule = 345/2/4:T450,400\n!", 10);
}

static grid_status copy(world *w, const scenario *s)
{
    (void)s;
    return grid_life_copy(w->life, &w->allocator, WORLD_OUT(w, copy));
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

static void a_board_past_any_memory_is_refused(void **state)
{
    (void)state;
    world w;
    world_init(&w);
    w.heap.max_bytes = 1 << 26;
    assert_ok(read_pattern(&w, "x = 0, y = 0, rule = 23/3/256:T2000000000,2000000000\n!"));
    assert_int_equal(grid_pattern_create_life(w.pattern, &w.allocator, WORLD_OUT(&w, life), NULL), GRID_ERR_MEMORY);
    world_destroy(&w);
}

TEST_MAIN(SCENARIO("copy_a_plane", copy, .prepare = make_plane), SCENARIO("copy_a_torus", copy, .prepare = make_torus),
          SCENARIO("write_on_a_plane", write_soup, .number = 400, .prepare = make_plane),
          SCENARIO("write_on_a_torus", write_soup, .number = 400, .prepare = make_torus, .never_allocates = true),
          SCENARIO("advance_a_plane", advance_to, .number = 96, .prepare = make_plane, .stops_part_way = true),
          SCENARIO("advance_a_tube", advance_to, .number = 96, .prepare = make_tube, .stops_part_way = true),
          SCENARIO("advance_a_torus", advance_to, .number = 300, .prepare = make_torus, .never_allocates = true),
          SCENARIO("advance_a_klein_bottle", advance_to, .number = 9, .prepare = make_bottle, .never_allocates = true),
          cmocka_unit_test(a_board_past_any_memory_is_refused))
