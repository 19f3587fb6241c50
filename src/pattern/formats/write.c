/* The entry point for writing files. */
#include "pattern/formats/macrocell.h"
#include "pattern/formats/plaintext.h"
#include "pattern/formats/rle.h"

grid_status grid_pattern_write(const grid_pattern *pattern, grid_format format, grid_write_fn write, void *context,
                               grid_error *error)
{
    grid_sink sink = {.write = write, .context = context};
    grid_status status = GRID_OK;
    switch (format) {
    case GRID_FORMAT_RLE: grid_rle_write(pattern, &sink); break;
    case GRID_FORMAT_PLAINTEXT: status = grid_plaintext_write(pattern, &sink, error); break;
    case GRID_FORMAT_LIFE_106: status = grid_life_106_write(pattern, &sink, error); break;
    case GRID_FORMAT_MACROCELL: status = grid_macrocell_write(pattern, &sink, error); break;
    default: status = grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "unknown file format");
    }
    if (status != GRID_OK) return status;
    grid_sink_flush(&sink);
    return sink.status == GRID_OK ? GRID_OK : grid_fail_plainly(error, sink.status);
}
