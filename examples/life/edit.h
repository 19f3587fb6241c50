/* --transform, --paste and --crop: changes to the cells before the run. */
#ifndef GRID_LIFE_EDIT_H
#define GRID_LIFE_EDIT_H

#include "common/options.h"
#include "memory_cap.h"

#include <grid/pattern.h>

struct arguments;

typedef enum edit_kind { EDIT_TRANSFORM, EDIT_PASTE, EDIT_CROP } edit_kind;

typedef struct edit {
    edit_kind kind;
    given_option option; /* as it was typed */
    grid_transform transform;
    size_t name_length; /* of the file to paste, which starts the option's value */
    grid_rect area;     /* what a crop keeps. A paste uses only the corner */
} edit;

cli_status edit_parse(edit_kind kind, const given_option *option, edit *change);

/* Whether the edit pastes standard input. */
bool edit_reads_input(const edit *change);

/* A pasted file is read under `args`, as the main one is, but gives only its cells. */
cli_status edit_apply(const edit *change, const struct arguments *args, memory_cap *memory, grid_pattern *pattern);

#endif
