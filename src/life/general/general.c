/* The engine for rules and boards that are run by blocks. No rule or board asks for it yet. */
#include "life/engine.h"

grid_status grid_general_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                                grid_engine **engine)
{
    (void)topology, (void)rule, (void)allocator;
    *engine = NULL;
    return GRID_ERR_UNSUPPORTED;
}
