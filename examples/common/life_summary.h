/* What a Life runner prints when it is done. */
#ifndef GRID_EXAMPLES_LIFE_SUMMARY_H
#define GRID_EXAMPLES_LIFE_SUMMARY_H

#include "common/life_options.h"

#include <grid/life.h>

#include <stdio.h>

typedef struct life_summary {
    uint64_t generation, population;
    const grid_rule *rule;
    grid_board board;
    grid_rect bounds;     /* in the board's coordinates; printed in the file's */
    const char *addition; /* NULL, or more members of the JSON object, or another line of text */
} life_summary;

/* It refers to the board's rule. */
life_summary life_summary_of(const grid_life *life);

/* Standard output, unless the pattern goes there. */
FILE *life_summary_stream(const life_options *options);

void life_summary_print(const life_summary *summary, const life_options *options);

#endif
