/* What a Life runner prints when it is done. */
#ifndef GRID_EXAMPLES_LIFE_SUMMARY_H
#define GRID_EXAMPLES_LIFE_SUMMARY_H

#include <grid/life.h>

#include <stdio.h>

typedef struct life_summary {
    uint64_t generation;
    char population[GRID_POPULATION_TEXT_SIZE]; /* in decimal, as it may pass 2^64 */
    const grid_rule *rule;
    grid_board board;
    char suffix[GRID_BOARD_SUFFIX_SIZE]; /* names the board, if it has GRID_EDGES_OTHER */
    grid_rect bounds;                    /* in the board's coordinates; printed in the file's. Zeros if none is alive */
    const char *addition;                /* NULL, or more members of the JSON object, or another line of text */
} life_summary;

/* The summary points to the board's rule, so it must not outlive that rule. */
life_summary life_summary_of(const grid_life *life);

void life_summary_print(FILE *out, const life_summary *summary, bool json);

#endif
