/* A file as lines of UTF-8, whatever its encoding, line ends and markup. */
#ifndef GRID_PATTERN_FORMATS_SOURCE_H
#define GRID_PATTERN_FORMATS_SOURCE_H

#include "core/error.h"
#include "pattern/text.h"

enum { GRID_SOURCE_BUFFER = 8192 };

typedef enum grid_encoding { GRID_UTF8, GRID_UTF16_LITTLE, GRID_UTF16_BIG } grid_encoding;

typedef struct grid_source {
    grid_text line;     /* the current line, without its end. Markup past its start is cut off or turned to spaces */
    const char *text;   /* where its content starts, after any markup and spaces */
    grid_text verbatim; /* the line as it was, if that differs; else empty */
    int64_t line_number;
    grid_status status; /* the first failure of the callback or the allocator, which ends the lines */
    bool binary;        /* a NUL ended the lines */
    grid_error *error;

    grid_read_fn read;
    void *context;
    const grid_allocator *allocator;
    grid_encoding encoding;
    bool drained;
    bool after_return;  /* the last character was a carriage return */
    bool after_newline; /* the last that grid_source_take_byte() took was a newline */
    size_t at, end;
    unsigned char buffer[GRID_SOURCE_BUFFER];
} grid_source;

/* A file that is held in memory, and the grid_read_fn for one. */
typedef struct grid_memory_file {
    const char *bytes;
    size_t left;
} grid_memory_file;

grid_status grid_read_memory(void *context, void *buffer, size_t capacity, size_t *size);

void grid_source_open(grid_source *source, grid_read_fn read, void *context, const grid_allocator *allocator,
                      grid_error *error);
void grid_source_close(grid_source *source);

/* Whether the file starts with these bytes, at most 16. Call before the first line. */
bool grid_source_starts_with(const grid_source *source, const char *signature);

/* Moves to the next line; false if there is none. */
bool grid_source_next(grid_source *source);

/* The same place as `at` in the line as it was. A comment is kept from there, so that its text stays whole. */
const char *grid_source_verbatim(const grid_source *source, const char *at);

/* Whether markup parts the content from `from` up to `to`. With `quotes` false, quotation marks do not count. */
bool grid_source_hides_markup(const grid_source *source, const char *from, const char *to, bool quotes);

/* How many spaces come just before the line's content. */
size_t grid_source_indent(const grid_source *source);

/* A binary format reads bytes, not lines. This points at those that are waiting and returns their count, which is under
   `wanted` only at the end. `wanted` is at most GRID_SOURCE_BUFFER. */
size_t grid_source_peek(grid_source *source, size_t wanted, const unsigned char **bytes);
void grid_source_skip(grid_source *source, size_t size);

/* Moves a waiting byte to the end of the current line, and returns its place there; NULL if memory ran out. */
char *grid_source_take_byte(grid_source *source);

/* Makes unusual spaces plain and drops invisible characters, in place. Lines come that way, but bytes do not. */
void grid_simplify_text(char *text);

/* The column of `at`, which points into the current line. */
int64_t grid_source_column(const grid_source *source, const char *at);

/* Fails with GRID_ERR_SYNTAX for the character at `at`, which is not what was `expected`. */
grid_status grid_source_refuse_character(const grid_source *source, const char *at, const char *expected);

/* Fails with GRID_ERR_LIMIT for cells at `at` that lie too far out. */
grid_status grid_source_refuse_distance(const grid_source *source, const char *at);

/* grid_fail() for a fault at `at`, in the current line. */
#define GRID_FAIL_AT(source, at, status, ...) \
    grid_fail((source)->error, status, (source)->line_number, grid_source_column(source, at), __VA_ARGS__)

#endif
