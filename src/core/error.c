/* Filling in a grid_error. */
#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

grid_status grid_fail(grid_error *error, grid_status status, int64_t line, int64_t column, const char *format, ...)
{
    if (!error) return status;
    error->line = line;
    error->column = column;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (char *c = error->message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f) *c = '?';
    return status;
}

grid_status grid_fail_plainly(grid_error *error, grid_status status)
{
    return grid_fail(error, status, 0, 0, "%s", grid_status_text(status));
}
