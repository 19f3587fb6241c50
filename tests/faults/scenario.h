/* The harness for faults: a scenario is one public call, and the objects that it starts from.

   Each request that the call makes is refused in turn: alone, and with all that follow it. Each time, the call must
   give GRID_ERR_MEMORY and leave the world as it was. Then the call is repeated, or is given up, and either way the
   world must go on like one that never saw a fault, and leak nothing. */
#ifndef GRID_TEST_SCENARIO_H
#define GRID_TEST_SCENARIO_H

#include "support/test.h"
#include "world.h"

typedef struct scenario scenario;

struct scenario {
    grid_status (*call)(world *w, const scenario *s);
    const char *text; /* for the call */
    int number;       /* for the call */

    const char *pattern;       /* a file, for the world's pattern */
    const char *board;         /* a file, for the world's board */
    int32_t soup;              /* the side of a soup to write on that board */
    void (*prepare)(world *w); /* runs after those */

    bool takes_error;     /* the call passes the world's, and a failure must fill it in */
    bool never_allocates; /* without this, the call must */
    bool stops_part_way;  /* a failure leaves the board at the generation that it reports */
};

void run_scenario(void **state);

/* A row of TEST_MAIN's table: a name, the call, and other members by name. */
#define SCENARIO(title, ...)                                                     \
    {                                                                            \
        .name = (title), .test_func = run_scenario, .initial_state = &(scenario) \
        {                                                                        \
            .call = __VA_ARGS__                                                  \
        }                                                                        \
    }

#endif
