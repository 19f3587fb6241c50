/* Hex maps and searches, with each allocation refused in turn. */
#include "hex/maps.h"
#include "scenario.h"

static grid_status create_map(world *w, const scenario *s)
{
    return create_shape(s->number, 8, 6, &w->allocator, WORLD_OUT(w, map));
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

/* That a search never allocates after this is shown in hex/test_search.c. */
TEST_MAIN(SCENARIO("create_a_rectangle", create_map, .number = GRID_HEX_ODD_R),
          SCENARIO("create_a_hexagon", create_map, .number = HEXAGON),
          SCENARIO("create_a_parallelogram", create_map, .number = PARALLELOGRAM),
          SCENARIO("create_a_triangle", create_map, .number = TRIANGLE),
          SCENARIO("set_the_wrap", set_wrap, .prepare = make_map, .never_allocates = true),
          SCENARIO("create_a_search", create_search, .prepare = make_map))
