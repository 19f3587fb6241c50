/* From the command line to a board that is ready to run. */
#ifndef GRID_LIFE_LOAD_H
#define GRID_LIFE_LOAD_H

#include "arguments.h"
#include "memory_cap.h"

#include <grid/pattern.h>

/* The pattern keeps the file's description for saving. The caller destroys both, even on failure. */
cli_status load(const arguments *args, memory_cap *memory, grid_pattern **pattern, grid_life **life);

#endif
