/* The board as a binary PBM, in which each rank writes its own rows through MPI-IO.
   Every rank must call each of these. */
#ifndef GRID_LIFE_MPI_CHECKPOINT_H
#define GRID_LIFE_MPI_CHECKPOINT_H

#include "band.h"
#include "common/cli.h"

/* Finds out, before a long run, whether every rank can write beside `path`. Changes nothing. */
cli_status checkpoint_check(const char *path);

/* Replaces `path` only once every rank's rows are on the disk. */
cli_status checkpoint_write(const char *path, band *part);

#endif
