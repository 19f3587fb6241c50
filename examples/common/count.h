/* Whole numbers as people type them: 1000000, 1,000,000, 1e6, 2.5e5 or 2^20. All are exact, up to 2^64 - 1. */
#ifndef GRID_EXAMPLES_COUNT_H
#define GRID_EXAMPLES_COUNT_H

#include <stdbool.h>
#include <stdint.h>

/* Whether commas may group digits. In a list such as 4,200, a comma separates two numbers, so it cannot. */
typedef enum count_commas { COUNT_GROUPED, COUNT_IN_LIST } count_commas;

/* Reads the count at the start of `*text`, and moves past it. Returns false if there is none, if it has a fraction or
   if it is too large. */
bool count_take(const char **text, count_commas commas, uint64_t *count);

#endif
