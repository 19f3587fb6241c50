/* A cheapest path between two hexes.

   Where the distance proves a poor guide, a path is sought from both ends, as two small searches cover less ground than
   one large one. A flow spreads from the goal until it is halfway, then a search from the start meets it. Each steers
   by the mean of "near the other end" and "far from my own", so a hex's two estimates have the same sum everywhere. */
#include "hex/search_run.h"

/* With no more hexes than this, no cost from the start reaches GRID_FAR_SIDE. */
#define TWO_ENDED_MAX_HEXES (GRID_FAR_SIDE >> 31)

/* The distance is a poor guide once keys have risen by this fraction of the first. */
enum { POOR_GUIDE_DIVISOR = 4 };

/* A shorter path is not worth starting over for. */
enum { TWO_ENDED_MIN_DISTANCE = 12 };

/* The key that the hexes of a batch share. It must have some. */
static uint64_t batch_key(const grid_hex_search *search, const grid_query *ask, const grid_batch *work)
{
    grid_axial hex = grid_map_axial(&search->map, grid_search_cell(search, work->places[0]));
    return grid_label_cost(work->labels[0]) + grid_search_estimate(search, ask, hex);
}

/* Searches from the start alone. False, with nothing reached, if the distance proves a poor guide. */
static bool run_while_guided(grid_hex_search *search, grid_query *ask, grid_hex from, int64_t distance)
{
    uint64_t first_key = (uint64_t)(distance * search->least_cost);
    uint64_t last_key = first_key + first_key / POOR_GUIDE_DIVISOR;
    grid_search_add_source(search, ask, from, 0);
    bool guided = true;
    grid_batch work;
    while (guided && grid_search_settle(search, ask, &work)) {
        guided = work.count == 0 || batch_key(search, ask, &work) <= last_key;
        if (guided) grid_search_expand(search, ask, &work);
    }
    grid_search_forget_pending(search);
    if (!guided) grid_search_forget_result(search);
    return guided;
}

static grid_query aim(const grid_hex_search *search, grid_cell goal)
{
    grid_query ask = {
        .budget = GRID_HEX_UNLIMITED, .goal = grid_search_index(search, goal), .far_label = GRID_LABEL_UNREACHED};
    ask.goal_copy_count = grid_map_shifts(&search->map, ask.goal_copies);
    for (int i = 0; i < ask.goal_copy_count; i++)
        ask.goal_copies[i] = grid_axial_move(ask.goal_copies[i], grid_map_axial(&search->map, goal), 1);
    return ask;
}

/* Spreads a flow from the goal until it is halfway to the start, and gives how far its keys rose. False if it dries up
   first, so that there is no path. */
static bool flow_halfway(grid_hex_search *search, grid_cell start, grid_cell goal, int64_t distance, uint64_t *excess)
{
    grid_query ask = aim(search, start);
    ask.origin = grid_map_axial(&search->map, goal);
    ask.span = distance + 1;
    search->flowing = true;
    grid_search_add_source(search, &ask, grid_map_hex(&search->map, goal), GRID_FAR_SIDE);

    uint64_t first_key = GRID_FAR_SIDE + (uint64_t)(distance * search->least_cost);
    uint64_t near = (uint64_t)(distance / 2 * search->least_cost); /* the estimate halfway */
    bool halfway = false;
    grid_batch work;
    while (!halfway && grid_search_settle(search, &ask, &work)) {
        if (work.count == 0) continue;
        uint64_t key = batch_key(search, &ask, &work);
        *excess = key - first_key;
        for (size_t i = 0; i < work.count; i++) halfway |= key - grid_label_cost(work.labels[i]) <= near;
        if (!halfway) grid_search_expand(search, &ask, &work);
    }
    grid_search_forget_pending(search);
    search->flowing = false;
    return halfway;
}

/* Relabels the flow's path from the meeting to the goal as if the search from the start had gone on along it. */
static void join_halves(grid_hex_search *search, const grid_query *ask)
{
    grid_cell cell = grid_search_cell(search, ask->meeting);
    for (uint64_t back = ask->best_label & GRID_LABEL_DIRECTION;;) {
        uint64_t *label = &search->labels[grid_search_index(search, cell)];
        uint64_t rest = grid_label_cost(*label) - GRID_FAR_SIDE;
        int onward = (int)(*label & GRID_LABEL_DIRECTION);
        *label = (ask->best_total - rest) << GRID_LABEL_COST_SHIFT | back;
        if (onward == GRID_LABEL_SOURCE) return;
        grid_map_step(&search->map, cell, onward, &cell);
        back = grid_search_opposite(onward);
    }
}

/* The flow's other hexes have no known cost from the start, so they count as not reached. */
static void forget_flow(grid_hex_search *search, size_t flow_count)
{
    for (size_t i = flow_count; i-- > 0;) {
        uint64_t *label = &search->labels[grid_search_index_at(search, search->reached[i])];
        if (grid_label_cost(*label) < GRID_FAR_SIDE) continue;
        *label = GRID_LABEL_UNREACHED;
        search->reached[i] = search->reached[--search->reached_count];
    }
}

static void run_from_both_ends(grid_hex_search *search, grid_query *ask, grid_cell start, grid_cell goal,
                               int64_t distance)
{
    if (!flow_halfway(search, start, goal, distance, &ask->far_excess)) ask->budget = 0;
    size_t flow_count = search->reached_count;
    ask->origin = grid_map_axial(&search->map, start);
    ask->span = distance;
    ask->far_label = GRID_FAR_SIDE << GRID_LABEL_COST_SHIFT;
    ask->best_total = UINT64_MAX;
    grid_hex from = grid_map_hex(&search->map, start);
    grid_search_run(search, ask, &from, 1);
    if (ask->best_total != UINT64_MAX) join_halves(search, ask);
    forget_flow(search, flow_count);
}

/* A callback may need the cost so far, which a flow does not know. */
static bool suits_both_ends(const grid_hex_search *search, int64_t distance)
{
    return distance >= TWO_ENDED_MIN_DISTANCE && !search->cost_callback && search->map.wrap == GRID_HEX_WRAP_NONE &&
           (uint64_t)search->map.count <= TWO_ENDED_MAX_HEXES;
}

uint64_t grid_hex_search_path(grid_hex_search *search, grid_hex from, grid_hex to, grid_hex *out, size_t capacity)
{
    grid_search_forget_result(search);
    search->flowing = false;
    grid_cell start, goal;
    if (!grid_map_find(&search->map, from, &start) || !grid_map_find(&search->map, to, &goal)) return 0;
    grid_query ask = aim(search, goal);
    if (grid_search_entry_cost(search, goal) <= GRID_HEX_BLOCKED) ask.budget = 0; /* spares a search of the whole map */
    int64_t distance = grid_axial_distance(grid_axial_of(from), grid_axial_of(to));
    if (ask.budget == 0 || !suits_both_ends(search, distance))
        grid_search_run(search, &ask, &from, 1);
    else if (!run_while_guided(search, &ask, from, distance))
        run_from_both_ends(search, &ask, start, goal, distance);
    return grid_hex_search_route(search, to, out, capacity);
}
