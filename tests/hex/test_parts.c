/* Edges and vertices, against their positions. At six times the scale, every midpoint and corner is on a hex. */
#include "hex/hexes.h"

static const grid_hex origin = {0, 0};

static grid_hex midpoint(grid_hex_edge edge)
{
    return grid_hex_scale(grid_hex_add(edge.hex, grid_hex_neighbor(edge.hex, edge.direction)), 3);
}

static grid_hex position(grid_hex_vertex vertex)
{
    grid_hex pair = grid_hex_add(grid_hex_neighbor(vertex.hex, vertex.corner % 6 - 1),
                                 grid_hex_neighbor(vertex.hex, vertex.corner));
    return grid_hex_scale(grid_hex_add(vertex.hex, pair), 2);
}

/* The points all differ, and are each `squared` from the center by cube_dot(). Only adjacent parts are that near. */
static void assert_around(grid_hex center, const grid_hex *points, size_t count, int64_t squared)
{
    for (size_t i = 0; i < count; i++) {
        grid_hex step = grid_hex_subtract(points[i], center);
        assert_int_equal(cube_dot(step.q, step.r, step), squared);
        assert_int_equal(occurrences(points[i], points, count), 1);
    }
}

static void parts_in_the_same_place_have_the_same_fields(void **state)
{
    (void)state;
    FOR_HEXES (hex, 2)
        for (int i = 0; i < 6 * 12; i++) {
            int a = i % 6, b = i / 6 - 6;
            grid_hex_edge edges[2] = {grid_hex_edge_make(origin, a), grid_hex_edge_make(hex, b)};
            bool same = grid_hex_equal(midpoint((grid_hex_edge){origin, a}), midpoint((grid_hex_edge){hex, b}));
            assert_int_equal(memcmp(&edges[0], &edges[1], sizeof edges[0]) == 0, same);
            assert_int_equal(grid_hex_edge_equal((grid_hex_edge){origin, a}, (grid_hex_edge){hex, b}), same);
            assert_in_range(edges[1].direction, 0, 2);

            grid_hex_vertex vertices[2] = {grid_hex_vertex_make(origin, a), grid_hex_vertex_make(hex, b)};
            same = grid_hex_equal(position((grid_hex_vertex){origin, a}), position((grid_hex_vertex){hex, b}));
            assert_int_equal(memcmp(&vertices[0], &vertices[1], sizeof vertices[0]) == 0, same);
            assert_int_equal(grid_hex_vertex_equal((grid_hex_vertex){origin, a}, (grid_hex_vertex){hex, b}), same);
            assert_in_range(vertices[1].corner, 0, 1);
        }
}

static void an_edge_knows_what_it_touches(void **state)
{
    test_random random = {1};
    (void)state;
    for (int round = 0; round < 2000; round++) {
        grid_hex_edge edge = {any_hex(&random), 0}, edges[4];
        edge.direction = any_coordinate(&random);
        grid_hex_vertex ends[2];
        grid_hex points[4];
        grid_hex_edge_hexes(edge, points);
        for (int i = 0; i < 2; i++) points[i] = grid_hex_scale(points[i], 6);
        assert_around(midpoint(edge), points, 2, 18);
        grid_hex_edge_vertices(edge, ends);
        grid_hex_edge_neighbors(edge, edges);
        for (int i = 0; i < 2; i++) points[i] = position(ends[i]);
        assert_around(midpoint(edge), points, 2, 6);
        for (int i = 0; i < 4; i++) points[i] = midpoint(edges[i]);
        assert_around(midpoint(edge), points, 4, 18);
        assert_around(position(ends[0]), points, 2, 6);
        assert_around(position(ends[1]), points + 2, 2, 6);
    }
}

static void a_vertex_knows_what_it_touches(void **state)
{
    test_random random = {2};
    (void)state;
    for (int round = 0; round < 2000; round++) {
        grid_hex_vertex vertex = {any_hex(&random), 0}, ends[3];
        vertex.corner = any_coordinate(&random);
        grid_hex_edge edges[3];
        grid_hex points[3];
        grid_hex_vertex_hexes(vertex, points);
        for (int i = 0; i < 3; i++) points[i] = grid_hex_scale(points[i], 6);
        assert_around(position(vertex), points, 3, 24);
        grid_hex_vertex_edges(vertex, edges);
        grid_hex_vertex_neighbors(vertex, ends);
        for (int i = 0; i < 3; i++) points[i] = midpoint(edges[i]);
        assert_around(position(vertex), points, 3, 6);
        assert_hex(grid_hex_rotate(points[0], position(vertex), 2), points[1]);
        for (int i = 0; i < 3; i++) assert_hex(position(ends[i]), grid_hex_rotate(position(vertex), points[i], 3));
    }
}

TEST_MAIN(cmocka_unit_test(parts_in_the_same_place_have_the_same_fields),
          cmocka_unit_test(an_edge_knows_what_it_touches), cmocka_unit_test(a_vertex_knows_what_it_touches))
