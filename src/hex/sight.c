/* Symmetric shadowcasting, a sextant at a time. This is Albert Ford's method for squares, carried over to hexes.

   Light spreads from the eye a ring at a time, and each wall splits or narrows it, so only the hexes in view are
   visited. Row `depth` of a sextant is one side of the ring at that distance, with hexes 0 to `depth`. The ray of slope
   t, from 0 to 1, meets the row at t * depth. Hex k spans k - 1/2 to k + 1/2 there, which is just how a line picks its
   hexes. A beam is a range of slopes that no wall has stopped, and it never has zero width. A wall is seen if a beam
   overlaps it. An open hex is seen only if its center is in a beam or on a beam's side, which makes sight mutual.

   A wrapped map is cast as the endless plane that its copies tile. A hex then has many names, one position in each
   copy, and it is seen only under the names that are nearest to the eye. On a thin map, a row may run straight round
   the map many times, and each time round is a lap. Three things keep the time in proportion to the map's area even so:
   - A ray that has begun to go the long way round can never be the shortest way again, so it is stopped.
   - In a row that makes laps, all the names of a hex are equally near. So a beam that finds no wall in one lap has
     seen the whole row, and goes on unchanged.
   - A wall in such a row makes a beam for each lap. Those beams skip the rows that have nothing left to show, as
     sight_idle.c explains. */
#include "hex/sight.h"

#include "core/assert.h"

#include <grid/hex_search.h>

typedef grid_hex_slope slope;
typedef grid_hex_beam beam;
typedef grid_hex_view view;

static const beam whole_sextant = {{0, 1}, {1, 1}};

static bool is_below(slope a, slope b)
{
    return a.rise * b.run < b.rise * a.run;
}

/* The part of a beam that meets hexes `first` to `last` of a row. */
static beam narrow(beam light, int64_t depth, int64_t first, int64_t last)
{
    slope low = {(uint64_t)grid_max(2 * first - 1, 0), (uint64_t)(2 * depth)};
    slope high = {(uint64_t)(2 * last + 1), (uint64_t)(2 * depth)};
    return (beam){is_below(light.low, low) ? low : light.low, is_below(high, light.high) ? high : light.high};
}

static inline void record(view *v, int64_t depth, grid_cell cell)
{
    if (!grid_hex_view_lacks(v, depth, cell)) return;
    if (v->seen) grid_bitmap_set(v->seen, (int32_t)cell.x, (int32_t)cell.y, true);
    v->count++;
}

static void cast(view *v, int64_t depth, beam light);

/* The hexes of a row that a beam overlaps, and those whose centers it holds. */
typedef struct lit_span {
    int64_t first, last, first_center, last_center;
} lit_span;

static lit_span find_lit_span(beam light, int64_t depth)
{
    uint64_t low = light.low.rise * (uint64_t)depth, high = light.high.rise * (uint64_t)depth;
    int64_t below_low = (int64_t)(low / light.low.run), below_high = (int64_t)(high / light.high.run);
    uint64_t low_rest = low % light.low.run, high_rest = high % light.high.run;
    return (lit_span){.first = below_low + (2 * low_rest >= light.low.run),
                      .last = below_high + (2 * high_rest > light.high.run),
                      .first_center = below_low + (low_rest > 0),
                      .last_center = below_high};
}

/* Whether a cell is so far off the map that no ray through it comes back. The map is convex, but for the half hex by
   which its lines are staggered, and a ray passes within half a hex of each center that it meets. */
static bool is_past_return(const grid_hex_map *map, grid_cell cell)
{
    enum { MARGIN = 2 };
    int64_t sum = cell.x + cell.y;
    return cell.x < -MARGIN || cell.y < -MARGIN || cell.x >= map->width + MARGIN || cell.y >= map->height + MARGIN ||
           sum < map->least_sum - 2 * MARGIN || sum > map->greatest_sum + 2 * MARGIN;
}

/* By how many steps the way to a cell of the map through row `depth` exceeds the shortest way. */
static int64_t detour_to(const view *v, int64_t depth, grid_cell cell)
{
    if (depth <= v->direct_depth) return 0;
    return depth - grid_axial_length(grid_map_shortest_offset(v->map, v->eye_cell, cell));
}

/* Light stops at a hex whose detour is more than this. A detour never shrinks along a ray, but the hexes that a ray
   meets have their centers up to half a step to its side. So on its way to a hex with no detour, a ray may pass through
   hexes with a detour of 1. */
enum { MAX_DETOUR = 1 };

/* Consecutive hexes of a row that let light through. */
typedef struct gap {
    int64_t first, size;
} gap;

/* Keeps the wider of two gaps in `*widest`, and returns the other. */
static gap keep_wider(gap *widest, gap found)
{
    if (found.size <= widest->size) return found;
    gap narrower = *widest;
    *widest = found;
    return narrower;
}

static beam through(beam light, int64_t depth, gap opening)
{
    return narrow(light, depth, opening.first, opening.first + opening.size - 1);
}

/* Reports a hex that a beam overlaps, if it is seen and `wanted`. Returns whether the hex stops the light.

   `plain` is true in rows that have no cone, no laps and no detours. It is always a constant, so the compiler drops the
   tests for those from the common case. */
GRID_ALWAYS_INLINE bool light_hex(view *v, int64_t depth, grid_axial hex, bool center_lit, bool wanted, bool plain)
{
    grid_cell cell;
    if (!grid_map_locate(v->map, hex, &cell)) return is_past_return(v->map, cell);
    bool wall = grid_map_bit(&v->walls, cell);
    int64_t detour = plain ? 0 : detour_to(v, depth, cell);
    if ((wall || center_lit) && wanted && detour == 0) record(v, depth, cell);
    return wall || detour > MAX_DETOUR;
}

/* Lights a row, and follows the beams that pass between its walls. The widest of those replaces `*light`, for the
   caller to follow, and false is returned if there is none. Recursing only into the narrower beams keeps the
   recursion's depth near the logarithm of the radius. */
GRID_ALWAYS_INLINE bool light_row(view *v, int64_t depth, beam *light, bool plain)
{
    lit_span span = find_lit_span(*light, depth);
    int64_t first_wanted = INT64_MIN, last_wanted = INT64_MAX;
    if (!plain && v->is_aimed) {
        lit_span aimed = find_lit_span(v->aim, depth);
        first_wanted = aimed.first_center;
        last_wanted = aimed.last_center;
        /* A wall whose center is in the aim can be seen by a ray that is just outside it. Such a ray is less than half
           a hex outside the aim in this row, so one more hex at each end is enough. */
        span.first = grid_max(span.first, first_wanted - 1);
        span.last = grid_min(span.last, last_wanted + 1);
    }
    /* The span's first hex may be unwanted or half lit, so a whole lap starts after it. */
    int64_t past_lap = v->lap > 0 ? span.first + 1 + v->lap : INT64_MAX;
    grid_axial hex = grid_axial_move(grid_axial_move(v->eye, v->outward, depth), v->across, span.first);
    int64_t gap_start = span.first;
    gap widest = {0, 0};
    if (!plain && v->idle) v->idle->work += grid_min(span.last - span.first + 1, v->lap);
    for (int64_t k = span.first; k <= span.last; k++, hex = grid_axial_move(hex, v->across, 1)) {
        if (!plain && k == past_lap && gap_start == span.first) return true;
        bool center_lit = k >= span.first_center && k <= span.last_center;
        bool stops = light_hex(v, depth, hex, center_lit, k >= first_wanted && k <= last_wanted, plain);
        if (!stops && k < span.last) continue;

        gap other = keep_wider(&widest, (gap){gap_start, k + !stops - gap_start});
        if (other.size > 0) cast(v, depth + 1, through(*light, depth, other));
        gap_start = k + 1;
    }
    if (widest.size == 0) return false;
    *light = through(*light, depth, widest);
    return true;
}

static void cast(view *v, int64_t depth, beam light)
{
    GRID_ASSERT(is_below(light.low, light.high));
    int64_t plain_depth = v->is_aimed || v->lap > 0 ? 0 : grid_min(v->direct_depth, v->radius);
    for (; depth <= plain_depth; depth++)
        if (!light_row(v, depth, &light, true)) return;
    for (; v->seen || v->count == 0; depth++) {
        if (v->idle) depth = grid_hex_idle_rows_skip(v, depth);
        if (depth > v->radius || !light_row(v, depth, &light, false)) return;
    }
}

/* Turns the view to one of the six sextants. */
static void face(view *v, int sextant)
{
    v->outward = grid_axial_direction(sextant);
    v->across = grid_axial_direction(sextant + 2);
    v->lap = 0;
    if (v->map->wrap == GRID_HEX_WRAP_NONE) return;
    for (int i = 0; i < 2; i++)
        if (grid_axial_cross(v->across, v->map->periods[i]) == 0) v->lap += grid_axial_length(v->map->periods[i]);
}

/* Returns the depth up to which no hex of the sextant can be reached more quickly by going round the map. That is half
   the length of the shortest period. A lap along a row brings no hex nearer, so where rows make laps, a period's length
   is taken as the number of rows that it crosses. */
static int64_t find_direct_depth(const view *v)
{
    int64_t depth = INT64_MAX;
    for (int i = 0; i < 2; i++) {
        grid_axial period = v->map->periods[i];
        int64_t length = v->lap > 0 ? llabs(grid_axial_cross(period, v->across)) : grid_axial_length(period);
        if (length > 0) depth = grid_min(depth, length / 2);
    }
    return depth;
}

/* Finds the slope of an offset other than (0, 0). False if it lies outside the sextant, whose borders are inside. */
static bool find_slope(const view *v, grid_axial offset, slope *found)
{
    int64_t k = grid_axial_cross(v->outward, offset), depth = grid_axial_cross(offset, v->across);
    *found = (slope){(uint64_t)k, (uint64_t)depth};
    return k >= 0 && k <= depth;
}

/* Reports what is seen of the hexes whose centers lie in `aim`. */
static void cast_sextant(view *v, beam aim)
{
    enum { FEW_LAPS = 4 };
    grid_hex_idle_rows idle;
    v->aim = aim;
    v->is_aimed = aim.low.rise > 0 || aim.high.rise < aim.high.run;
    if (v->lap > 0 && v->radius > FEW_LAPS * v->lap) {
        grid_hex_idle_rows_start(&idle, v->radius);
        v->idle = &idle;
    }
    cast(v, 1, whole_sextant);
    v->idle = NULL;
}

/* False if the eye is off the map. */
static bool open_eye(view *v, const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye)
{
    *v = (view){.map = map, .direct_depth = INT64_MAX};
    if (walls) v->walls = *walls;
    if (!grid_map_find(map, eye, &v->eye_cell)) return false;
    v->eye = grid_map_axial(map, v->eye_cell);
    return true;
}

/* Whether an offset lies in the cone that turns counterclockwise from `first` to `last`. */
static bool is_in_cone(grid_axial first, grid_axial last, grid_axial offset)
{
    int64_t turn = grid_axial_cross(first, last);
    int64_t past_first = grid_axial_cross(first, offset), before_last = grid_axial_cross(offset, last);
    if (turn > 0) return past_first >= 0 && before_last >= 0;
    if (turn < 0) return past_first >= 0 || before_last >= 0;
    bool opposed = first.q * last.q < 0 || first.r * last.r < 0;
    if (opposed) return past_first >= 0;
    return past_first == 0 && first.q * offset.q >= 0 && first.r * offset.r >= 0;
}

/* A cone covers up to two parts of a sextant: one from the sextant's own start, and one from the cone's first side. */
static void cast_cone(view *v, grid_axial first, grid_axial last)
{
    slope start, end;
    bool starts = find_slope(v, first, &start) && start.rise > 0, ends = find_slope(v, last, &end);
    if (is_in_cone(first, last, v->outward))
        cast_sextant(v, (beam){whole_sextant.low, ends ? end : whole_sextant.high});
    if (starts) cast_sextant(v, (beam){start, ends && !is_below(end, start) ? end : whole_sextant.high});
}

uint64_t grid_hex_cone_of_view(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, int32_t radius,
                               grid_hex first, grid_hex last, grid_bitmap *seen)
{
    view v;
    if (radius < 0 || !open_eye(&v, map, walls, eye)) return 0;
    v.radius = grid_min(radius, map->width + map->height); /* no two hexes are farther apart */
    v.seen = seen;
    grid_hex none = {0, 0};
    bool has_cone = !grid_hex_equal(first, none) && !grid_hex_equal(last, none);

    record(&v, 0, v.eye_cell);
    for (int sextant = 0; sextant < GRID_MAP_SIDES; sextant++) {
        face(&v, sextant);
        v.direct_depth = find_direct_depth(&v);
        if (has_cone)
            cast_cone(&v, grid_axial_of(first), grid_axial_of(last));
        else
            cast_sextant(&v, whole_sextant);
    }
    return v.count;
}

uint64_t grid_hex_field_of_view(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, int32_t radius,
                                grid_bitmap *seen)
{
    grid_hex none = {0, 0};
    return grid_hex_cone_of_view(map, walls, eye, radius, none, none, seen);
}

/* Whether the target has so many names in the sextant's last row that a ray to each costs more than the whole view. */
static bool has_many_names(const view *v)
{
    return v->lap > 0 && v->radius / v->lap > v->lap;
}

/* Casts only the rays that meet the target at `offset`. Sextants where it has many names are left out unless
   `anywhere` is set. */
static bool sees_offset(view *v, grid_axial offset, bool anywhere)
{
    for (int sextant = 0; sextant < GRID_MAP_SIDES && v->count == 0; sextant++) {
        slope ray;
        face(v, sextant);
        if (find_slope(v, offset, &ray) && (anywhere || !has_many_names(v)))
            cast(v, 1, narrow(whole_sextant, v->radius, (int64_t)ray.rise, (int64_t)ray.rise));
    }
    return v->count > 0;
}

/* A bound on how many times a period can fit between two offsets that are both `distance` long. It holds because the
   map's two periods are at least 60 degrees apart. */
static int64_t most_periods(grid_axial period, int64_t distance)
{
    int64_t length = grid_axial_length(period);
    return length > 0 ? 3 * distance / length : 0;
}

/* On a wrapped map, several names of the target may be equally near. Tries those other than `shortest`. */
static bool sees_another_way(view *v, grid_axial shortest)
{
    const grid_axial *periods = v->map->periods;
    int64_t firsts = most_periods(periods[0], v->radius), seconds = most_periods(periods[1], v->radius);
    bool tied = false;
    for (int64_t i = -firsts; i <= firsts; i++) {
        for (int64_t j = -seconds; j <= seconds; j++) {
            grid_axial offset = grid_axial_move(grid_axial_move(shortest, periods[0], i), periods[1], j);
            if ((i == 0 && j == 0) || grid_axial_length(offset) != v->radius) continue;
            if (sees_offset(v, offset, false)) return true;
            tied = true;
        }
    }
    for (int sextant = 0; tied && sextant < GRID_MAP_SIDES && v->count == 0; sextant++) {
        face(v, sextant);
        if (has_many_names(v)) cast_sextant(v, whole_sextant);
    }
    return v->count > 0;
}

bool grid_hex_line_of_sight(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, grid_hex target)
{
    view v;
    if (!open_eye(&v, map, walls, eye) || !grid_map_find(map, target, &v.target)) return false;
    grid_axial shortest = grid_map_shortest_offset(map, v.eye_cell, v.target);
    v.radius = grid_axial_length(shortest);
    return v.radius == 0 || sees_offset(&v, shortest, true) ||
           (map->wrap != GRID_HEX_WRAP_NONE && sees_another_way(&v, shortest));
}
