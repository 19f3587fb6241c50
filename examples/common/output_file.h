/* Writing a file whole or not at all: into a temporary file beside it, which is then renamed. */
#ifndef GRID_EXAMPLES_OUTPUT_FILE_H
#define GRID_EXAMPLES_OUTPUT_FILE_H

#include "common/cli.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct output_file {
    FILE *stream;
    const char *path;
    char *target, *temporary; /* NULL for what cannot be replaced, such as a device or a pipe */
} output_file;

/* Finds out, before a long run, whether `path` can be written. Changes nothing. */
cli_status output_file_check(const char *path);

/* Makes each missing folder on the way to the file `path`, which is left as it was found. */
cli_status output_file_make_folders(char *path, mode_t permissions);

/* "-" is standard output. A link is followed, and an existing file's permissions are kept. */
cli_status output_file_open(output_file *file, const char *path);

/* A grid_write_fn whose context is an output_file. output_file_commit() reports its failures. */
grid_status output_file_write(void *file, const void *bytes, size_t size);

/* Closes the file and, if every write succeeded, puts it in place. */
cli_status output_file_commit(output_file *file);

/* Closes the file, and leaves the old one as it was. */
void output_file_discard(output_file *file);

#endif
