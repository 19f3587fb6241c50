/* Only a survey proves that a pattern has settled, and a survey costs as much as hundreds of generations. So the board
   runs freely between looks, which come an eighth of its age apart, and a look mostly just counts the cells.

   The gaps are multiples of the common periods, so settled ash nearly always has the same population at two looks in a
   row, and that calls for a survey. For other periods there is a probe, each time the age doubles: a copy is run for a
   small share of the age, and its population is read at each generation. If that is periodic, so may the cells be.

   Once the final parts are known, they can be traced back to any generation. The pattern settled at the first one where
   the board was just that, which a binary search finds from a snapshot of an earlier look. */
#include "object/plane.h"

#include "core/bits.h"
#include "object/bisect.h"

enum { EARLY_GAP = 12, COMMON_PERIODS = 120, GAP_SHARE = 8 };
enum { FIRST_PROBE_AGE = 1024, PROBE_SHARE = 32, LAST_PROBE_SHARE = 8 };
enum { SHORT_PROBE = 64, USUAL_PROBE = 256, FULL_PROBE = 1024, LONGEST_PROBE = 65536 };
enum { SHORTEST_WINDOW = 4, SMALL_POPULATION = 4096 };

/* In live cells times generations: a second or two of work, and the least that one generation counts for. */
enum { RETURN_EFFORT = 1 << 30, LEAST_EFFORT = 256 };

/* How the population changes: by `rise` in each `period`, which is 0 if no such rule was seen. */
typedef struct rhythm {
    uint64_t period;
    int64_t rise;
} rhythm;

typedef struct reading {
    int64_t change;
    size_t border; /* the longest run of changes that both begins the list and ends here, as in Knuth-Morris-Pratt */
} reading;

static size_t border_after(const reading *readings, size_t count, int64_t change)
{
    if (count == 0) return 0;
    size_t border = readings[count - 1].border;
    while (border > 0 && readings[border].change != change) border = readings[border - 1].border;
    return border + (readings[border].change == change);
}

/* Runs a copy for `least` generations, and on to at most `most`, until the changes have gone twice through a period. */
static rhythm probe(grid_work *work, const grid_life *life, uint64_t least, uint64_t most)
{
    GRID_ARRAY(reading) readings = {0};
    rhythm found = {0, 0};
    grid_life *copy = grid_work_copy(work, life);
    uint64_t population = grid_life_population(life);
    if (most > LONGEST_PROBE) most = LONGEST_PROBE;
    while (found.period == 0 && (readings.count < least || readings.count < most) && grid_work_run(work, copy, 1)) {
        uint64_t before = population;
        population = grid_life_population(copy);
        if (population > GRID_OBJECT_MAX_POPULATION || !grid_work_spend(work, 8 + population / 16)) break;
        int64_t change = (int64_t)population - (int64_t)before;
        reading latest = {change, border_after(readings.items, readings.count, change)};
        if (!GRID_PUSH(work, &readings, latest)) break;
        if (readings.count >= least && 2 * latest.border >= readings.count)
            found.period = readings.count - latest.border;
    }
    for (size_t i = 0; i < found.period; i++) found.rise += readings.items[i].change;
    GRID_FREE(work, &readings);
    grid_life_destroy(copy);
    return found;
}

/* The final parts of a pattern, and the age at which they were surveyed. */
typedef struct ending {
    const grid_survey *survey;
    uint64_t age;
} ending;

/* Whether a board is just what the final parts would have been at its age. */
static bool is_traced_back(grid_work *work, const void *context, const grid_life *life, uint64_t age)
{
    const ending *end = context;
    const grid_survey *survey = end->survey;
    uint64_t ago = end->age - age;
    grid_cell_list cells = {0};
    uint64_t population = 0;
    bool same = grid_work_ok(work);
    for (size_t i = 0; same && i < survey->parts.count; i++) {
        grid_cell_list_at(work, &cells, survey->parts.items[i].cells, &survey->parts.items[i].cycle, ago, true);
        for (size_t j = 0; same && j < cells.count; j++) same = grid_life_get(life, cells.items[j].x, cells.items[j].y);
        population += cells.count;
    }
    GRID_FREE(work, &cells);
    return same && population == grid_life_population(life);
}

static uint64_t find_settling_age(grid_work *work, const grid_plane_watch *watch, uint64_t age)
{
    const ending end = {&watch->survey, age};
    uint64_t settled = age;
    for (int i = GRID_SNAPSHOTS - 1; i >= 0; i--) {
        const grid_snapshot *snapshot = &watch->snapshots[i];
        if (!snapshot->life) continue;
        if (!is_traced_back(work, &end, snapshot->life, snapshot->age))
            return grid_bisect(work, snapshot->life, snapshot->age, settled, is_traced_back, &end);
        settled = snapshot->age;
    }
    return settled;
}

static void record_fate(grid_work *work, const grid_plane_watch *watch, const grid_life *life, grid_fate *fate)
{
    const grid_part *parts = watch->survey.parts.items;
    grid_fate found = {.stability = GRID_STABILITY_EXACT, .period = 1};
    for (size_t i = 0; i < watch->survey.parts.count; i++) {
        found.period = grid_common_period(found.period, parts[i].cycle.period);
        if (!grid_cycles_keep_pace(&parts[0].cycle, &parts[i].cycle)) found.stability = GRID_STABILITY_POPULATION;
    }
    if (found.period > INT64_MAX) found.stability = GRID_STABILITY_POPULATION;
    if (found.stability == GRID_STABILITY_EXACT && watch->survey.parts.count > 0) {
        int64_t laps = (int64_t)(found.period / parts[0].cycle.period);
        found.dx = laps * parts[0].cycle.move.x, found.dy = laps * parts[0].cycle.move.y;
    } else if (found.period <= LONGEST_PROBE / 2) {
        uint64_t shorter = probe(work, life, 2 * found.period, 0).period;
        if (shorter > 0) found.period = shorter;
    }
    uint64_t first = watch->first_generation;
    found.settled_at = first + find_settling_age(work, watch, grid_life_generation(life) - first);
    if (grid_work_ok(work)) *fate = found;
}

/* Surveys with ever longer windows, from `least` to `most`, and records the fate if one proves it. Returns whether
   the parts were all seen to repeat. */
static bool try_surveys(grid_work *work, grid_plane_watch *watch, const grid_life *life, uint64_t least, uint64_t most,
                        grid_fate *fate)
{
    grid_cell_list cells = {0};
    grid_cell_list_from_life(work, &cells, life);
    bool repeats = false;
    for (uint64_t window = least; !repeats && window < 4 * most && grid_work_ok(work); window *= 4)
        repeats = grid_survey_take(work, &watch->survey, grid_span_of(&cells), window < most ? window : most,
                                   GRID_SURVEY_QUICK);
    if (!repeats && most > SHORTEST_WINDOW)
        repeats = grid_survey_take(work, &watch->survey, grid_span_of(&cells), most, GRID_SURVEY_WIDE);
    GRID_FREE(work, &cells);
    if (work->status == GRID_ERR_LIMIT) work->status = GRID_OK; /* An envelope that is too large proves nothing. */
    if (repeats && grid_survey_is_final(work, &watch->survey)) record_fate(work, watch, life, fate);
    return repeats;
}

/* The cells' period is often a small multiple of the population's, as when a mirror image comes half way. */
static void follow_rhythm(grid_work *work, grid_plane_watch *watch, const grid_life *life, rhythm seen, grid_fate *fate)
{
    if (seen.period == 0 || seen.rise != 0) return;
    try_surveys(work, watch, life, SHORTEST_WINDOW, 4 * seen.period + SHORT_PROBE, fate);
}

static void take_snapshot(grid_work *work, grid_plane_watch *watch, const grid_life *life)
{
    grid_snapshot *snapshots = watch->snapshots, latest = {grid_work_copy(work, life), watch->next_look};
    if (!latest.life) return;
    grid_life_destroy(snapshots[1].life);
    for (int i = 1; i < GRID_SNAPSHOTS - 1; i++) snapshots[i] = snapshots[i + 1];
    snapshots[GRID_SNAPSHOTS - 1] = latest;
}

/* Moves on to the next look only if this one gets to its end, so it can be tried again. */
static void look(grid_work *work, grid_plane_watch *watch, const grid_life *life, grid_fate *fate)
{
    uint64_t age = watch->next_look, population = grid_life_population(life);
    bool is_level = population == watch->population;
    bool probe_is_due = age >= watch->next_probe && population <= watch->greatest;
    if (population <= GRID_OBJECT_MAX_POPULATION) {
        bool repeats = is_level && try_surveys(work, watch, life, SHORTEST_WINDOW, SHORTEST_WINDOW, fate);
        if (!repeats && (is_level || probe_is_due)) {
            uint64_t most = probe_is_due ? age / PROBE_SHARE : 0;
            if (is_level && most < USUAL_PROBE) most = USUAL_PROBE;
            follow_rhythm(work, watch, life, probe(work, life, most < LONGEST_PROBE ? most : LONGEST_PROBE, 0), fate);
        }
        if (fate->stability == GRID_STABILITY_NONE) take_snapshot(work, watch, life);
    }
    if (!grid_work_ok(work)) return;
    uint64_t gap = age < COMMON_PERIODS ? EARLY_GAP : (age / GAP_SHARE / COMMON_PERIODS + 1) * COMMON_PERIODS;
    watch->next_look = grid_saturating_add(age, gap);
    if (probe_is_due) watch->next_probe = grid_saturating_add(age, age);
    watch->population = population;
    if (population > watch->greatest) watch->greatest = population;
}

void grid_plane_watch_start(grid_work *work, grid_plane_watch *watch, const grid_life *life)
{
    uint64_t population = grid_life_population(life);
    *watch = (grid_plane_watch){.first_generation = grid_life_generation(life),
                                .next_look = EARLY_GAP,
                                .next_probe = FIRST_PROBE_AGE,
                                .population = population,
                                .greatest = population,
                                .snapshots = {{grid_work_copy(work, life), 0}}};
}

void grid_plane_watch_release(grid_work *work, grid_plane_watch *watch)
{
    for (int i = 0; i < GRID_SNAPSHOTS; i++) grid_life_destroy(watch->snapshots[i].life);
    grid_survey_release(work, &watch->survey);
}

void grid_plane_watch_run(grid_work *work, grid_plane_watch *watch, grid_life *life, uint64_t generations,
                          grid_fate *fate)
{
    for (;;) {
        uint64_t age = grid_life_generation(life) - watch->first_generation;
        if (age == watch->next_look) look(work, watch, life, fate);
        if (generations == 0 || fate->stability != GRID_STABILITY_NONE) return;
        uint64_t stretch = watch->next_look - age < generations ? watch->next_look - age : generations;
        if (!grid_work_run(work, life, stretch)) return;
        generations -= stretch;
    }
}

/* Runs a copy for up to `limit` generations. Returns how many it took for the same cells to come back, perhaps moved,
   or 0 if they did not. */
static uint64_t wait_for_return(grid_work *work, const grid_life *life, uint64_t limit)
{
    grid_cell_list first = {0}, later = {0};
    grid_cell_list_from_life(work, &first, life);
    grid_life *copy = grid_work_copy(work, life);
    uint64_t period = 0;
    for (uint64_t age = 1; age <= limit && period == 0 && grid_work_run(work, copy, 1); age++) {
        if (!grid_work_spend(work, 8 + first.count / 16) || grid_life_population(copy) != first.count) continue;
        grid_cell_list_from_life(work, &later, copy);
        if (grid_work_ok(work) && grid_spans_have_one_shape(grid_span_of(&first), grid_span_of(&later))) period = age;
    }
    grid_life_destroy(copy);
    GRID_FREE(work, &first);
    GRID_FREE(work, &later);
    return period;
}

void grid_plane_watch_conclude(grid_work *work, grid_plane_watch *watch, const grid_life *life, grid_fate *fate)
{
    uint64_t population = grid_life_population(life), age = grid_life_generation(life) - watch->first_generation;
    if (population > GRID_OBJECT_MAX_POPULATION) return;
    uint64_t most = age / LAST_PROBE_SHARE, least = most < SHORT_PROBE ? SHORT_PROBE : most;
    if (least > FULL_PROBE || population <= SMALL_POPULATION) least = FULL_PROBE;
    rhythm seen = probe(work, life, least, most);
    if (seen.rise > 0 && grid_work_ok(work)) fate->growth_period = seen.period;
    follow_rhythm(work, watch, life, seen, fate);
    if (fate->stability != GRID_STABILITY_NONE || seen.rise > 0 || population == 0) return;

    /* The cells may have come round once in the whole run, with a period too long for a probe. */
    uint64_t affordable = RETURN_EFFORT / (population + LEAST_EFFORT);
    uint64_t period = age > least / 2 ? wait_for_return(work, life, age < affordable ? age : affordable) : 0;
    if (period > 0) try_surveys(work, watch, life, period, period, fate);
}
