/* grid-life's summary. */
#ifndef GRID_LIFE_REPORT_H
#define GRID_LIFE_REPORT_H

#include "arguments.h"
#include "survey.h"

/* Prints the summary of the board. What the survey found is added only if `args` asked for a survey. */
cli_status report_print(const arguments *args, const grid_life *life, const survey *found);

#endif
