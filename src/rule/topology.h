/* A board's topology: how far it reaches, and what lies past its edges.

   The public grid_board says "the plane" with a size of 0. Inside the library nothing tests for that, and nothing takes
   the edges for a choice of two: code asks for the surface by name. */
#ifndef GRID_RULE_TOPOLOGY_H
#define GRID_RULE_TOPOLOGY_H

#include <grid/rule.h>

typedef enum grid_surface {
    GRID_SURFACE_PLANE,    /* with no edges */
    GRID_SURFACE_TORUS,    /* each edge meets the opposite one */
    GRID_SURFACE_RECTANGLE /* the cells past each edge are always dead */
} grid_surface;

typedef struct grid_topology {
    grid_surface surface;
    int32_t width, height; /* 0 on the plane */
} grid_topology;

static inline bool grid_topology_is_bounded(grid_topology topology)
{
    return topology.surface != GRID_SURFACE_PLANE;
}

/* Whether a board may have these edges. */
static inline bool grid_edges_suit_a_board(grid_edges edges)
{
    return edges == GRID_EDGES_TORUS || edges == GRID_EDGES_DEAD;
}

/* The topology that the public fields describe. */
static inline grid_topology grid_topology_make(int32_t width, int32_t height, grid_edges edges)
{
    if (width == 0) return (grid_topology){GRID_SURFACE_PLANE, 0, 0};
    return (grid_topology){edges == GRID_EDGES_DEAD ? GRID_SURFACE_RECTANGLE : GRID_SURFACE_TORUS, width, height};
}

/* The public name of a topology's edges. */
static inline grid_edges grid_topology_edges(grid_topology topology)
{
    return topology.surface == GRID_SURFACE_RECTANGLE ? GRID_EDGES_DEAD : GRID_EDGES_TORUS;
}

#endif
