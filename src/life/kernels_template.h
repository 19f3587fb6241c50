/* Life's kernels for one vector path. Each part builds on those before it. */
#include "life/kernels.h"

#include "life/circuit_template.h"
#include "life/interleave_template.h"
#include "life/step_template.h"
#include "life/window_template.h"

const grid_life_kernels VEC_NAME(grid_life_kernels) = {VEC_LANES, step_bitmap, advance_window};
