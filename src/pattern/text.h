/* Growing strings of UTF-8. */
#ifndef GRID_PATTERN_TEXT_H
#define GRID_PATTERN_TEXT_H

#include <grid/core.h>

/* Zeros make an empty string, with no bytes. After any append, `bytes` is NUL-terminated. */
typedef struct grid_text {
    char *bytes;
    size_t size, capacity;
} grid_text;

grid_status grid_text_append(grid_text *text, const grid_allocator *allocator, const void *bytes, size_t size);
grid_status grid_text_append_character(grid_text *text, const grid_allocator *allocator, uint32_t character);

/* Appends valid UTF-8 that can neither start a line nor steer a terminal, without its trailing spaces. */
grid_status grid_text_append_clean(grid_text *text, const grid_allocator *allocator, const char *bytes, size_t size);

/* Leaves an empty string. */
void grid_text_free(grid_text *text, const grid_allocator *allocator);

/* Decodes a character from `size` bytes, above 0, and returns how many it took. What is not UTF-8 is Latin-1. */
size_t grid_utf8_decode(const unsigned char *bytes, size_t size, uint32_t *character);

#endif
