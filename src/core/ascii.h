/* Classes of characters that, unlike those of <ctype.h>, do not depend on the locale. */
#ifndef GRID_CORE_ASCII_H
#define GRID_CORE_ASCII_H

#include <stdbool.h>

static inline bool grid_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline int grid_to_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool grid_is_lowercase(int c)
{
    return c >= 'a' && c <= 'z';
}

#endif
