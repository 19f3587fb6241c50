/* Checks a workspace of either lattice against brute force. Cells are indices here, and the map is a table of steps. */
#ifndef GRID_TEST_SEARCH_CHECKS_H
#define GRID_TEST_SEARCH_CHECKS_H

#include "support/random.h"
#include "support/test.h"

enum { MAX_CELLS = 1 << 15, MAX_SIDES = 8, MAX_SOURCES = 64 };

/* The library's calls, and the distance, for the workspace under test. */
typedef struct calls {
    int64_t (*distance)(int32_t a, int32_t b);
    uint64_t (*path)(int32_t from, int32_t to, int32_t *out);
    uint64_t (*approach)(int32_t from, int32_t target, int32_t within, int64_t budget, int32_t *out);
    uint64_t (*spread)(const int32_t *sources, const int64_t *start_costs, size_t count, bool toward, int64_t budget,
                       int32_t *out);
    uint64_t (*route)(int32_t cell, int32_t *out);
    int64_t (*cost)(int32_t cell);
    int (*direction)(int32_t cell);
    int (*steer)(int32_t cell);
    int32_t (*source)(int32_t cell);
} calls;

/* The rules of movement, which a test works out for itself. */
typedef struct graph {
    int32_t count;
    int sides;
    bool blocked[MAX_CELLS];
    int32_t neighbors[MAX_CELLS][MAX_SIDES]; /* -1 if off the map */
    int64_t prices[MAX_CELLS][MAX_SIDES];    /* 0 if the step cannot be taken */
} graph;

/* Checks `trips` paths and as many approaches, from one random start. */
void check_trips(const graph *map, const calls *library, int trips, test_random *random);

/* Checks all that can be asked about one spread from random sources. */
void check_spread(const graph *map, const calls *library, bool toward, test_random *random);

/* A cost for a cell or an edge. `span` picks among ranges from tiny to huge, some of which include blocked costs. */
int32_t any_cost(test_random *random, int span);

enum { COST_SPANS = 6 };

#endif
