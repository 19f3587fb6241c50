/* A steady clock, from some fixed time. */
#ifndef GRID_EXAMPLES_CLOCK_H
#define GRID_EXAMPLES_CLOCK_H

#include <stdint.h>

double clock_seconds(void);

/* It wraps around, so use only differences. */
uint32_t clock_milliseconds(void);

#endif
