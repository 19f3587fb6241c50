/* The plane's own watch (plane.c) takes a pattern apart, which it can do only under a plain rule with a dead
   background. This one knows nothing of the rule, and asks only whether the whole board comes back, perhaps moved.

   The board runs freely between looks, which come a quarter of its age apart. A look runs a copy for a share of the
   age, one generation at a time, and compares each with the board, cell by cell. A look is skipped while the population
   is the greatest yet, so a pattern that keeps growing costs nothing extra.

   Cells that come back once do so from then on. So a binary search from the first board finds when that began. */
#include "object/recurrence.h"

#include "core/bits.h"
#include "object/bisect.h"
#include "object/shape.h"

enum { SHORTEST_GAP = 32, GAP_SHARE = 4, SHORTEST_WAIT = 16, WAIT_SHARE = 32, SHORTEST_LAST_WAIT = 1024 };

/* In live cells times generations: the most that one look may cost, and the least that a generation counts for. */
enum { MOST_EFFORT = 1 << 28, LEAST_EFFORT = 256 };

static uint64_t larger_of(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* Runs a copy for up to `limit` generations. Gives the period and the move if the cells come back, or else zeros. */
static grid_fate wait_for_return(grid_work *work, const grid_life *life, uint64_t limit)
{
    grid_fate found = {0};
    GRID_ARRAY(uint64_t) scratch = {0};
    if (!GRID_RESERVE(work, &scratch, grid_shape_scratch_words(life))) return found;
    uint64_t population = grid_life_population(life), effort = 0;
    grid_cell anchor = grid_shape_anchor(life, scratch.items);
    grid_life *copy = grid_work_copy(work, life);
    for (uint64_t age = 1; age <= limit && effort < MOST_EFFORT && !found.period && grid_work_run(work, copy, 1);
         age++) {
        uint64_t now = grid_life_population(copy);
        if (now > GRID_OBJECT_MAX_POPULATION || !grid_work_spend(work, 8 + now / 16)) break;
        effort += now + LEAST_EFFORT;
        if (now != population) continue;
        grid_cell move = grid_shape_move(life, anchor, grid_shape_anchor(copy, scratch.items));
        if (grid_shape_is_moved(life, copy, move)) found = (grid_fate){GRID_STABILITY_EXACT, 0, age, move.x, move.y, 0};
    }
    grid_life_destroy(copy);
    GRID_FREE(work, &scratch);
    return found;
}

static bool is_in_cycle(grid_work *work, const void *context, const grid_life *life, uint64_t age)
{
    (void)age;
    const grid_fate *cycle = context;
    if (!grid_work_ok(work) || grid_life_population(life) > GRID_OBJECT_MAX_POPULATION) return false;
    grid_life *later = grid_work_copy(work, life);
    bool repeats = grid_work_run(work, later, cycle->period) &&
                   grid_shape_is_moved(life, later, (grid_cell){cycle->dx, cycle->dy});
    grid_life_destroy(later);
    return repeats;
}

/* The board is known to be in its cycle at the age `settled`. */
static uint64_t find_settling_age(grid_work *work, const grid_life *first, uint64_t settled, const grid_fate *cycle)
{
    if (settled == 0 || is_in_cycle(work, cycle, first, 0)) return 0;
    return grid_bisect(work, first, 0, settled, is_in_cycle, cycle);
}

static uint64_t age_of(const grid_recurrence_watch *watch, const grid_life *life)
{
    return grid_life_generation(life) - watch->first_generation;
}

static void seek_cycle(grid_work *work, const grid_recurrence_watch *watch, const grid_life *life, uint64_t longest,
                       grid_fate *fate)
{
    if (grid_life_population(life) > GRID_OBJECT_MAX_POPULATION) return;
    grid_fate found = wait_for_return(work, life, longest);
    if (!found.period) return;
    found.settled_at = watch->first_generation + find_settling_age(work, watch->first, age_of(watch, life), &found);
    if (grid_work_ok(work)) *fate = found;
}

/* Moves on to the next look only if this one gets to its end, so it can be tried again. */
static void look(grid_work *work, grid_recurrence_watch *watch, const grid_life *life, grid_fate *fate)
{
    uint64_t age = watch->next_look, population = grid_life_population(life);
    if (population <= watch->greatest) seek_cycle(work, watch, life, larger_of(SHORTEST_WAIT, age / WAIT_SHARE), fate);
    if (!grid_work_ok(work)) return;
    watch->next_look = grid_saturating_add(age, larger_of(SHORTEST_GAP, age / GAP_SHARE));
    watch->greatest = larger_of(watch->greatest, population);
}

void grid_recurrence_watch_start(grid_work *work, grid_recurrence_watch *watch, const grid_life *life)
{
    *watch = (grid_recurrence_watch){.first = grid_work_copy(work, life),
                                     .first_generation = grid_life_generation(life),
                                     .next_look = SHORTEST_GAP,
                                     .greatest = grid_life_population(life)};
}

void grid_recurrence_watch_release(grid_recurrence_watch *watch)
{
    grid_life_destroy(watch->first);
}

void grid_recurrence_watch_run(grid_work *work, grid_recurrence_watch *watch, grid_life *life, uint64_t generations,
                               grid_fate *fate)
{
    for (;;) {
        uint64_t age = age_of(watch, life);
        if (age == watch->next_look) look(work, watch, life, fate);
        if (generations == 0 || fate->stability != GRID_STABILITY_NONE) return;
        uint64_t stretch =
            watch->next_look > age && watch->next_look - age < generations ? watch->next_look - age : generations;
        if (!grid_work_run(work, life, stretch)) return;
        generations -= stretch;
    }
}

void grid_recurrence_watch_conclude(grid_work *work, const grid_recurrence_watch *watch, const grid_life *life,
                                    grid_fate *fate)
{
    bool is_growing = grid_life_population(life) > watch->greatest;
    seek_cycle(work, watch, life, larger_of(SHORTEST_LAST_WAIT, is_growing ? 0 : age_of(watch, life)), fate);
}
