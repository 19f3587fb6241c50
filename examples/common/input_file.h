/* Reading a file that the user names, where "-" is standard input. */
#ifndef GRID_EXAMPLES_INPUT_FILE_H
#define GRID_EXAMPLES_INPUT_FILE_H

#include "common/cli.h"

#include <stdio.h>

typedef struct input_file {
    FILE *stream;     /* NULL if it could not be opened */
    const char *name; /* for messages */
    int fault;        /* the errno of a failure, or 0 */
} input_file;

/* Returns the name for `path` in messages, which is "standard input" for "-". */
const char *input_file_name(const char *path);

/* Opens a file. A failure is kept in `fault`, and is not reported. Close the result whether or not it opened. */
input_file input_file_open(const char *path);
void input_file_close(input_file *file);

/* A grid_read_fn whose context is an input_file. It fills the buffer unless the file ends, or has a fault. */
grid_status input_file_read(void *file, void *buffer, size_t capacity, size_t *size);

/* Reports the fault. */
cli_status input_file_fail(const input_file *file);

#endif
