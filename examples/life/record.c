#include "record.h"

#include "common/board.h"
#include "common/count.h"
#include "common/interrupt.h"
#include "draw.h"
#include "framing.h"
#include "input_stream.h"
#include "loop.h"
#include "run.h"
#include "view.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_ROW = 24 + GRID_POPULATION_TEXT_SIZE };

static grid_rect view_of(const arguments *args, const grid_life *life)
{
    return args->view.width ? args->view : view_of_all(life);
}

/* Whether the pictures' view is known before the run. */
static bool has_fixed_view(const arguments *args, const grid_life *life)
{
    return args->view.width || board_is_bounded(grid_life_board(life));
}

/* Whether there is a GIF of the run itself. With --loop, the GIF begins where the run ends. */
static bool films_the_run(const arguments *args)
{
    return arguments_ask_for(args, OUTPUT_GIF) && !args->loop;
}

/* One output that cannot be opened does not keep the others from opening, and is not tried again. */
static cli_status open_pictures(recorder *record, output_kind kind, moving_view view)
{
    const arguments *args = record->args;
    int delay = args->delay_ms ? (int)args->delay_ms : PICTURE_DEFAULT_DELAY_MS;
    cli_status status = CLI_OK;
    for (int i = 0; i < args->output_count; i++) {
        if (args->outputs[i].kind != kind || record->tried[i]) continue;
        record->tried[i] = true;
        status = cli_worse(status, picture_open(args->outputs[i].path, kind == OUTPUT_GIF ? PICTURE_GIF : PICTURE_PNG,
                                                view, (int)args->scale, delay, &record->pictures[i]));
    }
    return status;
}

/* A picture that fails is dropped. */
static cli_status add_frames(recorder *record, output_kind kind, const grid_life *life)
{
    cli_status status = CLI_OK;
    for (int i = 0; i < record->args->output_count; i++) {
        if (record->args->outputs[i].kind != kind || !record->pictures[i]) continue;
        cli_status added = picture_add_frame(record->pictures[i], life);
        if (added == CLI_OK) continue;
        picture_discard(record->pictures[i]);
        record->pictures[i] = NULL;
        status = cli_worse(status, added);
    }
    return status;
}

/* Committing a table that has failed reports the cause, and drops it. */
static cli_status add_row(output_stream *table, const char *row)
{
    return output_stream_write(table, row, strlen(row)) == GRID_OK ? CLI_OK : output_stream_commit(table);
}

static cli_status add_rows(recorder *record, const grid_life *life)
{
    if (!arguments_ask_for(record->args, OUTPUT_CSV)) return CLI_OK;
    char row[LONGEST_ROW], population[GRID_POPULATION_TEXT_SIZE];
    grid_life_population_text(life, population);
    snprintf(row, sizeof row, "%" PRIu64 ",%s\n", grid_life_generation(life), population);
    cli_status status = CLI_OK;
    for (int i = 0; i < record->args->output_count; i++)
        if (record->tables[i].file.stream) status = cli_worse(status, add_row(&record->tables[i], row));
    return status;
}

static cli_status add_drawing(recorder *record, const grid_life *life)
{
    const arguments *args = record->args;
    FILE *out = arguments_text_stream(args);
    if (!args->print || record->drawing_failed || ferror(out) || interrupt_pending()) return CLI_OK;
    if (args->every) fprintf(out, "generation %" PRIu64 "\n", grid_life_generation(life));
    cli_status status = draw_view(out, life, view_of(args, life));
    if (args->every) fputc('\n', out);
    record->drawing_failed = status != CLI_OK;
    return status;
}

/* The generation in the first row of a table, or UINT64_MAX if the file has no such row. */
static uint64_t first_generation_in(const char *path)
{
    char text[2 * LONGEST_ROW] = "";
    size_t size = 0;
    input_stream stream = input_stream_open(path);
    (void)input_stream_read(&stream, text, sizeof text - 1, &size);
    input_stream_close(&stream);
    const char *row = text + strcspn(text, "\r\n");
    row += strspn(row, "\r\n\"");
    uint64_t generation = 0;
    return count_take(&row, COUNT_IN_LIST, &generation) ? generation : UINT64_MAX;
}

static cli_status open_table(output_stream *table, const output *target, uint64_t generation)
{
    cli_status status = output_stream_open(table, target);
    if (status != CLI_OK) return status;
    uint64_t first = table->file.old.st_size ? first_generation_in(target->path) : UINT64_MAX;
    if (first < generation)
        cli_note("%s has earlier generations, from %" PRIu64 ", and will be replaced by this run's, from %" PRIu64,
                 target->path, first, generation);
    return add_row(table, "generation,population\n");
}

cli_status recorder_open(recorder *record, const arguments *args, const memory_cap *memory, const grid_life *life)
{
    *record = (recorder){.args = args, .memory = memory};
    cli_status status = CLI_OK;
    for (int i = 0; i < args->output_count; i++)
        if (args->outputs[i].kind == OUTPUT_CSV)
            status = cli_worse(status, open_table(&record->tables[i], &args->outputs[i], grid_life_generation(life)));
    if (has_fixed_view(args, life)) {
        moving_view view = {.area = view_of(args, life)};
        status = cli_worse(status, open_pictures(record, OUTPUT_PNG, view));
        return args->loop ? status : cli_worse(status, open_pictures(record, OUTPUT_GIF, view));
    }
    if (films_the_run(args) && grid_life_copy(life, &memory->allocator, &record->start) != GRID_OK)
        return memory_cap_fail(memory, "the copy that a GIF needs without --view");
    return status;
}

uint64_t recorder_interval(const recorder *record)
{
    const arguments *args = record->args;
    bool samples = arguments_ask_for(args, OUTPUT_CSV) || films_the_run(args);
    if (args->every && (samples || args->print)) return args->every;
    return samples ? 1 : 0;
}

static cli_status add_gif_frames(void *record, const grid_life *life)
{
    return add_frames(record, OUTPUT_GIF, life);
}

cli_status recorder_sample(void *record, const grid_life *life)
{
    recorder *to = record;
    if (to->sampled && to->latest == grid_life_generation(life)) return CLI_OK;
    to->sampled = true;
    to->latest = grid_life_generation(life);
    if (to->start) to->covered = view_union(to->covered, view_of(to->args, life));
    cli_status status = add_rows(to, life);
    status = cli_worse(status, add_gif_frames(to, life));
    return to->args->every ? cli_worse(status, add_drawing(to, life)) : status;
}

/* Makes the GIFs from a run of `life`, with a frame at each `step` generations and one at the end. */
static cli_status film(recorder *record, grid_life *life, moving_view view, uint64_t generations, uint64_t step)
{
    run_plan plan = {.generations = generations, .sample = {step, add_gif_frames, record}};
    cli_status status = open_pictures(record, OUTPUT_GIF, view);
    if (status == CLI_OK) status = run_board(life, &plan, record->memory);
    return cli_worse(status, add_gif_frames(record, life));
}

static moving_view framed(const recorder *record, grid_rect area, const grid_life *life)
{
    return (moving_view){.area = record->args->view_all ? area : framing_add_margin(area, life)};
}

/* A run that leaves ash is shown where it began and where the ash lies. Its ships fly out of the picture. */
static cli_status replay(recorder *record, ash left)
{
    if (interrupt_pending()) {
        cli_note("no GIF was made: without --view, it takes a second run");
        return CLI_OK;
    }
    grid_life *life = record->start;
    grid_rect area = left.area.width ? view_union(left.area, view_of_all(life)) : record->covered;
    (void)grid_life_set_threads(life, record->args->life.threads); /* one will do */
    return film(record, life, framed(record, area, life), record->latest - grid_life_generation(life),
                recorder_interval(record));
}

/* The last frame of a loop is the one before the first comes round again. */
static cli_status film_loop(recorder *record, const grid_life *life)
{
    loop found = {0};
    cli_status status = interrupt_pending() ? CLI_OK : loop_find(record->args, life, record->memory, &found);
    if (status == CLI_OK && found.start)
        status = film(record, found.start, found.view, (found.frames - 1) * found.step, found.step);
    else if (status == CLI_OK)
        cli_note("no GIF was made: --loop had not yet found a loop");
    grid_life_destroy(found.start);
    return status;
}

static cli_status finish_pictures(recorder *record, const grid_life *life)
{
    const arguments *args = record->args;
    bool has_png = arguments_ask_for(args, OUTPUT_PNG);
    bool chooses_view = (has_png || record->start) && !has_fixed_view(args, life) && !args->view_all;
    ash left = chooses_view ? framing_find_ash(life, record->memory) : (ash){0};
    framing_note_ash(left, life);
    cli_status status = CLI_OK;
    if (has_png) {
        grid_rect area = left.area.width ? left.area : view_of_all(life);
        status = open_pictures(record, OUTPUT_PNG, framed(record, area, life));
        status = cli_worse(status, add_frames(record, OUTPUT_PNG, life));
    }
    if (record->start) status = cli_worse(status, replay(record, left));
    if (films_the_run(args) && !args->has_generations && !args->life.generations)
        cli_note("the GIF has one frame; give -g for a run, or --loop for one period");
    return args->loop ? cli_worse(status, film_loop(record, life)) : status;
}

cli_status recorder_finish(recorder *record, const grid_life *life)
{
    const arguments *args = record->args;
    cli_status status = recorder_sample(record, life);
    status = cli_worse(status, finish_pictures(record, life));
    for (int i = 0; i < args->output_count; i++) {
        if (record->tables[i].file.stream) status = cli_worse(status, output_stream_commit(&record->tables[i]));
        if (record->pictures[i]) status = cli_worse(status, picture_close(record->pictures[i]));
        record->pictures[i] = NULL;
    }
    return args->every ? status : cli_worse(status, add_drawing(record, life));
}

void recorder_discard(recorder *record)
{
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        output_stream_discard(&record->tables[i]);
        picture_discard(record->pictures[i]);
    }
    grid_life_destroy(record->start);
}
