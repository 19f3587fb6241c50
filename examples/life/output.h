/* What the name of an output asks for, and writing to it, gzipped or not. */
#ifndef GRID_LIFE_OUTPUT_H
#define GRID_LIFE_OUTPUT_H

#include "common/output_file.h"

#include <grid/pattern.h>

typedef enum output_kind { OUTPUT_PATTERN, OUTPUT_CSV, OUTPUT_PNG, OUTPUT_GIF } output_kind;

typedef struct output {
    const char *path;
    output_kind kind;
    grid_format format; /* of a pattern */
    bool packed, is_standard_output;
} output;

typedef struct output_stream {
    output_file file; /* its stream is NULL unless open */
    struct gzFile_s *packer;
    int packer_descriptor; /* a copy of the file's, since zlib closes the one that it is given */
} output_stream;

/* Chooses the kind and format of an output by its extension. A name with none, such as "-" or a device's, gets RLE. */
cli_status output_parse(const char *path, output *target);

/* Whether each write replaces the last, which is not so for a pipe, a device or a descriptor. */
bool output_is_file(const output *target);

/* These work as the calls of the same names in output_file.h do, and also gzip a packed output. */
cli_status output_stream_open(output_stream *stream, const output *target);
grid_status output_stream_write(void *stream, const void *bytes, size_t size);
cli_status output_stream_commit(output_stream *stream);
void output_stream_discard(output_stream *stream);

#endif
