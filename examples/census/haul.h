/* A haul is Catagolue's word for a census together with the list of the soups that it counts. */
#ifndef GRID_CENSUS_HAUL_H
#define GRID_CENSUS_HAUL_H

#include "ranges.h"

#include <grid/object.h>

/* What decides the cells of each soup, and how they evolve. Two hauls can be added only if their terms agree. */
typedef struct haul_terms {
    const char *seed; /* UTF-8 */
    const char *rule;
    int symmetry;
} haul_terms;

/* A haul that is all zeros has not been started, and may still be freed. */
typedef struct haul {
    char *seed;
    grid_rule *rule;
    int symmetry;
    ranges soups;
    grid_census *census;
} haul;

/* Starts an empty haul. A fault in the rule is blamed on `source`. Free the haul even after a failure. */
cli_status haul_start(haul *sum, haul_terms terms, const char *source);
void haul_free(haul *sum);

/* Fails if `terms` differ from the haul's own. The message says that those came from `source`, and the haul's from
   `origin`. */
cli_status haul_check_terms(const haul *sum, const char *origin, haul_terms terms, const char *source);

/* Returns a census's tallies, the commonest first, in a list that the caller frees. If memory runs out, it reports that
   and returns NULL. */
grid_tally *haul_list_tallies(const grid_census *census, size_t *count);

/* Adds another census's tallies and lifespans to the haul. The caller must add that census's soups to `soups`. */
cli_status haul_add_census(haul *sum, const grid_census *part);

#endif
