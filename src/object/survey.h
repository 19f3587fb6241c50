/* Cutting a pattern into parts that are independent, and proving that they stay so. */
#ifndef GRID_OBJECT_SURVEY_H
#define GRID_OBJECT_SURVEY_H

#include "object/cell_list.h"

typedef struct grid_part {
    grid_cell_span cells;
    grid_cycle cycle;
} grid_part;

/* Starts as zeros. */
typedef struct grid_survey {
    grid_cell_list cells; /* part by part */
    GRID_ARRAY(grid_part) parts;
    uint64_t window; /* the parts do not act on each other for this many generations */
} grid_survey;

typedef enum grid_survey_style {
    GRID_SURVEY_QUICK, /* ends at the first part that does not repeat */
    GRID_SURVEY_WIDE,  /* the same, but cuts only at wide gaps, so that a ship keeps the dying sparks that it trails */
    GRID_SURVEY_THOROUGH /* lists every part */
} grid_survey_style;

/* Replaces the survey with one of `cells`. Returns whether each part repeats within `window` generations. */
bool grid_survey_take(grid_work *work, grid_survey *survey, grid_cell_span cells, uint64_t window,
                      grid_survey_style style);

void grid_survey_release(grid_work *work, grid_survey *survey);

/* Whether parts that all repeat will never meet. False may also mean that some will pass very close. */
bool grid_survey_is_final(grid_work *work, const grid_survey *survey);

#endif
