/* Filling in a grid_error. */
#ifndef GRID_CORE_ERROR_H
#define GRID_CORE_ERROR_H

#include <grid/core.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define GRID_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define GRID_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define GRID_PRINTF(format_at, first_at)
#endif

/* Fills `error`, if it is not NULL, and returns `status`. Control characters in the message become '?'. */
GRID_PRINTF(5, 6)
grid_status grid_fail(grid_error *error, grid_status status, int64_t line, int64_t column, const char *format, ...);

/* The same, with no place and the status's own text. */
grid_status grid_fail_plainly(grid_error *error, grid_status status);

#endif
