/* A list of objects with their names. */
#ifndef GRID_OBJECT_INVENTORY_H
#define GRID_OBJECT_INVENTORY_H

#include "object/apgcode.h"
#include "object/survey.h"

/* Starts as zeros, with `orientations` set. */
typedef struct grid_inventory {
    GRID_ARRAY(grid_object) objects;
    grid_characters codes; /* one for each object, in order, and empty if it has none */
    unsigned orientations; /* the rule's */
} grid_inventory;

void grid_inventory_clear(grid_inventory *inventory);
void grid_inventory_release(grid_work *work, grid_inventory *inventory);

/* Adds a part as one object, or as the objects that it separates into. */
void grid_inventory_add_whole(grid_work *work, grid_inventory *inventory, const grid_part *part);
void grid_inventory_add_separated(grid_work *work, grid_inventory *inventory, const grid_part *part);

/* Points each object at its code. Call it after the last is added, and only if the work is OK. */
void grid_inventory_finish(grid_inventory *inventory);

#endif
