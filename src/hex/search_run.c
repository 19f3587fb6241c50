/* Starting, settling and ending a search. With no goal, that gives a range or a flow. */
#include "hex/search_run.h"

/* A batch gains a hex for each BATCH_GROWTH reached, so a search across open ground still runs straight to its goal. */
enum { BATCH_GROWTH = 128 };

void grid_search_forget_result(grid_hex_search *search)
{
    enum { SWEEP_SPEEDUP = 16 }; /* of writing labels in order over writing them here and there */
    size_t count = (size_t)search->map.count;
    if (search->reached_count > count / SWEEP_SPEEDUP) {
        memset(search->labels, UINT8_MAX, count * sizeof *search->labels);
    } else {
        for (size_t i = 0; i < search->reached_count; i++)
            search->labels[grid_search_index_at(search, search->reached[i])] = GRID_LABEL_UNREACHED;
    }
    search->reached_count = 0;
}

void grid_search_forget_pending(grid_hex_search *search)
{
    for (uint32_t entry = 1; entry <= search->queue.used; entry++) {
        uint64_t *label = &search->labels[grid_search_index_at(search, search->queue.entries[entry].item)];
        if (*label & GRID_LABEL_PENDING) *label = GRID_LABEL_UNREACHED;
    }
    grid_queue_clear(&search->queue);
}

void grid_search_add_source(grid_hex_search *search, const grid_query *ask, grid_hex hex, uint64_t cost)
{
    grid_cell cell;
    if (!grid_map_find(&search->map, hex, &cell)) return;
    uint64_t *label = &search->labels[grid_search_index(search, cell)];
    if (*label != GRID_LABEL_UNREACHED) return;
    *label = cost << GRID_LABEL_COST_SHIFT | GRID_LABEL_PENDING | GRID_LABEL_SOURCE;
    grid_place place = grid_search_place(search, cell);
    grid_queue_push(&search->queue, cost + grid_search_estimate(search, ask, grid_map_axial(&search->map, cell)),
                    place);
}

bool grid_search_settle(grid_hex_search *search, const grid_query *ask, grid_batch *work)
{
    size_t most = (size_t)grid_min(GRID_MAX_BATCH, 1 + (int64_t)search->reached_count / BATCH_GROWTH);
    size_t taken = grid_queue_take(&search->queue, work->places, most), count = 0;
    bool arrived = false;
    for (size_t i = 0; i < taken; i++) {
        size_t index = grid_search_index_at(search, work->places[i]);
        work->labels[i] = search->labels[index];
        search->labels[index] &= ~(uint64_t)GRID_LABEL_PENDING;
        arrived |= index == ask->goal;
    }
    for (size_t i = 0; i < taken; i++) {
        uint64_t label = work->labels[i];
        work->places[count] = work->places[i];
        work->labels[count] = label;
        count += (label & GRID_LABEL_PENDING) != 0; /* else a cheaper entry came first */
    }
    memcpy(search->reached + search->reached_count, work->places, count * sizeof *work->places);
    search->reached_count += count;
    work->count = count;
    return taken > 0 && !arrived;
}

void grid_search_run(grid_hex_search *search, grid_query *ask, const grid_hex *sources, size_t count)
{
    for (size_t i = 0; i < count; i++) grid_search_add_source(search, ask, sources[i], 0);
    grid_batch work;
    while (grid_search_settle(search, ask, &work)) grid_search_expand(search, ask, &work);
    grid_search_forget_pending(search);
}

static uint64_t spread(grid_hex_search *search, const grid_hex *sources, size_t count, int64_t budget, grid_hex *out,
                       size_t capacity)
{
    grid_query ask = {.budget = (uint64_t)budget, .goal = GRID_NO_GOAL, .far_label = GRID_LABEL_UNREACHED};
    grid_search_forget_result(search);
    grid_search_run(search, &ask, sources, budget < 0 ? 0 : count);
    for (size_t i = 0; i < search->reached_count && i < capacity; i++)
        out[i] = grid_map_hex(&search->map, grid_search_cell(search, search->reached[i]));
    return search->reached_count;
}

uint64_t grid_hex_search_range(grid_hex_search *search, const grid_hex *sources, size_t count, int64_t budget,
                               grid_hex *out, size_t capacity)
{
    search->flowing = false;
    return spread(search, sources, count, budget, out, capacity);
}

uint64_t grid_hex_search_flow(grid_hex_search *search, const grid_hex *goals, size_t count, int64_t budget,
                              grid_hex *out, size_t capacity)
{
    search->flowing = true;
    return spread(search, goals, count, budget, out, capacity);
}
