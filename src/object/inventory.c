/* Adding objects to an inventory. Their codes share one buffer, which may move until the last has been added. */
#include "object/inventory.h"

#include "object/separate.h"

#include <string.h>

void grid_inventory_clear(grid_inventory *inventory)
{
    inventory->objects.count = inventory->codes.count = 0;
}

void grid_inventory_release(grid_work *work, grid_inventory *inventory)
{
    GRID_FREE(work, &inventory->objects);
    GRID_FREE(work, &inventory->codes);
}

void grid_inventory_add_whole(grid_work *work, grid_inventory *inventory, const grid_part *part)
{
    const grid_cycle *cycle = &part->cycle;
    if (cycle->period == 0 ||
        !grid_apgcode_append(work, &inventory->codes, part->cells, cycle, inventory->orientations))
        (void)GRID_PUSH(work, &inventory->codes, '\0');
    grid_object object = {NULL,          cycle->period,     cycle->move.x,
                          cycle->move.y, part->cells.count, grid_span_bounds(part->cells)};
    (void)GRID_PUSH(work, &inventory->objects, object);
}

void grid_inventory_add_separated(grid_work *work, grid_inventory *inventory, const grid_part *part)
{
    if (part->cycle.period == 0) {
        grid_inventory_add_whole(work, inventory, part);
        return;
    }
    grid_cell_list cells = {0};
    grid_numbers ends = {0};
    grid_cell_list_assign(work, &cells, part->cells);
    grid_separate(work, &cells, part->cycle.period, &ends);
    for (size_t i = 0, first = 0; i < ends.count && grid_work_ok(work); first = ends.items[i++]) {
        grid_part object = {{cells.items + first, ends.items[i] - first}, part->cycle};
        if (ends.count > 1) object.cycle = grid_span_cycle(work, object.cells, part->cycle.period);
        grid_inventory_add_whole(work, inventory, &object);
    }
    GRID_FREE(work, &cells);
    GRID_FREE(work, &ends);
}

void grid_inventory_finish(grid_inventory *inventory)
{
    const char *code = inventory->codes.items;
    for (size_t i = 0; i < inventory->objects.count; i++, code += strlen(code) + 1)
        inventory->objects.items[i].apgcode = *code ? code : NULL;
}
