#include "input.h"

#include "classics.h"
#include "gzip.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct input {
    const char *name;
    memory_cap *memory;
    FILE *stream;
    gzip_reader *unpacker;
    const char *fault; /* why a read failed */
} input;

const char *input_name(const char *source)
{
    if (!source) return "the soup";
    return strcmp(source, "-") == 0 ? "standard input" : source;
}

static cli_status report(const input *from, grid_status status, const grid_error *error)
{
    if (status == GRID_OK) return CLI_OK;
    if (from->fault) return cli_fail("cannot read %s: %s", from->name, from->fault);
    return status == GRID_ERR_MEMORY ? memory_cap_fail(from->memory, from->name) : cli_fail_in(from->name, error);
}

static grid_status read_stream(void *context, void *buffer, size_t capacity, size_t *size)
{
    input *from = context;
    *size = feof(from->stream) ? 0 : fread(buffer, 1, capacity, from->stream);
    if (!ferror(from->stream)) return GRID_OK;
    from->fault = strerror(errno);
    return GRID_ERR_IO;
}

#if HAVE_GZIP
static grid_status read_unpacked(void *context, void *buffer, size_t capacity, size_t *size)
{
    input *from = context;
    grid_status status = gzip_read(from->unpacker, buffer, capacity, size);
    from->memory->gzip_limit = gzip_reader_allowance(from->unpacker);
    return status;
}

/* The checksum comes last. */
static grid_status read_to_end(input *from)
{
    unsigned char rest[BUFSIZ];
    grid_status status = GRID_OK;
    for (size_t size = 1; status == GRID_OK && size;) status = read_unpacked(from, rest, sizeof rest, &size);
    return status;
}
#endif

static cli_status read_packed(input *from, grid_pattern **pattern)
{
#if HAVE_GZIP
    from->unpacker = gzip_reader_create(read_stream, from);
    if (!from->unpacker) return cli_fail("out of memory");
    grid_error error;
    grid_status status = grid_pattern_read(read_unpacked, from, &from->memory->allocator, pattern, &error);
    if (status == GRID_OK) status = read_to_end(from);
    if (!from->fault) from->fault = gzip_reader_fault(from->unpacker);
    cli_status result = report(from, status, &error);
    gzip_reader_destroy(from->unpacker);
    return result;
#else
    (void)pattern;
    return cli_fail("cannot read %s: it is gzipped, and this grid-life was built without zlib", from->name);
#endif
}

static cli_status read_file(input *from, grid_pattern **pattern)
{
    int first = getc(from->stream);
    if (ferror(from->stream)) return cli_fail("cannot read %s: %s", from->name, strerror(errno));
    if (first != EOF) (void)ungetc(first, from->stream);
    if (first == GZIP_FIRST_BYTE) return read_packed(from, pattern);
    grid_error error;
    return report(from, grid_pattern_read(read_stream, from, &from->memory->allocator, pattern, &error), &error);
}

/* As in xq4_153. The library checks the rest. */
static bool looks_like_apgcode(const char *text)
{
    return text[0] == 'x' && text[1] && strchr("spq", text[1]) && isdigit((unsigned char)text[2]) &&
           strchr(text, '_') && !strpbrk(text, "./");
}

/* For a name that could not be opened, because of `cause`. */
static cli_status read_name(const input *from, int cause, grid_pattern **pattern)
{
    const classic *known = classics_find(from->name);
    bool missing = cause == ENOENT || cause == ENAMETOOLONG;
    if (!missing || (!known && !looks_like_apgcode(from->name)))
        return cli_fail("cannot read %s: %s%s", from->name, strerror(cause),
                        missing && !strpbrk(from->name, "./") ? "; --list shows the built-in patterns" : "");
    const char *text = known ? known->rle : from->name;
    grid_error error;
    grid_status status = grid_pattern_parse(text, strlen(text), &from->memory->allocator, pattern, &error);
    if (status == GRID_OK && known) status = grid_pattern_set_text(*pattern, GRID_PATTERN_NAME, known->title);
    return report(from, status, &error);
}

cli_status input_read(const char *source, memory_cap *memory, grid_pattern **pattern)
{
    input from = {.name = input_name(source), .memory = memory, .stream = stdin};
    if (!source)
        return grid_pattern_create(&memory->allocator, pattern) == GRID_OK ? CLI_OK
                                                                           : memory_cap_fail(memory, from.name);
    if (strcmp(source, "-") == 0) return read_file(&from, pattern);
    from.stream = fopen(source, "rb");
    if (!from.stream) return read_name(&from, errno, pattern);
    cli_status status = read_file(&from, pattern);
    fclose(from.stream);
    return status;
}
