#include "run.h"

#include "common/clock.h"
#include "common/interrupt.h"
#include "progress.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    STEP_MULTIPLE = 64,
    FAST_STEP = 256,              /* a bounded board is at full speed from here on */
    FIRST_STEP_CELLS = 200000000, /* as many as the slowest rule and CPU update in a fraction of a second */
    LONGEST_PHRASE = 64
};

static const double step_seconds = 0.25;

typedef struct runner {
    grid_life *life;
    const run_plan *plan;
    stable_search *search;
    uint64_t done;
    double stride; /* the generations that should take step_seconds */
} runner;

static double first_stride(const grid_life *life)
{
    grid_board board = grid_life_board(life);
    return board.width ? FIRST_STEP_CELLS / ((double)board.width * board.height) : 1;
}

static uint64_t next_step(const runner *run)
{
    /* A growing pattern slows down, so the measured rate holds only for a while. */
    uint64_t step = run->done / 2 > FAST_STEP ? run->done / 2 : FAST_STEP;
    if (run->stride < (double)step) step = run->stride < 1 ? 1 : (uint64_t)run->stride;
    if (step > STEP_MULTIPLE) step -= step % STEP_MULTIPLE;
    uint64_t every = run->plan->every, left = run->plan->generations - run->done;
    if (every && every - run->done % every < left) left = every - run->done % every;
    return step < left ? step : left;
}

static grid_status take_timed_step(runner *run)
{
    uint64_t step = next_step(run);
    double start = clock_seconds();
    grid_status status = grid_life_advance(run->life, step);
    double seconds = clock_seconds() - start;
    run->stride = seconds > 0 ? (double)step * step_seconds / seconds : 2 * (double)step;
    run->done += step;
    return status;
}

static grid_status take_observed_step(runner *run)
{
    grid_status status = grid_life_advance(run->life, 1);
    run->done++;
    return status == GRID_OK ? stable_search_observe(run->search, run->life, run->plan->stable) : status;
}

static bool is_over(const runner *run)
{
    return run->done == run->plan->generations || interrupt_pending() ||
           (run->search && run->plan->stable->kind != STABLE_NO);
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
    runner run = {.life = life, .plan = plan, .stride = first_stride(life)};
    if (plan->stable) run.search = stable_search_create(life, &memory->allocator);
    grid_status status = plan->stable && !run.search ? GRID_ERR_MEMORY : GRID_OK;
    cli_status sampled = CLI_OK;
    uint64_t first = grid_life_generation(life);
    progress line = progress_start(first, first + plan->generations, !plan->quiet);
    while (status == GRID_OK && !is_over(&run)) {
        if (plan->every && run.done % plan->every == 0) sampled = plan->sample(plan->context, life);
        if (sampled != CLI_OK || interrupt_pending()) break;
        status = run.search ? take_observed_step(&run) : take_timed_step(&run);
        progress_update(&line, grid_life_generation(life));
    }
    progress_end(&line);
    stable_search_destroy(run.search);
    return sampled == CLI_OK ? run_report(status, life, memory) : sampled;
}
