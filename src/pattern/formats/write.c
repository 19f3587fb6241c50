/* The entry points for writing files. */
#include "pattern/formats/writing.h"

static const struct {
    grid_status (*check)(const grid_content *content, grid_error *error); /* NULL if the format holds anything */
    grid_status (*write)(const grid_content *content, grid_sink *sink);
} FORMATS[] = {
    [GRID_FORMAT_RLE] = {grid_check_rle, grid_write_rle},
    [GRID_FORMAT_PLAINTEXT] = {grid_check_plaintext, grid_write_plaintext},
    [GRID_FORMAT_LIFE_106] = {grid_check_life_106, grid_write_life_106},
    [GRID_FORMAT_MACROCELL] = {NULL, grid_write_macrocell},
};

static grid_status write_content(const grid_content *content, grid_format format, grid_write_fn write, void *context,
                                 grid_error *error)
{
    if ((uint32_t)format >= sizeof FORMATS / sizeof *FORMATS)
        return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "unknown file format");
    grid_status status = FORMATS[format].check ? FORMATS[format].check(content, error) : GRID_OK;
    if (status != GRID_OK) return status;
    grid_sink sink = {.write = write, .context = context};
    status = FORMATS[format].write(content, &sink);
    if (status == GRID_OK) grid_sink_flush(&sink);
    if (status == GRID_OK) status = sink.status;
    return status == GRID_OK ? GRID_OK : grid_fail_plainly(error, status);
}

grid_status grid_pattern_write(const grid_pattern *pattern, grid_format format, grid_write_fn write, void *context,
                               grid_error *error)
{
    grid_content content = grid_content_of_pattern(pattern);
    return write_content(&content, format, write, context, error);
}

grid_status grid_pattern_write_life(const grid_pattern *pattern, const grid_life *life, grid_format format,
                                    grid_write_fn write, void *context, grid_error *error)
{
    grid_content content = grid_content_of_life(pattern, life);
    return write_content(&content, format, write, context, error);
}
