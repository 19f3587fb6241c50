/* grid-life-mpi's command line. */
#ifndef GRID_LIFE_MPI_ARGUMENTS_H
#define GRID_LIFE_MPI_ARGUMENTS_H

#include "common/life_options.h"

/* Zeros are the defaults. */
typedef struct arguments {
    life_options life;
    const char *file; /* NULL for a soup */
    const char *output;
    uint64_t checkpoint_every;
} arguments;

/* Every rank must call it. */
cli_status arguments_parse(int argc, char **argv, arguments *args);

#endif
