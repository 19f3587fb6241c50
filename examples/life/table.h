/* A CSV file of the population at each generation. It is committed or discarded as any output_stream is. */
#ifndef GRID_LIFE_TABLE_H
#define GRID_LIFE_TABLE_H

#include "output.h"

/* Writes the heading. A note says if the old file has generations before `generation`, since they will be lost. */
cli_status table_open(output_stream *table, const output *target, uint64_t generation);

/* A table that cannot be written is reported and closed. */
cli_status table_add_row(output_stream *table, const grid_life *life);

#endif
