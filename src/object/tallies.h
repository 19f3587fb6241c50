/* A census's counts, by code. */
#ifndef GRID_OBJECT_TALLIES_H
#define GRID_OBJECT_TALLIES_H

#include "object/inventory.h"

/* Starts as zeros. A code's number is its index in `list`, and never changes. */
typedef struct grid_tallies {
    GRID_ARRAY(grid_tally) list; /* those whose count is 0 are not shown */
    grid_numbers slots;          /* a hash table of numbers plus one */
} grid_tallies;

void grid_tallies_release(grid_work *work, grid_tallies *tallies);

/* Gives a code's number, adding it if it is new. Returns false if memory is refused. */
bool grid_tallies_find(grid_work *work, grid_tallies *tallies, const char *code, uint32_t *number);

/* Appends to `found` the number of a code, or of a code that is a prefix of up to four letters and a figure. */
void grid_tallies_note(grid_work *work, grid_tallies *tallies, const char *code, grid_numbers *found);
void grid_tallies_note_figure(grid_work *work, grid_tallies *tallies, const char *prefix, uint64_t figure,
                              grid_numbers *found);

/* Appends to `found` the number of each object in a part that repeats. */
void grid_tallies_note_part(grid_work *work, grid_tallies *tallies, const grid_part *part, unsigned orientations,
                            grid_numbers *found);

void grid_tally_add_sample(grid_tally *tally, uint64_t soup);

/* As grid_census_tallies(). */
size_t grid_tallies_list(const grid_tallies *tallies, grid_tally *out, size_t capacity);

#endif
