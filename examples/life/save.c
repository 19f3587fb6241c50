#include "save.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static cli_status write_file(const output *target, const grid_pattern *pattern, bool *refused)
{
    output_stream stream;
    cli_status status = output_stream_open(&stream, target);
    if (status != CLI_OK) return status;
    grid_error error;
    grid_status written = grid_pattern_write(pattern, target->format, output_stream_write, &stream, &error);
    if (written == GRID_OK || written == GRID_ERR_IO) return output_stream_commit(&stream);
    output_stream_discard(&stream);
    *refused = true;
    return cli_fail_in(target->path, &error);
}

/* RLE holds any pattern, so a result that outgrew its format is kept beside the name asked for. */
static void rescue(const char *path, const grid_pattern *pattern)
{
    size_t size = strlen(path) + sizeof ".rle";
    char *name = malloc(size);
    if (!name) return;
    snprintf(name, size, "%s.rle", path);
    bool refused = false;
    if (access(name, F_OK) != 0 && write_file(&(output){.path = name}, pattern, &refused) == CLI_OK)
        cli_note("saved the result as %s instead", name);
    free(name);
}

cli_status save(const arguments *args, grid_pattern *pattern, const grid_life *life)
{
    if (!arguments_ask_for(args, OUTPUT_PATTERN)) return CLI_OK;
    bool advanced = grid_life_generation(life) != grid_pattern_generation(pattern);
    grid_status taken = grid_pattern_from_life(pattern, life);
    if (taken != GRID_OK) return cli_fail("cannot save the result: %s", grid_status_text(taken));
    cli_status status = CLI_OK;
    for (int i = 0; i < args->output_count; i++) {
        const output *target = &args->outputs[i];
        bool refused = false;
        if (target->kind == OUTPUT_PATTERN) status = cli_worse(status, write_file(target, pattern, &refused));
        if (refused && advanced) rescue(target->path, pattern);
    }
    return status;
}
