#include "common/input_file.h"

#include <errno.h>
#include <string.h>

const char *input_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

input_file input_file_open(const char *path)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    int fault = stream ? 0 : errno;
    return (input_file){stream, input_file_name(path), fault};
}

void input_file_close(input_file *file)
{
    if (file->stream && file->stream != stdin) fclose(file->stream);
    file->stream = NULL;
}

grid_status input_file_read(void *file, void *buffer, size_t capacity, size_t *size)
{
    input_file *from = file;
    *size = 0;
    if (from->fault) return GRID_ERR_IO;
    /* On a terminal, reading again after the end of the file would wait for more input. */
    if (!feof(from->stream)) *size = fread(buffer, 1, capacity, from->stream);
    if (!ferror(from->stream)) return GRID_OK;
    from->fault = errno;
    return GRID_ERR_IO;
}

cli_status input_file_fail(const input_file *file)
{
    return cli_fail("cannot read %s: %s", file->name, strerror(file->fault));
}
