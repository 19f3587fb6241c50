/* A compact copy of the ground that a search from both ends has looked at, with that search's marks.

   Most of the work in A* is in finding out about a hex: whether it is on the map, whether it is a wall, what it costs,
   and how far it is from the ends. The chart does that for a strip of a row at a time, when the search first steps on
   the strip, in loops that a compiler can vectorize. The search then needs only a hex's slot in the chart. Nothing is
   kept from one search to the next, as the walls and costs may change.

   A border of blocked slots surrounds the map. One row's right border is the next row's left. */
#ifndef GRID_HEX_SEARCH_CHART_H
#define GRID_HEX_SEARCH_CHART_H

#include "hex/map.h"
#include "search/search.h"

enum { GRID_CHART_STRIP = 32, GRID_CHART_AXES = 3 };
#define GRID_CHART_UNMARKED UINT32_MAX

typedef struct grid_chart {
    uint32_t pitch, slot_count; /* both are whole strips */
    uint32_t *marks;            /* by end, then by slot. NULL if the map has no chart */
    uint16_t *costs;            /* by slot: raised to the least cost, or 0 if blocked */
    int16_t *lags;              /* by slot: the distance to the goal, less the distance to the start */
    bool *is_drawn;             /* by strip */
    uint32_t *drawn;            /* the strips that are */
    uint32_t drawn_count;
    bool overflowed; /* whether a cost was too large for the chart */

    /* A lag changes only while a cube coordinate lies between those of the two ends. */
    int16_t low[GRID_CHART_AXES], high[GRID_CHART_AXES], slope[GRID_CHART_AXES], lag_at_zero;
} grid_chart;

/* Makes a blank chart, unless the map is wrapped, very narrow or very large. False if memory is refused, and it must
   still be released then. */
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
    uint32_t raised =
        slot + chart->pitch - GRID_CHART_STRIP; /* so that the slots before the first row divide rightly */
    return (grid_cell){raised % chart->pitch, (int64_t)(raised / chart->pitch) - 2};
}

#endif
