/* A table of shapes finds the first generation that repeats an earlier one, and a run of one more period confirms it
   cell by cell. Beside that, a count for each short period says how long the population has kept to it. That
   heuristic is for plain rules on plain boards: under WireWorld, for one, the population never changes. */
#include "object/bounded.h"

#include <string.h>

enum { FIRST_CAPACITY = 256, LEAST_WAIT = 1024, LEAST_CYCLES = 16 };

static grid_sighting *slot_for(const grid_sightings *table, uint64_t hash)
{
    size_t i = (size_t)((hash * 0x9E3779B97F4A7C15U) >> 32) % table->count;
    while (table->items[i].age && table->items[i].seen.hash != hash) i = (i + 1) % table->count;
    return &table->items[i];
}

static bool make_room(grid_work *work, grid_bounded_watch *watch)
{
    grid_sightings old = watch->table, table = {0};
    if (watch->age < old.count / 2) return true;
    size_t slots = old.count ? 2 * old.count : FIRST_CAPACITY;
    if (!GRID_RESERVE(work, &table, slots) || !table.items) return false;
    table.count = slots;
    memset(table.items, 0, slots * sizeof *table.items);
    for (size_t i = 0; i < old.count; i++)
        if (old.items[i].age) *slot_for(&table, old.items[i].seen.hash) = old.items[i];
    GRID_FREE(work, &old);
    watch->table = table;
    return true;
}

static void confirm(grid_work *work, const grid_life *life, grid_sighting earlier, grid_sighting now, grid_fate *fate)
{
    uint64_t period = now.age - earlier.age;
    grid_cell move = grid_shape_move(life, earlier.seen.anchor, now.seen.anchor);
    grid_life *later = grid_work_copy(work, life);
    if (grid_work_run(work, later, period) && grid_shape_is_moved(life, later, move))
        *fate = (grid_fate){GRID_STABILITY_EXACT, grid_life_generation(life) - period, period, move.x, move.y, 0};
    grid_life_destroy(later);
}

/* The longer a pattern took to calm down, the farther its gliders may fly and still hit something. They may also have
   to cross the board. */
static uint64_t wait_for(uint64_t period, uint64_t unsettled, grid_board board)
{
    uint64_t crossing = 4 * ((uint64_t)board.width + (uint64_t)board.height);
    return LEAST_WAIT + LEAST_CYCLES * period + unsettled / 4 + crossing;
}

static void follow_population(grid_bounded_watch *watch, const grid_life *life, grid_fate *fate)
{
    uint64_t population = grid_life_population(life), generation = grid_life_generation(life);
    grid_board board = grid_life_board(life);
    for (uint64_t period = 1; period <= GRID_MAX_POPULATION_PERIOD && period < watch->age; period++) {
        bool same = watch->populations[(watch->age - period) % GRID_MAX_POPULATION_PERIOD] == population;
        uint64_t streak = watch->streaks[period] = same ? watch->streaks[period] + 1 : 0;
        if (fate->stability == GRID_STABILITY_NONE && streak >= wait_for(period, watch->age - streak, board))
            *fate = (grid_fate){GRID_STABILITY_POPULATION, generation - streak + 1 - period, period, 0, 0, 0};
    }
    watch->populations[watch->age % GRID_MAX_POPULATION_PERIOD] = population;
}

/* Records nothing unless it gets to the end, so it can be tried again. */
static void observe(grid_work *work, grid_bounded_watch *watch, const grid_life *life, grid_fate *fate)
{
    size_t words = grid_shape_scratch_words(life);
    if (!GRID_RESERVE(work, &watch->scratch, words) || !make_room(work, watch)) return;
    grid_sighting now = {grid_shape_of(life, watch->scratch.items), watch->age + 1};
    grid_sighting *slot = slot_for(&watch->table, now.seen.hash);
    if (slot->age) confirm(work, life, *slot, now, fate);
    if (!grid_work_ok(work)) return;
    *slot = now;
    watch->age = now.age;
    watch->anchor = now.seen.anchor;
    watch->is_current = true;
    if (grid_is_plain_life(life)) follow_population(watch, life, fate);
}

void grid_bounded_watch_run(grid_work *work, grid_bounded_watch *watch, grid_life *life, uint64_t generations,
                            grid_fate *fate)
{
    grid_board board = grid_life_board(life);
    uint64_t effort =
        32 + (uint64_t)board.width * (uint64_t)board.height / 512 * (uint64_t)grid_rule_layers(work->rule);
    if (!watch->is_current) observe(work, watch, life, fate);
    for (; generations > 0 && fate->stability == GRID_STABILITY_NONE && grid_work_spend(work, effort); generations--) {
        if (!grid_work_check(work, grid_life_advance(life, 1))) return;
        watch->is_current = false;
        observe(work, watch, life, fate);
    }
}

void grid_bounded_watch_release(grid_work *work, grid_bounded_watch *watch)
{
    GRID_FREE(work, &watch->table);
    GRID_FREE(work, &watch->scratch);
}
