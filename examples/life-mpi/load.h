/* Making a rank's band from a soup, an image, a pattern file or a pattern's name. */
#ifndef GRID_LIFE_MPI_LOAD_H
#define GRID_LIFE_MPI_LOAD_H

#include "arguments.h"
#include "band.h"

/* Every rank must call it, with a zeroed band. The caller destroys the band, even after a failure. */
cli_status load(const arguments *args, band *part);

#endif
