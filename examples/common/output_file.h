/* Writing a file whole or not at all: into a temporary file beside it, which is then renamed. */
#ifndef GRID_EXAMPLES_OUTPUT_FILE_H
#define GRID_EXAMPLES_OUTPUT_FILE_H

#include "common/cli.h"

#include <stdio.h>
#include <sys/stat.h>

typedef struct output_file {
    FILE *stream;
    const char *path;
    char *target, *temporary; /* NULL for what cannot be replaced, such as a device or a pipe */
    struct stat old;          /* of the file that will be replaced; all zeros if there is none */
    int fault;                /* the errno of the first write that failed, or 0 */
} output_file;

/* Finds out, before a long run, whether `path` can be written. Changes nothing. */
cli_status output_file_check(const char *path);

/* Makes each missing folder on the way to the file `path`, which is left as it was found. */
cli_status output_file_make_folders(char *path, mode_t permissions);

/* Links are followed, and an existing file's owner and permissions are kept. "-" is standard output. That, and a name
   such as /dev/stdout or /dev/fd/3, is written through the descriptor, so a file that the shell opened is kept. */
cli_status output_file_open(output_file *file, const char *path);

/* A grid_write_fn whose context is an output_file. output_file_commit() reports its failures. */
grid_status output_file_write(void *file, const void *bytes, size_t size);

/* Records that a write through `descriptor`, which is the stream's or a copy of it, has just failed. */
void output_file_set_fault(output_file *file, int descriptor);

/* Closes the file and, if every write succeeded, puts it in place. It prints a note if the new file lacks the old one's
   owner, group or hard links. */
cli_status output_file_commit(output_file *file);

/* Closes the file, and leaves the old one as it was. */
void output_file_discard(output_file *file);

#endif
