/* The neighborhoods of Larger than Life: what each one holds, and the sums that count it. See plan.h for the method.

   As everywhere, y grows downward. Hexagons are on a sheared grid, where north-east and south-west are not neighbors.
   Triangles point up and down in turn, and are described here for a cell whose x + y is even. */
#include "rule/larger/planner.h"

#include <stdlib.h>

/* A line with fewer cells than this is cheapest to add up cell by cell. */
enum { LONG_LINE = 16 };

/* `length` cells from (x, y) on, each a step from the last. */
typedef struct line {
    int32_t x, y, step_x, step_y, length;
} line;

/* The rows from `top` to `bottom`, both included. */
typedef struct column {
    int32_t top, bottom;
} column;

/* One column of a neighborhood that has neither holes nor weights. */
static column solid_column(char shape, int32_t r, int32_t x)
{
    int32_t half = r;
    switch (shape) {
    case GRID_SHAPE_HEXAGON: return (column){(int32_t)grid_max(-r, x - r), (int32_t)grid_min(r, x + r)};
    case GRID_SHAPE_TRIANGLES:
        return (column){(int32_t)grid_max(-r, abs(x) - 2 * r - 1), (int32_t)grid_min(r, 2 * r - abs(x))};
    case GRID_SHAPE_VON_NEUMANN: half = r - abs(x); break;
    case GRID_SHAPE_CIRCLE: half = (int32_t)grid_floor_sqrt((uint64_t)(r * r + r - x * x)); break;
    case GRID_SHAPE_EUCLIDEAN: half = (int32_t)grid_floor_sqrt((uint64_t)(r * r - x * x)); break;
    default: break;
    }
    return (column){-half, half};
}

/* A weight of a custom or weighted neighborhood, whose digits go row by row. It is 0 above and below them. */
static int32_t listed_weight(const grid_larger_spec *spec, int32_t x, int32_t y)
{
    int32_t r = spec->range, side = 2 * r + 1, index = (y + r) * side + x + r, middle = side * side / 2;
    if (abs(y) > r) return 0;
    if (spec->shape == GRID_SHAPE_CUSTOM) {
        int32_t bit = index - (index > middle);
        return index != middle && spec->digits[bit / 4] >> (3 - bit % 4) & 1;
    }
    bool has_pairs = spec->digit_count > side * side;
    const uint8_t *digit = spec->digits + (has_pairs ? 2 * index : index);
    int32_t magnitude = has_pairs ? (digit[0] & 7) * 16 + digit[1] : digit[0] & 7;
    return digit[0] & 8 ? -magnitude : magnitude;
}

static bool is_listed(const grid_larger_spec *spec)
{
    return spec->shape == GRID_SHAPE_CUSTOM || spec->shape == GRID_SHAPE_WEIGHTED;
}

static grid_shape_size measure_listed(const grid_larger_spec *spec)
{
    grid_shape_size size = {0};
    for (int32_t y = -spec->range; y <= spec->range; y++) {
        for (int32_t x = -spec->range; x <= spec->range; x++) {
            int32_t weight = listed_weight(spec, x, y);
            if (weight == 0) continue;
            *(weight < 0 ? &size.least : &size.most) += weight;
            size.reach_x = (int32_t)grid_max(size.reach_x, abs(x));
            size.reach_y = (int32_t)grid_max(size.reach_y, abs(y));
        }
    }
    return size;
}

grid_shape_size grid_measure_shape(const grid_larger_spec *spec)
{
    if (is_listed(spec)) return measure_listed(spec);
    int32_t r = spec->range;
    grid_shape_size size = {.reach_x = spec->shape == GRID_SHAPE_TRIANGLES ? 2 * r : r, .reach_y = r};
    switch (spec->shape) {
    case GRID_SHAPE_CHECKERBOARD:
    case GRID_SHAPE_ALIGNED_CHECKERBOARD: size.most = 2 * r * (r + 1); break;
    case GRID_SHAPE_TRIPOD: size.most = 3 * r; break;
    case GRID_SHAPE_CROSS:
    case GRID_SHAPE_SALTIRE: size.most = 4 * r; break;
    case GRID_SHAPE_ASTERISK: size.most = 6 * r; break;
    case GRID_SHAPE_STAR:
    case GRID_SHAPE_HASH: size.most = 8 * r; break;
    case GRID_SHAPE_GAUSSIAN: size.most = (r + 1) * (r + 1) * (r + 1) * (r + 1); break;
    default:
        for (int32_t x = -size.reach_x; x <= size.reach_x; x++) {
            column rows = solid_column(spec->shape, r, x);
            size.most += rows.bottom - rows.top + (x != 0);
        }
    }
    return size;
}

int32_t grid_shape_most_terms(const grid_larger_spec *spec)
{
    int32_t side = 2 * spec->range + 1;
    return (is_listed(spec) ? side * (side + 1) : 4 * side) + 8 * LONG_LINE;
}

/* Pushes a line along a row of any operand. A long one is four short ones, which share one sum, and the remainder. */
static void push_row(grid_planner *planner, grid_operand operand, line row, int32_t weight)
{
    int32_t done = 0;
    if (row.length >= LONG_LINE) {
        int32_t height = planner->height, quarter = row.length / 4;
        push_row(planner, operand, (line){row.x, row.y, row.step_x, 0, quarter}, 1);
        grid_operand part = grid_plan_sum(planner, height);
        for (; done < 4 * quarter; done += quarter) grid_plan_push(planner, part, done * row.step_x, 0, weight);
    }
    for (; done < row.length; done++) grid_plan_push(planner, operand, row.x + done * row.step_x, row.y, weight);
}

/* Pushes a line of cells. One that lies along a row must run rightward. */
static void push_line(grid_planner *planner, line cells, int32_t weight)
{
    int32_t last_x = cells.x + (cells.length - 1) * cells.step_x, last_y = cells.y + (cells.length - 1) * cells.step_y;
    if (cells.step_y == 0) {
        push_row(planner, planner->cells, cells, weight);
    } else if (cells.step_y < 0) {
        push_line(planner, (line){last_x, last_y, -cells.step_x, -cells.step_y, cells.length}, weight);
    } else if (cells.length < LONG_LINE) {
        for (int32_t i = 0; i < cells.length; i++)
            grid_plan_push(planner, planner->cells, cells.x + i * cells.step_x, cells.y + i * cells.step_y, weight);
    } else {
        int32_t height = planner->height;
        grid_plan_push(planner, planner->cells, last_x, last_y, 1);
        grid_plan_push(planner, planner->cells, cells.x - cells.step_x, cells.y - cells.step_y, -1);
        grid_operand sum = grid_plan_running_sum(planner, height, cells.step_x, cells.step_y, 0, cells.length);
        grid_plan_push(planner, sum, 0, 0, weight);
    }
}

/* Pushes the line that reaches `r` steps each way from the cell. */
static void push_spokes(grid_planner *planner, int32_t r, int32_t step_x, int32_t step_y)
{
    push_line(planner, (line){-r * step_x, -r * step_y, step_x, step_y, 2 * r + 1}, 1);
}

/* Pushes what a box around the cell gains and loses as it moves down by `step`. It reaches `half_x` and `half_y` each
   way, and holds one cell in `step` along both. */
static void push_box_edges(grid_planner *planner, int32_t half_x, int32_t half_y, int32_t step)
{
    int32_t length = 2 * half_x / step + 1, height = planner->height;
    if (length < LONG_LINE) {
        push_line(planner, (line){-half_x, half_y, step, 0, length}, 1);
        push_line(planner, (line){-half_x, -half_y - step, step, 0, length}, -1);
        return;
    }
    grid_plan_push(planner, planner->cells, -half_x, half_y, 1);
    grid_plan_push(planner, planner->cells, -half_x, -half_y - step, -1);
    push_row(planner, grid_plan_sum(planner, height), (line){0, 0, step, 0, length}, 1);
}

/* The row of the cell that a solid shape gains in a column as it moves down, if `sign` is 1, or loses, if it is -1. */
static int32_t edge_row(const grid_larger_spec *spec, bool is_flipped, int32_t sign, int32_t x)
{
    column rows = solid_column(spec->shape, spec->range, x);
    if (is_flipped) rows = (column){-rows.bottom, -rows.top};
    return sign > 0 ? rows.bottom : rows.top - 1;
}

/* Pushes such an edge, as the longest straight lines that it falls into. */
static void push_solid_edge(grid_planner *planner, const grid_larger_spec *spec, bool is_flipped, int32_t sign)
{
    for (int32_t reach = planner->plan.reach_x, x = -reach; x <= reach;) {
        line edge = {x, edge_row(spec, is_flipped, sign, x), 1, 0, 1};
        for (x++; x <= reach; x++, edge.length++) {
            int32_t slope = edge_row(spec, is_flipped, sign, x) - edge_row(spec, is_flipped, sign, x - 1);
            if (edge.length == 1 ? abs(slope) > 1 : slope != edge.step_y) break;
            edge.step_y = slope;
        }
        push_line(planner, edge, sign);
    }
}

/* The weights are the product of two tents, one along each axis. A tent is a line of lines, and so along a column it is
   a running sum of a running sum. */
static grid_operand plan_gaussian(grid_planner *planner, grid_shape_size size)
{
    int32_t r = size.reach_x, slope = size.most / (r + 1);
    grid_plan_push(planner, planner->cells, -r, r, 1);
    grid_plan_push(planner, planner->cells, -r, -1, -2);
    grid_plan_push(planner, planner->cells, -r, -r - 2, 1);
    for (int pass = 0; pass < 2; pass++) push_row(planner, grid_plan_sum(planner, 0), (line){0, 0, 1, 0, r + 1}, 1);
    grid_plan_push(planner, grid_plan_running_sum(planner, 0, 0, 1, -slope, slope), 0, 0, 1);
    return grid_plan_running_sum(planner, 0, 0, 1, 0, size.most);
}

/* Pushes each listed weight, less the one below it if `is_difference`. Returns how many taps they take. */
static int32_t push_listed(grid_planner *planner, const grid_larger_spec *spec, bool is_flipped, bool is_difference)
{
    int32_t taps = 0, down = is_flipped ? -1 : 1;
    for (int32_t y = -spec->range - 1; y <= spec->range; y++) {
        for (int32_t x = -spec->range; x <= spec->range; x++) {
            int32_t weight = listed_weight(spec, x, y * down);
            if (is_difference) weight -= listed_weight(spec, x, (y + 1) * down);
            grid_plan_push(planner, planner->cells, x, y, weight);
            taps += grid_count_bits((uint64_t)abs(weight));
        }
    }
    return taps;
}

/* A running sum pays when much of each column has the same weight. */
static grid_operand plan_listed(grid_planner *planner, const grid_larger_spec *spec, grid_shape_size size,
                                bool is_flipped)
{
    int32_t direct_taps = push_listed(planner, spec, is_flipped, false), heaviest = planner->cells.most;
    planner->height = 0;
    if (3 * push_listed(planner, spec, is_flipped, true) / 2 + LONG_LINE < direct_taps)
        return grid_plan_running_sum(planner, 0, 0, 1, size.least * heaviest, size.most * heaviest);
    planner->height = 0;
    push_listed(planner, spec, is_flipped, false);
    return grid_plan_sum(planner, 0);
}

/* The shapes that are a few lines. Where those cross in the middle, the cell counts once for each. */
static int32_t push_lines(grid_planner *planner, char shape, int32_t r)
{
    if (shape == GRID_SHAPE_TRIPOD) {
        push_line(planner, (line){0, -r, 0, 1, r}, 1);
        push_line(planner, (line){-r, 0, 1, 0, r}, 1);
        push_line(planner, (line){1, 1, 1, 1, r}, 1);
        return 0;
    }
    if (shape == GRID_SHAPE_HASH) {
        for (int32_t side = -1; side <= 1; side += 2) {
            push_line(planner, (line){-r, side, 1, 0, 2 * r + 1}, 1);
            push_line(planner, (line){side, -r, 0, 1, 2 * r + 1}, 1);
            push_line(planner, (line){-1, side, 2, 0, 2}, -1);
        }
        return 0;
    }
    bool has_axes = shape != GRID_SHAPE_SALTIRE, has_falling = shape != GRID_SHAPE_CROSS;
    bool has_rising = has_falling && shape != GRID_SHAPE_ASTERISK;
    if (has_axes) push_spokes(planner, r, 1, 0);
    if (has_axes) push_spokes(planner, r, 0, 1);
    if (has_falling) push_spokes(planner, r, 1, 1);
    if (has_rising) push_spokes(planner, r, -1, 1);
    return 2 * has_axes + has_falling + has_rising;
}

grid_operand grid_plan_shape(grid_planner *planner, const grid_larger_spec *spec, bool is_flipped,
                             int32_t *middle_excess)
{
    grid_shape_size size = grid_measure_shape(spec);
    int32_t r = spec->range;
    *middle_excess = 0;
    switch (spec->shape) {
    case GRID_SHAPE_CUSTOM:
    case GRID_SHAPE_WEIGHTED: return plan_listed(planner, spec, size, is_flipped);
    case GRID_SHAPE_GAUSSIAN: return plan_gaussian(planner, size);
    case GRID_SHAPE_TRIPOD:
    case GRID_SHAPE_HASH:
    case GRID_SHAPE_CROSS:
    case GRID_SHAPE_SALTIRE:
    case GRID_SHAPE_ASTERISK:
    case GRID_SHAPE_STAR: *middle_excess = push_lines(planner, spec->shape, r); return grid_plan_sum(planner, 0);
    case GRID_SHAPE_CHECKERBOARD:
    case GRID_SHAPE_ALIGNED_CHECKERBOARD:
        /* Two boxes of every other cell, one in the gaps of the other. Only the aligned one has the middle. */
        *middle_excess = spec->shape == GRID_SHAPE_ALIGNED_CHECKERBOARD;
        push_box_edges(planner, r - 1 + *middle_excess, r, 2);
        push_box_edges(planner, r - *middle_excess, r - 1, 2);
        return grid_plan_running_sum(planner, 0, 0, 2, 0, size.most + *middle_excess);
    case GRID_SHAPE_MOORE: push_box_edges(planner, r, r, 1); break;
    default: push_solid_edge(planner, spec, is_flipped, 1), push_solid_edge(planner, spec, is_flipped, -1);
    }
    *middle_excess = 1;
    return grid_plan_running_sum(planner, 0, 0, 1, 0, size.most + 1);
}
