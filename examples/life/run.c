#include "run.h"

#include "common/clock.h"
#include "common/interrupt.h"
#include "common/progress.h"

#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_PHRASE = 64 };

typedef struct runner {
    grid_life *life;
    const run_plan *plan;
    progress line;
    uint64_t first; /* the generation that the run began at */
} runner;

static uint64_t generations_done(const runner *run)
{
    return grid_life_generation(run->life) - run->first;
}

bool run_is_past(double deadline)
{
    return deadline > 0 && clock_seconds() >= deadline;
}

static bool may_go_on(void *context, const grid_life *life)
{
    runner *run = context;
    progress_update(&run->line, grid_life_generation(life));
    return !interrupt_pending() && !run_is_past(run->plan->deadline);
}

static bool is_finished(const runner *run)
{
    return generations_done(run) == run->plan->generations || (run->plan->observer && run->plan->fate->stability);
}

static cli_status do_chore(const runner *run, const run_chore *chore)
{
    return chore->every && generations_done(run) % chore->every == 0 ? chore->act(chore->context, run->life) : CLI_OK;
}

/* Shortens a count of generations so that it ends where the chore is next due. */
static uint64_t until_due(const runner *run, const run_chore *chore, uint64_t generations)
{
    uint64_t wait = chore->every ? chore->every - generations_done(run) % chore->every : generations;
    return wait < generations ? wait : generations;
}

/* The library gets all the generations up to the next chore in one call, since AUTO and HashLife gain from long calls.
 */
static grid_status advance(runner *run)
{
    const run_plan *plan = run->plan;
    uint64_t wanted = plan->generations - generations_done(run);
    wanted = until_due(run, &plan->sample, until_due(run, &plan->checkpoint, wanted));
    if (plan->observer) return grid_observer_run(plan->observer, run->life, wanted, may_go_on, run, plan->fate);
    return grid_life_run(run->life, wanted, may_go_on, run);
}

cli_status run_report(grid_status status, const grid_life *life, const memory_cap *memory)
{
    if (status == GRID_OK) return CLI_OK;
    char place[LONGEST_PHRASE];
    snprintf(place, sizeof place, "the run past generation %" PRIu64, grid_life_generation(life));
    if (status == GRID_ERR_MEMORY) return memory_cap_fail(memory, place);
    return cli_fail("%s would reach the end of the plane, near 2^62", place);
}

cli_status run_board(grid_life *life, const run_plan *plan, const memory_cap *memory)
{
    runner run = {.life = life, .plan = plan, .first = grid_life_generation(life)};
    grid_status status = GRID_OK;
    cli_status chores = CLI_OK;
    run.line = progress_start("generation", "gen", run.first, run.first + plan->generations, !plan->quiet);
    while (status == GRID_OK && !is_finished(&run) && may_go_on(&run, life)) {
        if (generations_done(&run) > 0) chores = do_chore(&run, &plan->checkpoint);
        if (chores == CLI_OK) chores = do_chore(&run, &plan->sample);
        if (chores != CLI_OK || interrupt_pending()) break;
        status = advance(&run);
    }
    progress_end(&run.line);
    return chores == CLI_OK ? run_report(status, life, memory) : chores;
}
