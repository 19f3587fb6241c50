/* Patterns that are named on a command line and have no file: the built-in ones, and apgcodes. */
#ifndef GRID_EXAMPLES_PATTERN_NAME_H
#define GRID_EXAMPLES_PATTERN_NAME_H

#include "common/input_file.h"

typedef struct pattern_name {
    const char *text;  /* for the library to parse; NULL if the word names no pattern */
    const char *title; /* NULL for an apgcode */
    bool is_unknown;   /* it names no pattern, but looks more like a name than like a path */
} pattern_name;

/* Looks up the name of a file that could not be opened. It counts as a pattern's name only if no such file exists. */
pattern_name pattern_name_find(const input_file *file);

#endif
