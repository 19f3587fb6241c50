/* The formats that spell out each cell: plaintext, dblife, Life 1.05 and Life 1.06. Real files mix their features. */
#ifndef GRID_PATTERN_FORMATS_PLAINTEXT_H
#define GRID_PATTERN_FORMATS_PLAINTEXT_H

#include "pattern/pattern.h"

#define GRID_PLAINTEXT_ALIVE "Oo*X"

typedef struct grid_plaintext {
    bool blocks;    /* Life 1.05 or 1.06: cells come in any order, and blank lines mean nothing */
    grid_cell next; /* the start of the next row */
    int64_t rows, pairs;
    bool has_corner;          /* a "#P" line places the rows */
    bool has_far_pair;        /* with a number other than 0 and 1 */
    int64_t stray_row_line;   /* the first row that follows pairs and has no corner */
    int live_mark;            /* the latest, in lowercase */
    int64_t second_mark_line; /* the first with another */
    int64_t blanks;           /* since the last row */
    int64_t single_blanks;    /* how many rows came after exactly one blank line */
    bool has_counts, has_dots;
    size_t indent;       /* of the first row */
    int64_t spaced_line; /* the first whose spaces might stand for dead cells */
} grid_plaintext;

/* Whether a line can only be a row. With `counted`, one such as "3o" is a row and not RLE. */
bool grid_plaintext_is_row(const char *text, bool counted);

/* Whether a line is more like a row, perhaps mistyped, than like prose. */
bool grid_plaintext_resembles_row(const char *text);

/* Whether a '#' comment could be a row, if '#' were a cell. */
bool grid_plaintext_is_hash_row(const char *text);

bool grid_plaintext_is_pair(const char *text);

/* Whether it is a dblife line such as "1k45h@!", which moves the whole pattern. */
bool grid_plaintext_is_move(const char *text);

void grid_plaintext_start(grid_reading *reading, bool blocks);
grid_status grid_plaintext_read_line(grid_reading *reading, const char *text);
grid_status grid_plaintext_finish(grid_reading *reading);

/* Call once the cells are finished. */
void grid_plaintext_add_notes(const grid_reading *reading);

#endif
