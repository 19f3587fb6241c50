/* How much memory the system lets this process have. */
#ifndef GRID_LIFE_MEMORY_LIMIT_H
#define GRID_LIFE_MEMORY_LIMIT_H

#include <stdint.h>

/* Returns the least, in bytes, of the machine's memory, the control group's limit and the resource limits. */
uint64_t memory_limit_of_system(void);

#endif
