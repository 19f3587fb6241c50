/* Telling a file's format from its content. Nothing here changes a reading or a pattern. */
#ifndef GRID_PATTERN_FORMATS_GUESS_H
#define GRID_PATTERN_FORMATS_GUESS_H

#include "pattern/formats/reading.h"

typedef enum grid_line_kind {
    GRID_LINE_IDLE,         /* means nothing here */
    GRID_LINE_PROSE,        /* above the cells */
    GRID_LINE_DIRECTIVE,    /* starts with '#', and may set the rule or position */
    GRID_LINE_DESCRIPTION,  /* starts with '#', too late for that */
    GRID_LINE_COMMENT,      /* starts with '!', above the cells */
    GRID_LINE_SIGNATURE,    /* names `syntax` */
    GRID_LINE_HEADER,       /* is the RLE `header` */
    GRID_LINE_FIRST_CELLS,  /* starts tentative cells in `syntax` */
    GRID_LINE_MORE_CELLS,   /* belongs to the format being read */
    GRID_LINE_NEXT_PATTERN, /* starts a second pattern */
    GRID_LINE_FOREIGN       /* shows that the file is `foreign` */
} grid_line_kind;

typedef struct grid_guess {
    grid_line_kind kind;
    grid_syntax syntax;
    grid_rle_header header;
    const char *foreign; /* a kind of file that libgrid does not read, such as "a PNG image" */
} grid_guess;

/* What the first bytes show, before any line is read: a foreign file, the signature of a binary PBM, or nothing. */
grid_guess grid_guess_start(grid_source *source);

/* What a line is, after those that `reading` has taken. */
grid_guess grid_guess_line(const grid_reading *reading, const char *text);

/* Whether what was read is a pattern, and not a word, a number or some dots that happen to be valid. */
bool grid_guess_is_pattern(const grid_reading *reading);

/* Whether the lines so far may be the grid that `typed` reads; and, at the end, whether they are. */
bool grid_guess_may_be_typed(const grid_reading *reading, const grid_reading *typed);
bool grid_guess_is_typed(const grid_reading *reading, const grid_reading *typed);

#endif
