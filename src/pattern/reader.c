/* The entry points for reading files. */
#include "pattern/reader.h"

#include "pattern/formats/reading.h"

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
