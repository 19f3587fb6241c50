#include "input.h"

#include "common/life_setup.h"
#include "common/pattern_name.h"
#include "input_stream.h"

#include <string.h>

typedef struct input {
    input_stream stream;
    memory_cap *memory;
} input;

static cli_status report(const input *from, grid_status status, const grid_error *error)
{
    if (status == GRID_OK) return CLI_OK;
    const char *name = from->stream.file.name;
    return status == GRID_ERR_MEMORY ? memory_cap_fail(from->memory, name) : cli_fail_in(name, error);
}

/* Damaged gzip data may unpack to bad text, so the damage is looked for even then, and is the cause reported. */
static cli_status read_file(input *from, const life_options *options, grid_pattern **pattern)
{
    grid_error error;
    grid_status status =
        life_read_pattern(options, input_stream_read, &from->stream, &from->memory->allocator, pattern, &error);
    if (status != GRID_ERR_MEMORY) input_stream_verify(&from->stream);
    return input_stream_report(&from->stream) == CLI_OK ? report(from, status, &error) : CLI_FAILED;
}

/* For a name that could not be opened as a file. */
static cli_status read_name(input *from, grid_pattern **pattern)
{
    const input_file *file = &from->stream.file;
    pattern_name name = pattern_name_find(file);
    if (name.is_unknown)
        return cli_fail("cannot read %s: %s; --list shows the built-in patterns", file->name, strerror(file->fault));
    if (!name.text) return input_file_fail(file);
    grid_error error;
    grid_status status = grid_pattern_parse(name.text, strlen(name.text), &from->memory->allocator, pattern, &error);
    if (status == GRID_OK && name.title) status = grid_pattern_set_text(*pattern, GRID_PATTERN_NAME, name.title);
    return report(from, status, &error);
}

cli_status input_read(const char *source, const life_options *options, memory_cap *memory, grid_pattern **pattern)
{
    if (!source)
        return grid_pattern_create(&memory->allocator, pattern) == GRID_OK ? CLI_OK : memory_cap_fail(memory, "a soup");
    input from = {.stream = input_stream_open(source), .memory = memory};
    cli_status status = from.stream.file.stream ? read_file(&from, options, pattern) : read_name(&from, pattern);
    input_stream_close(&from.stream);
    return status;
}
