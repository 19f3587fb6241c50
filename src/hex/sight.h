/* A view in progress. sight.c explains its terms. */
#ifndef GRID_HEX_SIGHT_H
#define GRID_HEX_SIGHT_H

#include "hex/map.h"

/* A slope, as a fraction. No depth reaches 2^31, so both parts are under 2^32, and comparing two slopes by their cross
   products cannot overflow. The side of a cone may have a run of 2^32, but then its rise is only 2^31. */
typedef struct grid_hex_slope {
    uint64_t rise, run;
} grid_hex_slope;

typedef struct grid_hex_beam {
    grid_hex_slope low, high;
} grid_hex_beam;

typedef struct grid_hex_view {
    const grid_hex_map *map;
    grid_bitmap walls;
    grid_cell eye_cell;
    grid_axial eye;
    int64_t radius;
    int64_t direct_depth; /* farther hexes may have a shorter way round */
    grid_bitmap *seen;    /* NULL for a line of sight, which asks only about `target`, at depth `radius` */
    grid_cell target;
    uint64_t count;

    /* The sextant that is being cast. */
    grid_axial outward, across;      /* to the next row, and along a row */
    grid_hex_beam aim;               /* only hexes whose centers lie in it are reported; it may have no width */
    bool is_aimed;                   /* false if `aim` is the whole sextant */
    int64_t lap;                     /* how many steps along a row lead back to the same hex, or 0 if none do */
    struct grid_hex_idle_rows *idle; /* NULL unless the rows make many laps */
} grid_hex_view;

enum { GRID_HEX_IDLE_WORDS = 256 };

/* The rows that beams may skip, in blocks. */
typedef struct grid_hex_idle_rows {
    uint64_t busy[GRID_HEX_IDLE_WORDS]; /* a bit for each block, set unless all its rows are known to be idle */
    int block_shift;                    /* a depth's block is `depth >> block_shift` */
    int64_t work;                       /* hexes visited since the rows were last surveyed */
} grid_hex_idle_rows;

/* Starts with no row known to be idle. */
void grid_hex_idle_rows_start(grid_hex_idle_rows *idle, int64_t radius);

/* Returns the first depth from `depth` on that a beam must visit, or one past the radius. The view has `idle`. */
int64_t grid_hex_idle_rows_skip(const grid_hex_view *v, int64_t depth);

/* Whether the view has yet to report a cell of the map, which lies in row `depth`. */
static inline bool grid_hex_view_lacks(const grid_hex_view *v, int64_t depth, grid_cell cell)
{
    if (!v->seen) return depth == v->radius && cell.x == v->target.x && cell.y == v->target.y;
    return cell.x < v->seen->width && cell.y < v->seen->height && !grid_map_bit(v->seen, cell);
}

#endif
