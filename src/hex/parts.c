/* Edges and vertices. Corner i of a hex is also corner i + 2 of its neighbor i - 1, and i + 4 of its neighbor i. */
#include "core/bits.h"

#include <grid/hex.h>

grid_hex_edge grid_hex_edge_make(grid_hex hex, int direction)
{
    int32_t side = (int32_t)grid_floor_mod(direction, 6);
    return side < 3 ? (grid_hex_edge){hex, side} : (grid_hex_edge){grid_hex_neighbor(hex, side), side - 3};
}

grid_hex_vertex grid_hex_vertex_make(grid_hex hex, int corner)
{
    int32_t index = (int32_t)grid_floor_mod(corner, 6);
    if (index < 2) return (grid_hex_vertex){hex, index};
    return (grid_hex_vertex){grid_hex_neighbor(hex, index < 4 ? index : index - 1), index % 2};
}

bool grid_hex_edge_equal(grid_hex_edge a, grid_hex_edge b)
{
    a = grid_hex_edge_make(a.hex, a.direction);
    b = grid_hex_edge_make(b.hex, b.direction);
    return grid_hex_equal(a.hex, b.hex) && a.direction == b.direction;
}

bool grid_hex_vertex_equal(grid_hex_vertex a, grid_hex_vertex b)
{
    a = grid_hex_vertex_make(a.hex, a.corner);
    b = grid_hex_vertex_make(b.hex, b.corner);
    return grid_hex_equal(a.hex, b.hex) && a.corner == b.corner;
}

void grid_hex_edge_hexes(grid_hex_edge edge, grid_hex out[2])
{
    edge = grid_hex_edge_make(edge.hex, edge.direction);
    out[0] = edge.hex;
    out[1] = grid_hex_neighbor(edge.hex, edge.direction);
}

void grid_hex_edge_vertices(grid_hex_edge edge, grid_hex_vertex out[2])
{
    edge = grid_hex_edge_make(edge.hex, edge.direction);
    out[0] = grid_hex_vertex_make(edge.hex, edge.direction);
    out[1] = grid_hex_vertex_make(edge.hex, edge.direction + 1);
}

void grid_hex_edge_neighbors(grid_hex_edge edge, grid_hex_edge out[4])
{
    edge = grid_hex_edge_make(edge.hex, edge.direction);
    grid_hex across = grid_hex_neighbor(edge.hex, edge.direction);
    out[0] = grid_hex_edge_make(edge.hex, edge.direction - 1);
    out[1] = grid_hex_edge_make(across, edge.direction + 4);
    out[2] = grid_hex_edge_make(across, edge.direction + 2);
    out[3] = grid_hex_edge_make(edge.hex, edge.direction + 1);
}

void grid_hex_vertex_hexes(grid_hex_vertex vertex, grid_hex out[3])
{
    vertex = grid_hex_vertex_make(vertex.hex, vertex.corner);
    out[0] = vertex.hex;
    out[1] = grid_hex_neighbor(vertex.hex, vertex.corner - 1);
    out[2] = grid_hex_neighbor(vertex.hex, vertex.corner);
}

/* In hex i of grid_hex_vertex_hexes(), the vertex is this corner. */
static int corner_in(grid_hex_vertex vertex, int i)
{
    return grid_hex_vertex_make(vertex.hex, vertex.corner).corner + 2 * i;
}

void grid_hex_vertex_edges(grid_hex_vertex vertex, grid_hex_edge out[3])
{
    grid_hex hexes[3];
    grid_hex_vertex_hexes(vertex, hexes);
    for (int i = 0; i < 3; i++) out[i] = grid_hex_edge_make(hexes[i], corner_in(vertex, i));
}

void grid_hex_vertex_neighbors(grid_hex_vertex vertex, grid_hex_vertex out[3])
{
    grid_hex hexes[3];
    grid_hex_vertex_hexes(vertex, hexes);
    for (int i = 0; i < 3; i++) out[i] = grid_hex_vertex_make(hexes[i], corner_in(vertex, i) + 1);
}
