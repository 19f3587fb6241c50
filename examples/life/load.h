/* From the command line to a board that is ready to run. */
#ifndef GRID_LIFE_LOAD_H
#define GRID_LIFE_LOAD_H

#include "arguments.h"
#include "memory_cap.h"

#include <grid/pattern.h>

/* Reads the pattern, edits it, and makes its board. The pattern is left with no cells, and keeps the file's name and
   comments for saving. The caller destroys the pattern and the board, even on failure. */
cli_status load(const arguments *args, memory_cap *memory, grid_pattern **pattern, grid_life **life);

#endif
