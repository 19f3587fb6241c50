/* Filling the output buffer, and passing it on. */
#include "pattern/formats/sink.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PRINT = 128 };

void grid_sink_flush(grid_sink *sink)
{
    if (sink->status == GRID_OK && sink->size) sink->status = sink->write(sink->context, sink->buffer, sink->size);
    sink->size = 0;
}

void grid_sink_put(grid_sink *sink, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        *grid_sink_reserve(sink, 1) = bytes[i];
        sink->size++;
    }
}

void grid_sink_print(grid_sink *sink, const char *format, ...)
{
    char text[LONGEST_PRINT];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text, sizeof text, format, values);
    va_end(values);
    grid_sink_put(sink, text, strlen(text));
}
