/* Running soups on many threads. */
#ifndef GRID_CENSUS_SEARCH_H
#define GRID_CENSUS_SEARCH_H

#include "haul.h"

enum { SEARCH_MAX_THREADS = 1024 };

/* Runs the soups of `wanted` that the haul lacks, and adds them to it. `threads` is 0 for every usable core.

   A stop signal or a failure to run a soup ends the search early, and the haul then has exactly the soups that were
   finished. `ended` gets CLI_FAILED for such a failure. If the call itself fails, the haul must not be used. */
cli_status search_run(haul *sum, range wanted, int threads, cli_status *ended);

#endif
