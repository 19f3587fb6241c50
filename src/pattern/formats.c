/* Choosing the reader or writer for a file. */
#include "pattern/rle.h"
#include "pattern/scan.h"

#include <string.h>

typedef struct signature {
    const char *start;
    const char *kind;
} signature;

static const signature binary_signatures[] = {
    {"\x1F\x8B", "a gzip file"}, {"PK\x03\x04", "a zip file"}, {"\x89PNG", "a PNG image"},
    {"GIF8", "a GIF image"},     {"%PDF-", "a PDF document"},  {"\xFF\xD8\xFF", "a JPEG image"},
};

/* How the first line that is not blank starts, in lowercase. */
static const signature text_signatures[] = {
    {"[m2]", "a macrocell file"}, {"#life 1.05", "a Life 1.05 file"}, {"#life 1.06", "a Life 1.06 file"},
    {"#mcell", "an MCell file"},  {"3d version", "an RLE3 file"},     {"{\\rtf", "a rich text document"},
};

static grid_status refuse(const grid_source *source, const signature *found)
{
    return grid_fail(source->error, GRID_ERR_UNSUPPORTED, grid_max(source->line_number, 1), 1,
                     "this is %s, and only RLE is supported", found->kind);
}

static grid_status read_any_format(grid_source *source, grid_pattern *pattern)
{
    for (size_t i = 0; i < sizeof binary_signatures / sizeof *binary_signatures; i++)
        if (grid_source_starts_with(source, binary_signatures[i].start)) return refuse(source, &binary_signatures[i]);
    do {
        if (!grid_source_next(source))
            return grid_fail(source->error, GRID_ERR_SYNTAX, 1, 1, "%s",
                             source->binary ? "this is not a text file" : "the file is empty");
    } while (!*grid_skip_spaces(source->line.bytes));
    const char *line = source->line.bytes;
    for (size_t i = 0; i < sizeof text_signatures / sizeof *text_signatures; i++)
        if (grid_take_word(&line, text_signatures[i].start)) return refuse(source, &text_signatures[i]);
    return grid_rle_read(source, pattern);
}

grid_status grid_pattern_read(grid_read_fn read, void *context, const grid_allocator *allocator, grid_pattern **pattern,
                              grid_error *error)
{
    grid_status status = grid_pattern_create(allocator, pattern);
    if (status != GRID_OK) return grid_fail_plainly(error, status);

    /* A reader may take a fault back, and the caller's error is written only on failure. */
    grid_error fault = {0};
    grid_source source;
    grid_source_open(&source, read, context, &(*pattern)->allocator, &fault);
    status = read_any_format(&source, *pattern);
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

grid_status grid_pattern_write(const grid_pattern *pattern, grid_format format, grid_write_fn write, void *context,
                               grid_error *error)
{
    if (format != GRID_FORMAT_RLE) return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "unknown file format");
    grid_sink sink = {.write = write, .context = context};
    grid_rle_write(pattern, &sink);
    grid_sink_flush(&sink);
    return sink.status == GRID_OK ? GRID_OK : grid_fail_plainly(error, sink.status);
}
