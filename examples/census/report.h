/* What grid-census prints for people. */
#ifndef GRID_CENSUS_REPORT_H
#define GRID_CENSUS_REPORT_H

#include "haul.h"

/* The objects by frequency, and the longest-lived soups. */
cli_status report_table(const haul *sum);

/* One of the haul's soups, as RLE. It need not have been run. */
cli_status report_soup(const haul *sum, uint64_t number);

#endif
