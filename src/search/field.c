/* A search with no goal, from any number of sources: a movement range, a flow field, or a map of influence.

   This is Dijkstra's algorithm, with all the sources queued at the start. So one pass finds every cell's cost from its
   nearest source. A flow field is the same search with each step priced in reverse, since travel is toward the sources.
   Cells are listed as they are settled, which puts the cheapest first. */
#include "search/search.h"

/* The caller may list a cell many times, but the queue has room for only one entry for each source. So each cell first
   gets the least of its starting costs, and is queued afterward. */
static void add_sources(grid_search *search, const void *sources, const int64_t *start_costs, size_t count)
{
    size_t distinct = 0; /* the distinct sources wait in `reached`, which is unused until the first batch */
    for (size_t i = 0; i < count; i++) {
        uint64_t cost = start_costs ? (uint64_t)start_costs[i] : 0; /* a negative one is over every budget */
        grid_cell cell;
        if (cost > search->query.budget || !search->lattice->load(search, sources, i, &cell)) continue;
        size_t index = grid_cell_index(search, cell);
        if (cost >= grid_label_cost(search->labels[index])) continue;
        if (search->labels[index] == GRID_LABEL_UNREACHED) search->reached[distinct++] = grid_cell_place(search, cell);
        search->labels[index] = grid_label(cost, GRID_LABEL_SOURCE);
        search->origins[index] = (uint32_t)grid_min((int64_t)i, INT32_MAX);
    }
    for (size_t i = 0; i < distinct; i++) {
        size_t index = grid_place_index(search, search->reached[i]);
        uint64_t label = search->labels[index];
        grid_search_offer(search, index, search->reached[i], label, grid_label_cost(label));
    }
}

uint64_t grid_search_spread(grid_search *search, const void *sources, const int64_t *start_costs, size_t count,
                            bool toward, int64_t budget, void *out, size_t capacity)
{
    grid_search_forget_result(search);
    if (budget < 0) return 0;
    search->query = (grid_query){.budget = grid_search_budget(budget), .flowing = toward};
    search->has_origins = count > 1;
    add_sources(search, sources, start_costs, count);
    grid_batch work;
    while (grid_search_settle(search, &work)) search->lattice->expand(search, &work);
    grid_queue_clear(&search->queue);
    return grid_search_list_reached(search, out, capacity);
}
