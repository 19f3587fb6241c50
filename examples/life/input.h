/* Reading the pattern that the command line names. */
#ifndef GRID_LIFE_INPUT_H
#define GRID_LIFE_INPUT_H

#include "arguments.h"
#include "memory_cap.h"

#include <grid/pattern.h>

/* `source` is "-" or a file, perhaps gzipped; or, where no such file exists, a built-in name or an apgcode.
   NULL gives an empty pattern, which carries a soup's rule and board. The caller destroys it, even on failure. */
cli_status input_read(const char *source, const arguments *args, memory_cap *memory, grid_pattern **pattern);

#endif
