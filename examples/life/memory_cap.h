/* An allocator that says no past a limit. */
#ifndef GRID_LIFE_MEMORY_CAP_H
#define GRID_LIFE_MEMORY_CAP_H

#include "common/cli.h"

typedef struct memory_cap {
    grid_allocator allocator; /* refers to this struct, which must not move */
    uint64_t limit, used;     /* in bytes */
    uint64_t allowance;       /* bytes that may be used beyond the limit */
    bool lifted;              /* set it to let a result be saved whatever the limit */
} memory_cap;

/* A limit of 0 means half of what the machine, the control group or the resource limits allow. */
void memory_cap_start(memory_cap *memory, uint64_t limit);

/* Reports that `what` does not fit, with the limit and how to raise it. */
cli_status memory_cap_fail(const memory_cap *memory, const char *what);

#endif
