/* grid-life's summary. */
#ifndef GRID_LIFE_REPORT_H
#define GRID_LIFE_REPORT_H

#include "arguments.h"
#include "stable.h"

/* Tells of `stable` only with --until-stable. */
void report_print(const arguments *args, const grid_life *life, const stability *stable);

#endif
