#include "save.h"

#include "common/output_file.h"

#include <string.h>
#include <strings.h>

/* A name with no extension, such as "-" or a device's, gets RLE. */
static cli_status choose_format(const char *path, grid_format *format)
{
    const char *extension = strrchr(path, '.');
    *format = GRID_FORMAT_RLE;
    if (!extension || strchr(extension, '/') || strcasecmp(extension, ".rle") == 0) return CLI_OK;
    return cli_bad_usage("cannot write the format %s: end the name in .rle", extension);
}

cli_status save_check(const char *path)
{
    grid_format format;
    cli_status status = choose_format(path, &format);
    return status == CLI_OK ? output_file_check(path) : status;
}

cli_status save(const char *path, grid_pattern *pattern, const grid_life *life)
{
    grid_status taken = grid_pattern_from_life(pattern, life);
    if (taken != GRID_OK) return cli_fail("cannot write %s: %s", path, grid_status_text(taken));
    grid_format format;
    output_file file;
    cli_status status = choose_format(path, &format);
    if (status == CLI_OK) status = output_file_open(&file, path);
    if (status != CLI_OK) return status;

    grid_error error;
    grid_status written = grid_pattern_write(pattern, format, output_file_write, &file, &error);
    if (written == GRID_OK || written == GRID_ERR_IO) return output_file_commit(&file);
    output_file_discard(&file);
    return cli_fail_in(path, &error);
}
