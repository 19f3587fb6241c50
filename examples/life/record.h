/* What is kept of the generations along the way: text drawings, CSV rows and pictures. */
#ifndef GRID_LIFE_RECORD_H
#define GRID_LIFE_RECORD_H

#include "arguments.h"
#include "memory_cap.h"
#include "picture.h"

typedef struct recorder {
    const arguments *args;
    const memory_cap *memory;
    output_stream tables[MOST_OUTPUTS]; /* these two match args->outputs, and are empty where not open */
    picture *pictures[MOST_OUTPUTS];
    bool tried[MOST_OUTPUTS]; /* whether each picture was ever opened, or failed to open */
    bool sampled, drawing_failed;
    uint64_t latest; /* the generation last sampled */
    /* With no --view, a GIF of an endless board shows all that the run covers, so it is made from a second run. */
    grid_life *start;
    grid_rect covered;
} recorder;

/* Call recorder_discard() in the end, whatever happens. The recorder must not move. */
cli_status recorder_open(recorder *record, const arguments *args, const memory_cap *memory, const grid_life *life);

/* The generations between samples; 0 if none are wanted. */
uint64_t recorder_interval(const recorder *record);

/* A run_chore_fn whose context is a recorder. */
cli_status recorder_sample(void *record, const grid_life *life);

/* Records the last generation, and puts the files in place. */
cli_status recorder_finish(recorder *record, const grid_life *life);

/* Frees what is left, leaving old files as they were. */
void recorder_discard(recorder *record);

#endif
