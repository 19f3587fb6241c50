#include "page.h"

#include <grid/core.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_TEXT = 512 };

void page_print(const char *id, const char *format, ...)
{
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    page_show(id, text);
}

PAGE_EXPORT void page_start(void)
{
    page_print("engine", "libgrid %d.%d.%d on %s", GRID_VERSION_MAJOR, GRID_VERSION_MINOR, GRID_VERSION_PATCH,
               grid_simd_name());
}

/* Room for `size` bytes from the page, with a NUL after them; NULL if there is none. */
PAGE_EXPORT char *page_allocate(size_t size)
{
    return size < SIZE_MAX ? calloc(size + 1, 1) : NULL;
}

PAGE_EXPORT void page_release(char *bytes)
{
    free(bytes);
}
