/* Each trial runs on from the latest board that had not settled, so the whole search runs the span about once. */
#include "object/bisect.h"

uint64_t grid_bisect(grid_work *work, const grid_life *start, uint64_t unsettled, uint64_t settled,
                     grid_settled_fn has_settled, const void *context)
{
    grid_life *latest = NULL; /* the board at the age `unsettled`, once that is past `start` */
    while (settled - unsettled > 1 && grid_work_ok(work)) {
        uint64_t age = unsettled + (settled - unsettled) / 2;
        grid_life *middle = grid_work_copy(work, latest ? latest : start);
        grid_work_run(work, middle, age - unsettled);
        if (has_settled(work, context, middle, age)) {
            settled = age;
            grid_life_destroy(middle);
        } else {
            unsettled = age;
            grid_life_destroy(latest);
            latest = middle;
        }
    }
    grid_life_destroy(latest);
    return settled;
}
