/* The Life tab: its controls, its clock and its readings. It has a board once life_open() has succeeded. */
#include "life_board.h"
#include "life_view.h"
#include "page.h"

#include "common/board.h"
#include "common/classics.h"
#include "common/life_scene.h"

#include <math.h>
#include <string.h>

/* A frame computes for about WORK_MS, so the page stays alive at any speed. */
enum { WORK_MS = 12, LONGEST_FRAME_MS = 250, METER_MS = 500, MS_PER_SECOND = 1000 };

/* "Ever faster" starts at this many generations a second, and doubles in this time while the board keeps up. */
enum { FIRST_RISING_RATE = 1000, DOUBLING_MS = 250 };

static struct {
    grid_life *life;
    life_view view;
    bool changed, needs_fit;
    bool running;
    double owed; /* generations to run, from the clock or from Step */
    double rising_rate;
    double meter_ms, meter_generations;
    uint64_t soups;
    grid_point pointer;
    int ink; /* what this drag sets cells to */
} tab;

static void set_running(bool running)
{
    tab.running = running;
    tab.owed = tab.meter_ms = tab.meter_generations = 0;
    tab.rising_rate = FIRST_RISING_RATE;
    page_show("life-run", running ? "Pause" : "Run");
    page_show("life-speed", "0");
}

static void clear_messages(void)
{
    page_show("life-error", "");
    page_show("life-note", "");
}

static const char *shape_of(const grid_life *life)
{
    grid_board board = grid_life_board(life);
    char suffix[GRID_BOARD_SUFFIX_SIZE];
    grid_life_board_suffix(life, suffix);
    bool bounded = board_is_bounded(board);
    if (board.edges != GRID_EDGES_OTHER) return board.edges == GRID_EDGES_TORUS ? " torus" : "";
    switch (suffix[1]) {
    case 'T': return bounded ? " shifted torus" : " tube";
    case 'K': return " Klein bottle";
    case 'C': return " cross-surface";
    case 'S': return " sphere";
    default: return " strip";
    }
}

static void show_board(void)
{
    grid_board board = grid_life_board(tab.life);
    page_show("life-rule", grid_rule_text(grid_life_rule(tab.life)));
    if (board_is_bounded(board))
        page_print("life-board", "%d × %d%s", board.width, board.height, shape_of(tab.life));
    else if (!board_is_plane(board))
        page_print("life-board", board.width ? "%d × ∞%s" : "∞ × %d%s", board.width + board.height, shape_of(tab.life));
    else
        page_show("life-board", "unbounded");
}

/* Takes a new board in place of the old one, unless it is NULL. */
static bool adopt(grid_life *life)
{
    if (!life) return false;
    grid_life_destroy(tab.life);
    tab.life = life;
    (void)grid_life_set_algorithm(life, GRID_ALGORITHM_AUTO, NULL); /* cannot fail */
    tab.view.hexagonal = grid_rule_neighborhood(grid_life_rule(life)) == GRID_NEIGHBORHOOD_HEX;
    tab.changed = tab.needs_fit = true;
    tab.owed = 0;
    tab.rising_rate = FIRST_RISING_RATE;
    show_board();
    return true;
}

PAGE_EXPORT bool life_load(const char *bytes, size_t size)
{
    clear_messages();
    return adopt(life_board_parse(bytes, size));
}

/* Loads one of grid-life's built-in patterns. */
PAGE_EXPORT bool life_open(const char *name)
{
    const classic *found = classics_find(name);
    if (!found || !life_load(found->rle, strlen(found->rle))) return false;
    page_print("life-note", "%s: %s.", found->title, found->about);
    return true;
}

PAGE_EXPORT bool life_set_rule(const char *rule)
{
    clear_messages();
    return adopt(life_board_with_rule(tab.life, rule));
}

PAGE_EXPORT void life_soup(void)
{
    clear_messages();
    adopt(life_board_soup(tab.life, ++tab.soups));
}

PAGE_EXPORT void life_clear(void)
{
    clear_messages();
    set_running(false);
    grid_life_clear(tab.life);
    tab.changed = true;
}

PAGE_EXPORT const char *life_save(void)
{
    return life_board_save(tab.life);
}

PAGE_EXPORT int life_state_count(void)
{
    return grid_rule_state_count(grid_life_rule(tab.life));
}

PAGE_EXPORT uint32_t life_state_color(int state)
{
    return grid_rule_color(grid_life_rule(tab.life), state);
}

PAGE_EXPORT void life_toggle(void)
{
    set_running(!tab.running);
}

PAGE_EXPORT void life_step(double generations)
{
    set_running(false);
    tab.owed = generations;
}

PAGE_EXPORT void life_fit(void)
{
    tab.changed = tab.needs_fit = true;
}

PAGE_EXPORT void life_zoom(double factor, double x, double y)
{
    life_view_zoom(&tab.view, factor, (grid_point){x, y});
    tab.changed = true;
}

static void set_cell(grid_point point)
{
    grid_cell cell = life_view_pick(&tab.view, point);
    if (life_board_has(grid_life_board(tab.life), cell))
        life_succeeded(grid_life_set(tab.life, cell.x, cell.y, tab.ink), NULL);
}

/* A drag moves the view, or else draws `state`. From a cell that has that state, it erases. */
PAGE_EXPORT void life_pointer(pointer_phase phase, double x, double y, bool moves_view, int state)
{
    if (phase == POINTER_HOVER) return;
    if (phase == POINTER_PRESS) {
        tab.pointer = (grid_point){x, y};
        grid_cell cell = life_view_pick(&tab.view, tab.pointer);
        tab.ink = grid_life_get(tab.life, cell.x, cell.y) == state ? 0 : state;
    }
    double dx = x - tab.pointer.x, dy = y - tab.pointer.y;
    if (moves_view) {
        life_view_pan(&tab.view, (grid_point){dx, dy});
    } else {
        int steps = (int)fmax(fabs(dx), fabs(dy)) + 1;
        for (int i = 0; i < steps; i++) set_cell((grid_point){x - dx * i / steps, y - dy * i / steps});
    }
    tab.pointer = (grid_point){x, y};
    tab.changed = true;
}

static bool frame_has_time(void *start_ms, const grid_life *life)
{
    (void)life;
    return page_now() - *(const double *)start_ms < WORK_MS;
}

/* Runs as much of what is owed as the frame has time for. */
static void advance(void)
{
    if (tab.owed < 1) return;
    uint64_t first = grid_life_generation(tab.life), most = UINT64_MAX - first;
    uint64_t wanted = tab.owed < (double)most ? (uint64_t)tab.owed : most;
    double start_ms = page_now();
    grid_status status = grid_life_run(tab.life, wanted, frame_has_time, &start_ms);
    uint64_t done = grid_life_generation(tab.life) - first;
    tab.owed -= (double)done;
    tab.meter_generations += (double)done;
    tab.changed |= done > 0;
    if (status == GRID_OK && done < most) return;
    set_running(false);
    if (status == GRID_OK)
        page_show("life-note", "This is the last generation that can be counted.");
    else if (status == GRID_ERR_LIMIT)
        page_show("life-note", "The pattern has reached the end of the plane.");
    else
        life_succeeded(status, NULL);
}

/* `rate` is in generations a second, or infinite for ever faster. What a frame has no time for is dropped. */
static void run(double rate, double elapsed_ms)
{
    double frame_ms = fmin(fmax(elapsed_ms, 1), LONGEST_FRAME_MS);
    tab.owed += (isinf(rate) ? tab.rising_rate : rate) * frame_ms / MS_PER_SECOND;
    advance();
    if (!tab.running) return;
    if (tab.owed >= 1)
        tab.owed = 0;
    else if (isinf(rate))
        tab.rising_rate *= exp2(frame_ms / DOUBLING_MS);
    tab.meter_ms += elapsed_ms;
    if (tab.meter_ms < METER_MS) return;
    page_print("life-speed", "%.0f", tab.meter_generations * MS_PER_SECOND / tab.meter_ms);
    tab.meter_ms = tab.meter_generations = 0;
}

PAGE_EXPORT void life_frame(int width, int height, bool resized, double rate, double elapsed_ms)
{
    tab.view.width = width;
    tab.view.height = height;
    if (tab.needs_fit) life_view_fit(&tab.view, tab.life);
    if (tab.running)
        run(rate, elapsed_ms);
    else
        advance();
    if (!tab.changed && !resized) return;
    tab.changed = tab.needs_fit = false;
    life_view_draw(&tab.view, tab.life);
    page_print("life-generation", "%llu", (unsigned long long)grid_life_generation(tab.life));
    char population[GRID_POPULATION_TEXT_SIZE];
    grid_life_population_text(tab.life, population);
    page_show("life-population", population);
}
