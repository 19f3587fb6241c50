/* hexmap's command line. */
#ifndef GRID_HEXMAP_ARGUMENTS_H
#define GRID_HEXMAP_ARGUMENTS_H

#include "common/options.h"

#include <grid/hex.h>

typedef enum labels { LABELS_NONE, LABELS_AXIAL, LABELS_OFFSET } labels;

typedef struct arguments {
    const char *input; /* NULL for a seeded map */
    const char *output;
    bool has_seed_or_size;
    uint64_t seed;
    int32_t width, height;
    grid_hex_offset_kind kind;
    labels labels;
    bool has_from, has_to, has_range, has_sight;
    grid_hex_offset from, to;
    uint64_t range, sight;
} arguments;

cli_status arguments_parse(int argc, char **argv, arguments *args);

#endif
