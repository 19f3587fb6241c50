/* Finding NAME.rule for a reader: beside the file that is read, beside the main pattern, and then in each --rules. */
#ifndef GRID_LIFE_RULE_SEARCH_H
#define GRID_LIFE_RULE_SEARCH_H

#include "arguments.h"

#include <grid/reader.h>

/* Set the first two members, and leave the rest 0. The caller frees `path`. */
typedef struct rule_search {
    const arguments *args;
    const char *source; /* the pattern that is being read, as input_read() takes it */
    /* These tell how the latest search went. */
    char *path;        /* of the last file that was tried */
    const char *fault; /* why that file could not be read, or NULL */
} rule_search;

/* Fails unless `folder` is a folder that can be searched. */
cli_status rule_search_check_folder(const char *folder);

/* A grid_rule_file_fn whose context is a rule_search. */
grid_status rule_search_supply(void *context, const char *name, grid_write_fn write, void *sink);

#endif
