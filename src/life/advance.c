/* Running a board. */
#include "life/life.h"

grid_status grid_life_advance(grid_life *life, uint64_t generations)
{
    if (generations > UINT64_MAX - life->generation) return GRID_ERR_LIMIT;
    grid_run run = {.rule = &life->rule, .crew = &life->crew, .left = generations, .budget = UINT64_MAX};
    grid_status status = generations ? life->engine->ops->advance(life->engine, &run) : GRID_OK;
    life->generation += generations - run.left;
    return status;
}
