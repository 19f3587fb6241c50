/* grid-hexgen's command line. */
#ifndef GRID_HEXGEN_ARGUMENTS_H
#define GRID_HEXGEN_ARGUMENTS_H

#include "common/options.h"
#include "language.h"

typedef struct arguments {
    const language *lang;
    const char *folder;
} arguments;

cli_status arguments_parse(int argc, char **argv, arguments *args);

#endif
