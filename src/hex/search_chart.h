/* The chart: a compact copy of the ground that search_meet.c has looked at, together with that search's marks.

   Most of the work in A* goes to finding out about a hex: whether it is on the map, whether it is a wall, what it
   costs, and how far it is from the two ends. The chart works all that out for a strip, 32 hexes of one row, when the
   search first steps on the strip. This is called drawing the strip, and its loops are ones that a compiler can
   vectorize. The search then needs only a hex's slot, which is its index in the chart. Nothing is kept from one search
   to the next, because the walls and costs may change.

   A border of blocked slots surrounds the map, so no step needs a test for the edge. One row's right border is also the
   next row's left border. */
#ifndef GRID_HEX_SEARCH_CHART_H
#define GRID_HEX_SEARCH_CHART_H

#include "hex/map.h"
#include "search/search.h"

enum { GRID_CHART_STRIP = 32, GRID_CHART_AXES = 3 };
#define GRID_CHART_UNMARKED UINT32_MAX

typedef struct grid_chart {
    uint32_t pitch, slot_count; /* both are whole strips */
    uint32_t *marks;            /* the start's by slot, and then the goal's. NULL if the map has no chart */
    uint16_t *costs;            /* by slot: raised to the least cost, or 0 if blocked */
    int16_t *lags;              /* by slot: the distance to the goal, less the distance to the start */
    bool *is_drawn;             /* by strip */
    uint32_t *drawn;            /* a list of the drawn strips, for wiping them */
    uint32_t drawn_count;
    bool overflowed; /* whether a cost was too large for the chart */

    /* A hex's lag is `lag_at_zero` plus a term for each of the axes q, r and q + r. The term is the hex's coordinate,
       clamped between those of the two ends (`low` and `high`), times `slope`, which is 1 or -1. */
    int16_t low[GRID_CHART_AXES], high[GRID_CHART_AXES], slope[GRID_CHART_AXES], lag_at_zero;
} grid_chart;

/* Makes a blank chart. A map that is wrapped, very narrow or very large gets none, and `marks` is then NULL. Returns
   false if memory is refused. The chart must be released even then. */
bool grid_chart_init(grid_chart *chart, const grid_hex_map *map, const grid_allocator *allocator);

void grid_chart_release(grid_chart *chart, const grid_allocator *allocator);

/* Sets the ends of the path, on a blank chart. */
void grid_chart_aim(grid_chart *chart, grid_axial start, grid_axial goal);

/* Fills in the costs and lags of a strip. */
void grid_chart_draw(grid_chart *chart, const grid_search *search, const grid_hex_map *map, uint32_t strip);

/* Makes the chart blank again. Only strips that were drawn may have been marked. */
void grid_chart_wipe(grid_chart *chart);

static inline uint32_t grid_chart_slot(const grid_chart *chart, grid_cell cell)
{
    return (uint32_t)((cell.y + 1) * chart->pitch + cell.x + GRID_CHART_STRIP);
}

static inline grid_cell grid_chart_cell(const grid_chart *chart, uint32_t slot)
{
    uint32_t raised = slot + chart->pitch - GRID_CHART_STRIP; /* a row is added, so that this is never negative */
    return (grid_cell){raised % chart->pitch, (int64_t)(raised / chart->pitch) - 2};
}

#endif
