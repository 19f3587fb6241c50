/* A soup that outgrows the dish runs on the plane under a watch. Each time its age doubles past a point, it is checked
   for steady growth, so that a switch engine does not run to the limit. */
#include "object/plane.h"
#include "object/soup.h"

enum { FIRST_STRETCH = 64, FIRST_GROWTH_CHECK = 1 << 15, LEAST_GROWTH_STRIDE = 256 };

static grid_life *sow(grid_work *work, grid_cell_span soup)
{
    grid_life *life = NULL;
    if (!grid_work_check(work, grid_life_create_unbounded(&work->allocator, &life))) return life;
    grid_work_check(work, grid_life_set_rule(life, work->rule, NULL));
    for (size_t i = 0; i < soup.count && grid_work_ok(work); i++)
        grid_work_check(work, grid_life_set(life, soup.items[i].x, soup.items[i].y, 1));
    return life;
}

static void note_parts(grid_work *work, grid_laboratory *lab, const grid_survey *survey, uint64_t growth_period)
{
    for (size_t i = 0; i < survey->parts.count && grid_work_ok(work); i++) {
        const grid_part *part = &survey->parts.items[i];
        if (part->cycle.period > 0)
            grid_tallies_note_part(work, &lab->tallies, part, lab->orientations, &lab->found);
        else
            grid_tallies_note_figure(work, &lab->tallies, "yl", growth_period, &lab->found);
    }
}

/* The first multiple of `stride` from which the population rises by the same amount in each stride, up to `age`. */
static uint64_t find_onset(grid_work *work, const grid_life *start, uint64_t stride, uint64_t age)
{
    grid_life *life = grid_work_copy(work, start);
    uint64_t onset = 0, population = grid_life_population(start), rise = 0;
    for (uint64_t from = 0; from < age + stride && grid_work_run(work, life, stride); from += stride) {
        uint64_t change = grid_life_population(life) - population;
        if (change != rise) onset = from;
        rise = change, population += change;
    }
    grid_life_destroy(life);
    return onset;
}

/* The objects of a growing soup are those that stand clear of the growth when it has just become steady. */
static void note_growth(grid_work *work, grid_laboratory *lab, const grid_life *start, uint64_t age, uint64_t period)
{
    uint64_t stride = (LEAST_GROWTH_STRIDE + period - 1) / period * period;
    grid_life *life = grid_work_copy(work, start);
    grid_cell_list cells = {0};
    grid_survey survey = {0};
    if (grid_work_run(work, life, find_onset(work, start, stride, age))) grid_cell_list_from_life(work, &cells, life);
    grid_survey_take(work, &survey, grid_span_of(&cells), stride, GRID_SURVEY_THOROUGH);
    note_parts(work, lab, &survey, period);
    grid_survey_release(work, &survey);
    GRID_FREE(work, &cells);
    grid_life_destroy(life);
}

/* Returns the code under which the census gives up, or NULL if it need not. */
static const char *follow(grid_work *work, grid_plane_watch *watch, grid_life *life, grid_fate *fate)
{
    uint64_t growth_check = FIRST_GROWTH_CHECK;
    while (grid_work_ok(work) && fate->stability == GRID_STABILITY_NONE && fate->growth_period == 0) {
        uint64_t age = grid_life_generation(life), population = grid_life_population(life);
        if (population > GRID_CENSUS_MAX_POPULATION) return "zz_EXPLOSIVE";
        if (age == GRID_CENSUS_MAX_GENERATIONS) return "zz_UNSETTLED";
        uint64_t stretch = FIRST_STRETCH + age / 8;
        if (stretch > growth_check - age) stretch = growth_check - age;
        grid_plane_watch_run(work, watch, life, stretch, fate);
        grid_work_spend(work, stretch * population / 64);
        if (grid_life_generation(life) < growth_check || fate->stability != GRID_STABILITY_NONE) continue;
        grid_plane_watch_conclude(work, watch, life, fate);
        growth_check = (uint64_t)grid_min(2 * (int64_t)growth_check, GRID_CENSUS_MAX_GENERATIONS);
    }
    return NULL;
}

bool grid_soup_run_general(grid_work *work, grid_laboratory *lab, grid_cell_span soup, uint64_t *lifespan)
{
    grid_plane_watch watch = {0};
    grid_fate fate = {.stability = GRID_STABILITY_NONE};
    grid_life *life = sow(work, soup);
    work->shown = life;
    if (grid_work_ok(work)) grid_plane_watch_start(work, &watch, life);
    const char *given_up = follow(work, &watch, life, &fate);
    if (lab && grid_work_ok(work)) {
        lab->found.count = 0;
        if (given_up)
            grid_tallies_note(work, &lab->tallies, given_up, &lab->found);
        else if (fate.growth_period == 0)
            note_parts(work, lab, &watch.survey, 0);
        else
            note_growth(work, lab, watch.snapshots[0].life, grid_life_generation(life), fate.growth_period);
    }
    work->shown = NULL;
    grid_plane_watch_release(work, &watch);
    grid_life_destroy(life);
    *lifespan = fate.settled_at;
    return fate.stability != GRID_STABILITY_NONE;
}
