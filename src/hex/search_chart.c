/* Drawing the chart that search_chart.h describes. */
#include "hex/search_chart.h"

#include "bitmap/rows.h"
#include "core/memory.h"

enum { STRIP = GRID_CHART_STRIP };

/* On a narrower map, the border would take most of the memory. On a longer one, a lag would not fit in 16 bits. */
enum { MIN_WIDTH = STRIP / 2, MAX_SIDE = 1 << 13 };

bool grid_chart_init(grid_chart *chart, const grid_hex_map *map, const grid_allocator *allocator)
{
    *chart = (grid_chart){0};
    if (map->wrap != GRID_HEX_WRAP_NONE || map->width < MIN_WIDTH || grid_max(map->width, map->height) > MAX_SIDE)
        return true;
    /* With an odd count of strips in a row, the slots of a column spread over all the sets of a cache. */
    chart->pitch = (uint32_t)((map->width / STRIP + 1) | 1) * STRIP;
    chart->slot_count = chart->pitch * (uint32_t)(map->height + 2) + 2 * STRIP;
    chart->marks = GRID_NEW(allocator, uint32_t, 2 * chart->slot_count);
    chart->costs = GRID_NEW(allocator, uint16_t, chart->slot_count);
    chart->lags = GRID_NEW(allocator, int16_t, chart->slot_count);
    chart->is_drawn = GRID_NEW(allocator, bool, chart->slot_count / STRIP);
    chart->drawn = GRID_NEW(allocator, uint32_t, chart->slot_count / STRIP);
    if (!chart->marks || !chart->costs || !chart->lags || !chart->is_drawn || !chart->drawn) return false;
    memset(chart->marks, UINT8_MAX, 2 * sizeof *chart->marks * chart->slot_count);
    memset(chart->is_drawn, 0, chart->slot_count / STRIP * sizeof *chart->is_drawn);
    return true;
}

void grid_chart_release(grid_chart *chart, const grid_allocator *allocator)
{
    GRID_DELETE(allocator, uint32_t, chart->marks, 2 * chart->slot_count);
    GRID_DELETE(allocator, uint16_t, chart->costs, chart->slot_count);
    GRID_DELETE(allocator, int16_t, chart->lags, chart->slot_count);
    GRID_DELETE(allocator, bool, chart->is_drawn, chart->slot_count / STRIP);
    GRID_DELETE(allocator, uint32_t, chart->drawn, chart->slot_count / STRIP);
}

void grid_chart_aim(grid_chart *chart, grid_axial start, grid_axial goal)
{
    const int64_t from[] = {start.q, start.r, start.q + start.r}, to[] = {goal.q, goal.r, goal.q + goal.r};
    int64_t lag = grid_axial_distance(start, goal);
    for (int i = 0; i < GRID_CHART_AXES; i++) {
        chart->low[i] = (int16_t)grid_min(from[i], to[i]);
        chart->high[i] = (int16_t)grid_max(from[i], to[i]);
        chart->slope[i] = from[i] < to[i] ? -1 : 1;
        lag -= chart->slope[i] * from[i];
    }
    chart->lag_at_zero = (int16_t)(uint16_t)lag; /* this may wrap, as may each term of a lag, but their sum fits */
}

static inline int16_t lag_along(const grid_chart *chart, int axis, int16_t value)
{
    if (value < chart->low[axis]) value = chart->low[axis];
    if (value > chart->high[axis]) value = chart->high[axis];
    return (int16_t)(value * chart->slope[axis]);
}

/* A strip starts in an even column. Where columns are staggered, r falls by one in every second column. */
static void draw_lags(const grid_chart *chart, const grid_hex_map *map, grid_cell first, int16_t *restrict lags)
{
    const grid_chart local = *chart;
    grid_axial hex = grid_map_axial(map, first);
    int16_t first_q = (int16_t)hex.q, first_r = (int16_t)hex.r;
    int16_t even = (int16_t)map->even, stagger = (int16_t)map->column_stagger;
    for (int16_t i = 0; i < (int16_t)STRIP; i++) {
        int16_t q = (int16_t)(first_q + i), r = (int16_t)(first_r - ((int16_t)(i + even) >> 1 & stagger));
        lags[i] = (int16_t)(local.lag_at_zero + lag_along(&local, 0, q) + lag_along(&local, 1, r) +
                            lag_along(&local, 2, (int16_t)(q + r)));
    }
}

/* Copies costs, with each raised to `least`, or 0 if it is blocked. Returns the OR of them all, which shows whether any
   was too large for 16 bits. */
static inline int32_t copy_costs(const int32_t *restrict from, int count, int32_t least, uint16_t *restrict to)
{
    int32_t bits = 0;
    for (int i = 0; i < count; i++) {
        int32_t cost = (from[i] > least ? from[i] : least) & -(from[i] > 0);
        bits |= cost;
        to[i] = (uint16_t)cost;
    }
    return bits;
}

/* The search is likely to want the strips above and below soon, and the caller's array is seldom in the cache. */
static inline void prefetch_rows_beside(const grid_search *search, int64_t begin, int64_t end, int64_t y)
{
    if (y < 2 || y >= search->height - 2) return; /* so that the cells are in the array, whatever the map's shape */
    for (int64_t beside = y - 1; beside <= y + 1; beside += 2) {
        const int32_t *first = search->costs + grid_cell_index(search, (grid_cell){begin, beside});
        GRID_PREFETCH(first);
        GRID_PREFETCH(first + (end - begin) / 2);
        GRID_PREFETCH(first + (end - begin) - 1);
    }
}

/* Draws the costs of cells `begin` to `end` of row `y`, which are on the map and in one strip. */
static void draw_costs(grid_chart *chart, const grid_search *search, int64_t begin, int64_t end, int64_t y)
{
    uint16_t *costs = chart->costs + grid_chart_slot(chart, (grid_cell){begin, y});
    int count = (int)(end - begin);
    int32_t bits = search->least_cost;
    if (search->costs) {
        prefetch_rows_beside(search, begin, end, y);
        const int32_t *from = search->costs + grid_cell_index(search, (grid_cell){begin, y});
        /* A constant count lets the usual case be unrolled. */
        bits = count == STRIP ? copy_costs(from, STRIP, bits, costs) : copy_costs(from, count, bits, costs);
    } else {
        for (int i = 0; i < count; i++) costs[i] = (uint16_t)bits;
    }
    chart->overflowed |= bits > UINT16_MAX;

    int64_t walled = grid_min(end, search->walls.width) - begin;
    if (walled <= 0 || y >= search->walls.height) return;
    for (uint64_t walls = grid_row_get(grid_bitmap_row(&search->walls, y), begin, (int)walled); walls;
         walls &= walls - 1)
        costs[grid_lowest_bit(walls)] = 0;
}

void grid_chart_draw(grid_chart *chart, const grid_search *search, const grid_hex_map *map, uint32_t strip)
{
    GRID_ASSERT(strip < chart->slot_count / STRIP && !chart->is_drawn[strip]);
    chart->is_drawn[strip] = true;
    chart->drawn[chart->drawn_count++] = strip;
    memset(chart->costs + strip * STRIP, 0, STRIP * sizeof *chart->costs);

    grid_cell first = grid_chart_cell(chart, strip * STRIP);
    int64_t begin = grid_max(first.x, map->least_sum - first.y);
    int64_t end = grid_min(grid_min(first.x + STRIP, map->width), map->greatest_sum - first.y + 1);
    if (first.y < 0 || first.y >= map->height || begin >= end) return;
    draw_costs(chart, search, begin, end, first.y);
    draw_lags(chart, map, first, chart->lags + strip * STRIP);
}

void grid_chart_wipe(grid_chart *chart)
{
    for (uint32_t i = 0; i < chart->drawn_count; i++) {
        uint32_t *marks = chart->marks + chart->drawn[i] * STRIP;
        memset(marks, UINT8_MAX, STRIP * sizeof *marks);
        memset(marks + chart->slot_count, UINT8_MAX, STRIP * sizeof *marks);
        chart->is_drawn[chart->drawn[i]] = false;
    }
    chart->drawn_count = 0;
    chart->overflowed = false;
}
