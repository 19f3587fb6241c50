/* Buffered output through a write callback. */
#ifndef GRID_PATTERN_FORMATS_SINK_H
#define GRID_PATTERN_FORMATS_SINK_H

#include "core/error.h"

enum { GRID_SINK_BUFFER = 8192 };

typedef struct grid_sink {
    grid_write_fn write;
    void *context;
    grid_status status; /* the callback's first failure, after which output is dropped */
    size_t size;
    char buffer[GRID_SINK_BUFFER];
} grid_sink;

void grid_sink_flush(grid_sink *sink);
void grid_sink_put(grid_sink *sink, const char *bytes, size_t size);

/* For output of under 128 bytes. */
GRID_PRINTF(2, 3) void grid_sink_print(grid_sink *sink, const char *format, ...);

/* Returns room for `size` bytes. Add what was used to `sink->size`. */
static inline char *grid_sink_reserve(grid_sink *sink, size_t size)
{
    if (size > sizeof sink->buffer - sink->size) grid_sink_flush(sink);
    return sink->buffer + sink->size;
}

#endif
