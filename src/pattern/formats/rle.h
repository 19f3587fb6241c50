/* The RLE format. */
#ifndef GRID_PATTERN_FORMATS_RLE_H
#define GRID_PATTERN_FORMATS_RLE_H

#include "pattern/formats/states.h"
#include "pattern/pattern.h"

grid_status grid_rle_read_line(grid_reading *reading, const char *text);
grid_status grid_rle_finish(grid_reading *reading);

/* A line `x = W, y = H, rule = R`, of which any part may be missing, and which may have other keys.
   The pointers are into the line. */
typedef struct grid_rle_header {
    grid_cell size;   /* zeros where it gives none */
    const char *rule; /* NULL if it gives none */
    size_t rule_size;
    const char *stray_rule; /* an unknown key, such as "rules", whose value looks like a rule; NULL if there is none */
    const char *rest;       /* what follows it */
    bool certain;           /* it cannot be a sentence that mentions an x and a y */
} grid_rle_header;

/* Finds a header at the start of `text`, or after words. */
bool grid_rle_find_header(const char *text, grid_rle_header *header);

/* Gives the reading the header's size and rule. */
grid_status grid_rle_take_header(grid_reading *reading, const grid_rle_header *header);

/* Whether a line reads as the start of the cells rather than as prose, where no header says so. */
bool grid_rle_looks_like_cells(const char *text);

/* Whether a line reads as the start of the cells under a rule with more than two states. */
bool grid_rle_looks_like_states(const char *text);

/* The runs of cells, read a line at a time. */
typedef struct grid_rle_body {
    grid_cell origin, next;
    grid_alphabet alphabet;
    grid_states_seen *seen;
    uint64_t known_letters; /* once a state above 1 is seen: a bit for A, and for each other letter that was */
    bool ended;             /* the '!' was read */
    bool counting;          /* `count` has digits, and awaits its tag */
    int64_t count;
    char prefix; /* a letter from 'p' to 'y' that awaits the rest of its tag; else 0 */
    /* A 'B' is a capital 'b' in a file with 'O', but state 2 in a file with '.' or 'A'. */
    bool saw_capital_o, saw_state_letter;
    int64_t capital_b_line, capital_b_column;
} grid_rle_body;

/* Reads `*text`, in the source's current line, and moves it past the '!' or to the line's end. */
grid_status grid_rle_read_runs(grid_rle_body *body, const grid_source *source, const char **text,
                               grid_pattern *pattern);

/* Reports a fault that shows only once every run is read. */
grid_status grid_rle_check_runs(const grid_rle_body *body, grid_error *error);

#endif
