/* grid-life's summary. */
#ifndef GRID_LIFE_REPORT_H
#define GRID_LIFE_REPORT_H

#include "arguments.h"
#include "survey.h"

/* Tells of what was `found` only if `args` asked for it. */
cli_status report_print(const arguments *args, const grid_life *life, const survey *found);

#endif
