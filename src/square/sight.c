/* Symmetric shadowcasting, a quadrant at a time, after Albert Ford: https://www.albertford.com/shadowcasting/

   Light spreads from the eye a row at a time, and each wall splits or narrows it. So only the cells in view are
   visited, and not a line to every cell within the radius.

   Row `depth` of a quadrant is the line of cells at that distance in front of the eye, numbered from -depth to depth.
   The ray of slope t, from -1 to 1, meets the row at t * depth, and cell k spans k - 1/2 to k + 1/2 there. A beam is a
   range of slopes that no wall has stopped, and it never has zero width. A wall is seen if a beam overlaps it. An open
   cell is seen only if its center is in a beam or on a beam's side, which is what makes sight mutual.

   So a beam shows every cell that it overlaps, except perhaps the first and the last. Those cells are marked as one
   run, and their walls are read as words. A beam's sides advance as Bresenham's lines do, with no division. This file
   serves any radius, and sight_near.c is a faster way for small ones. */
#include "square/sight.h"

#include "bitmap/rows.h"
#include "core/assert.h"

#include <stdlib.h>

/* A side of a beam, where it meets the present row: `rest / run` of the way across `cell`. Its slope is rise / run. */
typedef struct edge {
    int64_t cell, rest, rise, run;
} edge;

typedef struct beam {
    edge low, high;
} beam;

typedef grid_span span;

typedef struct view {
    grid_sight sight;
    uint64_t count;

    /* The quadrant that is being cast. Its rows are the bitmap's rows, or its columns if `by_columns` is set. Either
       way, the cells of a row are numbered in the same direction as the bitmap's. */
    bool by_columns;
    int64_t way;   /* 1 if the bitmap's coordinate grows with the depth, and -1 if it falls */
    int64_t reach; /* the greatest depth that is within the radius and the map */
    span on_map;
} view;

static const beam whole_quadrant = {{0, 1, -2, 2}, {0, 1, 2, 2}};

/* The edge that passes between cell `k` of a row and the one before it. */
static inline edge edge_before(int64_t k, int64_t depth)
{
    return (edge){k, 0, 2 * k - 1, 2 * depth};
}

static inline void advance(edge *side)
{
    GRID_ASSERT(llabs(side->rise) <= side->run);
    side->rest += side->rise;
    int64_t carry = (side->rest >= side->run) - (side->rest < 0);
    side->cell += carry;
    side->rest -= carry * side->run;
}

static inline span overlapped(const beam *light)
{
    return (span){light->low.cell, light->high.cell - (light->high.rest == 0)};
}

/* The cells whose centers a beam holds. */
static inline span centered(const beam *light)
{
    return (span){light->low.cell + (2 * light->low.rest > light->low.run),
                  light->high.cell - (2 * light->high.rest < light->high.run)};
}

/* Keeps the part of a beam that passes through some of the cells that it overlaps. */
static inline void narrow(beam *light, int64_t depth, span opening)
{
    span lit = overlapped(light);
    if (opening.first > lit.first) light->low = edge_before(opening.first, depth);
    if (opening.last < lit.last) light->high = edge_before(opening.last + 1, depth);
}

static inline grid_cell cell_at(const view *v, int64_t depth, int64_t k)
{
    return v->by_columns ? (grid_cell){v->sight.eye.x + v->way * depth, v->sight.eye.y + k}
                         : (grid_cell){v->sight.eye.x + k, v->sight.eye.y + v->way * depth};
}

/* The walls of `count` cells of a row, 1 to 64, from cell `k` on. */
static inline uint64_t read_walls(const view *v, int64_t depth, int64_t k, int count)
{
    if (!v->sight.walls.words) return 0;
    grid_cell cell = cell_at(v, depth, k);
    if (!v->by_columns) return grid_row_get(grid_bitmap_row(&v->sight.walls, cell.y), cell.x, count);
    const uint64_t *column = grid_bitmap_row(&v->sight.walls, cell.y) + (cell.x >> 6);
    uint64_t bit = (uint64_t)1 << (cell.x & 63), walls = 0;
    for (size_t i = (size_t)count; i-- > 0;) walls = 2 * walls + ((column[i * v->sight.walls.stride] & bit) != 0);
    return walls;
}

/* Sets some cells of a row in `seen`, and counts those that are new. */
static inline void mark(view *v, int64_t depth, span cells)
{
    const grid_bitmap seen = *v->sight.seen;
    grid_cell from = cell_at(v, depth, cells.first), to = cell_at(v, depth, cells.last);
    to = (grid_cell){grid_min(to.x, (int64_t)seen.width - 1), grid_min(to.y, (int64_t)seen.height - 1)};
    if (from.x > to.x || from.y > to.y) return;
    uint64_t count = 0;
    if (v->by_columns) {
        uint64_t *column = seen.words + (from.x >> 6), bit = (uint64_t)1 << (from.x & 63);
        for (size_t y = (size_t)from.y; y <= (size_t)to.y; y++) {
            count += !(column[y * seen.stride] & bit);
            column[y * seen.stride] |= bit;
        }
    } else {
        uint64_t *row = grid_bitmap_row(&seen, from.y), bits = UINT64_MAX << (from.x & 63);
        for (int64_t word = from.x >> 6; word <= to.x >> 6; word++, bits = UINT64_MAX) {
            if (word == to.x >> 6) bits &= grid_row_last_mask(to.x + 1);
            count += (uint64_t)grid_count_bits(bits & ~row[word]);
            row[word] |= bits;
        }
    }
    v->count += count;
}

static inline void mark_in_cone(view *v, int64_t depth, span cells)
{
    span parts[2] = {cells, {1, 0}};
    if (v->sight.has_cone) grid_sight_cut_to_cone(&v->sight, v->by_columns, v->way * depth, cells, parts);
    for (int i = 0; i < 2; i++)
        if (parts[i].first <= parts[i].last) mark(v, depth, parts[i]);
}

/* Returns the cells of a row that a beam overlaps, without those that are off the map or outside the radius. A ray
   through one of those never comes back, so the beam is narrowed too. A beam grows by at most one cell at each end from
   row to row, so the loops here are short. */
static inline span clip(const view *v, int64_t depth, beam *light)
{
    span lit = overlapped(light);
    span kept = {grid_max(lit.first, v->on_map.first), grid_min(lit.last, v->on_map.last)};
    int64_t room = v->sight.radius * v->sight.radius - depth * depth;
    while (kept.first <= kept.last && kept.first * kept.first > room) kept.first++;
    while (kept.first <= kept.last && kept.last * kept.last > room) kept.last--;
    narrow(light, depth, kept);
    return kept;
}

static void cast(view *v, int64_t depth, beam light);

/* Keeps the wider of two gaps in `*widest`, and follows the beam through the other. Either may be empty. */
static inline void follow_narrower(view *v, int64_t depth, const beam *light, span *widest, span gap)
{
    if (gap.last - gap.first > widest->last - widest->first) {
        span narrower = *widest;
        *widest = gap;
        gap = narrower;
    }
    if (gap.first > gap.last) return;
    beam part = *light;
    narrow(&part, depth, gap);
    cast(v, depth, part);
}

/* Lights a row, and follows the beams that pass between its walls. The widest of those replaces `*light`, for the
   caller to follow, and false is returned if there is none. Recursing only into the narrower beams keeps the
   recursion's depth near the logarithm of the radius. */
static inline bool light_row(view *v, int64_t depth, beam *light)
{
    span lit = clip(v, depth, light), shown = centered(light), widest = {1, 0};
    if (lit.first > lit.last) return false;
    int64_t gap_start = lit.first;
    for (int64_t k = lit.first; k <= lit.last; k += 64) {
        uint64_t walls = read_walls(v, depth, k, (int)grid_min(64, lit.last - k + 1));
        if (k == lit.first && walls & 1) shown.first = k;
        while (walls) {
            uint64_t past_run = walls + (walls & -walls); /* the lowest run of walls is carried into the bit above it */
            follow_narrower(v, depth, light, &widest, (span){gap_start, k + grid_lowest_bit(walls) - 1});
            gap_start = k + (past_run ? grid_lowest_bit(past_run) : 64);
            walls &= past_run;
        }
    }
    if (gap_start > lit.last) shown.last = lit.last;
    mark_in_cone(v, depth, shown);
    if (gap_start == lit.first) return true;

    follow_narrower(v, depth, light, &widest, (span){gap_start, lit.last});
    narrow(light, depth, widest);
    return widest.first <= widest.last;
}

/* Follows a beam onward from the row at `depth`. */
static void cast(view *v, int64_t depth, beam light)
{
    do {
        advance(&light.low);
        advance(&light.high);
    } while (++depth <= v->reach && light_row(v, depth, &light));
}

static bool is_on_map(const grid_bitmap *map, grid_square square)
{
    return square.x >= 0 && square.y >= 0 && square.x < map->width && square.y < map->height;
}

uint64_t grid_square_cone_of_view(const grid_bitmap *walls, grid_square eye, int32_t radius, grid_square first,
                                  grid_square last, grid_bitmap *seen)
{
    const grid_bitmap *map = walls ? walls : seen;
    if (radius < 0 || !is_on_map(map, eye)) return 0;
    view v = {.sight = {.walls = walls ? *walls : (grid_bitmap){.width = seen->width, .height = seen->height},
                        .seen = seen,
                        .eye = {eye.x, eye.y},
                        .radius = radius,
                        .has_cone = (first.x || first.y) && (last.x || last.y),
                        .first = {first.x, first.y},
                        .last = {last.x, last.y}}};
    if (radius <= GRID_NEAR_RADIUS) return grid_sight_cast_near(&v.sight);

    mark(&v, 0, (span){0, 0});
    const span extents[2] = {{-eye.x, map->width - 1 - eye.x}, {-eye.y, map->height - 1 - eye.y}};
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        v.by_columns = quadrant >= 2;
        v.way = quadrant % 2 ? 1 : -1;
        v.on_map = extents[v.by_columns];
        v.reach = grid_min(radius, v.way > 0 ? extents[!v.by_columns].last : -extents[!v.by_columns].first);
        cast(&v, 0, whole_quadrant);
    }
    return v.count;
}

uint64_t grid_square_field_of_view(const grid_bitmap *walls, grid_square eye, int32_t radius, grid_bitmap *seen)
{
    grid_square none = {0, 0};
    return grid_square_cone_of_view(walls, eye, radius, none, none, seen);
}

/* Whether cell `k` of the row at `distance` is seen. Only the rays that meet that cell are cast. They span at most two
   cells of any nearer row, so their beam can narrow but never split. */
static bool sees_in_quadrant(const view *v, int64_t distance, int64_t k)
{
    if (llabs(k) > distance) return false;
    beam light = {{0, distance, grid_max(2 * k - 1, -2 * distance), 2 * distance},
                  {0, distance, grid_min(2 * k + 1, 2 * distance), 2 * distance}};
    for (int64_t depth = 1;; depth++) {
        advance(&light.low);
        advance(&light.high);
        if (depth == distance) break;
        span open = overlapped(&light);
        bool first_is_wall = read_walls(v, depth, open.first, 1), last_is_wall = read_walls(v, depth, open.last, 1);
        if (first_is_wall && last_is_wall) return false;
        narrow(&light, depth, (span){open.first + first_is_wall, open.last - last_is_wall});
    }
    span shown = centered(&light);
    return shown.first <= shown.last || read_walls(v, distance, k, 1);
}

bool grid_square_line_of_sight(const grid_bitmap *walls, grid_square eye, grid_square target)
{
    if (!walls) return true;
    if (!is_on_map(walls, eye) || !is_on_map(walls, target)) return false;
    int64_t x = (int64_t)target.x - eye.x, y = (int64_t)target.y - eye.y;
    grid_sight sight = {.walls = *walls, .eye = {eye.x, eye.y}};
    view rows = {sight, .way = y > 0 ? 1 : -1};
    view columns = {sight, .by_columns = true, .way = x > 0 ? 1 : -1};
    return grid_square_equal(eye, target) || sees_in_quadrant(&rows, llabs(y), x) ||
           sees_in_quadrant(&columns, llabs(x), y);
}
