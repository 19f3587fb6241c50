#include "record.h"

#include "common/interrupt.h"
#include "draw.h"
#include "table.h"

#include <inttypes.h>

static cli_status add_rows(recorder *record, const grid_life *life)
{
    cli_status status = CLI_OK;
    for (int i = 0; i < record->args->output_count; i++)
        if (record->tables[i].file.stream) status = cli_worse(status, table_add_row(&record->tables[i], life));
    return status;
}

static cli_status add_drawing(recorder *record, const grid_life *life)
{
    const arguments *args = record->args;
    FILE *out = arguments_text_stream(args);
    if (!args->print || record->drawing_failed || ferror(out) || interrupt_pending()) return CLI_OK;
    if (args->every) fprintf(out, "generation %" PRIu64 "\n", grid_life_generation(life));
    cli_status status = draw_view(out, life, view_or_all(args->view, life));
    if (args->every) fputc('\n', out);
    record->drawing_failed = status != CLI_OK;
    return status;
}

cli_status recorder_open(recorder *record, const arguments *args, const memory_cap *memory, const grid_life *life)
{
    *record = (recorder){.args = args};
    cli_status status = CLI_OK;
    for (int i = 0; i < args->output_count; i++)
        if (args->outputs[i].kind == OUTPUT_CSV)
            status = cli_worse(status, table_open(&record->tables[i], &args->outputs[i], grid_life_generation(life)));
    return cli_worse(status, album_open(&record->pictures, args, memory, life));
}

uint64_t recorder_interval(const recorder *record)
{
    const arguments *args = record->args;
    bool samples = arguments_ask_for(args, OUTPUT_CSV) || album_films_the_run(args);
    if (args->every && (samples || args->print)) return args->every;
    return samples ? 1 : 0;
}

cli_status recorder_sample(void *record, const grid_life *life)
{
    recorder *to = record;
    if (to->sampled && to->latest == grid_life_generation(life)) return CLI_OK;
    to->sampled = true;
    to->latest = grid_life_generation(life);
    cli_status status = add_rows(to, life);
    status = cli_worse(status, album_sample(&to->pictures, life));
    return to->args->every ? cli_worse(status, add_drawing(to, life)) : status;
}

cli_status recorder_finish(recorder *record, const grid_life *life)
{
    const arguments *args = record->args;
    cli_status status = recorder_sample(record, life);
    status = cli_worse(status, album_finish(&record->pictures, life));
    for (int i = 0; i < args->output_count; i++)
        if (record->tables[i].file.stream) status = cli_worse(status, output_stream_commit(&record->tables[i]));
    return args->every ? status : cli_worse(status, add_drawing(record, life));
}

void recorder_discard(recorder *record)
{
    for (int i = 0; i < MOST_OUTPUTS; i++) output_stream_discard(&record->tables[i]);
    album_discard(&record->pictures);
}
