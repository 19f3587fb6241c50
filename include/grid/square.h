/**
 * @file
 * Square grids: lines, distances, paths, movement ranges, flow fields and sight. The names mirror hex_search.h.
 *
 * A map is a rectangle of cells, with (0, 0) at the top left. Walls are a bitmap, and a cell's index in an array is
 * `y * width + x`. A workspace holds the rules of movement and the latest result, so each thread needs its own. Sight
 * takes its own walls, as water may stop a unit but not its view, and needs no workspace. For regions and outlines,
 * see mask.h.
 *
 * Only grid_square_search_create() allocates. All arithmetic is exact, and ties fall the same way on every machine. The
 * rules in core.h apply, as on lists.
 */
#ifndef GRID_SQUARE_H
#define GRID_SQUARE_H

#include "bitmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A cell of a square map, or the offset between two. */
typedef struct grid_square {
    int32_t x; /**< Grows to the right. */
    int32_t y; /**< Grows downward. */
} grid_square;

/** Which steps a unit may take. The cells beside a diagonal step are the two that share a side with both its ends. */
typedef enum grid_square_moves {
    GRID_SQUARE_ORTHOGONAL = 0,             /**< Only across a side. */
    GRID_SQUARE_DIAGONAL_CLEAR,             /**< Also diagonally, if both cells beside the step are open. */
    GRID_SQUARE_DIAGONAL_GRAZE,             /**< Also diagonally, if at least one cell beside the step is open. */
    GRID_SQUARE_DIAGONAL_ANY,               /**< Also diagonally, even between two walls. */
    GRID_SQUARE_MOVES_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_square_moves;

/** A line in progress, for the caller's stack. Its fields are private, and a copy goes on independently. */
typedef struct grid_square_line_iterator {
    /** @cond INTERNAL */
    grid_square square, steps[2];
    int64_t remaining, error, rise, run;
    /** @endcond */
} grid_square_line_iterator;

/** The cost of a step that cannot be taken. A lower cost means the same, and a possible step costs 1 or more. */
#define GRID_SQUARE_BLOCKED 0

/** A budget that sets no limit. A search can count total costs of up to 2^59 - 2. */
#define GRID_SQUARE_UNLIMITED INT64_MAX

/**
 * A workspace for searches: the rules of movement, and the result of the latest search.
 *
 * That result stays valid until the next path, approach, range, flow or spread on the same workspace. Nothing else
 * disturbs it, not even a change of walls or costs. A search takes time in proportion to the cells that it and the one
 * before it look at, whatever the map's size.
 */
typedef struct grid_square_search grid_square_search;

/**
 * Returns the cost of entering `to` from its neighbor `from`, or GRID_SQUARE_BLOCKED. The search multiplies that by the
 * cost of a straight or a diagonal step. The callback must not use the calling workspace.
 *
 * `so_far` is the cost of reaching `from`. In a flow field, which is searched backward, it is the cost from `to` to the
 * goal. Results are the cheapest provided that arriving later never helps: a greater `so_far` must not give a lesser
 * total, nor open a blocked step.
 */
typedef int32_t (*grid_square_cost_fn)(void *context, grid_square from, grid_square to, int64_t so_far);

/** @name Cells and lines
 * @{ */

/** Returns the cell (x, y). */
GRID_INLINE grid_square grid_square_make(int32_t x, int32_t y)
{
    grid_square square;
    square.x = x;
    square.y = y;
    return square;
}

/** Returns whether two cells are the same. */
GRID_INLINE bool grid_square_equal(grid_square a, grid_square b)
{
    return a.x == b.x && a.y == b.y;
}

/**
 * Returns the next cell in a direction, which is taken modulo 8. A coordinate wraps at the ends of int32_t.
 *
 * Directions run counterclockwise: 0 is east (1, 0), 1 is north-east (1, -1), 2 is north (0, -1), and so on. The odd
 * ones are diagonal.
 */
GRID_INLINE grid_square grid_square_neighbor(grid_square square, int direction)
{
    const int8_t across[8] = {1, 1, 0, -1, -1, -1, 0, 1};
    unsigned turn = (unsigned)direction % 8;
    return grid_square_make((int32_t)((uint32_t)square.x + (uint32_t)across[turn]),
                            (int32_t)((uint32_t)square.y + (uint32_t)across[(turn + 2) % 8]));
}

/**
 * Returns the fewest steps from `a` to `b` on open ground. That is the Manhattan distance for GRID_SQUARE_ORTHOGONAL,
 * and the Chebyshev distance for any other `moves`.
 */
GRID_INLINE int64_t grid_square_distance(grid_square a, grid_square b, grid_square_moves moves)
{
    int64_t x = a.x < b.x ? (int64_t)b.x - a.x : (int64_t)a.x - b.x;
    int64_t y = a.y < b.y ? (int64_t)b.y - a.y : (int64_t)a.y - b.y;
    if (moves == GRID_SQUARE_ORTHOGONAL) return x + y;
    return x > y ? x : y;
}

/**
 * Lists the cells of the straight line from `from` to `to`, both included, with diagonal steps.
 *
 * It has one cell for each step along its longer axis. The other coordinate is rounded exactly, and a half is rounded
 * up. So a line has the same cells when it is reversed, and the same shape wherever it starts.
 */
GRID_API uint64_t grid_square_line(grid_square from, grid_square to, grid_square *out, size_t capacity);

/** Starts on the cells of grid_square_line(), for a loop that may stop early. There is nothing to free. */
GRID_API grid_square_line_iterator grid_square_line_start(grid_square from, grid_square to);

/** Stores the line's next cell, `from` first. After the last, returns false and stores nothing. */
GRID_API bool grid_square_line_next(grid_square_line_iterator *line, grid_square *square);

/** @}
 * @name The workspace and its costs
 * @{ */

/**
 * Makes a workspace for a map of `width` by `height` cells, with no walls and every step costing 1.
 *
 * Its memory is linear in the map: at present about 90 bytes a cell, most of them seldom touched. The caller frees
 * `*search` with grid_square_search_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_ARGUMENT for a size under 1 or unknown moves, GRID_ERR_LIMIT for more than 2^29 cells, or
 *         GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_square_search_create(int32_t width, int32_t height, grid_square_moves moves,
                                               const grid_allocator *allocator, grid_square_search **search);

/** Frees a workspace. Accepts NULL. */
GRID_API void grid_square_search_destroy(grid_square_search *search);

/**
 * Forbids steps into the cells set in `walls`, whatever they cost. NULL means no walls.
 *
 * A cell that lies outside the bitmap is open. The view is copied but its words are not: they must outlive their use,
 * and may change between searches.
 */
GRID_API void grid_square_search_set_walls(grid_square_search *search, const grid_bitmap *walls);

/**
 * Makes entering cell (x, y) cost `costs[y * width + x]`, in place of any callback. NULL makes every cell cost 1.
 *
 * A cell that the array blocks counts as a wall, beside a diagonal step too. The array is not copied: it must outlive
 * its use, and may change between searches.
 */
GRID_API void grid_square_search_set_costs(grid_square_search *search, const int32_t *costs);

/**
 * Makes `cost` price each step, in place of any array. NULL makes every cell cost 1. `context` is kept for it.
 *
 * The callback is asked only about steps that the walls and the moves allow, and never about the cells beside a
 * diagonal step.
 */
GRID_API void grid_square_search_set_cost_callback(grid_square_search *search, grid_square_cost_fn cost, void *context);

/**
 * Sets the costs of a straight and a diagonal step. Each multiplies the cost of the cell entered, and is 1 at first.
 *
 * 2 and 3 suit a board game, and 70 and 99 are within 0.01% of true lengths.
 *
 * @return GRID_ERR_ARGUMENT if either is under 1.
 */
GRID_API grid_status grid_square_search_set_step_costs(grid_square_search *search, int32_t straight, int32_t diagonal);

/**
 * Makes every cell that can be entered cost at least `cost`, before the step costs multiply it. It is 1 at first.
 *
 * If you set it to the cost of the cheapest terrain, no step's cost changes, and it lets grid_square_search_path() look
 * at fewer cells.
 *
 * @return GRID_ERR_ARGUMENT if it is under 1.
 */
GRID_API grid_status grid_square_search_set_cost_floor(grid_square_search *search, int32_t cost);

/** @}
 * @name Searching
 * @{ */

/**
 * Finds a cheapest path, and lists every cell of it, both ends included. grid_square_search_cost() of `to` then gives
 * its cost.
 *
 * The start costs nothing and may be blocked, as a unit's own cell often is. The cells of the path count as reached;
 * which others do may change between releases. If the straight line is as cheap as any path, it is the one listed.
 *
 * Paths are fastest with no cost array or callback. At present the call then uses jump point search, which is many
 * times as fast as A*. It still uses A* if a diagonal step costs less than a straight one, or if under
 * GRID_SQUARE_DIAGONAL_ANY a diagonal step costs more than two straight ones.
 *
 * @return How many cells the path has: 0 if there is none, or if either end is off the map.
 */
GRID_API uint64_t grid_square_search_path(grid_square_search *search, grid_square from, grid_square to,
                                          grid_square *out, size_t capacity);

/**
 * Lists a cheapest path to any cell that is at most `within` steps from `target`, and costs at most `budget`.
 *
 * The target may be blocked, so a unit can close in on another. If no such cell can be reached, the path leads to the
 * reachable cell that is nearest the target, or to the cheapest of several that are equally near. To tell whether the
 * unit arrives, check the last cell's grid_square_distance(), which is how nearness is measured. Proving that there is
 * no way in can take a look at every cell that the budget allows. The result is otherwise as for
 * grid_square_search_path().
 *
 * @return How many cells the path has, which is 1 if the start is the best place. The count is 0 only if either end is
 *         off the map, or if `within` or `budget` is negative.
 */
GRID_API uint64_t grid_square_search_approach(grid_square_search *search, grid_square from, grid_square target,
                                              int32_t within, int64_t budget, grid_square *out, size_t capacity);

/**
 * Lists, cheapest first, the cells that can be reached from any of `count` sources for at most `budget`, by Dijkstra's
 * algorithm. This is a movement range or, with GRID_SQUARE_UNLIMITED, a distance field.
 *
 * Sources cost nothing and may be blocked. Those off the map are ignored. A negative budget reaches nothing.
 */
GRID_API uint64_t grid_square_search_range(grid_square_search *search, const grid_square *sources, size_t count,
                                           int64_t budget, grid_square *out, size_t capacity);

/**
 * Does what grid_square_search_range() does, for travel toward the goals. The result is a flow field, in which
 * grid_square_search_direction() gives each cell's next step toward a goal.
 *
 * Walls, and cells that the cost array blocks, are left out unless they are goals. No step leads into a blocked goal,
 * so keep a goal open during the search.
 */
GRID_API uint64_t grid_square_search_flow(grid_square_search *search, const grid_square *goals, size_t count,
                                          int64_t budget, grid_square *out, size_t capacity);

/**
 * Does what grid_square_search_range() does, or grid_square_search_flow() if `toward` is true, but source `i` starts
 * with the cost `start_costs[i]` instead of 0.
 *
 * A cell's cost is then the least sum of a starting cost and a path, and the budget limits that sum. This makes maps of
 * influence, and maps to flee by. A source is ignored if its cost is negative or over the budget. A source that another
 * reaches more cheaply becomes a cell like any other. If `start_costs` is NULL, every source starts at 0.
 */
GRID_API uint64_t grid_square_search_spread(grid_square_search *search, const grid_square *sources,
                                            const int64_t *start_costs, size_t count, bool toward, int64_t budget,
                                            grid_square *out, size_t capacity);

/** @}
 * @name The latest result
 * @{ */

/** Returns the least cost that the latest search found for a cell, or -1 if it did not reach it. */
GRID_API int64_t grid_square_search_cost(const grid_square_search *search, grid_square square);

/**
 * Returns the direction, 0 to 7, of the first step from a cell toward its source, or toward its goal in a flow field.
 * It is -1 at the source or goal itself, and for a cell that the latest search did not reach.
 */
GRID_API int grid_square_search_direction(const grid_square_search *search, grid_square square);

/**
 * Returns the direction, 0 to 7, in which a unit at `square` should step to follow the latest flow; -1 if it should
 * stay.
 *
 * Unlike grid_square_search_direction(), this reads the walls and costs as they are now, and `square` need not have
 * been reached. So it serves a unit that is itself marked as a wall, and steps around units that have moved since the
 * search. It picks the neighbor through which the rest of the way is cheapest. If `square` was reached, only neighbors
 * with a lower cost count.
 */
GRID_API int grid_square_search_steer(const grid_square_search *search, grid_square square);

/**
 * Returns which source or goal is at the other end of a cell's route, as an index into the list that the latest search
 * was given, or -1 if the cell was not reached. Asking for every cell divides the map into territories, as in a Voronoi
 * diagram. After a path, the start is source 0.
 */
GRID_API int32_t grid_square_search_source(const grid_square_search *search, grid_square square);

/**
 * Lists the latest search's path for a cell in order of travel, both ends included: from its source to it, or from it
 * to a flow's goal. Returns 0 if it was not reached. Takes time linear in the path, with no new search.
 */
GRID_API uint64_t grid_square_search_route(const grid_square_search *search, grid_square square, grid_square *out,
                                           size_t capacity);

/**
 * Sets the bit of each cell that the latest search reached, and leaves the other bits alone. Takes time linear in the
 * cells reached.
 */
GRID_API void grid_square_search_mark(const grid_square_search *search, grid_bitmap *reached);

/** @}
 * @name Sight
 * @{ */

/**
 * Finds what an eye sees, by Albert Ford's symmetric shadowcasting. Its time follows the area in view.
 *
 * A wall blocks light like the diamond that joins the middles of its sides. An open cell is seen if light reaches its
 * center, so sight between open cells is mutual. A wall is seen if light reaches any part of it.
 *
 * @param walls         The cells that block sight. Its size is the map's. NULL means an open map the size of `seen`.
 * @param eye           Sees its own cell, wall or not. Off the map, it sees nothing.
 * @param radius        A cell is in reach if `dx * dx + dy * dy <= radius * radius`. If negative, nothing is.
 * @param[in,out] seen  Each cell in view has its bit set, and no bit is cleared. So one bitmap can gather a whole
 *                      team's view, or all that was ever explored. It must not share memory with `walls`. To list the
 *                      cells, use grid_bitmap_find().
 * @return How many bits this call set: the cells that are newly seen.
 */
GRID_API uint64_t grid_square_field_of_view(const grid_bitmap *walls, grid_square eye, int32_t radius,
                                            grid_bitmap *seen);

/**
 * Does what grid_square_field_of_view() does, but only for the cells whose centers lie in a cone, its sides included.
 *
 * The cone turns counterclockwise from `first` to `last`, which are offsets from the eye, of any length. So (1, 1) and
 * (1, -1) give the 90 degrees around east. If they point the same way, the cone is a ray. If either is (0, 0), it is
 * the full circle.
 */
GRID_API uint64_t grid_square_cone_of_view(const grid_bitmap *walls, grid_square eye, int32_t radius, grid_square first,
                                           grid_square last, grid_bitmap *seen);

/**
 * Returns whether grid_square_field_of_view() would see `target`, at a large enough radius. If `walls` is NULL, the
 * result is true.
 *
 * Takes time linear in the distance.
 */
GRID_API bool grid_square_line_of_sight(const grid_bitmap *walls, grid_square eye, grid_square target);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
