/* Life's kernels for one vector path. */
#include "life/kernels.h"

#include "life/step_template.h"
#include "life/tile_template.h"
#include "life/window_template.h"

const grid_life_kernels VEC_NAME(grid_life_kernels) = {VEC_LANES, step_bitmap, advance_window, step_tiles};
