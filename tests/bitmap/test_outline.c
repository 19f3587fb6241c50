/* Outlines, against the cells that flood fills show to be on a border. */
#include "bitmap/cases.h"

#include <grid/mask.h>

enum { ROOM = 20000 };

static bool are_neighbors(grid_cell a, grid_cell b, grid_neighborhood neighbors)
{
    for (int i = 0; i < neighbor_count(neighbors); i++)
        if (neighbor_of(a, i).x == b.x && neighbor_of(a, i).y == b.y) return true;
    return false;
}

/* What is around a region is connected by corners exactly if the region is not. Hexagons have no such corners. */
static grid_neighborhood dual_of(grid_neighborhood neighbors)
{
    if (neighbors == GRID_NEIGHBORHOOD_HEX) return neighbors;
    return neighbors == GRID_NEIGHBORHOOD_MOORE ? GRID_NEIGHBORHOOD_VON_NEUMANN : GRID_NEIGHBORHOOD_MOORE;
}

/* Keeps those cells of a region that touch the hole, or the outside, that is just left of `start`. */
static void keep_border(test_random *random, grid_bitmap *region, grid_cell start, grid_neighborhood neighbors)
{
    grid_bitmap framed = sized_bitmap(random, region->width + 2, region->height + 2), gap = test_bitmap_clone(&framed);
    FOR_EACH_CELL (framed, x, y) grid_bitmap_set(&framed, x, y, cell_at(region, x - 1, y - 1));
    assert_ok(grid_bitmap_flood_fill(&framed, (int32_t)start.x, (int32_t)start.y + 1, dual_of(neighbors), &gap));
    FOR_EACH_CELL (*region, x, y) {
        bool touches = false;
        for (int i = 0; i < neighbor_count(dual_of(neighbors)); i++) {
            grid_cell next = neighbor_of((grid_cell){x + 1, y + 1}, i);
            touches = touches || cell_at(&gap, next.x, next.y);
        }
        if (!touches) grid_bitmap_set(region, x, y, false);
    }
    test_bitmap_destroy(&framed);
    test_bitmap_destroy(&gap);
}

static void check_outline(test_random *random, const grid_bitmap *bitmap, int32_t x, int32_t y,
                          grid_neighborhood neighbors)
{
    static grid_cell cells[ROOM];
    size_t count = (size_t)grid_bitmap_outline(bitmap, x, y, neighbors, cells, ROOM);
    assert_in_range(count, 1, ROOM);
    grid_bitmap expected = sized_bitmap(random, bitmap->width, bitmap->height), actual = test_bitmap_clone(&expected);
    assert_ok(grid_bitmap_flood_fill(bitmap, x, y, neighbors, &expected));
    grid_cell start = {x, y};
    while (cell_at(&expected, start.x - 1, y)) start.x--;
    keep_border(random, &expected, start, neighbors);

    assert_cell(cells[0], start.x, y);
    assert_cell(cells[count - 1], start.x, y);
    grid_bitmap_fill(&actual, false);
    for (size_t i = 0; i < count; i++) {
        grid_bitmap_set(&actual, (int32_t)cells[i].x, (int32_t)cells[i].y, true);
        assert_true(i == 0 || are_neighbors(cells[i - 1], cells[i], neighbors));
    }
    assert_same_and_destroy(&actual, &expected);

    size_t capacity = count / 2;
    grid_cell *half = test_guarded_create(capacity * sizeof *half, TEST_GUARD_AFTER);
    assert_int_equal(grid_bitmap_outline(bitmap, x, y, neighbors, capacity ? half : NULL, capacity), count);
    assert_memory_equal(half, cells, capacity * sizeof *half);
    test_guarded_destroy(half, capacity * sizeof *half);
}

static void an_outline_is_a_closed_walk_through_every_cell_of_one_border(void **state)
{
    (void)state;
    test_random random = {31};
    for (int i = 0; i < 900; i++) {
        grid_bitmap bitmap = any_bitmap(&random, 20);
        draw_anything(&bitmap, &random);
        int32_t x = test_random_between(&random, 0, bitmap.width), y = test_random_between(&random, 0, bitmap.height);
        if (is_inside(&bitmap, x, y))
            check_outline(&random, &bitmap, x, y, (grid_neighborhood)(i % 3));
        else
            assert_int_equal(grid_bitmap_outline(&bitmap, x, y, GRID_NEIGHBORHOOD_MOORE, NULL, 0), 0);
        test_bitmap_destroy(&bitmap);
    }
}

static void an_outer_outline_as_a_polygon_covers_the_region_and_its_holes(void **state)
{
    (void)state;
    static grid_cell cells[ROOM];
    test_random random = {32};
    for (int i = 0; i < 300; i++) {
        grid_neighborhood neighbors = (grid_neighborhood)(i % 3);
        grid_bitmap noise = sized_bitmap(&random, 70, 20), region = test_bitmap_clone(&noise);
        grid_bitmap actual = test_bitmap_clone(&noise), expected = test_bitmap_clone(&noise);
        FOR_EACH_CELL (noise, x, y) /* with a clear frame */
            grid_bitmap_set(&noise, x, y, x % 69 && y % 19 && test_random_chance(&random, 55));
        assert_ok(grid_bitmap_largest_region(&noise, true, neighbors, &region));
        assert_ok(grid_bitmap_flood_fill(&region, 0, 0, dual_of(neighbors), &expected));
        grid_bitmap_invert(&expected);

        grid_cell first = {0, 0};
        assert_true(grid_bitmap_find(&region, &first));
        uint64_t count = grid_bitmap_outline(&noise, (int32_t)first.x, (int32_t)first.y, neighbors, cells, ROOM);
        grid_bitmap_fill(&actual, false);
        assert_ok(grid_bitmap_fill_polygon(&actual, cells, (size_t)count, true));
        assert_same_and_destroy(&actual, &expected);
        test_bitmap_destroy(&noise);
        test_bitmap_destroy(&region);
    }
}

static void outlines_run_clockwise_around_regions_and_the_other_way_around_holes(void **state)
{
    (void)state;
    uint64_t ring_rows[] = {7, 5, 7}, caret_rows[] = {2, 5};
    grid_bitmap ring = grid_bitmap_wrap(ring_rows, 3, 3), caret = grid_bitmap_wrap(caret_rows, 3, 2);
    const grid_cell outer[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    const grid_cell inner[] = {{2, 1}, {1, 0}, {0, 1}, {1, 2}, {2, 1}};
    const grid_cell twice[] = {{1, 0}, {2, 1}, {1, 0}, {0, 1}, {1, 0}}; /* as pygame.mask gives it */
    grid_cell cells[9];
    assert_int_equal(grid_bitmap_outline(&ring, 2, 0, GRID_NEIGHBORHOOD_MOORE, cells, 9), TEST_COUNT(outer));
    assert_memory_equal(cells, outer, sizeof outer);
    assert_int_equal(grid_bitmap_outline(&ring, 2, 1, GRID_NEIGHBORHOOD_MOORE, cells, 9), TEST_COUNT(inner));
    assert_memory_equal(cells, inner, sizeof inner);
    assert_int_equal(grid_bitmap_outline(&caret, 1, 0, GRID_NEIGHBORHOOD_MOORE, cells, 9), TEST_COUNT(twice));
    assert_memory_equal(cells, twice, sizeof twice);
}

static void bad_arguments_give_no_outline(void **state)
{
    (void)state;
    uint64_t word = 1;
    grid_bitmap dot = grid_bitmap_wrap(&word, 1, 1), empty = grid_bitmap_wrap(NULL, -1, -1);
    assert_int_equal(grid_bitmap_outline(&dot, 0, 0, (grid_neighborhood)3, NULL, 0), 0);
    assert_int_equal(grid_bitmap_outline(&dot, INT32_MIN, INT32_MAX, GRID_NEIGHBORHOOD_MOORE, NULL, 0), 0);
    assert_int_equal(grid_bitmap_outline(&empty, 0, 0, GRID_NEIGHBORHOOD_MOORE, NULL, 0), 0);
}

TEST_MAIN(cmocka_unit_test(an_outline_is_a_closed_walk_through_every_cell_of_one_border),
          cmocka_unit_test(an_outer_outline_as_a_polygon_covers_the_region_and_its_holes),
          cmocka_unit_test(outlines_run_clockwise_around_regions_and_the_other_way_around_holes),
          cmocka_unit_test(bad_arguments_give_no_outline))
