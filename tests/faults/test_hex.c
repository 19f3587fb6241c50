/* Hex maps, and searches on hexes and squares, with each allocation refused in turn. */
#include "hex/maps.h"
#include "scenario.h"

static grid_status create_map(world *w, const scenario *s)
{
    return create_shape(s->number, 20, 6, &w->allocator, WORLD_OUT(w, map));
}

static void make_map(world *w)
{
    assert_ok(create_map(w, &(scenario){.number = HEXAGON}));
}

static grid_status set_wrap(world *w, const scenario *s)
{
    (void)s;
    return grid_hex_map_set_wrap(w->map, GRID_HEX_WRAP_HEXAGONAL, &w->error);
}

static grid_status create_search(world *w, const scenario *s)
{
    (void)s;
    return grid_hex_search_create(w->map, &w->allocator, WORLD_OUT(w, search));
}

/* The world has no place for this workspace, so it is tried and freed at once. */
static grid_status create_square_search(world *w, const scenario *s)
{
    (void)s;
    grid_square_search *search;
    grid_status status = grid_square_search_create(8, 6, GRID_SQUARE_DIAGONAL_CLEAR, &w->allocator, &search);
    assert_int_equal(search != NULL, status == GRID_OK);
    if (search) w->result = grid_square_search_range(search, &(grid_square){0, 0}, 1, 2, NULL, 0);
    grid_square_search_destroy(search);
    return status;
}

/* That a search never allocates after this is shown in hex/test_search.c and square/test_workspace.c. */
TEST_MAIN(SCENARIO("create_a_rectangle", create_map, .number = GRID_HEX_ODD_R),
          SCENARIO("create_a_hexagon", create_map, .number = HEXAGON),
          SCENARIO("create_a_parallelogram", create_map, .number = PARALLELOGRAM),
          SCENARIO("create_a_triangle", create_map, .number = TRIANGLE),
          SCENARIO("set_the_wrap", set_wrap, .prepare = make_map, .never_allocates = true),
          SCENARIO("create_a_search", create_search, .prepare = make_map),
          SCENARIO("create_a_square_search", create_square_search))
