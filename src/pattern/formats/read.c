/* The entry points for reading files. */
#include "pattern/formats/reader.h"

#include <string.h>

grid_status grid_pattern_read(grid_read_fn read, void *context, const grid_allocator *allocator, grid_pattern **pattern,
                              grid_error *error)
{
    grid_status status = grid_pattern_create(allocator, pattern);
    if (status != GRID_OK) return grid_fail_plainly(error, status);

    /* A reader may take a fault back, and the caller's error is written only on failure. */
    grid_error fault = {0};
    grid_source source;
    grid_source_open(&source, read, context, &(*pattern)->allocator, &fault);
    status = grid_read_lines(&source, *pattern);
    if (source.status != GRID_OK) status = source.status;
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

grid_status grid_pattern_parse(const void *bytes, size_t size, const grid_allocator *allocator, grid_pattern **pattern,
                               grid_error *error)
{
    memory_file file = {bytes, size};
    return grid_pattern_read(read_memory, &file, allocator, pattern, error);
}
