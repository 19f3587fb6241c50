/*
 * Reading a file of any format, line by line.
 *
 * Headers may be missing and prose may come first, so a title such as "bob" or "***" can pass for cells. Until a
 * header makes the format certain, the cells and any fault in them are tentative: a later header starts afresh.
 */
#ifndef GRID_PATTERN_FORMATS_READER_H
#define GRID_PATTERN_FORMATS_READER_H

#include "pattern/formats/macrocell.h"
#include "pattern/formats/plaintext.h"
#include "pattern/formats/rle.h"

typedef enum grid_syntax {
    GRID_SYNTAX_UNKNOWN,
    GRID_SYNTAX_RLE,
    GRID_SYNTAX_PLAINTEXT,
    GRID_SYNTAX_MACROCELL,
    GRID_SYNTAX_APGCODE
} grid_syntax;

struct grid_reader {
    grid_source *source;
    grid_pattern *pattern;
    grid_syntax syntax;
    bool certain;       /* a header or a signature gave the syntax */
    bool started;       /* the cells have begun */
    grid_status fault;  /* in tentative cells; the source's error has its cause */
    int64_t prose_line; /* the first that follows the cells, in a format with no mark at their end */

    /* What the comments and headers say. */
    bool has_header;    /* of RLE */
    bool has_extension; /* a CXRLE line, after which a comment is only a comment */
    bool has_plain_comment;
    bool has_position, has_extended_position;
    bool history; /* the rule has the History states */
    grid_cell position, size;

    grid_rle_body body;
    grid_plaintext plaintext;
    grid_quadtree tree;
};

/* Reads the whole source into an empty pattern. */
grid_status grid_read_lines(grid_source *source, grid_pattern *pattern);

/* Drops any tentative cells, and goes on in `syntax`. */
void grid_reader_restart(grid_reader *reader, grid_syntax syntax);

/* Skips a line of prose after the cells. grid_reader_check_unbroken() then refuses any more cells. */
grid_status grid_reader_skip_prose(grid_reader *reader);
grid_status grid_reader_check_unbroken(const grid_reader *reader);

/* Each `text` is in the source's current line. A '#' or '!' line is given without that mark. */
grid_status grid_read_rule(grid_reader *reader, const char *text, size_t size);
grid_status grid_read_directive(grid_reader *reader, const char *text);     /* any '#' line */
grid_status grid_read_description(grid_reader *reader, const char *text);   /* one that may set no more than text */
grid_status grid_read_plain_comment(grid_reader *reader, const char *text); /* a '!' line */

bool grid_is_apgcode(const char *text);
grid_status grid_apgcode_read(grid_reader *reader, const char *text);

#endif
