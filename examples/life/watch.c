#include "watch.h"

#include "common/clock.h"
#include "common/terminal.h"
#include "run.h"
#include "watch_camera.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_DELAY_MS = 64, SHORTEST_DELAY_MS = 16, LONGEST_DELAY_MS = 2048, IDLE_MS = 1000 };
enum { SLICE_MS = 50 }; /* about the longest that the board runs between looks at the keys */
enum { TEXT_ROWS = 2, LINE_BYTES = 512 };
enum { FIELD_BYTES = 64, LONGEST_PLAIN_ZOOM = 20 };

typedef struct watcher {
    grid_life *life;
    grid_life *start; /* a copy of the first generation, or NULL if there is no memory to spare for one */
    const memory_cap *memory;
    int threads;
    const char *name;
    watch_camera camera;
    bool paused, done;
    bool at_end;        /* the cells have reached the end of the plane */
    bool reset_refused; /* the last key asked for a start that is no longer held */
    double deadline;
    uint64_t limit;
    uint64_t per_frame; /* the generations asked for; a slow board does fewer */
    uint64_t steps;     /* the single steps that were asked for and are not yet done */
    uint32_t delay_ms, last_frame_ms;
    grid_status status;
} watcher;

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static bool is_within_slice(void *start_ms, const grid_life *life)
{
    (void)life;
    return clock_milliseconds() - *(const uint32_t *)start_ms < SLICE_MS;
}

/* Runs up to `generations`, but stops after a slice of time. It pauses at the limit, and where the board can go no
   further. */
static void advance(watcher *w, uint64_t generations)
{
    uint64_t first = grid_life_generation(w->life), last = first < w->limit ? w->limit : UINT64_MAX;
    uint32_t start_ms = clock_milliseconds();
    grid_status status = grid_life_run(w->life, least(generations, last - first), is_within_slice, &start_ms);
    if (status == GRID_ERR_MEMORY && w->start) {
        /* The run matters more than the way back, so it gets the copy's memory for its next try. */
        grid_life_destroy(w->start);
        w->start = NULL;
        status = GRID_OK;
    }
    uint64_t reached = grid_life_generation(w->life);
    w->at_end = status == GRID_ERR_LIMIT;
    if (status != GRID_OK && !w->at_end) w->status = status;
    w->steps = w->at_end || reached == UINT64_MAX ? 0 : w->steps - least(w->steps, reached - first);
    if (reached == last || w->at_end) w->paused = true;
}

static void keep_start(watcher *w)
{
    if (grid_life_copy(w->life, &w->memory->allocator, &w->start) != GRID_OK) w->start = NULL;
}

/* The copy becomes the board and is then copied again, so there are never three boards at once. */
static void reset(watcher *w)
{
    w->reset_refused = !w->start;
    if (!w->start) return;
    grid_life_destroy(w->life);
    w->life = w->start;
    (void)grid_life_set_threads(w->life, w->threads); /* if threads cannot start, one will do */
    keep_start(w);
    w->steps = 0;
    w->at_end = false;
}

static void speed_up(watcher *w)
{
    if (w->delay_ms > SHORTEST_DELAY_MS)
        w->delay_ms /= 2;
    else if (w->per_frame <= UINT64_MAX / 2)
        w->per_frame *= 2;
}

static void slow_down(watcher *w)
{
    if (w->per_frame > 1)
        w->per_frame /= 2;
    else if (w->delay_ms < LONGEST_DELAY_MS)
        w->delay_ms *= 2;
}

static void take_key(watcher *w, int key)
{
    w->reset_refused = false;
    // clang-format off
    switch (key) {
    case ' ': case 'p':             w->paused = !w->paused; break;
    case 'n': case '.':             w->paused = true; advance(w, ++w->steps); break;
    case 'r':                       reset(w); break;
    case '+': case '=':             speed_up(w); break;
    case '-': case '_':             slow_down(w); break;
    case TERMINAL_LEFT: case 'h':   camera_pan(&w->camera, -1, 0); break;
    case TERMINAL_DOWN: case 'j':   camera_pan(&w->camera, 0, 1); break;
    case TERMINAL_UP: case 'k':     camera_pan(&w->camera, 0, -1); break;
    case TERMINAL_RIGHT: case 'l':  camera_pan(&w->camera, 1, 0); break;
    case 'i': case ']':             camera_zoom(&w->camera, 1); break;
    case 'o': case '[':             camera_zoom(&w->camera, -1); break;
    case 'f':                       camera_fit(&w->camera, w->life, (grid_rect){0}); break;
    case 't':                       camera_toggle_tracking(&w->camera); break;
    case 'q': case TERMINAL_QUIT:   w->done = true; break;
    default: break;
    }
    // clang-format on
}

/* Waits for a key or the next frame. Keys that have piled up are taken together, without a drawing for each. */
static void take_keys(watcher *w)
{
    uint32_t waited = clock_milliseconds() - w->last_frame_ms;
    uint32_t rest = waited < w->delay_ms ? w->delay_ms - waited : 0;
    if (w->paused) rest = w->steps ? 0 : IDLE_MS;
    int key = terminal_read((int)(w->deadline > 0 ? least(rest, SLICE_MS) : rest));
    for (uint32_t start = clock_milliseconds(); key != TERMINAL_NOTHING; key = terminal_read(0)) {
        take_key(w, key);
        if (w->done || clock_milliseconds() - start > SLICE_MS) return;
    }
}

static void describe_speed(const watcher *w, char text[FIELD_BYTES])
{
    const double longest_plain_rate = 1e7;
    double rate = (double)w->per_frame * 1000 / w->delay_ms;
    if (w->reset_refused)
        snprintf(text, FIELD_BYTES, "no memory to reset");
    else if (w->paused)
        snprintf(text, FIELD_BYTES, "%s", w->at_end ? "end of the plane" : "paused");
    else if (rate < longest_plain_rate)
        snprintf(text, FIELD_BYTES, "%.*f gen/s", rate < 3 ? 1 : 0, rate);
    else
        snprintf(text, FIELD_BYTES, "%.1e gen/s", rate);
}

static void describe_zoom(int zoom, char text[FIELD_BYTES])
{
    if (zoom < -LONGEST_PLAIN_ZOOM)
        snprintf(text, FIELD_BYTES, "1:2^%d", -zoom);
    else
        snprintf(text, FIELD_BYTES, "%d:%d", zoom > 0 ? 1 << zoom : 1, zoom < 0 ? 1 << -zoom : 1);
}

/* The most useful facts come first, because a narrow terminal cuts the line. */
static void draw_status(const watcher *w)
{
    char population[GRID_POPULATION_TEXT_SIZE], speed[FIELD_BYTES], zoom[FIELD_BYTES], line[LINE_BYTES];
    grid_life_population_text(w->life, population);
    describe_speed(w, speed);
    describe_zoom(w->camera.zoom, zoom);
    snprintf(line, sizeof line, "gen %" PRIu64 "  pop %s  %s  zoom %s  %s %" PRId64 ",%" PRId64 "  %.24s  %s",
             grid_life_generation(w->life), population, speed, zoom, w->camera.tracking ? "tracking" : "at",
             w->camera.center.x, w->camera.center.y, grid_rule_text(grid_life_rule(w->life)), w->name);
    terminal_text(0, 0, line, w->paused ? TERMINAL_YELLOW : TERMINAL_PLAIN);
}

/* Starts a blank screen of the terminal's present size, with the legend on its last row. */
static bool begin_screen(watcher *w)
{
    int columns = 0, rows = 0;
    terminal_begin(&columns, &rows);
    if (rows > TEXT_ROWS)
        terminal_text(0, rows - 1, "q quit  p pause  n step  r reset  +/- speed  ←↑↓→ pan  i/o zoom  f fit  t track",
                      TERMINAL_CYAN);
    if (!camera_resize(&w->camera, columns, rows - TEXT_ROWS)) w->status = GRID_ERR_MEMORY;
    return w->status == GRID_OK;
}

static void run(watcher *w, grid_rect view)
{
    if (!begin_screen(w)) return;
    camera_fit(&w->camera, w->life, view);
    if (!view.width) camera_find_detail(&w->camera, w->life);
    w->last_frame_ms = clock_milliseconds();
    while (!w->done && !run_is_past(w->deadline) && begin_screen(w)) {
        camera_track(&w->camera, w->life);
        draw_status(w);
        camera_draw(&w->camera, w->life, 1);
        terminal_show();
        take_keys(w);
        if (!w->done && w->steps) advance(w, w->steps);
        if (w->done || w->paused || clock_milliseconds() - w->last_frame_ms < w->delay_ms) continue;
        w->last_frame_ms = clock_milliseconds();
        advance(w, w->per_frame);
    }
}

cli_status watch_run(grid_life **life, const watch_options *options, const memory_cap *memory)
{
    watcher w = {.life = *life,
                 .memory = memory,
                 .threads = options->threads,
                 .name = options->name,
                 .paused = grid_life_generation(*life) == options->limit,
                 .limit = options->limit,
                 .per_frame = options->every ? options->every : 1,
                 .deadline = options->deadline,
                 .delay_ms = options->delay_ms ? options->delay_ms : DEFAULT_DELAY_MS};
    cli_status status = terminal_open();
    if (status != CLI_OK) return status;
    keep_start(&w);
    run(&w, options->view);
    terminal_close();
    camera_release(&w.camera);
    grid_life_destroy(w.start);
    *life = w.life;
    return run_report(w.status, w.life, memory);
}
