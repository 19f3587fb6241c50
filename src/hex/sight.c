/* Symmetric shadowcasting, a sextant at a time.

   Row `depth` of a sextant is one side of the ring at that distance, with hexes 0 to `depth`. The ray of slope t, from
   0 to 1, meets it at t * depth. Hex k spans k - 1/2 to k + 1/2 there, which is just how a line picks its hexes. A beam
   is a range of slopes, never of zero width, that no wall has stopped. An open hex is seen if a beam holds its center,
   ends included, and a wall if a beam overlaps it. */
#include "hex/map.h"

#include <grid/hex_search.h>

/* No depth reaches 2^31, so both parts are under 2^32, and a product of two fits. */
typedef struct slope {
    uint64_t rise, run;
} slope;

typedef struct beam {
    slope low, high;
} beam;

typedef struct view {
    const grid_hex_map *map;
    grid_bitmap walls;
    grid_cell eye_cell;
    grid_axial eye;
    int64_t radius;
    int64_t least_depth;        /* nearer hexes are not reported */
    int64_t direct_depth;       /* farther hexes may have a shorter way round */
    grid_axial outward, across; /* in the sextant: to the next row, and along a row */
    bool has_cone;
    grid_axial first, last;
    grid_bitmap *seen; /* NULL only to count */
    uint64_t count;
} view;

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

static bool is_in_cone(const view *v, grid_axial offset)
{
    int64_t turn = grid_axial_cross(v->first, v->last);
    int64_t past_first = grid_axial_cross(v->first, offset), before_last = grid_axial_cross(offset, v->last);
    if (turn > 0) return past_first >= 0 && before_last >= 0;
    if (turn < 0) return past_first >= 0 || before_last >= 0;
    bool opposed = v->first.q * v->last.q < 0 || v->first.r * v->last.r < 0;
    if (opposed) return past_first >= 0;
    return past_first == 0 && v->first.q * offset.q >= 0 && v->first.r * offset.r >= 0;
}

static inline void record(view *v, grid_cell cell)
{
    if (v->seen) {
        if (cell.x >= v->seen->width || cell.y >= v->seen->height || grid_map_bit(v->seen, cell)) return;
        grid_bitmap_set(v->seen, (int32_t)cell.x, (int32_t)cell.y, true);
    }
    v->count++;
}

/* Whether a lit hex is one that the caller asked about. */
static bool is_wanted(const view *v, int64_t depth, grid_axial hex, grid_cell cell)
{
    if (depth < v->least_depth) return false;
    if (v->has_cone && !is_in_cone(v, grid_axial_move(hex, v->eye, -1))) return false;
    return depth <= v->direct_depth || depth == grid_axial_length(grid_map_shortest_offset(v->map, v->eye_cell, cell));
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

/* Lights a row, and follows the beams that pass between its walls, all but the widest. That one replaces `*light`, for
   the caller to follow. False if there is none. So the recursion's depth is about the logarithm of the radius. */
static bool light_row(view *v, int64_t depth, beam *light)
{
    lit_span span = find_lit_span(*light, depth);
    bool all_wanted = !v->has_cone && depth >= v->least_depth && depth <= v->direct_depth;
    grid_axial hex = grid_axial_move(grid_axial_move(v->eye, v->outward, depth), v->across, span.first);
    int64_t gap_start = span.first;
    gap widest = {0, 0};
    for (int64_t k = span.first; k <= span.last; k++, hex = grid_axial_move(hex, v->across, 1)) {
        grid_cell cell;
        bool on_map = grid_map_locate(v->map, hex, &cell);
        bool wall = on_map && grid_map_bit(&v->walls, cell);
        bool lit = wall || (on_map && k >= span.first_center && k <= span.last_center);
        if (lit && (all_wanted || is_wanted(v, depth, hex, cell))) record(v, cell);
        bool stops = wall || (!on_map && is_past_return(v->map, cell));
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
    while (depth <= v->radius && light_row(v, depth, &light)) depth++;
}

/* Turns the view to one of the six sextants. */
static void face(view *v, int sextant)
{
    v->outward = grid_axial_direction(sextant);
    v->across = grid_axial_direction(sextant + 2);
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

uint64_t grid_hex_cone_of_view(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, int32_t radius,
                               grid_hex first, grid_hex last, grid_bitmap *seen)
{
    view v;
    if (radius < 0 || !open_eye(&v, map, walls, eye)) return 0;
    v.radius = grid_min(radius, map->width + map->height); /* no two hexes are farther apart */
    for (int i = 0; i < 2; i++) {
        int64_t period = grid_axial_length(map->periods[i]);
        if (period > 0) v.direct_depth = grid_min(v.direct_depth, period / 2);
    }
    v.first = grid_axial_of(first);
    v.last = grid_axial_of(last);
    v.has_cone = grid_axial_length(v.first) > 0 && grid_axial_length(v.last) > 0;
    v.seen = seen;

    record(&v, v.eye_cell);
    for (int sextant = 0; sextant < GRID_MAP_SIDES; sextant++) {
        face(&v, sextant);
        cast(&v, 1, whole_sextant);
    }
    return v.count;
}

uint64_t grid_hex_field_of_view(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, int32_t radius,
                                grid_bitmap *seen)
{
    grid_hex none = {0, 0};
    return grid_hex_cone_of_view(map, walls, eye, radius, none, none, seen);
}

/* Casts only the rays that meet the hex at `offset`, which is `v->radius` away. */
static bool sees_offset(view *v, grid_axial offset)
{
    for (int sextant = 0; sextant < GRID_MAP_SIDES && v->count == 0; sextant++) {
        face(v, sextant);
        int64_t k = grid_axial_cross(v->outward, offset);
        if (k >= 0 && k <= v->radius && grid_axial_cross(offset, v->across) == v->radius)
            cast(v, 1, narrow(whole_sextant, v->radius, k, k));
    }
    return v->count > 0;
}

/* How many times a period can lie between two offsets of one length. The periods are at least 60 degrees apart. */
static int64_t most_periods(grid_axial period, int64_t distance)
{
    int64_t length = grid_axial_length(period);
    return length > 0 ? 3 * distance / length : 0;
}

bool grid_hex_line_of_sight(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, grid_hex target)
{
    view v;
    grid_cell cell;
    if (!open_eye(&v, map, walls, eye) || !grid_map_find(map, target, &cell)) return false;
    grid_axial shortest = grid_map_shortest_offset(map, v.eye_cell, cell);
    v.radius = v.least_depth = grid_axial_length(shortest);
    if (v.radius == 0) return true;

    int64_t firsts = most_periods(map->periods[0], v.radius), seconds = most_periods(map->periods[1], v.radius);
    for (int64_t i = -firsts; i <= firsts; i++) {
        for (int64_t j = -seconds; j <= seconds; j++) {
            grid_axial offset = grid_axial_move(grid_axial_move(shortest, map->periods[0], i), map->periods[1], j);
            if (grid_axial_length(offset) == v.radius && sees_offset(&v, offset)) return true;
        }
    }
    return false;
}
