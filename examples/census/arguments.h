/* grid-census's command line. */
#ifndef GRID_CENSUS_ARGUMENTS_H
#define GRID_CENSUS_ARGUMENTS_H

#include "haul.h"

typedef struct arguments {
    char **files;     /* ends with NULL */
    haul_terms terms; /* NULL or -1 for each that was not given */
    bool has_soups, has_first, has_show;
    uint64_t soups, first, show;
    int threads; /* 0: every usable core */
    bool json;
    const char *output;
} arguments;

cli_status arguments_parse(int argc, char **argv, arguments *args);

/* Returns the terms of the command line, with each that it leaves out taken from `others`. */
haul_terms arguments_terms(const arguments *args, haul_terms others);

#endif
