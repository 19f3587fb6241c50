/* A cheapest path to a goal, or to somewhere near it. Three methods are tried, the quickest first.

   1. The straight line. If it costs no more than the estimate, no path can be cheaper, and nothing is searched.
   2. The lattice's shortcut, which applies only under some rules of movement.
   3. A*, which serves under all of them.

   Open ground has a great many cheapest paths, and a search tends to find one with a single bend, far from the line.
   That looks wrong in a game. So after a search the line is tried again, and it replaces the path if it costs the
   same. */
#include "search/search.h"

/* How far around a blocked target an approach looks for the nearest open cell, before it starts. */
enum { MAX_BLOCKED_RADIUS = 8 };

/* Where a walk along a line has got to. */
typedef struct walker {
    grid_straight line;
    grid_cell cell;
    uint64_t label;
} walker;

/* Takes one of the line's two directions, if the line has a step left in it and the rules allow that step. */
static bool try_step(const grid_search *search, walker *w, int which)
{
    const grid_lattice *lattice = search->lattice;
    int direction = w->line.directions[which];
    grid_cell next;
    if (w->line.counts[which] == 0 || !lattice->step(search, w->cell, direction, &next)) return false;
    uint64_t so_far = grid_label_cost(w->label), price = lattice->price(search, w->cell, direction, next, so_far);
    if (price == GRID_NO_STEP || so_far + price > search->query.budget) return false;
    w->line.counts[which]--;
    w->line.error += w->line.rise - which * w->line.run;
    w->cell = next;
    w->label = grid_label(so_far + price, grid_opposite(direction, lattice->sides));
    return true;
}

/* Walks the line from `start` until it is `within` steps of `end`. If that walk costs exactly `cost`, it becomes the
   result. Where a step is blocked, or leaves the map at a ragged edge, the walk takes the line's other direction
   instead, and returns to the line later. */
static bool adopt_line(grid_search *search, grid_cell start, grid_cell end, int64_t within, uint64_t cost)
{
    walker w = {search->lattice->straight(search, start, end), start, grid_label(0, GRID_LABEL_SOURCE)};
    grid_queue_entry *draft = grid_search_draft(search);
    size_t length = 0;
    for (;;) {
        draft[length++] = (grid_queue_entry){.key = w.label, .item = grid_cell_place(search, w.cell)};
        if (w.line.counts[0] + w.line.counts[1] <= within) break;
        int due = w.line.error + w.line.rise >= 0;
        if (!try_step(search, &w, due) && !try_step(search, &w, !due)) return false;
        /* A callback's price may depend on the cost so far, so a dearer way through this cell could still end at the
           same total. Such a walk is refused, because the label of each cell on a path must hold that cell's least
           cost. */
        uint64_t least = (uint64_t)grid_min((int64_t)cost, (int64_t)grid_label_cost(grid_search_label(search, w.cell)));
        if (grid_label_cost(w.label) > least) return false;
    }
    if (grid_label_cost(w.label) != cost) return false;
    grid_search_adopt(search, length);
    return true;
}

static grid_cell last_reached(const grid_search *search)
{
    return grid_place_cell(search, search->reached[search->reached_count - 1]);
}

/* Runs A*, and returns whether it arrived. It has arrived when a cell's cost equals its key, because the estimate is 0
   only where a path may end. */
static bool run_to_goal(grid_search *search, grid_cell start, grid_cell *end)
{
    grid_search_offer(search, grid_cell_index(search, start), grid_cell_place(search, start),
                      grid_label(0, GRID_LABEL_SOURCE), search->lattice->estimate(search, start));
    bool arrived = false;
    grid_batch work;
    while (!arrived && grid_search_settle(search, &work)) {
        for (size_t i = 0; i < work.count && !arrived; i++) {
            arrived = grid_label_cost(work.labels[i]) == work.key;
            if (arrived) *end = grid_place_cell(search, work.places[i]);
        }
        if (!arrived) search->lattice->expand(search, &work);
    }
    grid_search_forget_pending(search);
    return arrived;
}

/* The reached cell that is nearest the goal, and of those the cheapest. */
static grid_cell nearest_reached(const grid_search *search)
{
    grid_cell best = {0, 0};
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < search->reached_count; i++) {
        grid_cell cell = grid_place_cell(search, search->reached[i]);
        int64_t distance = search->lattice->distance(search, cell, search->query.goal);
        if (distance > least) continue;
        if (distance == least && grid_search_label(search, cell) >= grid_search_label(search, best)) continue;
        best = cell;
        least = distance;
    }
    return best;
}

/* Lists a path for the query. If the goal cannot be reached, it lists the path to the nearest cell that can when
   `or_nearest` is set, and otherwise nothing. */
static size_t find_path(grid_search *search, grid_cell start, bool or_nearest, void *out, size_t capacity)
{
    const grid_lattice *lattice = search->lattice;
    lattice->aim(search);
    if (adopt_line(search, start, search->query.goal, search->query.within, lattice->estimate(search, start)))
        return grid_search_list_reached(search, out, capacity);

    grid_outcome outcome = lattice->shortcut(search, start);
    if (outcome == GRID_PATH_IMPOSSIBLE && !or_nearest) return 0;
    grid_cell end = start;
    if (outcome == GRID_PATH_FOUND) {
        end = last_reached(search);
    } else if (!run_to_goal(search, start, &end)) {
        if (!or_nearest) return 0;
        end = nearest_reached(search);
    }
    adopt_line(search, start, end, 0, grid_label_cost(grid_search_label(search, end)));
    return grid_search_list_route(search, end, out, capacity);
}

/* Forgets the last result, and starts a query. False if either end is off the map. */
static bool begin(grid_search *search, const void *from, const void *to, grid_cell *start)
{
    grid_search_forget_result(search);
    search->query = (grid_query){.budget = GRID_SEARCH_MAX_COST, .has_goal = true};
    return search->lattice->load(search, from, 0, start) && search->lattice->load(search, to, 0, &search->query.goal);
}

uint64_t grid_search_path(grid_search *search, const void *from, const void *to, void *out, size_t capacity)
{
    grid_cell start;
    if (!begin(search, from, to, &start)) return 0;
    /* No step may enter a blocked goal. A budget of 0 makes the search give up at once, instead of flooding the map,
       and still finds the path of one cell when the start is the goal. */
    if (grid_search_entry_cost(search, search->query.goal) < 1) search->query.budget = 0;
    return find_path(search, start, false, out, capacity);
}

/* Returns the distance from the goal to the nearest open cell, but at most MAX_BLOCKED_RADIUS + 1. An approach that
   asked to get nearer than that would flood the whole map to learn that it cannot. This is a breadth-first search
   through the blocked cells, which borrows the labels to mark them. */
static int64_t blocked_radius(grid_search *search)
{
    int64_t radius = 0;
    grid_cell goal = search->query.goal;
    search->reached[search->reached_count++] = grid_cell_place(search, goal);
    search->labels[grid_cell_index(search, goal)] = grid_label(0, GRID_LABEL_SOURCE);
    for (size_t i = 0; i < search->reached_count; i++) {
        grid_cell cell = grid_place_cell(search, search->reached[i]), next;
        radius = (int64_t)grid_label_cost(grid_search_label(search, cell));
        if (radius > MAX_BLOCKED_RADIUS || grid_search_entry_cost(search, cell) >= 1) break;
        for (int side = 0; side < search->lattice->sides; side++) {
            if (!search->lattice->step(search, cell, side, &next)) continue;
            if (grid_search_label(search, next) != GRID_LABEL_UNREACHED) continue;
            search->reached[search->reached_count++] = grid_cell_place(search, next);
            search->labels[grid_cell_index(search, next)] = grid_label((uint64_t)radius + 1, GRID_LABEL_SOURCE);
        }
    }
    grid_search_forget_result(search);
    return radius;
}

uint64_t grid_search_approach(grid_search *search, const void *from, const void *target, int32_t within, int64_t budget,
                              void *out, size_t capacity)
{
    grid_cell start;
    if (!begin(search, from, target, &start) || within < 0 || budget < 0) return 0;
    search->query.budget = grid_search_budget(budget);
    search->query.within = grid_max(within, blocked_radius(search));
    return find_path(search, start, true, out, capacity);
}
