#include "input.h"

#include "common/life_setup.h"
#include "common/pattern_name.h"
#include "input_stream.h"
#include "rule_search.h"

#include <stdlib.h>
#include <string.h>

typedef struct input {
    const life_options *options;
    const char *name; /* for messages */
    memory_cap *memory;
    rule_search rules;
    grid_reader *reader;
} input;

static cli_status report(const input *from, grid_status status, const grid_error *error)
{
    if (status == GRID_OK) return CLI_OK;
    if (status == GRID_ERR_MEMORY) return memory_cap_fail(from->memory, from->name);
    if (status == GRID_ERR_IO && from->rules.fault)
        return cli_fail("cannot read %s: %s", from->rules.path, from->rules.fault);
    const char *advice = life_rule_is_unknown(error) ? "; name its folder with --rules" : "";
    if (!from->reader || life_rule_caused(from->reader, error)) return life_fail_in_rule(from->options, error, advice);
    return cli_fail_with_advice(from->name, error, advice);
}

/* Damaged gzip data may unpack to bad text, so the damage is looked for even then, and is the cause reported. */
static cli_status read_file(input *from, input_stream *stream, grid_pattern **pattern)
{
    grid_error error;
    grid_status status = grid_reader_read(from->reader, input_stream_read, stream, pattern, &error);
    if (status != GRID_ERR_MEMORY) input_stream_verify(stream);
    return input_stream_report(stream) == CLI_OK ? report(from, status, &error) : CLI_FAILED;
}

/* Reads a name that could not be opened as a file as a built-in pattern or an apgcode. */
static cli_status read_name(input *from, const input_file *file, grid_pattern **pattern)
{
    pattern_name name = pattern_name_find(file);
    if (name.is_unknown)
        return cli_fail("cannot read %s: %s; --list shows the built-in patterns", file->name, strerror(file->fault));
    if (!name.text) return input_file_fail(file);
    grid_error error;
    grid_status status = grid_reader_parse(from->reader, name.text, strlen(name.text), pattern, &error);
    if (status == GRID_OK && name.title) status = grid_pattern_set_text(*pattern, GRID_PATTERN_NAME, name.title);
    return report(from, status, &error);
}

static cli_status read_source(input *from, const char *source, grid_pattern **pattern)
{
    if (!source) {
        grid_error error;
        grid_status status = grid_pattern_create(&from->memory->allocator, pattern);
        if (status == GRID_OK) status = grid_reader_apply(from->reader, *pattern, &error);
        return report(from, status, &error);
    }
    input_stream stream = input_stream_open(source);
    cli_status status = stream.file.stream ? read_file(from, &stream, pattern) : read_name(from, &stream.file, pattern);
    input_stream_close(&stream);
    return status;
}

cli_status input_read(const char *source, const arguments *args, memory_cap *memory, grid_pattern **pattern)
{
    input from = {.options = &args->life,
                  .name = life_source_name(source),
                  .memory = memory,
                  .rules = {.args = args, .source = source}};
    grid_error error;
    grid_status made = life_create_reader(&args->life, &memory->allocator, &from.reader, &error);
    if (made != GRID_OK) return report(&from, made, &error);
    grid_reader_set_rule_files(from.reader, rule_search_supply, &from.rules);
    grid_reader_set_keep_marks(from.reader, args->keep_marks);
    cli_status status = read_source(&from, source, pattern);
    grid_reader_destroy(from.reader);
    free(from.rules.path);
    return status;
}
