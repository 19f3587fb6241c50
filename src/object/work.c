/* Keeping a long call's status, reporting its progress, and growing its lists. */
#include "object/work.h"

/* About 20 ms of stepping cells one by one. */
enum { EFFORT_PER_CALL = 1 << 19, LEAST_CAPACITY = 32 };

bool grid_work_check(grid_work *work, grid_status status)
{
    if (work->status == GRID_OK) work->status = status;
    return grid_work_ok(work);
}

static bool report(void *context, const grid_life *running)
{
    (void)running;
    grid_work *work = context;
    work->effort = 0;
    if (grid_work_ok(work) && work->progress && work->shown)
        work->stopped = !work->progress(work->context, work->shown);
    return grid_work_ok(work);
}

bool grid_work_spend(grid_work *work, uint64_t effort)
{
    work->effort += effort;
    return work->effort < EFFORT_PER_CALL ? grid_work_ok(work) : report(work, NULL);
}

bool grid_work_run(grid_work *work, grid_life *life, uint64_t generations)
{
    return grid_work_ok(work) &&
           grid_work_check(work, grid_life_run(life, generations, work->progress ? report : NULL, work));
}

grid_life *grid_work_copy(grid_work *work, const grid_life *life)
{
    grid_life *copy = NULL;
    if (grid_work_ok(work) && grid_work_check(work, grid_life_copy(life, &work->allocator, &copy)))
        grid_life_set_generation(copy, grid_life_generation(life) % 2);
    return copy;
}

void *grid_work_grow(grid_work *work, void *items, size_t count, size_t *capacity, size_t wanted, size_t size)
{
    size_t larger = *capacity ? 2 * *capacity : LEAST_CAPACITY;
    if (larger < wanted) larger = wanted;
    void *moved = work->status == GRID_OK
                      ? grid_reallocate(&work->allocator, items, *capacity, larger, count, size, sizeof(uint64_t))
                      : NULL;
    if (!moved) {
        grid_work_check(work, GRID_ERR_MEMORY);
        return items;
    }
    *capacity = larger;
    return moved;
}
