/* Decoding a file's bytes, and cutting them into lines. */
#include "pattern/formats/source.h"

#include "core/assert.h"
#include "pattern/formats/markup.h"

#include <string.h>

enum { LOOKAHEAD = 16, REPLACEMENT = 0xFFFD, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };

/* Returns how many bytes are waiting: at least `wanted`, except at the end. */
static size_t fill(grid_source *source, size_t wanted)
{
    while (source->end - source->at < wanted && !source->drained) {
        source->end -= source->at;
        memmove(source->buffer, source->buffer + source->at, source->end);
        source->at = 0;
        size_t room = sizeof source->buffer - source->end;
        size_t size = 0;
        grid_status status = source->read(source->context, source->buffer + source->end, room, &size);
        if (status == GRID_OK && size > room) status = GRID_ERR_ARGUMENT;
        if (status == GRID_OK)
            source->end += size;
        else
            source->status = status;
        source->drained = status != GRID_OK || size == 0;
    }
    return source->end - source->at;
}

void grid_source_open(grid_source *source, grid_read_fn read, void *context, const grid_allocator *allocator,
                      grid_error *error)
{
    *source = (grid_source){.read = read, .context = context, .allocator = allocator, .error = error};
    if (fill(source, LOOKAHEAD) < 2) return;
    /* With no byte-order mark, the zero half of an ASCII character gives UTF-16 away. */
    if (grid_source_starts_with(source, "\xFF\xFE") || source->buffer[1] == 0) source->encoding = GRID_UTF16_LITTLE;
    if (grid_source_starts_with(source, "\xFE\xFF") || source->buffer[0] == 0) source->encoding = GRID_UTF16_BIG;
}

void grid_source_close(grid_source *source)
{
    grid_text_free(&source->line, source->allocator);
    grid_text_free(&source->verbatim, source->allocator);
}

bool grid_source_starts_with(const grid_source *source, const char *signature)
{
    return source->end >= strlen(signature) && memcmp(source->buffer, signature, strlen(signature)) == 0;
}

static uint32_t utf16_unit(const grid_source *source)
{
    const unsigned char *bytes = source->buffer + source->at;
    int high = source->encoding == GRID_UTF16_LITTLE;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

static uint32_t take_character(grid_source *source)
{
    size_t waiting = source->end - source->at;
    uint32_t character = REPLACEMENT;
    if (source->encoding == GRID_UTF8 || waiting == 1) {
        source->at += grid_utf8_decode(source->buffer + source->at, waiting, &character);
        return character;
    }
    character = utf16_unit(source);
    source->at += 2;
    uint32_t high = character - HIGH_SURROGATE;
    if (high >= 2 * SURROGATES) return character;
    uint32_t low = waiting >= 4 ? utf16_unit(source) - LOW_SURROGATE : SURROGATES;
    if (high >= SURROGATES || low >= SURROGATES) return REPLACEMENT;
    source->at += 2;
    return 0x10000 + high * SURROGATES + low;
}

static void keep_failure(grid_source *source, grid_status status)
{
    if (status != GRID_OK) source->status = status;
}

/* Copies the waiting bytes that need no decoding, which is nearly all of most files. */
static bool take_plain_bytes(grid_source *source)
{
    if (source->encoding != GRID_UTF8) return false;
    size_t start = source->at;
    size_t at = start;
    while (at < source->end && source->buffer[at] >= ' ' && source->buffer[at] < 0x80) at++;
    if (at == start) return false;
    keep_failure(source, grid_text_append(&source->line, source->allocator, source->buffer + start, at - start));
    source->at = at;
    source->after_return = false;
    return true;
}

/* Turns what word processors and web pages leave in text into a plain space or newline. */
static uint32_t simplify(uint32_t c)
{
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000) return ' ';
    return c == '\r' || c == '\f' || c == '\v' || c == 0x2028 || c == 0x2029 ? '\n' : c;
}

/* A byte-order mark, a zero-width space, a soft hyphen or the end mark of DOS. */
static bool is_invisible(uint32_t c)
{
    return c == 0xFEFF || c == 0x200B || c == 0xAD || c == 0x1A;
}

void grid_simplify_text(char *text)
{
    char *kept = text;
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        size_t size = grid_utf8_decode((const unsigned char *)text, left, &character);
        if (simplify(character) != character)
            *kept++ = ' ';
        else if (!is_invisible(character))
            kept = (char *)memmove(kept, text, size) + size;
        text += size, left -= size;
    }
    *kept = '\0';
}

/* Adds a character to the line, and returns whether the line goes on. */
static bool add_character(grid_source *source, uint32_t character)
{
    bool ends_pair = source->after_return && character == '\n';
    source->after_return = character == '\r';
    source->binary = character == 0;
    if (ends_pair || source->binary || is_invisible(character)) return true;
    character = simplify(character);
    if (character == '\n') return false;
    keep_failure(source, grid_text_append_character(&source->line, source->allocator, character));
    return true;
}

static void hide_markup(grid_source *source)
{
    grid_text *line = &source->line;
    size_t start = (size_t)(grid_skip_leading_markup(line->bytes) - line->bytes);
    source->text = line->bytes + start;
    source->verbatim.size = 0;
    if (!grid_may_hold_markup(source->text)) return;
    keep_failure(source, grid_text_append(&source->verbatim, source->allocator, line->bytes, line->size));
    grid_blank_markup(line->bytes + start);
    while (line->size > start && line->bytes[line->size - 1] == ' ') line->bytes[--line->size] = '\0';
}

bool grid_source_next(grid_source *source)
{
    source->line.size = 0;
    keep_failure(source, grid_text_append(&source->line, source->allocator, "", 0));
    bool open = true;
    while (open && !source->binary && source->status == GRID_OK && fill(source, LOOKAHEAD))
        open = take_plain_bytes(source) || add_character(source, take_character(source));
    if (source->status != GRID_OK || (open && !source->line.size)) return false;
    source->line_number++;
    hide_markup(source);
    return source->status == GRID_OK;
}

const char *grid_source_verbatim(const grid_source *source, const char *at)
{
    return source->verbatim.size ? source->verbatim.bytes + (at - source->line.bytes) : at;
}

bool grid_source_hides_markup(const grid_source *source, const char *from, const char *to, bool quotes)
{
    if (!source->verbatim.size) return false;
    while (to > from && to[-1] == ' ') to--;
    for (const char *was = grid_source_verbatim(source, from); from < to; from++, was++)
        if (*was != *from && (quotes || *was != '"')) return true;
    return false;
}

size_t grid_source_indent(const grid_source *source)
{
    const char *at = source->text;
    while (at > source->line.bytes && (at[-1] == ' ' || at[-1] == '\t')) at--;
    return (size_t)(source->text - at);
}

size_t grid_source_peek(grid_source *source, size_t wanted, const unsigned char **bytes)
{
    size_t waiting = fill(source, wanted);
    *bytes = source->buffer + source->at;
    return waiting;
}

void grid_source_skip(grid_source *source, size_t size)
{
    GRID_ASSERT(size <= source->end - source->at);
    source->at += size;
}

char *grid_source_take_byte(grid_source *source)
{
    GRID_ASSERT(source->at < source->end);
    if (source->after_newline || !source->line_number) {
        source->line.size = 0;
        source->line_number++;
    }
    source->after_newline = source->buffer[source->at] == '\n';
    keep_failure(source, grid_text_append(&source->line, source->allocator, source->buffer + source->at++, 1));
    return source->status == GRID_OK ? source->line.bytes + source->line.size - 1 : NULL;
}

int64_t grid_source_column(const grid_source *source, const char *at)
{
    int64_t column = 1;
    const char *end = grid_source_verbatim(source, at);
    for (const char *c = grid_source_verbatim(source, source->line.bytes); c < end; c++)
        column += ((unsigned char)*c & 0xC0) != 0x80;
    return column;
}

grid_status grid_source_refuse_character(const grid_source *source, const char *at, const char *expected)
{
    if (*at >= ' ' && *at <= '~')
        return GRID_FAIL_AT(source, at, GRID_ERR_SYNTAX, "unexpected '%c' among the cells: expected %s", *at, expected);
    uint32_t character = 0;
    (void)grid_utf8_decode((const unsigned char *)at, source->line.size - (size_t)(at - source->line.bytes),
                           &character);
    return GRID_FAIL_AT(source, at, GRID_ERR_SYNTAX, "unexpected character U+%04lX among the cells: expected %s",
                        (unsigned long)character, expected);
}

grid_status grid_source_refuse_distance(const grid_source *source, const char *at)
{
    return GRID_FAIL_AT(source, at, GRID_ERR_LIMIT, "this goes past the limit on coordinates, which is 2^62");
}

grid_status grid_read_memory(void *context, void *buffer, size_t capacity, size_t *size)
{
    grid_memory_file *file = context;
    *size = capacity < file->left ? capacity : file->left;
    if (!*size) return GRID_OK;
    memcpy(buffer, file->bytes, *size);
    file->bytes += *size;
    file->left -= *size;
    return GRID_OK;
}
