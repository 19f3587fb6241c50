/* grid-life's command line. */
#ifndef GRID_LIFE_ARGUMENTS_H
#define GRID_LIFE_ARGUMENTS_H

#include "common/life_options.h"

typedef enum edges_choice { EDGES_UNCHANGED, EDGES_TORUS, EDGES_DEAD, EDGES_NONE } edges_choice;

typedef struct arguments {
    life_options life;
    const char *file; /* NULL for a soup */
    edges_choice edges;
    bool print;
    uint64_t every; /* 0: only the last generation */
    bool answered;  /* --help or --version left nothing to do */
} arguments;

cli_status arguments_parse(int argc, char **argv, arguments *args);

#endif
