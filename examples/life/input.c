#include "input.h"

#include "common/classics.h"
#include "common/input_file.h"
#include "gzip.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct input {
    input_file file;
    memory_cap *memory;
    gzip_reader *unpacker;
} input;

static cli_status report(const input *from, grid_status status, const grid_error *error)
{
    if (status == GRID_OK) return CLI_OK;
    if (from->file.fault) return input_file_fail(&from->file);
    const char *name = from->file.name;
    return status == GRID_ERR_MEMORY ? memory_cap_fail(from->memory, name) : cli_fail_in(name, error);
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

static cli_status read_packed(input *from, grid_pattern **pattern)
{
    from->unpacker = gzip_reader_create(input_file_read, &from->file);
    if (!from->unpacker) return cli_fail("out of memory");
    grid_error error;
    grid_status status = grid_pattern_read(read_unpacked, from, &from->memory->allocator, pattern, &error);
    if (status == GRID_OK) status = read_to_end(from);
    const char *fault = gzip_reader_fault(from->unpacker);
    cli_status result = fault ? cli_fail("cannot read %s: %s", from->file.name, fault) : report(from, status, &error);
    gzip_reader_destroy(from->unpacker);
    return result;
}
#else
static cli_status read_packed(input *from, grid_pattern **pattern)
{
    (void)pattern;
    return cli_fail("cannot read %s: it is gzipped, and this program was built without zlib", from->file.name);
}
#endif

static cli_status read_file(input *from, grid_pattern **pattern)
{
    unsigned char first = 0;
    size_t size = 0;
    if (input_file_read(&from->file, &first, 1, &size) != GRID_OK) return input_file_fail(&from->file);
    if (size) (void)ungetc(first, from->file.stream);
    if (first == GZIP_FIRST_BYTE) return read_packed(from, pattern);
    grid_error error;
    grid_status status = grid_pattern_read(input_file_read, &from->file, &from->memory->allocator, pattern, &error);
    return report(from, status, &error);
}

/* As in xq4_153. The library checks the rest. */
static bool looks_like_apgcode(const char *text)
{
    return text[0] == 'x' && text[1] && strchr("spq", text[1]) && isdigit((unsigned char)text[2]) && strchr(text, '_');
}

/* For a name that could not be opened as a file. */
static cli_status read_name(input *from, grid_pattern **pattern)
{
    const char *name = from->file.name;
    int fault = from->file.fault;
    if ((fault != ENOENT && fault != ENAMETOOLONG) || strpbrk(name, "./")) return input_file_fail(&from->file);
    const classic *known = classics_find(name);
    if (!known && !looks_like_apgcode(name))
        return cli_fail("cannot read %s: %s; --list shows the built-in patterns", name, strerror(fault));
    from->file.fault = 0;
    const char *text = known ? known->rle : name;
    grid_error error;
    grid_status status = grid_pattern_parse(text, strlen(text), &from->memory->allocator, pattern, &error);
    if (status == GRID_OK && known) status = grid_pattern_set_text(*pattern, GRID_PATTERN_NAME, known->title);
    return report(from, status, &error);
}

cli_status input_read(const char *source, memory_cap *memory, grid_pattern **pattern)
{
    if (!source)
        return grid_pattern_create(&memory->allocator, pattern) == GRID_OK ? CLI_OK : memory_cap_fail(memory, "a soup");
    input from = {.file = input_file_open(source), .memory = memory};
    cli_status status = from.file.stream ? read_file(&from, pattern) : read_name(&from, pattern);
    input_file_close(&from.file);
    return status;
}
