/* A board's topology: how far it reaches, and what lies past its edges.

   The public grid_board says "the plane" with a size of 0. Inside the library nothing tests for that, and nothing takes
   the edges for a choice of two: code asks for the surface by name. */
#ifndef GRID_RULE_TOPOLOGY_H
#define GRID_RULE_TOPOLOGY_H

#include <grid/rule.h>

/* Golly's help on bounded grids draws how the edges of each are joined. */
typedef enum grid_surface {
    GRID_SURFACE_PLANE,     /* with no edges */
    GRID_SURFACE_TORUS,     /* each edge meets the opposite one */
    GRID_SURFACE_RECTANGLE, /* the cells past each edge are always dead */
    /* The rest have GRID_EDGES_OTHER. */
    GRID_SURFACE_TUBE,          /* a torus that is endless one way */
    GRID_SURFACE_STRIP,         /* a rectangle that is endless one way */
    GRID_SURFACE_SHIFTED_TORUS, /* one pair of edges meets with a shift */
    GRID_SURFACE_KLEIN_BOTTLE,  /* one pair of edges meets with a twist, and perhaps a shift of 1 */
    GRID_SURFACE_CROSS,         /* both pairs meet with a twist */
    GRID_SURFACE_SPHERE         /* a square whose top edge meets its left, and whose right edge meets its bottom */
} grid_surface;

typedef struct grid_topology {
    grid_surface surface;
    int32_t width, height; /* 0 where it is endless */
    /* On a shifted torus or a Klein bottle: whether the shift and the twist are on the left and right edges, as in
       `:T4,3+1`, or on the top and bottom ones, as in `:T4+1,3`. */
    bool marks_sides;
    int32_t shift;
} grid_topology;

static inline bool grid_topology_is_plane(grid_topology topology)
{
    return topology.surface == GRID_SURFACE_PLANE;
}

/* Whether it ends both ways. A tube or a strip is neither bounded nor the plane. */
static inline bool grid_topology_is_bounded(grid_topology topology)
{
    return topology.width > 0 && topology.height > 0;
}

/* Whether it is the plane, a torus or a rectangle, which the public grid_board describes in full. */
static inline bool grid_topology_is_plain(grid_topology topology)
{
    return topology.surface <= GRID_SURFACE_RECTANGLE;
}

/* Whether each edge that it has meets the opposite one, with no shift or twist. */
static inline bool grid_topology_wraps(grid_topology topology)
{
    return topology.surface == GRID_SURFACE_TORUS || topology.surface == GRID_SURFACE_TUBE;
}

static inline bool grid_topology_has_dead_edges(grid_topology topology)
{
    return topology.surface == GRID_SURFACE_RECTANGLE || topology.surface == GRID_SURFACE_STRIP;
}

enum { GRID_SUFFIX_SIZE = 40 };

/* Writes the suffix that names a topology after a rule, as Golly spells it; "" for the plane. */
void grid_topology_spell(grid_topology topology, char suffix[GRID_SUFFIX_SIZE]);

/* Whether a board may have these edges. */
static inline bool grid_edges_suit_a_board(grid_edges edges)
{
    return edges == GRID_EDGES_TORUS || edges == GRID_EDGES_DEAD;
}

/* The plain topology that the public fields describe. */
static inline grid_topology grid_topology_make(int32_t width, int32_t height, grid_edges edges)
{
    if (width == 0) return (grid_topology){.surface = GRID_SURFACE_PLANE};
    grid_surface surface = edges == GRID_EDGES_DEAD ? GRID_SURFACE_RECTANGLE : GRID_SURFACE_TORUS;
    return (grid_topology){.surface = surface, .width = width, .height = height};
}

/* The public name of a topology's edges. */
static inline grid_edges grid_topology_edges(grid_topology topology)
{
    if (!grid_topology_is_plain(topology)) return GRID_EDGES_OTHER;
    return topology.surface == GRID_SURFACE_RECTANGLE ? GRID_EDGES_DEAD : GRID_EDGES_TORUS;
}

#endif
