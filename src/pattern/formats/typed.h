/*
 * Grids as people type them: one mark for a live cell and one for a dead one, such as '#' and '.', 'X' and '-', or 1
 * and 0. The marks may be bare, spaced, or parted as in a spreadsheet or a program's array, under a title or a size
 * line.
 */
#ifndef GRID_PATTERN_FORMATS_TYPED_H
#define GRID_PATTERN_FORMATS_TYPED_H

#include "pattern/formats/rle.h"

/* What one line holds, if it is taken as a row. A mark is a character, and 0 means that the row has none of the kind.
 */
typedef struct grid_typed_row {
    uint32_t alive, dead;
    char separator;    /* between every two cells: ',', ';', '|', ' ', or 0 for nothing */
    int64_t width;     /* as far as the last mark */
    const char *fault; /* where it stops being a row; NULL if it is one */
    bool uneven;       /* the fault is a change of separator */
} grid_typed_row;

/* Measures a line. One with nothing but spaces, separators and brackets is a row of width 0. */
grid_typed_row grid_typed_scan(const char *text);

/* Adds the live cells of a line that grid_typed_scan() took for a row, whose first cell is at `start`. */
grid_status grid_typed_add_row(const char *text, grid_cell start, grid_pattern *pattern);

/* Whether a line that is no row is more like a mistyped one than like prose. */
bool grid_typed_resembles_row(const char *text);

/* Reads "5", "5 4", "5,4" or "5x4" into `numbers`, and returns how many there are; 0 for any other line. */
int grid_typed_scan_size(const char *text, int64_t numbers[2]);

typedef struct grid_typed {
    uint32_t alive, dead;
    bool has_separators; /* other than spaces */
    int64_t rows, width;
    int64_t y;             /* of the next row, from the first */
    int64_t blanks;        /* blank lines since the last row */
    int64_t empty_rows;    /* rows of only separators since the last row */
    int64_t single_blanks; /* how many rows came after exactly one blank line */
    bool has_blanks, ragged;
    bool has_mixed_row;     /* one row has both a live and a dead mark */
    bool has_true_row;      /* one row can be neither a comment nor a rule across the page */
    bool has_hash_row;      /* one row starts with '#' */
    bool after_comment;     /* the last line was a '#' comment */
    int64_t comment_line;   /* the first '#' comment below a row */
    bool has_inner_comment; /* a row came after it */
    size_t indent;          /* of the first row */
    int64_t spaced_line;    /* the first whose spaces might stand for dead cells */

    /* The numbers above the rows. A first row of digits, such as "10", may turn out to be one of them. */
    int size_count;
    int stated;    /* how many are known to be the size */
    int size_rows; /* how many of the rows gave one */
    int64_t size[2];

    /* Other numbers above the rows, which are a mistyped row if they are as many as its cells. */
    int64_t numbers_line, numbers_width;
} grid_typed;

/* Takes an RLE header that has no runs below it as the size and rule. */
grid_status grid_typed_take_header(grid_reading *reading, const grid_rle_header *header);
grid_status grid_typed_read_line(grid_reading *reading, const char *text);
grid_status grid_typed_finish(grid_reading *reading);

/* Whether the rows so far use only what plaintext has. */
bool grid_typed_is_plaintext(const grid_typed *grid);

/* Whether a size line matches the rows so far, with the width and the height in either order. */
bool grid_typed_has_its_size(const grid_typed *grid);

#endif
