/* Appending to strings, and the UTF-8 that they hold. */
#include "pattern/text.h"

#include "core/memory.h"

#include <string.h>

enum { LONGEST_CHARACTER = 4 };

/* By length in bytes: the marker in the first byte, and the least character that needs so many. */
static const unsigned char markers[LONGEST_CHARACTER + 1] = {0, 0, 0xC0, 0xE0, 0xF0};
static const uint32_t least[LONGEST_CHARACTER + 1] = {0, 0, 0x80, 0x800, 0x10000};

grid_status grid_text_append(grid_text *text, const grid_allocator *allocator, const void *bytes, size_t size)
{
    if (size >= text->capacity - text->size) {
        uint64_t capacity = ((uint64_t)text->size + size + 1) * 2;
        char *grown = GRID_RESIZE(allocator, char, text->bytes, text->capacity, capacity, text->size);
        if (!grown) return GRID_ERR_MEMORY;
        text->bytes = grown;
        text->capacity = (size_t)capacity;
    }
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
    return GRID_OK;
}

grid_status grid_text_append_character(grid_text *text, const grid_allocator *allocator, uint32_t character)
{
    unsigned char bytes[LONGEST_CHARACTER];
    size_t size = 1;
    while (size < LONGEST_CHARACTER && character >= least[size + 1]) size++;
    for (size_t i = size - 1; i > 0; i--, character >>= 6) bytes[i] = (unsigned char)(0x80 | (character & 0x3F));
    bytes[0] = (unsigned char)(markers[size] | character);
    return grid_text_append(text, allocator, bytes, size);
}

size_t grid_utf8_decode(const unsigned char *bytes, size_t size, uint32_t *character)
{
    *character = bytes[0];
    size_t length = 1;
    while (length < LONGEST_CHARACTER && bytes[0] >= markers[length + 1]) length++;
    if (length == 1 || length > size) return 1;
    uint32_t value = (uint32_t)(bytes[0] - markers[length]);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 1;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < least[length] || value > 0x10FFFF || surrogate) return 1;
    *character = value;
    return length;
}

static uint32_t make_harmless(uint32_t c)
{
    bool spacing = (c >= '\t' && c <= '\r') || c == 0x2028 || c == 0x2029;
    bool control = c < ' ' || (c >= 0x7F && c <= 0x9F);
    bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (spacing) return ' ';
    return control || reorders_text ? '?' : c;
}

grid_status grid_text_append_clean(grid_text *text, const grid_allocator *allocator, const char *bytes, size_t size)
{
    size_t start = text->size;
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        at += grid_utf8_decode((const unsigned char *)bytes + at, size - at, &character);
        grid_status status = grid_text_append_character(text, allocator, make_harmless(character));
        if (status != GRID_OK) return status;
    }
    while (text->size > start && text->bytes[text->size - 1] == ' ') text->bytes[--text->size] = '\0';
    return GRID_OK;
}

void grid_text_free(grid_text *text, const grid_allocator *allocator)
{
    GRID_DELETE(allocator, char, text->bytes, text->capacity);
    *text = (grid_text){0};
}
