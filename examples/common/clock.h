/* A clock that never goes back. It starts at an arbitrary time, so only differences between readings have meaning. */
#ifndef GRID_EXAMPLES_CLOCK_H
#define GRID_EXAMPLES_CLOCK_H

#include <stdint.h>

double clock_seconds(void);

/* The count wraps around at 2^32, which an unsigned subtraction allows for. */
uint32_t clock_milliseconds(void);

#endif
