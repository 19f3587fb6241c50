/* A haul, in Catagolue's word: a census, together with which soups it counts. */
#ifndef GRID_CENSUS_HAUL_H
#define GRID_CENSUS_HAUL_H

#include "ranges.h"

#include <grid/object.h>

/* Which soups, under which rule. Hauls can be added only if these agree. */
typedef struct haul_terms {
    const char *seed; /* UTF-8 */
    const char *rule;
    int symmetry;
} haul_terms;

/* Zeros are a haul that has not been started. */
typedef struct haul {
    char *seed;
    grid_rule *rule;
    int symmetry;
    ranges soups;
    grid_census *census;
} haul;

/* Reads a rule of any kind, which the caller frees. A fault in it is blamed on `source`. */
cli_status haul_parse_rule(const char *text, const char *source, grid_rule **rule);

/* Starts an empty haul. A fault in the rule is blamed on `source`. Free the haul even after a failure. */
cli_status haul_start(haul *sum, haul_terms terms, const char *source);
void haul_free(haul *sum);

/* Returns a census's tallies, the commonest first, in a list that the caller frees. Reports a failure, and gives NULL.
 */
grid_tally *haul_list_tallies(const grid_census *census, size_t *count);

/* Adds another census's tallies and lifespans. The caller adds its soups. */
cli_status haul_add_census(haul *sum, const grid_census *part);

#endif
