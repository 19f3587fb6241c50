/* What --until-stable, --identify and --census find out about a board. */
#ifndef GRID_LIFE_SURVEY_H
#define GRID_LIFE_SURVEY_H

#include "arguments.h"
#include "memory_cap.h"

#include <grid/object.h>

/* Zeros make a survey that has found nothing. */
typedef struct survey {
    grid_observer *observer;
    grid_fate fate;
    char *apgcode;       /* of the whole pattern, or NULL */
    grid_census *census; /* NULL unless the objects were counted */
    grid_tally *tallies; /* the commonest first */
    size_t tally_count;
    double deadline; /* as in run_plan */
    bool stopped;    /* by the deadline or a signal, before it had every answer */
} survey;

/* Refuses --census where the library cannot separate objects. */
cli_status survey_check(const arguments *args, const grid_life *life);

/* Starts to observe the board. Call it before the run. */
cli_status survey_start(survey *found, const grid_life *life, double deadline, const memory_cap *memory);

/* Call it after the run, to take a last look and to name what `args` asks for. */
cli_status survey_finish(survey *found, const arguments *args, const grid_life *life, const memory_cap *memory);

void survey_discard(survey *found);

#endif
