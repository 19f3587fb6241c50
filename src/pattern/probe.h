/* Asking an allocator whether it would grant memory, so that too large a pattern is refused before any is filled. */
#ifndef GRID_PATTERN_PROBE_H
#define GRID_PATTERN_PROBE_H

#include "pattern/cells.h"

/* grid_probe_memory() for tiles of the unbounded plane. */
grid_status grid_probe_tiles(const grid_allocator *allocator, uint64_t count);

/* The same for the tiles that `cells` take when moved by `shift`. A long run costs a pattern nothing, but the plane a
   tile for each word. */
grid_status grid_probe_plane(const grid_allocator *allocator, const grid_cells *cells, grid_cell shift);

#endif
