/* Reading a file that may be gzipped. A build without zlib gives the bytes as they are. */
#ifndef GRID_LIFE_INPUT_STREAM_H
#define GRID_LIFE_INPUT_STREAM_H

#include "common/input_file.h"

typedef struct input_stream {
    input_file file;
    struct gzFile_s *unpacker;
    const char *damage; /* what is wrong with the gzip data, or NULL */
} input_stream;

/* These work as the calls of the same names in input_file.h do, and also unpack gzip data. */
input_stream input_stream_open(const char *path);
void input_stream_close(input_stream *stream);
grid_status input_stream_read(void *stream, void *buffer, size_t capacity, size_t *size);

/* Reads the rest of a gzip file, whose checksum comes last. */
void input_stream_verify(input_stream *stream);

/* Reports a fault that was met in opening or reading, if there was one. */
cli_status input_stream_report(const input_stream *stream);

#endif
