/* Where layouts put centers, corners, edges and vertices, and which hexes a box touches. */
#include "hex/polygons.h"

#define assert_exactly(point, expected_x, expected_y) \
    assert_true((point).x == (expected_x) && (point).y == (expected_y))

static void centers_follow_the_matrices_of_the_guide(void **state)
{
    (void)state;
    grid_hex_layout pointy = grid_hex_layout_make(GRID_HEX_POINTY, POINT(10, 15), POINT(35, 71));
    grid_hex_layout flat = grid_hex_layout_make(GRID_HEX_FLAT, POINT(10, -15), POINT(35, 71));
    assert_near(grid_hex_to_pixel(&pointy, HEX(3, 4)), POINT(35 + 50 * sqrt(3), 161));
    assert_near(grid_hex_to_pixel(&flat, HEX(3, 4)), POINT(80, 71 - 82.5 * sqrt(3)));
}

static void corners_and_bounds_follow_the_angles_of_the_guide(void **state)
{
    (void)state;
    test_random random = {1};
    FOR_HEXES (hex, 15) {
        grid_hex_layout layout = any_layout(&random);
        grid_point corners[6];
        grid_hex_corners(&layout, hex, corners);
        for (int i = 0; i < 6; i++) assert_near(corners[i], reference_corner(&layout, hex, i));

        bool flat = layout.orientation == GRID_HEX_FLAT;
        grid_point half = {fabs(layout.size.x) * (flat ? 1 : sqrt(0.75)),
                           fabs(layout.size.y) * (flat ? sqrt(0.75) : 1)};
        grid_point a = reference_center(&layout, hex), b = layout.origin;
        grid_box box = grid_hex_pixel_bounds(&layout, (grid_hex[]){hex, {0, 0}}, 2);
        assert_near(box.min, POINT(fmin(a.x, b.x) - half.x, fmin(a.y, b.y) - half.y));
        assert_near(box.max, POINT(fmax(a.x, b.x) + half.x, fmax(a.y, b.y) + half.y));
        assert_exactly(grid_hex_pixel_bounds(&layout, NULL, 0).min, INFINITY, INFINITY);
    }
}

static void an_edge_faces_its_neighbor_and_a_vertex_has_one_position(void **state)
{
    (void)state;
    test_random random = {2};
    FOR_HEXES (hex, 9) {
        grid_hex_layout layout = any_layout(&random);
        for (int i = -6; i < 6; i++) {
            grid_point a = reference_center(&layout, hex), b = reference_center(&layout, grid_hex_neighbor(hex, i));
            assert_near(grid_hex_edge_to_pixel(&layout, (grid_hex_edge){hex, i}),
                        POINT((a.x + b.x) / 2, (a.y + b.y) / 2));
            grid_point vertex = grid_hex_vertex_to_pixel(&layout, (grid_hex_vertex){hex, i});
            assert_near(vertex, reference_corner(&layout, hex, layout.orientation == GRID_HEX_FLAT ? i - 1 : i));
            assert_exactly(grid_hex_vertex_to_pixel(&layout, grid_hex_vertex_make(hex, i)), vertex.x, vertex.y);
        }
    }
}

static grid_box tiled_cell(grid_hex_offset_kind kind, grid_point tile, double side, int32_t col, int32_t row)
{
    grid_hex_layout layout = grid_hex_layout_from_tiled(kind, tile.x, tile.y, side);
    grid_hex hex = grid_hex_from_offset((grid_hex_offset){col, row}, kind);
    return grid_hex_pixel_bounds(&layout, &hex, 1);
}

/* tmxrasterizer drew these. The `tiled` check compares many more. */
static void odd_tiles_do_not_drift(void **state)
{
    (void)state;
    assert_exactly(tiled_cell(GRID_HEX_ODD_R, POINT(32, 32), 15, 49, 49).min, 1584, 1127);
    assert_exactly(tiled_cell(GRID_HEX_ODD_R, POINT(55, 64), 32, 38, 38).min, 2052, 1824);
    assert_exactly(tiled_cell(GRID_HEX_ODD_R, POINT(16, 16), 1, 0, 2).min, 0, 16);
}

static void tiles_of_fractional_size_are_not_rounded(void **state)
{
    (void)state;
    assert_exactly(tiled_cell(GRID_HEX_ODD_R, POINT(27.5, 33), 16, 2, 2).min, 55, 49);
}

/* The expected cells are in the integer arithmetic of Tiled 1.12. */
static void tiles_land_exactly_where_tiled_puts_them(void **state)
{
    (void)state;
    test_random random = {3};
    for (int i = 0; i < 100000; i++) {
        grid_hex_offset_kind kind = (grid_hex_offset_kind)(i % 4);
        bool rows = kind == GRID_HEX_ODD_R || kind == GRID_HEX_EVEN_R;
        bool odd = kind == GRID_HEX_ODD_R || kind == GRID_HEX_ODD_Q;
        int32_t width = test_random_between(&random, 2, 512), height = test_random_between(&random, 2, 512);
        int32_t side = test_random_between(&random, 0, rows ? height : width);
        int32_t col = test_random_between(&random, -999, 999), row = test_random_between(&random, -999, 999);
        int32_t side_x = rows ? 0 : side, cap_x = (width - side_x) / 2, step_x = cap_x + side_x;
        int32_t side_y = rows ? side : 0, cap_y = (height - side_y) / 2, step_y = cap_y + side_y;
        bool shifted = ((rows ? row : col) % 2 != 0) == odd;
        int32_t left = (rows ? 2 * col + shifted : col) * step_x, top = (rows ? row : 2 * row + shifted) * step_y;

        grid_box cell = tiled_cell(kind, POINT(width, height), side, col, row);
        assert_exactly(cell.min, left, top);
        assert_exactly(cell.max, left + step_x + cap_x, top + step_y + cap_y);
    }
}

static void godot_and_unity_grids_have_layouts(void **state)
{
    (void)state;
    grid_hex hex = grid_hex_from_offset((grid_hex_offset){2, 1}, GRID_HEX_ODD_R);
    grid_hex_layout godot = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 120, 140, POINT(60, 70));
    assert_exactly(grid_hex_to_pixel(&godot, hex), 360, 70 + 0.75 * 140);
    grid_hex_layout unity = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 1, -1, POINT(0, 0));
    assert_exactly(grid_hex_to_pixel(&unity, hex), 2.5, -0.75);
}

static double distance(grid_point a, grid_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* To the nearer end if the foot of the perpendicular is off the segment. */
static double distance_to_segment(grid_point p, grid_point a, grid_point b)
{
    double length = distance(a, b), to_a = distance(p, a), to_b = distance(p, b);
    if (length < TOLERANCE || fabs(to_a * to_a - to_b * to_b) >= length * length) return fmin(to_a, to_b);
    return fabs((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) / length;
}

static void no_edge_or_vertex_is_nearer_than_the_picked_one(void **state)
{
    (void)state;
    test_random random = {4};
    for (int trial = 0; trial < 3000; trial++) {
        grid_hex_layout layout = any_layout(&random);
        grid_point point = any_point(&random, 200);
        grid_hex_vertex vertex = grid_hex_vertex_from_pixel(&layout, point), ends[2];
        grid_hex_edge_vertices(grid_hex_edge_from_pixel(&layout, point), ends);
        double to_vertex = distance(point, grid_hex_vertex_to_pixel(&layout, vertex));
        double to_edge = distance_to_segment(point, grid_hex_vertex_to_pixel(&layout, ends[0]),
                                             grid_hex_vertex_to_pixel(&layout, ends[1]));
        FOR_HEXES (step, 2) {
            grid_hex hex = grid_hex_add(grid_hex_from_pixel(&layout, point), step);
            for (int i = 0; i < 6; i++) {
                grid_point a = reference_corner(&layout, hex, i), b = reference_corner(&layout, hex, i + 1);
                assert_true(to_vertex < distance(point, a) + TOLERANCE);
                assert_true(to_edge < distance_to_segment(point, a, b) + TOLERANCE);
            }
        }
    }
}

/* Whether the polygon and the box overlap when both are projected on an axis. */
static bool overlap_on(grid_point axis, const grid_point corners[6], grid_box box)
{
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < 6; i++) {
        low = fmin(low, corners[i].x * axis.x + corners[i].y * axis.y);
        high = fmax(high, corners[i].x * axis.x + corners[i].y * axis.y);
    }
    double middle = ((box.min.x + box.max.x) * axis.x + (box.min.y + box.max.y) * axis.y) / 2;
    double half = ((box.max.x - box.min.x) * fabs(axis.x) + (box.max.y - box.min.y) * fabs(axis.y)) / 2;
    return low <= middle + half && high >= middle - half;
}

static bool reference_touches(const grid_hex_layout *layout, grid_hex hex, grid_box box)
{
    grid_point corners[6];
    for (int i = 0; i < 6; i++) corners[i] = reference_corner(layout, hex, i);
    for (int i = 0; i < 3; i++)
        if (!overlap_on(POINT(corners[i].y - corners[i + 1].y, corners[i + 1].x - corners[i].x), corners, box))
            return false;
    return overlap_on(POINT(1, 0), corners, box) && overlap_on(POINT(0, 1), corners, box);
}

static void a_cover_is_the_hexes_that_touch_the_box_in_order(void **state)
{
    (void)state;
    enum { REACH = 14, ROOM = 4 * REACH * REACH };
    test_random random = {5};
    for (int trial = 0; trial < 600; trial++) {
        grid_hex_layout layout = any_layout(&random);
        grid_point a = any_point(&random, 6), b = trial % 10 ? any_point(&random, 6) : a;
        a = POINT(layout.origin.x + a.x * layout.size.x, layout.origin.y + a.y * layout.size.y);
        b = POINT(layout.origin.x + b.x * layout.size.x, layout.origin.y + b.y * layout.size.y);
        grid_box box = {{fmin(a.x, b.x), fmin(a.y, b.y)}, {fmax(a.x, b.x), fmax(a.y, b.y)}};
        grid_hex all[ROOM] = {{0, 0}}, some[ROOM] = {{0, 0}};
        uint64_t count = grid_hex_cover(&layout, box, all, ROOM), expected = 0;
        FOR_HEXES (next, REACH) {
            grid_hex hex = layout.orientation == GRID_HEX_FLAT ? HEX(next.r, next.q) : next;
            if (reference_touches(&layout, hex, box)) assert_hex(all[expected++], hex);
        }
        assert_int_equal(count, expected);

        size_t capacity = (size_t)test_random_between(&random, 0, (int32_t)count);
        assert_int_equal(grid_hex_cover(&layout, box, capacity ? some : NULL, capacity), count);
        memset(all + capacity, 0, (ROOM - capacity) * sizeof *all);
        assert_memory_equal(some, all, sizeof all);
    }
}

static void a_cover_counts_borders_and_huge_boxes(void **state)
{
    (void)state;
    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 4, 4, POINT(0, 0));
    assert_int_equal(grid_hex_cover(&layout, (grid_box){{0, 2}, {0, 2}}, NULL, 0), 3);
    assert_int_equal(grid_hex_cover(&layout, (grid_box){{2, 0}, {2, 0}}, NULL, 0), 2);
    /* From the center of (0, 0), n rows down and n hexes across: even rows have n + 1, and odd rows n + 2. */
    const uint64_t n = 1000000000;
    assert_int_equal(grid_hex_cover(&layout, (grid_box){{0, 0}, {4e9, 3e9}}, NULL, 0),
                     (n / 2 + 1) * (n + 1) + n / 2 * (n + 2));
    assert_int_equal(grid_hex_cover(&layout, (grid_box){{1, 0}, {0, 9}}, NULL, 0), 0);
    assert_int_equal(grid_hex_cover(&layout, (grid_box){{0, 0}, {1e300, 9}}, NULL, 0), 0);
    assert_int_equal(grid_hex_cover(&layout, (grid_box){{0, NAN}, {9, 9}}, NULL, 0), 0);
}

static void edges_and_vertices_are_picked_at_any_scale(void **state)
{
    (void)state;
    static const double sizes[] = {1e-300, 1e-200, 1e-100, 1, 1e100};
    for (size_t i = 0; i < TEST_COUNT(sizes); i++) {
        double size = sizes[i];
        grid_hex_layout layout = grid_hex_layout_make(GRID_HEX_POINTY, (grid_point){size, size}, (grid_point){0, 0});
        grid_hex_vertex top = grid_hex_vertex_from_pixel(&layout, (grid_point){0, -0.9 * size});
        assert_true(grid_hex_vertex_equal(top, grid_hex_vertex_make(HEX(0, 0), 2)));
        grid_hex_edge west = grid_hex_edge_from_pixel(&layout, (grid_point){-0.8 * size, 0});
        assert_true(grid_hex_edge_equal(west, grid_hex_edge_make(HEX(0, 0), 3)));
    }
}

TEST_MAIN(cmocka_unit_test(edges_and_vertices_are_picked_at_any_scale),
          cmocka_unit_test(centers_follow_the_matrices_of_the_guide),
          cmocka_unit_test(corners_and_bounds_follow_the_angles_of_the_guide),
          cmocka_unit_test(an_edge_faces_its_neighbor_and_a_vertex_has_one_position),
          cmocka_unit_test(odd_tiles_do_not_drift), cmocka_unit_test(tiles_of_fractional_size_are_not_rounded),
          cmocka_unit_test(tiles_land_exactly_where_tiled_puts_them),
          cmocka_unit_test(godot_and_unity_grids_have_layouts),
          cmocka_unit_test(no_edge_or_vertex_is_nearer_than_the_picked_one),
          cmocka_unit_test(a_cover_is_the_hexes_that_touch_the_box_in_order),
          cmocka_unit_test(a_cover_counts_borders_and_huge_boxes))
