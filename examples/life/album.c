#include "album.h"

#include "common/board.h"
#include "common/interrupt.h"
#include "framing.h"
#include "loop.h"
#include "run.h"

/* Whether the pictures' view is known before the run. */
static bool has_fixed_view(const arguments *args, const grid_life *life)
{
    return args->view.width || board_is_bounded(grid_life_board(life));
}

bool album_films_the_run(const arguments *args)
{
    return arguments_ask_for(args, OUTPUT_GIF) && !args->loop;
}

/* One output that cannot be opened does not keep the others from opening, and is not tried again. */
static cli_status open_pictures(album *book, output_kind kind, moving_view view)
{
    const arguments *args = book->args;
    int delay = args->delay_ms ? (int)args->delay_ms : PICTURE_DEFAULT_DELAY_MS;
    cli_status status = CLI_OK;
    for (int i = 0; i < args->output_count; i++) {
        if (args->outputs[i].kind != kind || book->tried[i]) continue;
        book->tried[i] = true;
        status = cli_worse(status, picture_open(args->outputs[i].path, kind == OUTPUT_GIF ? PICTURE_GIF : PICTURE_PNG,
                                                view, (int)args->scale, delay, &book->pictures[i]));
    }
    return status;
}

/* A picture that fails is dropped. */
static cli_status add_frames(album *book, output_kind kind, const grid_life *life)
{
    cli_status status = CLI_OK;
    for (int i = 0; i < book->args->output_count; i++) {
        if (book->args->outputs[i].kind != kind || !book->pictures[i]) continue;
        cli_status added = picture_add_frame(book->pictures[i], life);
        if (added == CLI_OK) continue;
        picture_discard(book->pictures[i]);
        book->pictures[i] = NULL;
        status = cli_worse(status, added);
    }
    return status;
}

cli_status album_open(album *book, const arguments *args, const memory_cap *memory, const grid_life *life)
{
    *book = (album){.args = args, .memory = memory};
    if (has_fixed_view(args, life)) {
        moving_view view = {.area = view_or_all(args->view, life)};
        cli_status status = open_pictures(book, OUTPUT_PNG, view);
        return args->loop ? status : cli_worse(status, open_pictures(book, OUTPUT_GIF, view));
    }
    if (album_films_the_run(args) && grid_life_copy(life, &memory->allocator, &book->start) != GRID_OK)
        return memory_cap_fail(memory, "the copy that a GIF needs without --view");
    return CLI_OK;
}

static cli_status add_gif_frames(void *book, const grid_life *life)
{
    return add_frames(book, OUTPUT_GIF, life);
}

cli_status album_sample(album *book, const grid_life *life)
{
    if (book->start) book->covered = view_union(book->covered, view_of_all(life));
    return add_gif_frames(book, life);
}

/* Makes the GIFs from a run of `life`, with a frame at each `step` generations and one at the end. */
static cli_status film(album *book, grid_life *life, moving_view view, uint64_t generations, uint64_t step)
{
    run_plan plan = {.generations = generations, .sample = {step, add_gif_frames, book}};
    cli_status status = open_pictures(book, OUTPUT_GIF, view);
    if (status == CLI_OK) status = run_board(life, &plan, book->memory);
    return cli_worse(status, add_gif_frames(book, life));
}

static moving_view framed(const album *book, grid_rect area, const grid_life *life)
{
    return (moving_view){.area = book->args->view_all ? area : framing_add_margin(area, life)};
}

/* A run that leaves ash is shown where it began and where the ash lies. Its ships fly out of the picture. */
static cli_status replay(album *book, ash left, uint64_t last)
{
    if (interrupt_pending()) {
        cli_note("no GIF was made: without --view, it takes a second run");
        return CLI_OK;
    }
    grid_life *life = book->start;
    grid_rect area = left.area.width ? view_union(left.area, view_of_all(life)) : book->covered;
    (void)grid_life_set_threads(life, book->args->life.threads); /* if threads cannot start, one will do */
    return film(book, life, framed(book, area, life), last - grid_life_generation(life),
                book->args->every ? book->args->every : 1);
}

/* The last frame of a loop is the one before the first comes round again. */
static cli_status film_loop(album *book, const grid_life *life, const memory_cap *room)
{
    loop found = {0};
    cli_status status = interrupt_pending() ? CLI_OK : loop_find(book->args, life, room, &found);
    if (status == CLI_OK && found.start)
        status = film(book, found.start, found.view, (found.frames - 1) * found.step, found.step);
    else if (status == CLI_OK)
        cli_note("no GIF was made: --loop had not yet found a loop");
    grid_life_destroy(found.start);
    return status;
}

/* Draws the PNGs, and any GIF that needs a second run. */
static cli_status draw_result(album *book, const grid_life *life, const memory_cap *room)
{
    const arguments *args = book->args;
    bool has_png = arguments_ask_for(args, OUTPUT_PNG);
    bool chooses_view = (has_png || book->start) && !has_fixed_view(args, life) && !args->view_all;
    ash left = chooses_view ? framing_find_ash(life, room) : (ash){0};
    framing_note_ash(left, life);
    cli_status status = CLI_OK;
    if (has_png) {
        grid_rect area = view_or_all(left.area, life);
        status = open_pictures(book, OUTPUT_PNG, framed(book, area, life));
        status = cli_worse(status, add_frames(book, OUTPUT_PNG, life));
    }
    if (book->start) status = cli_worse(status, replay(book, left, grid_life_generation(life)));
    if (album_films_the_run(args) && !args->has_generations && !args->life.generations)
        cli_note("the GIF has one frame; give -g for a run, or --loop for one period");
    return status;
}

cli_status album_finish(album *book, const grid_life *life)
{
    /* The cap is lifted by now, so that the result can be saved. Runs past the last generation must still obey it. */
    memory_cap room;
    memory_cap_start(&room, book->memory->limit);
    room.used = book->memory->used;
    cli_status status = draw_result(book, life, &room);
    if (book->args->loop) status = cli_worse(status, film_loop(book, life, &room));
    for (int i = 0; i < book->args->output_count; i++) {
        if (book->pictures[i]) status = cli_worse(status, picture_close(book->pictures[i]));
        book->pictures[i] = NULL;
    }
    return status;
}

void album_discard(album *book)
{
    for (int i = 0; i < MOST_OUTPUTS; i++) picture_discard(book->pictures[i]);
    grid_life_destroy(book->start);
}
