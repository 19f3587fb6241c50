/*
 * Reading a file of any format, line by line.
 *
 * The source (source.h) gives lines without their markup. The guess (guess.h) says what each line is, and lines.c hands
 * it to that format's reader, which adds to the pattern.
 *
 * Headers may be missing and prose may come first, so a title such as "bob" or "***" can pass for cells. Until a
 * header makes the format certain, the cells and any fault in them are tentative: a later header starts afresh.
 *
 * Only the whole file tells whether "###" is a comment or three cells, and no file is held whole. So a second reading
 * takes the same lines as a typed grid (typed.h), into a pattern of its own, for as long as they might be one. At the
 * end the guess picks one of the two.
 */
#ifndef GRID_PATTERN_FORMATS_READING_H
#define GRID_PATTERN_FORMATS_READING_H

#include "pattern/formats/macrocell.h"
#include "pattern/formats/mcell.h"
#include "pattern/formats/pbm.h"
#include "pattern/formats/plaintext.h"
#include "pattern/formats/rle.h"
#include "pattern/formats/typed.h"
#include "pattern/reader.h"

typedef enum grid_syntax {
    GRID_SYNTAX_UNKNOWN,
    GRID_SYNTAX_RLE,
    GRID_SYNTAX_PLAINTEXT,
    GRID_SYNTAX_MACROCELL,
    GRID_SYNTAX_MCELL,
    GRID_SYNTAX_APGCODE,
    GRID_SYNTAX_PBM,
    GRID_SYNTAX_TYPED
} grid_syntax;

/* The last rule that the file itself gave. Only `marks` is set unless the reader has extras. */
typedef struct grid_own_rule {
    grid_text text; /* without its board */
    int64_t line, column;
    bool is_name; /* of a rule file, which is looked for when the file has ended */
    grid_marks marks;
} grid_own_rule;

/* A rule file within the pattern's file. */
typedef struct grid_embedded {
    grid_text text;
    int64_t first_line; /* 0 if there is none */
    bool is_commented;  /* each line is in a comment */
    bool is_quoted;     /* each line may start with markup */
} grid_embedded;

struct grid_reading {
    const grid_reader *choices;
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
    bool has_hash_row; /* a comment that could be cells */
    bool has_position, has_extended_position;
    bool has_rule;
    bool resets_rule; /* a bare "#N" came after the last rule */
    grid_own_rule own_rule;
    /* A rule that could not be read. It outlasts tentative cells, until a rule above the real cells replaces it. */
    grid_status rule_fault;
    grid_error rule_error;
    grid_embedded *embedded; /* both readings share it */
    grid_cell position, size;
    grid_cell late_shift; /* of cells whose place depends on their extent */
    bool has_description;
    grid_pattern_field last_field; /* that a line of description went to */

    grid_states_seen seen;
    bool drops_marks; /* the odd states become 1, and the even ones 0 */

    grid_rle_body body;
    grid_plaintext plaintext;
    grid_macrocell macrocell;
    grid_mcell mcell;
    grid_pbm image;
    grid_typed typed;
};

/* Reads the whole source into an empty pattern, and applies the choices. */
grid_status grid_read_file(const grid_reader *choices, grid_source *source, grid_pattern *pattern);

/* Checks that the lines made a pattern, and gives that pattern its final cells, rule and place. */
grid_status grid_reading_finish(grid_reading *reading);

/* Skips a line of prose after the cells. grid_reading_check_unbroken() then refuses any more cells. */
grid_status grid_reading_skip_prose(grid_reading *reading);
grid_status grid_reading_check_unbroken(const grid_reading *reading);

/* The marks that the cells may have, and their letters, as far as the reader's rule and the lines so far tell. */
grid_marks grid_reading_marks(const grid_reading *reading);
grid_alphabet grid_reading_alphabet(const grid_reading *reading);

/* Whether a rule's text, before any board, ends in "History". That is all that grid_pattern_parse() knows of marks. */
bool grid_ends_in_history(const char *text, size_t size);

/* Each `text` is in the source's current line. A '#' or '!' line is given without that mark. */
grid_status grid_read_rule(grid_reading *reading, const char *text, size_t size);
grid_status grid_read_directive(grid_reading *reading, const char *text);     /* any '#' line */
grid_status grid_read_description(grid_reading *reading, const char *text);   /* one that may set no more than text */
grid_status grid_read_plain_comment(grid_reading *reading, const char *text); /* a '!' line */
grid_status grid_read_remark(grid_reading *reading, const char *text);        /* words that are only a comment */

bool grid_is_apgcode(const char *text);
grid_status grid_apgcode_read(grid_reading *reading, const char *text);

#endif
