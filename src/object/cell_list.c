/* Making, running and comparing lists of cells. */
#include "object/cell_list.h"

#include "core/bits.h"
#include "life/exposed.h"

#include <string.h>

void grid_cell_list_assign(grid_work *work, grid_cell_list *list, grid_cell_span cells)
{
    list->count = 0;
    if (cells.count == 0 || !GRID_RESERVE(work, list, cells.count)) return;
    memcpy(list->items, cells.items, cells.count * sizeof *cells.items);
    list->count = cells.count;
}

void grid_cell_list_add_word(grid_work *work, grid_cell_list *list, int64_t x, int64_t y, uint64_t word)
{
    while (word && GRID_PUSH(work, list, (grid_cell){x + grid_lowest_bit(word), y})) word &= word - 1;
}

typedef struct collector {
    grid_work *work;
    grid_cell_list *list;
} collector;

static grid_status collect(void *context, int64_t x, int64_t y, const uint64_t *words, size_t count)
{
    const collector *into = context;
    for (size_t i = 0; i < count; i++)
        grid_cell_list_add_word(into->work, into->list, x + 64 * (int64_t)i, y, words[i]);
    return into->work->status;
}

void grid_cell_list_from_life(grid_work *work, grid_cell_list *list, const grid_life *life)
{
    list->count = 0;
    grid_work_check(work, grid_life_scan(life, &work->allocator, collect, &(collector){work, list}));
}

void grid_cell_list_unite(grid_work *work, grid_cell_list *list, grid_cell_span a, grid_cell_span b)
{
    list->count = 0;
    if (!GRID_RESERVE(work, list, a.count + b.count)) return;
    size_t i = 0, j = 0;
    while (i < a.count || j < b.count) {
        bool from_a = j == b.count || (i < a.count && !grid_cell_is_before(b.items[j], a.items[i]));
        bool from_b = i == a.count || (j < b.count && !grid_cell_is_before(a.items[i], b.items[j]));
        list->items[list->count++] = from_a ? a.items[i] : b.items[j];
        i += from_a, j += from_b;
    }
}

bool grid_sweep_start_row(grid_sweep *sweep)
{
    const grid_cell *cells = sweep->cells.items;
    size_t count = sweep->cells.count, i = sweep->first;
    bool begun = sweep->end[2] > 0;
    while (begun && i < count && cells[i].y < sweep->center.y) i++;
    if (i == count) return false;
    sweep->first = i;
    sweep->center.y = begun ? grid_max(sweep->center.y + 1, cells[i].y - 1) : cells[i].y - 1;
    for (int row = 0; row < 3; row++) {
        sweep->next[row] = i;
        while (i < count && cells[i].y == sweep->center.y + row - 1) i++;
        sweep->end[row] = i;
    }
    return true;
}

bool grid_cell_list_step(grid_work *work, grid_cell_list *list, grid_cell_list *spare)
{
    grid_cell_list next = *spare;
    next.count = 0;
    for (grid_sweep sweep = {.cells = grid_span_of(list)}; grid_sweep_next(&sweep);)
        if (grid_block_lives(work->rule, sweep.block) && !GRID_PUSH(work, &next, sweep.center)) break;
    *spare = *list;
    *list = next;
    return grid_work_spend(work, next.count + 1);
}

void grid_cell_list_at(grid_work *work, grid_cell_list *list, grid_cell_span cells, const grid_cycle *cycle,
                       uint64_t generations, bool backward)
{
    /* Unsigned numbers wrap, so a ship that is traced back past the plane's end is merely somewhere else. */
    uint64_t laps = generations / cycle->period, phase = generations % cycle->period;
    if (backward) {
        laps = 0 - laps - (phase > 0);
        phase = (cycle->period - phase) % cycle->period;
    }
    grid_cell_list spare = {0};
    grid_cell_list_assign(work, list, cells);
    while (phase > 0 && grid_cell_list_step(work, list, &spare)) phase--;
    GRID_FREE(work, &spare);
    for (size_t i = 0; i < list->count; i++) {
        list->items[i].x = (int64_t)((uint64_t)list->items[i].x + laps * (uint64_t)cycle->move.x);
        list->items[i].y = (int64_t)((uint64_t)list->items[i].y + laps * (uint64_t)cycle->move.y);
    }
}

void grid_cell_list_group(grid_work *work, grid_cell_list *list, const uint32_t *labels, size_t limit,
                          grid_numbers *ends)
{
    grid_cell_list grouped = {0};
    ends->count = 0;
    if (list->count == 0 || !GRID_RESERVE(work, ends, limit) || !GRID_RESERVE(work, &grouped, list->count)) return;
    uint32_t *places = memset(ends->items, 0, limit * sizeof *places), total = 0;
    for (size_t i = 0; i < list->count; i++) places[labels[i]]++;
    for (size_t label = 0; label < limit; label++) {
        uint32_t size = places[label];
        places[label] = total;
        total += size;
    }
    for (size_t i = 0; i < list->count; i++) grouped.items[places[labels[i]]++] = list->items[i];
    for (size_t label = 0; label < limit; label++)
        if (places[label] > (ends->count ? places[ends->count - 1] : 0)) places[ends->count++] = places[label];
    grouped.count = list->count;
    GRID_FREE(work, list);
    *list = grouped;
}

/* Cells at the two ends of the plane are a little more than INT64_MAX apart. */
static int64_t extent(int64_t first, int64_t last)
{
    uint64_t size = (uint64_t)last - (uint64_t)first + 1;
    return size > INT64_MAX ? INT64_MAX : (int64_t)size;
}

grid_rect grid_span_bounds(grid_cell_span cells)
{
    if (cells.count == 0) return (grid_rect){0, 0, 0, 0};
    int64_t left = cells.items[0].x, right = left, top = cells.items[0].y;
    for (size_t i = 1; i < cells.count; i++) {
        left = grid_min(left, cells.items[i].x);
        right = grid_max(right, cells.items[i].x);
    }
    return (grid_rect){left, top, extent(left, right), extent(top, cells.items[cells.count - 1].y)};
}

static grid_rect around_both(grid_rect a, grid_rect b)
{
    int64_t x = grid_min(a.x, b.x), y = grid_min(a.y, b.y);
    return (grid_rect){x, y, extent(x, grid_max(a.x + a.width, b.x + b.width) - 1),
                       extent(y, grid_max(a.y + a.height, b.y + b.height) - 1)};
}

static bool is_moved(grid_cell_span before, grid_cell_span after, grid_cell move)
{
    if (before.count != after.count) return false;
    for (size_t i = 0; i < before.count; i++)
        if (after.items[i].x - move.x != before.items[i].x || after.items[i].y - move.y != before.items[i].y)
            return false;
    return true;
}

bool grid_spans_have_one_shape(grid_cell_span a, grid_cell_span b)
{
    return is_moved(a, b, (grid_cell){b.items[0].x - a.items[0].x, b.items[0].y - a.items[0].y});
}

grid_cycle grid_span_cycle(grid_work *work, grid_cell_span cells, uint64_t limit)
{
    grid_cycle cycle = {.period = cells.count == 0, .hull = grid_span_bounds(cells)};
    grid_cell_list now = {0}, spare = {0};
    grid_cell_list_assign(work, &now, cells);
    for (uint64_t age = 1; age <= limit && cycle.period == 0; age++) {
        if (!grid_cell_list_step(work, &now, &spare) || now.count == 0 || now.count > GRID_OBJECT_MAX_POPULATION) break;
        cycle.hull = around_both(cycle.hull, grid_span_bounds(grid_span_of(&now)));
        grid_cell move = {now.items[0].x - cells.items[0].x, now.items[0].y - cells.items[0].y};
        if (is_moved(cells, grid_span_of(&now), move)) cycle.period = age, cycle.move = move;
    }
    GRID_FREE(work, &now);
    GRID_FREE(work, &spare);
    return cycle;
}
