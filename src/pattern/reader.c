/* The entry points for reading files. */
#include "pattern/reader.h"

#include "core/memory.h"
#include "pattern/formats/reading.h"

#include <string.h>

static grid_reader plain_reader(const grid_allocator *allocator)
{
    return (grid_reader){.allocator = grid_allocator_or_default(allocator)};
}

grid_status grid_reader_create(const grid_allocator *allocator, grid_reader **reader)
{
    grid_reader plain = plain_reader(allocator);
    *reader = GRID_NEW(&plain.allocator, grid_reader, 1);
    if (!*reader) return GRID_ERR_MEMORY;
    **reader = plain;
    (*reader)->is_extended = true;
    return GRID_OK;
}

void grid_reader_destroy(grid_reader *reader)
{
    if (reader) GRID_DELETE(&reader->allocator, grid_reader, reader, 1);
}

grid_status grid_reader_set_rule_text(grid_reader *reader, const char *text, grid_error *error)
{
    if (!text) {
        reader->rule[0] = '\0';
        return GRID_OK;
    }
    grid_pattern trial = {.allocator = reader->allocator};
    grid_status status = grid_pattern_set_rule_text(&trial, text, error);
    grid_pattern_release(&trial);
    if (status == GRID_OK) memcpy(reader->rule, text, strlen(text) + 1);
    return status;
}

grid_status grid_reader_set_board(grid_reader *reader, const grid_board *board)
{
    grid_pattern trial = {0};
    grid_status status = board ? grid_pattern_set_board(&trial, *board) : GRID_OK;
    if (status != GRID_OK) return status;
    reader->has_board = board != NULL;
    reader->board = trial.board;
    return GRID_OK;
}

grid_rule_parts grid_reader_replaced_parts(const grid_reader *reader)
{
    return (grid_rule_parts){.rule = reader->rule[0] != '\0', .board = reader->has_board || strchr(reader->rule, ':')};
}

static grid_status apply_choices(const grid_reader *reader, grid_pattern *pattern, grid_error *error)
{
    grid_status status = reader->rule[0] ? grid_pattern_set_rule_text(pattern, reader->rule, error) : GRID_OK;
    if (reader->is_extended) pattern->algorithm = GRID_ALGORITHM_AUTO;
    if (reader->has_board) pattern->board = reader->board;
    return status;
}

grid_status grid_reader_read(const grid_reader *reader, grid_read_fn read, void *context, grid_pattern **pattern,
                             grid_error *error)
{
    grid_status status = grid_pattern_create(&reader->allocator, pattern);
    if (status != GRID_OK) return grid_fail_plainly(error, status);

    /* A fault may be taken back, and the caller's error is written only on failure. */
    grid_error fault = {0};
    grid_source source;
    grid_source_open(&source, read, context, &reader->allocator, &fault);
    status = grid_read_file(reader, &source, *pattern);
    if (source.status != GRID_OK) status = source.status;
    if (status == GRID_OK) status = apply_choices(reader, *pattern, &fault);
    if (source.status != GRID_OK || status == GRID_ERR_MEMORY) (void)grid_fail_plainly(&fault, status);
    grid_source_close(&source);
    if (status == GRID_OK) return GRID_OK;
    if (error) *error = fault;
    grid_pattern_destroy(*pattern);
    *pattern = NULL;
    return status;
}

typedef struct memory_file {
    const char *bytes;
    size_t left;
} memory_file;

static grid_status read_memory(void *context, void *buffer, size_t capacity, size_t *size)
{
    memory_file *file = context;
    *size = capacity < file->left ? capacity : file->left;
    if (!*size) return GRID_OK;
    memcpy(buffer, file->bytes, *size);
    file->bytes += *size;
    file->left -= *size;
    return GRID_OK;
}

grid_status grid_reader_parse(const grid_reader *reader, const void *bytes, size_t size, grid_pattern **pattern,
                              grid_error *error)
{
    memory_file file = {bytes, size};
    return grid_reader_read(reader, read_memory, &file, pattern, error);
}

grid_status grid_pattern_read(grid_read_fn read, void *context, const grid_allocator *allocator, grid_pattern **pattern,
                              grid_error *error)
{
    grid_reader reader = plain_reader(allocator);
    return grid_reader_read(&reader, read, context, pattern, error);
}

grid_status grid_pattern_parse(const void *bytes, size_t size, const grid_allocator *allocator, grid_pattern **pattern,
                               grid_error *error)
{
    grid_reader reader = plain_reader(allocator);
    return grid_reader_parse(&reader, bytes, size, pattern, error);
}
