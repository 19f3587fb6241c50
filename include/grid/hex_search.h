/**
 * @file
 * Paths, movement ranges, flow fields, sight, regions and outlines on any grid_hex_map, wrapped or not.
 *
 * A workspace holds the rules of movement and the latest result, so each thread needs its own. Sight takes its own
 * walls, as water may stop a unit but not its view, and needs no workspace.
 *
 * Only grid_hex_search_create() allocates. All arithmetic is exact, and ties fall the same way on every machine. Listed
 * hexes are normalized. Bitmaps match the map; a cell that one lacks reads as clear. The rules in core.h apply, as on
 * lists.
 */
#ifndef GRID_HEX_SEARCH_H
#define GRID_HEX_SEARCH_H

#include "hex_map.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The cost of a step that cannot be taken. A lower cost means the same, and a possible step costs 1 or more. */
#define GRID_HEX_BLOCKED 0

/** The cost of an edge that cannot be crossed. A lower cost means the same. An edge that costs 0 is free. */
#define GRID_HEX_EDGE_WALL (-1)

/** A budget that sets no limit. A search can count total costs of up to 2^59 - 2. */
#define GRID_HEX_UNLIMITED INT64_MAX

/**
 * A workspace for searches: the rules of movement, and the result of the latest search.
 *
 * That result stays valid until the next path, approach, range, flow or spread on the same workspace. Nothing else
 * disturbs it: not sight, outlines, nor a change of costs. A search takes time in proportion to the hexes that it and
 * the one before it look at, whatever the map's size.
 */
typedef struct grid_hex_search grid_hex_search;

/**
 * Returns the cost of the step between two neighbors, or GRID_HEX_BLOCKED. It must not use the calling workspace.
 *
 * `so_far` is the cost of reaching `from`. In a flow field, which is searched backward, it is the cost from `to` to the
 * goal. Results are the cheapest provided that arriving later never helps: a greater `so_far` must not give a lesser
 * total, nor open a blocked step.
 */
typedef int32_t (*grid_hex_cost_fn)(void *context, grid_hex from, grid_hex to, int64_t so_far);

/** @name The workspace and its costs
 * @{ */

/**
 * Makes a workspace, with no walls and every step costing 1. It copies the map, so set the wrap first.
 *
 * Its memory is linear in the map: at present about 88 bytes a hex, most of them seldom touched. The caller frees
 * `*search` with grid_hex_search_destroy(). A NULL allocator means malloc.
 *
 * @return GRID_ERR_LIMIT for a map of more than 2^29 hexes, or GRID_ERR_MEMORY.
 */
GRID_API grid_status grid_hex_search_create(const grid_hex_map *map, const grid_allocator *allocator,
                                            grid_hex_search **search);

/** Frees a workspace. Accepts NULL. */
GRID_API void grid_hex_search_destroy(grid_hex_search *search);

/**
 * Forbids steps into the hexes set in `walls`, whatever they cost. NULL means no walls.
 *
 * The view is copied but its words are not: they must outlive their use, and may change between searches.
 */
GRID_API void grid_hex_search_set_walls(grid_hex_search *search, const grid_bitmap *walls);

/**
 * Makes a step into hex `i` cost `costs[i]`, in place of any callback. NULL makes every step cost 1.
 *
 * The array has an item for each hex. It is not copied: it must outlive its use, and may change between searches.
 */
GRID_API void grid_hex_search_set_costs(grid_hex_search *search, const int32_t *costs);

/** Makes `cost` price each step, in place of any array. NULL makes every step cost 1. `context` is kept for it. */
GRID_API void grid_hex_search_set_cost_callback(grid_hex_search *search, grid_hex_cost_fn cost, void *context);

/**
 * Adds `costs[e]` to each step across edge `e`, in either direction: rivers, fences and thin walls. NULL adds nothing.
 *
 * The array has grid_hex_map_edge_count() items, numbered by grid_hex_map_edge_index(), so it is right across a seam.
 * Zeros change nothing, and GRID_HEX_EDGE_WALL forbids the step. It works together with the walls, and with the cost
 * array or callback. It is not copied: it must outlive its use, and may change between searches.
 */
GRID_API void grid_hex_search_set_edge_costs(grid_hex_search *search, const int32_t *costs);

/**
 * Makes every possible step cost at least `cost` before its edge is added, in every kind of search. It is 1 at first.
 *
 * If you set it to the cost of the cheapest terrain, no step's cost changes, and it lets grid_hex_search_path() look at
 * fewer hexes.
 *
 * @return GRID_ERR_ARGUMENT if it is under 1.
 */
GRID_API grid_status grid_hex_search_set_cost_floor(grid_hex_search *search, int32_t cost);

/** @}
 * @name Searching
 * @{ */

/**
 * Finds a cheapest path by A*, and lists it, both ends included. grid_hex_search_cost() of `to` then gives its cost.
 *
 * The start costs nothing and may be blocked, as a unit's own hex often is. The hexes of the path count as reached;
 * which others do may change between releases. If the straight line is as cheap as any path, it is the one listed.
 *
 * @return How many hexes the path has: 0 if there is none, or if either end is off the map.
 */
GRID_API uint64_t grid_hex_search_path(grid_hex_search *search, grid_hex from, grid_hex to, grid_hex *out,
                                       size_t capacity);

/**
 * Lists a cheapest path to any hex that is at most `within` steps from `target`, and costs at most `budget`.
 *
 * The target may be blocked, so a unit can close in on another. If no such hex can be reached, the path leads to the
 * reachable hex that is nearest the target, or to the cheapest of several that are equally near. To tell whether the
 * unit arrives, check the last hex's grid_hex_map_distance(), which is how nearness is measured. Proving that there is
 * no way in can take a look at every hex that the budget allows. The result is otherwise as for grid_hex_search_path().
 *
 * @return How many hexes the path has, which is 1 if the start is the best place. The count is 0 only if either end is
 *         off the map, or if `within` or `budget` is negative.
 */
GRID_API uint64_t grid_hex_search_approach(grid_hex_search *search, grid_hex from, grid_hex target, int32_t within,
                                           int64_t budget, grid_hex *out, size_t capacity);

/**
 * Lists, cheapest first, the hexes that can be reached from any of `count` sources for at most `budget`, by Dijkstra's
 * algorithm. This is a movement range or, with GRID_HEX_UNLIMITED, a distance field.
 *
 * Sources cost nothing and may be blocked. Those off the map are ignored. A negative budget reaches nothing.
 */
GRID_API uint64_t grid_hex_search_range(grid_hex_search *search, const grid_hex *sources, size_t count, int64_t budget,
                                        grid_hex *out, size_t capacity);

/**
 * Does what grid_hex_search_range() does, for travel toward the goals. The result is a flow field, in which
 * grid_hex_search_direction() gives each hex's next step toward a goal.
 *
 * Walls, and hexes that the cost array blocks, are left out unless they are goals. No step leads into a blocked goal,
 * so keep a goal open during the search.
 */
GRID_API uint64_t grid_hex_search_flow(grid_hex_search *search, const grid_hex *goals, size_t count, int64_t budget,
                                       grid_hex *out, size_t capacity);

/**
 * Does what grid_hex_search_range() does, or grid_hex_search_flow() if `toward` is true, but source `i` starts with the
 * cost `start_costs[i]` instead of 0.
 *
 * A hex's cost is then the least sum of a starting cost and a path, and the budget limits that sum. This makes maps of
 * influence, and maps to flee by. A source is ignored if its cost is negative or over the budget. A source that another
 * reaches more cheaply becomes a hex like any other. If `start_costs` is NULL, every source starts at 0.
 */
GRID_API uint64_t grid_hex_search_spread(grid_hex_search *search, const grid_hex *sources, const int64_t *start_costs,
                                         size_t count, bool toward, int64_t budget, grid_hex *out, size_t capacity);

/** @}
 * @name The latest result
 * @{ */

/** Returns the least cost that the latest search found for a hex, or -1 if it did not reach it. */
GRID_API int64_t grid_hex_search_cost(const grid_hex_search *search, grid_hex hex);

/**
 * Returns the direction, 0 to 5, of the first step from a hex toward its source, or toward its goal in a flow field. It
 * is -1 at the source or goal itself, and for a hex that the latest search did not reach.
 */
GRID_API int grid_hex_search_direction(const grid_hex_search *search, grid_hex hex);

/**
 * Returns the direction, 0 to 5, in which a unit at `hex` should step to follow the latest flow; -1 if it should stay.
 *
 * Unlike grid_hex_search_direction(), this reads the walls and costs as they are now, and `hex` need not have been
 * reached. So it serves a unit that is itself marked as a wall, and steps around units that have moved since the
 * search. It picks the neighbor through which the rest of the way is cheapest. If `hex` was reached, only neighbors
 * with a lower cost count.
 */
GRID_API int grid_hex_search_steer(const grid_hex_search *search, grid_hex hex);

/**
 * Returns which source or goal is at the other end of a hex's route, as an index into the list that the latest search
 * was given, or -1 if the hex was not reached. Asking for every hex divides the map into territories, as in a Voronoi
 * diagram. After a path, the start is source 0.
 */
GRID_API int32_t grid_hex_search_source(const grid_hex_search *search, grid_hex hex);

/**
 * Lists the latest search's path for a hex in order of travel, both ends included: from its source to it, or from it
 * to a flow's goal. Returns 0 if it was not reached. Takes time linear in the path, with no new search.
 */
GRID_API uint64_t grid_hex_search_route(const grid_hex_search *search, grid_hex hex, grid_hex *out, size_t capacity);

/**
 * Sets the bit of each hex that the latest search reached, and leaves the other bits alone. Takes time linear in the
 * hexes reached.
 */
GRID_API void grid_hex_search_mark(const grid_hex_search *search, grid_bitmap *reached);

/** @}
 * @name Sight
 * @{ */

/**
 * Finds what an eye sees. Its time follows the area in view.
 *
 * An open hex is seen if the line to it has no wall between its ends. A line that runs along sides of hexes may keep
 * to their left or to their right. So sight between open hexes is mutual, and favors no direction. A wall is seen if a
 * line to any part of it is clear. What lies off the map hides nothing. On a wrapped map, sight goes by the shortest
 * ways only.
 *
 * @param map           The map.
 * @param walls         The hexes that block sight. NULL means none.
 * @param eye           Sees its own hex, wall or not. Off the map, it sees nothing.
 * @param radius        The greatest distance seen. If negative, nothing is.
 * @param[in,out] seen  Each hex in view has its bit set, and no bit is cleared. So one bitmap can gather a whole team's
 *                      view, or all that was ever explored. It must not share memory with `walls`. To list the hexes,
 *                      use grid_bitmap_find() and grid_hex_map_from_cell().
 * @return How many bits this call set: the hexes that are newly seen.
 */
GRID_API uint64_t grid_hex_field_of_view(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye,
                                         int32_t radius, grid_bitmap *seen);

/**
 * Does what grid_hex_field_of_view() does, but only for the hexes whose centers lie in a cone, its sides included.
 *
 * The cone turns counterclockwise from `first` to `last`, which are offsets from the eye, of any length. So (0, 1) and
 * (1, -1) give the 120 degrees around direction 0. If they point the same way, the cone is a ray. If either is (0, 0),
 * it is the full circle.
 */
GRID_API uint64_t grid_hex_cone_of_view(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, int32_t radius,
                                        grid_hex first, grid_hex last, grid_bitmap *seen);

/**
 * Returns whether grid_hex_field_of_view() would see `target`, at a large enough radius.
 *
 * Takes time linear in the distance. On a wrapped map, that is for each of the shortest ways.
 */
GRID_API bool grid_hex_line_of_sight(const grid_hex_map *map, const grid_bitmap *walls, grid_hex eye, grid_hex target);

/** @}
 * @name Regions and outlines
 * @{ */

/**
 * Numbers the connected regions of the hexes whose bit in `cells` equals `value`, and returns how many there are.
 *
 * `labels` has an item for each hex of the map, and gets its region, or -1. Regions count from 0, in the order of their
 * least indices. Takes time about linear in the map.
 */
GRID_API uint64_t grid_hex_regions(const grid_hex_map *map, const grid_bitmap *cells, bool value, int32_t *labels);

/** One side of a hex, as part of an outline. */
typedef struct grid_hex_border {
    grid_hex hex;      /**< The hex inside. */
    int32_t direction; /**< Toward the hex outside, 0 to 5. grid_hex_edge_make() takes these two. */
    int32_t loop;      /**< The closed loop that it is part of, from 0. */
} grid_hex_border;

/**
 * Lists the outlines of the hexes set in `cells`, holes included, loop by loop. Reads the whole bitmap.
 *
 * Each side runs from vertex `direction` of its hex to vertex `direction + 1`, as grid_hex_vertex_make() counts them,
 * where the loop's next side begins. So loops run counterclockwise around regions and clockwise around holes. Joined
 * edges of the map are no border. The workspace serves as scratch, and keeps its result.
 */
GRID_API uint64_t grid_hex_search_outline(grid_hex_search *search, const grid_bitmap *cells, grid_hex_border *out,
                                          size_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
