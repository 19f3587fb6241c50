/* A loop is found in two steps, each on a copy of the board.

   The first step chooses the view. On an endless board an observer says what the pattern becomes: a ship gets a view
   that travels with it, an oscillator gets one that holds every phase, and ash is framed without its escaping ships. A
   pattern that does not settle, such as a gun, is framed as it is now.

   The second step hashes what that view shows, frame after frame, until the hashes repeat. It judges the picture and
   not the board, so the part of a gun that is in view loops as well as an oscillator does. */
#include "loop.h"

#include "common/board.h"
#include "common/interrupt.h"
#include "common/progress.h"
#include "framing.h"
#include "picture_canvas.h"
#include "run.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SETTLING_GENERATIONS = 16384, STRIDE = 32 };

/* A loop must fill the later half of the frames that were looked at, and come round twice there. */
enum { FEWEST_LOOKS = 1024, MOST_LOOKS = 16384, LOOKS_PER_FRAME = 4 };

/* What does not repeat as a whole is framed from one generation, so this leaves room for its other phases. */
enum { SPARE_CELLS = 4 };

typedef struct search {
    const arguments *args;
    const memory_cap *memory;
    loop *found;
    uint64_t most_cells; /* a pattern that grows past this is exploding, and is run no further */
} search;

static cli_status copy_board(const search *from, const grid_life *life, grid_life **copy)
{
    if (grid_life_copy(life, &from->memory->allocator, copy) != GRID_OK)
        return memory_cap_fail(from->memory, "the copy that --loop needs");
    (void)grid_life_set_threads(*copy, from->args->life.threads); /* if threads cannot start, one will do */
    return CLI_OK;
}

static cli_status advance(const search *from, grid_life *life, uint64_t generations)
{
    return run_board(life, &(run_plan){.generations = generations, .quiet = true}, from->memory);
}

static bool may_go_on(void *context, const grid_life *life)
{
    const search *from = context;
    return !interrupt_pending() &&
           (board_is_bounded(grid_life_board(life)) || grid_life_population(life) <= from->most_cells);
}

static cli_status find_fate(search *from, grid_fate *fate)
{
    grid_life *life = NULL;
    cli_status copied = copy_board(from, from->found->start, &life);
    if (copied != CLI_OK) return copied;
    grid_observer *observer = NULL;
    grid_status status = grid_observer_create(life, &from->memory->allocator, &observer);
    for (int done = 0; done < SETTLING_GENERATIONS && status == GRID_OK; done += STRIDE) {
        if (fate->stability || !may_go_on(from, life)) break;
        status = grid_observer_run(observer, life, STRIDE, may_go_on, from, fate);
    }
    if (status == GRID_OK && !fate->stability && may_go_on(from, life))
        status = grid_observer_conclude(observer, life, may_go_on, from, fate);
    cli_status reported = run_report(status, life, from->memory);
    grid_observer_destroy(observer);
    grid_life_destroy(life);
    return reported;
}

/* Widens the view until it holds the pattern at each generation of its period. */
static cli_status cover_period(const search *from, moving_view *view)
{
    grid_life *life = NULL;
    cli_status status = copy_board(from, from->found->start, &life);
    for (uint64_t done = 0; done < view->period && status == CLI_OK && !interrupt_pending(); done++) {
        grid_rect cells = view_of_all(life);
        view_travel travel = view_travel_by(view, grid_life_generation(life));
        int left = travel.fraction.x > 0, up = travel.fraction.y > 0; /* a part of a cell takes a whole one's room */
        view->area = view_union(view->area, (grid_rect){cells.x - travel.cells.x - left, cells.y - travel.cells.y - up,
                                                        cells.width + left, cells.height + up});
        status = advance(from, life, 1);
    }
    grid_life_destroy(life);
    return status;
}

/* Frames a pattern that repeats as a whole, or one that does not, at the board where the loop may start. */
static cli_status frame(const search *from, moving_view *view)
{
    const grid_life *life = from->found->start;
    cli_status status = CLI_OK;
    if (view->period) {
        status = cover_period(from, view);
    } else {
        ash found = from->args->view_all ? (ash){0} : framing_find_ash(life, from->memory);
        framing_note_ash(found, life);
        view->area = view_grown(view_or_all(found.area, life), SPARE_CELLS, life);
    }
    if (!from->args->view_all) view->area = framing_add_margin(view->area, life);
    return status;
}

/* Also takes the loop's board on to the generation where the pattern settles, if the view depends on that. */
static cli_status choose_view(search *from)
{
    grid_life *life = from->found->start;
    grid_board board = grid_life_board(life);
    grid_rect given = from->args->view;
    moving_view *view = &from->found->view;
    if (board_is_bounded(board)) {
        view->area = view_or_all(given, life);
        return CLI_OK;
    }
    grid_fate fate = {0};
    cli_status status = find_fate(from, &fate);
    if (status != CLI_OK) return status;
    /* A ship that goes around a tube comes back by itself, so the view travels only along an endless side. */
    if (fate.stability == GRID_STABILITY_EXACT)
        *view = (moving_view){.start = fate.settled_at,
                              .period = fate.period,
                              .dx = board.width ? 0 : fate.dx,
                              .dy = board.height ? 0 : fate.dy};
    if (fate.stability && (!given.width || view_moves(view)))
        status = advance(from, life, fate.settled_at - grid_life_generation(life));
    if (status != CLI_OK || interrupt_pending()) return status;
    if (!given.width) return frame(from, view);
    if (!view_overlaps(given, view_of_all(life))) *view = (moving_view){0};
    view->area = given;
    return CLI_OK;
}

/* Returns the length of the shortest loop in the later half of the hashes, or 0. `first` gets where it begins. */
static size_t find_repeat(const uint64_t *hashes, size_t count, size_t *first)
{
    for (size_t length = 1; length <= count / LOOKS_PER_FRAME; length++) {
        *first = count - length;
        while (*first > 0 && hashes[*first - 1] == hashes[*first - 1 + length]) --*first;
        if (*first <= count / 2) return length;
    }
    return 0;
}

/* Sets the loop's count of frames, if the picture repeats. `first` gets how many frames come before the loop. */
static cli_status look_for_repeat(search *from, grid_life *life, picture_canvas *canvas, size_t *first)
{
    loop *found = from->found;
    uint64_t *hashes = calloc(MOST_LOOKS, sizeof *hashes);
    if (!hashes) return cli_fail("%s", grid_status_text(GRID_ERR_MEMORY));
    cli_status status = CLI_OK;
    progress line = progress_start("seeking a loop, frame", "frames", 0, MOST_LOOKS, true);
    for (size_t count = 1; count <= MOST_LOOKS && status == CLI_OK && may_go_on(from, life); count++) {
        progress_update(&line, count);
        canvas_load(canvas, life);
        hashes[count - 1] = canvas_hash(canvas);
        if (count % FEWEST_LOOKS == 0) found->frames = find_repeat(hashes, count, first);
        if (found->frames || found->step > UINT64_MAX - grid_life_generation(life)) break;
        status = advance(from, life, found->step);
    }
    progress_end(&line);
    free(hashes);
    return status;
}

/* Takes the loop's board on to the first frame. */
static cli_status find_frames(search *from)
{
    loop *found = from->found;
    picture_canvas canvas;
    grid_life *life = NULL;
    size_t first = 0;
    cli_mute(true); /* the picture itself gives the notes on its size */
    cli_status status = canvas_init(&canvas, found->view, (int)from->args->scale, found->start);
    cli_mute(false);
    if (status != CLI_OK) status = cli_fail("out of memory for the picture that --loop looks at");
    if (status == CLI_OK) status = copy_board(from, found->start, &life);
    if (status == CLI_OK) status = look_for_repeat(from, life, &canvas, &first);
    if (status == CLI_OK && !found->frames && !interrupt_pending())
        status = cli_fail("no GIF was made: no loop of up to %d frames was found by generation %" PRIu64
                          "; try a later start with -g, a part with --view, or fewer frames with --every",
                          MOST_LOOKS / LOOKS_PER_FRAME, grid_life_generation(life));
    grid_life_destroy(life);
    canvas_release(&canvas);
    return status == CLI_OK ? advance(from, found->start, first * found->step) : status;
}

cli_status loop_find(const arguments *args, const grid_life *life, const memory_cap *memory, loop *found)
{
    const uint64_t population = grid_life_population(life), room_to_grow = 1 << 20;
    *found = (loop){.step = args->every ? args->every : 1};
    search from = {args, memory, found, population < UINT64_MAX / 4 ? 2 * population + room_to_grow : UINT64_MAX};
    cli_status status = copy_board(&from, life, &found->start);
    if (status == CLI_OK) status = choose_view(&from);
    if (status == CLI_OK && !interrupt_pending()) status = find_frames(&from);
    if (status != CLI_OK) return status;
    if (interrupt_pending()) {
        grid_life_destroy(found->start);
        found->start = NULL;
        return CLI_OK;
    }
    cli_note("the GIF loops in %" PRIu64 " frame%s, from generation %" PRIu64 "%s", found->frames,
             found->frames == 1 ? "" : "s", grid_life_generation(found->start),
             view_moves(&found->view) ? ", and follows the ship" : "");
    return CLI_OK;
}
