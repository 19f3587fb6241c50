/* Running a board. */
#include "life/life.h"

enum { WORK_BETWEEN_REPORTS = 20000000 };

grid_status grid_life_run(grid_life *life, uint64_t generations, grid_life_progress_fn progress, void *context)
{
    if (generations > UINT64_MAX - life->generation) return GRID_ERR_LIMIT;
    grid_run run = {&life->rule, &life->crew, generations, .budget = progress ? WORK_BETWEEN_REPORTS : UINT64_MAX,
                    .last = life->generation + generations};
    while (run.left > 0) {
        run.work = 0;
        grid_status status = life->advance ? life->advance(life, &run) : life->engine->ops->advance(life->engine, &run);
        life->generation = grid_run_generation(&run);
        if (status != GRID_OK) return status;
        if (run.left > 0 && progress && !progress(context, life)) break;
    }
    return GRID_OK;
}

grid_status grid_life_advance(grid_life *life, uint64_t generations)
{
    return grid_life_run(life, generations, NULL, NULL);
}
