#include "save.h"

static grid_status write_nowhere(void *context, const void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return GRID_OK;
}

cli_status save_check(const arguments *args, const grid_pattern *pattern)
{
    for (int i = 0; i < args->output_count; i++) {
        const output *target = &args->outputs[i];
        grid_error error;
        if (target->kind == OUTPUT_PATTERN &&
            grid_pattern_write(pattern, target->format, write_nowhere, NULL, &error) != GRID_OK)
            return cli_fail_in(target->path, &error);
    }
    return CLI_OK;
}

static cli_status write_file(const output *target, const grid_pattern *pattern)
{
    output_stream stream;
    cli_status status = output_stream_open(&stream, target);
    if (status != CLI_OK) return status;
    grid_error error;
    grid_status written = grid_pattern_write(pattern, target->format, output_stream_write, &stream, &error);
    if (written == GRID_OK || written == GRID_ERR_IO) return output_stream_commit(&stream);
    output_stream_discard(&stream);
    return cli_fail_in(target->path, &error);
}

cli_status save(const arguments *args, grid_pattern *pattern, const grid_life *life)
{
    if (!arguments_ask_for(args, OUTPUT_PATTERN)) return CLI_OK;
    grid_status taken = grid_pattern_from_life(pattern, life);
    if (taken != GRID_OK) return cli_fail("cannot save the result: %s", grid_status_text(taken));
    cli_status status = CLI_OK;
    for (int i = 0; i < args->output_count; i++)
        if (args->outputs[i].kind == OUTPUT_PATTERN) status = cli_worse(status, write_file(&args->outputs[i], pattern));
    return status;
}
