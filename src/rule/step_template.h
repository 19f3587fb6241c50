/* One generation on row-major bitmaps, where a cell's neighbors are a shift away.

   There are two kernels. If a row fills a vector, step_wide_template.h walks down columns of vectors. Otherwise
   step_narrow_template.h puts several rows in each vector, so that a small bitmap uses every lane too. */
#ifndef GRID_RULE_STEP_TEMPLATE_H
#define GRID_RULE_STEP_TEMPLATE_H

#include "core/assert.h"
#include "rule/step_narrow_template.h"
#include "rule/step_wide_template.h"

VEC_FUNCTION void step_bitmap(const grid_step *step)
{
    GRID_ASSERT(step->top >= 0 && step->bottom <= step->from->height);
    GRID_ASSERT(step->first_word >= 0 && step->end_word <= grid_row_words(step->from->width));
#if VEC_LANES > 1
    int32_t words = grid_row_words(step->from->width);
    if (words < VEC_LANES) {
        if (words <= SHORT_ROW_WORDS && step->circuit->kind == GRID_CIRCUIT_LIFE)
            step_life_on_short_rows(step);
        else
            step_narrow_bitmap(step);
        return;
    }
#endif
    step_wide_bitmap(step);
}

const grid_step_kernels VEC_NAME(grid_step_kernels) = {step_bitmap};

#endif
