/* What is kept of the generations along the way: text drawings, CSV rows and pictures. */
#ifndef GRID_LIFE_RECORD_H
#define GRID_LIFE_RECORD_H

#include "album.h"

typedef struct recorder {
    const arguments *args;
    output_stream tables[MOST_OUTPUTS]; /* one for each of args->outputs, and empty where no table is open */
    album pictures;
    bool sampled, drawing_failed;
    uint64_t latest; /* the generation last sampled */
} recorder;

/* Call recorder_discard() in the end, whatever happens. The recorder must not move. */
cli_status recorder_open(recorder *record, const arguments *args, const memory_cap *memory, const grid_life *life);

/* Returns the generations from one sample to the next, or 0 if no output wants samples. */
uint64_t recorder_interval(const recorder *record);

/* A run_chore_fn whose context is a recorder. */
cli_status recorder_sample(void *record, const grid_life *life);

/* Records the last generation, and puts the files in place. */
cli_status recorder_finish(recorder *record, const grid_life *life);

/* Frees what is left, leaving old files as they were. */
void recorder_discard(recorder *record);

#endif
