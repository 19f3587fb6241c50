/* The entry points for reading files. */
#include "pattern/reader.h"

#include "pattern/formats/reading.h"
#include "rule/reading.h"

#include <string.h>

grid_status grid_reader_create(const grid_allocator *allocator, grid_reader **reader)
{
    grid_reader plain = grid_plain_reader(allocator);
    *reader = GRID_NEW(&plain.allocator, grid_reader, 1);
    if (!*reader) return GRID_ERR_MEMORY;
    **reader = plain;
    (*reader)->is_extended = true;
    return GRID_OK;
}

void grid_reader_destroy(grid_reader *reader)
{
    if (!reader) return;
    grid_text_free(&reader->rule, &reader->allocator);
    GRID_DELETE(&reader->allocator, grid_reader, reader, 1);
}

/* A rule file may yet come with a pattern, so its name passes. */
static grid_status check_rule_text(const grid_reader *reader, grid_text *text, grid_error *error)
{
    size_t rule_size = strcspn(text->bytes, ":");
    char after = text->bytes[rule_size];
    text->bytes[rule_size] = '\0';
    bool is_name = grid_rule_is_file_name(text->bytes);
    text->bytes[rule_size] = after;
    grid_topology board;
    if (is_name) return after ? grid_parse_board(text->bytes, text->bytes + rule_size, true, &board, error) : GRID_OK;
    grid_pattern trial = {.allocator = reader->allocator};
    grid_status status = grid_pattern_take_rule(&trial, reader, text->bytes, text->size, (grid_rule_parts){0}, error);
    grid_pattern_release(&trial);
    return status;
}

grid_status grid_reader_set_rule_text(grid_reader *reader, const char *text, grid_error *error)
{
    grid_text copy = {0};
    grid_status status = text ? grid_text_append(&copy, &reader->allocator, text, strlen(text)) : GRID_OK;
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    if (text) status = check_rule_text(reader, &copy, error);
    grid_text_free(status == GRID_OK ? &reader->rule : &copy, &reader->allocator);
    if (status == GRID_OK) reader->rule = copy;
    return status;
}

void grid_reader_set_rule_files(grid_reader *reader, grid_rule_file_fn supply, void *context)
{
    reader->supply = supply;
    reader->supply_context = context;
}

void grid_reader_set_keep_marks(grid_reader *reader, bool keep)
{
    reader->keeps_marks = keep;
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
    return (grid_rule_parts){.rule = reader->rule.size > 0,
                             .board = reader->has_board || strchr(grid_reader_rule(reader), ':')};
}

grid_status grid_reader_apply(const grid_reader *reader, grid_pattern *pattern, grid_error *error)
{
    const grid_text *rule = &reader->rule;
    grid_status status = GRID_OK;
    if (rule->size)
        status = grid_pattern_take_rule(pattern, reader, rule->bytes, rule->size, (grid_rule_parts){0}, error);
    if (status != GRID_OK) return status;
    if (reader->is_extended) pattern->algorithm = GRID_ALGORITHM_AUTO;
    if (reader->has_board) pattern->board = reader->board;
    return GRID_OK;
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
    if (status == GRID_OK) status = grid_reader_apply(reader, *pattern, &fault);
    if (source.status != GRID_OK || status == GRID_ERR_MEMORY) (void)grid_fail_plainly(&fault, status);
    grid_source_close(&source);
    if (status == GRID_OK) return GRID_OK;
    if (error) *error = fault;
    grid_pattern_destroy(*pattern);
    *pattern = NULL;
    return status;
}

grid_status grid_reader_parse(const grid_reader *reader, const void *bytes, size_t size, grid_pattern **pattern,
                              grid_error *error)
{
    grid_memory_file file = {bytes, size};
    return grid_reader_read(reader, grid_read_memory, &file, pattern, error);
}

grid_status grid_pattern_read(grid_read_fn read, void *context, const grid_allocator *allocator, grid_pattern **pattern,
                              grid_error *error)
{
    grid_reader reader = grid_plain_reader(allocator);
    return grid_reader_read(&reader, read, context, pattern, error);
}

grid_status grid_pattern_parse(const void *bytes, size_t size, const grid_allocator *allocator, grid_pattern **pattern,
                               grid_error *error)
{
    grid_reader reader = grid_plain_reader(allocator);
    return grid_reader_parse(&reader, bytes, size, pattern, error);
}
