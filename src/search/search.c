/* The workspace's memory and settings, and the steps that every search is made of. search.h explains the method. */
#include "search/search.h"

#include "core/memory.h"

/* The most entries that the queue can hold at once. Each source queues one entry at most, and so does each pair of
   neighbors once one of the two is settled. Each settled cell has given up an entry. So with s cells settled, the queue
   holds at most count + min(s, count / 2) * sides - s entries, which is greatest when s is half of `count`. */
static uint32_t queue_capacity(int64_t count, int sides)
{
    return (uint32_t)((count * (sides + 1) + 1) / 2);
}

bool grid_search_init(grid_search *search, const grid_lattice *lattice, const grid_allocator *allocator, int64_t width,
                      int64_t height, int64_t count)
{
    GRID_ASSERT(count >= 1 && count <= GRID_SEARCH_MAX_CELLS);
    *search = (grid_search){.lattice = lattice,
                            .allocator = *allocator,
                            .count = count,
                            .height = height,
                            .x_bits = grid_highest_bit((uint64_t)width) + 1,
                            .least_cost = 1,
                            .queue = {.capacity = queue_capacity(count, lattice->sides)}};
    search->row_bases = GRID_NEW(allocator, int32_t, (uint64_t)height);
    search->labels = GRID_NEW(allocator, uint64_t, (uint64_t)count);
    search->reached = GRID_NEW(allocator, grid_place, (uint64_t)count);
    search->origins = GRID_NEW(allocator, uint32_t, (uint64_t)count);
    search->queue.entries = GRID_NEW(allocator, grid_queue_entry, search->queue.capacity + 1);
    if (!search->row_bases || !search->labels || !search->reached || !search->origins || !search->queue.entries)
        return false;
    memset(search->labels, UINT8_MAX, (size_t)count * sizeof *search->labels);
    return true;
}

void grid_search_release(grid_search *search)
{
    const grid_allocator *allocator = &search->allocator;
    GRID_DELETE(allocator, int32_t, search->row_bases, (uint64_t)search->height);
    GRID_DELETE(allocator, uint64_t, search->labels, (uint64_t)search->count);
    GRID_DELETE(allocator, grid_place, search->reached, (uint64_t)search->count);
    GRID_DELETE(allocator, uint32_t, search->origins, (uint64_t)search->count);
    GRID_DELETE(allocator, grid_queue_entry, search->queue.entries, search->queue.capacity + 1);
}

void grid_search_set_walls(grid_search *search, const grid_bitmap *walls)
{
    search->walls = walls ? *walls : (grid_bitmap){0};
}

grid_status grid_search_set_cost_floor(grid_search *search, int32_t cost)
{
    if (cost < 1) return GRID_ERR_ARGUMENT;
    search->least_cost = cost;
    return GRID_OK;
}

void grid_search_forget_result(grid_search *search)
{
    enum { SWEEP_SPEEDUP = 16 }; /* clearing a label by memset is about this much faster than seeking it */
    size_t count = (size_t)search->count;
    if (search->reached_count > count / SWEEP_SPEEDUP) {
        memset(search->labels, UINT8_MAX, count * sizeof *search->labels);
    } else {
        for (size_t i = 0; i < search->reached_count; i++)
            search->labels[grid_place_index(search, search->reached[i])] = GRID_LABEL_UNREACHED;
    }
    search->reached_count = 0;
    search->is_one_path = search->has_origins = false;
}

bool grid_search_settle(grid_search *search, grid_batch *work)
{
    size_t taken = grid_queue_take(&search->queue, work->places, grid_batch_size(search->reached_count)), count = 0;
    for (size_t i = 0; i < taken; i++) {
        uint64_t *label = &search->labels[grid_place_index(search, work->places[i])];
        work->labels[i] = *label;
        *label &= ~(uint64_t)GRID_LABEL_PENDING;
    }
    for (size_t i = 0; i < taken; i++) {
        uint64_t label = work->labels[i];
        work->places[count] = work->places[i];
        work->labels[count] = label & ~(uint64_t)GRID_LABEL_PENDING;
        count += (label & GRID_LABEL_PENDING) != 0; /* if not, a cheaper entry has settled the cell already */
    }
    GRID_ASSERT(search->reached_count + count <= (size_t)search->count);
    memcpy(search->reached + search->reached_count, work->places, count * sizeof *work->places);
    search->reached_count += count;
    work->key = search->queue.floor;
    work->count = count;
    return taken > 0;
}

void grid_search_forget_pending(grid_search *search)
{
    for (uint32_t entry = 1; entry <= search->queue.used; entry++) {
        uint64_t *label = &search->labels[grid_place_index(search, search->queue.entries[entry].item)];
        *label |= *label & GRID_LABEL_PENDING ? GRID_LABEL_UNREACHED : 0;
    }
    grid_queue_clear(&search->queue);
}

void grid_search_adopt(grid_search *search, size_t length)
{
    const grid_queue_entry *draft = grid_search_draft(search);
    GRID_ASSERT(length >= 1 && length <= (size_t)search->count);
    GRID_ASSERT(draft[0].key == grid_label(0, GRID_LABEL_SOURCE));
    grid_search_forget_result(search);
    for (size_t i = 0; i < length; i++) {
        search->reached[i] = draft[i].item;
        search->labels[grid_place_index(search, draft[i].item)] = draft[i].key;
    }
    search->reached_count = length;
    search->is_one_path = true;
}
