/* What the Life tab's controls do. The tab has a board once life_open() has succeeded. */
#include "life_clock.h"
#include "life_history.h"
#include "life_readings.h"
#include "page.h"

#include "common/board.h"
#include "common/classics.h"

#include <math.h>
#include <string.h>

/* The census gets the board as a file, which must be written within a moment. */
enum { MOST_CENSUS_CELLS = 1000000 };

/* How the next frame places the view. It waits for a frame because the canvas has no size while the tab is hidden. */
typedef enum framing { FRAMING_KEEP, FRAMING_WHOLE, FRAMING_CLOSE } framing;

static struct {
    life_board board;
    life_view view;
    life_clock clock;
    framing framing;
    bool needs_drawing;
    uint32_t edits; /* counts the changes to the board, other than by running it */
    uint64_t soups;
    grid_point pointer;
    int ink; /* the state that this drag gives to cells */
} tab;

static void clear_messages(void)
{
    page_show("life-error", "");
    page_show("life-note", "");
}

static void remember_board(void)
{
    if (tab.board.life) life_history_push(&tab.board, &tab.view);
}

static bool is_hexagonal(const grid_life *life)
{
    return grid_rule_neighborhood(grid_life_rule(life)) == GRID_NEIGHBORHOOD_HEX;
}

/* Takes a new board in place of the old one. A run carries on with the new board, but a Step ends. */
static void install(life_board board, framing next)
{
    life_board_free(&tab.board);
    tab.board = board;
    tab.view.hexagonal = is_hexagonal(board.life);
    tab.framing = next;
    tab.needs_drawing = true;
    tab.edits++;
    life_clock_start(&tab.clock, tab.clock.mode == CLOCK_RUNNING ? CLOCK_RUNNING : CLOCK_PAUSED, 0);
    life_show_setup(&tab.board);
}

/* Installs a board so that Undo brings back the old one. Returns false, and does nothing, for a board that failed. A
   hexagonal board with edges opens close enough to show its hexagons. */
static bool adopt(life_board board)
{
    if (!board.life) return false;
    if (board.note) page_show("life-note", board.note);
    remember_board();
    bool close = is_hexagonal(board.life) && !board_is_plane(grid_life_board(board.life));
    install(board, close ? FRAMING_CLOSE : FRAMING_WHOLE);
    return true;
}

/* Loads a pattern. Pasted text with no live cell is most likely a slip, but a file may be an empty board on purpose. */
PAGE_EXPORT bool life_load(const char *bytes, size_t size, bool is_file)
{
    clear_messages();
    life_board board = life_board_parse(bytes, size);
    if (!board.life || grid_life_population(board.life)) return adopt(board);
    if (is_file) {
        board.note = "The file has no live cell. Undo brings back the board that was here.";
        return adopt(board);
    }
    life_board_free(&board);
    page_show("life-error", "The text has no live cell, so the board was left as it was.");
    return false;
}

/* Loads one of grid-life's built-in patterns. */
PAGE_EXPORT bool life_open(const char *name)
{
    const classic *found = classics_find(name);
    if (!found) return false;
    clear_messages();
    life_board board = life_board_parse(found->rle, strlen(found->rle));
    if (board.life) {
        life_succeeded(grid_pattern_set_text(board.about, GRID_PATTERN_NAME, found->title), NULL);
        life_succeeded(grid_pattern_set_text(board.about, GRID_PATTERN_COMMENTS, found->about), NULL);
    }
    return adopt(board);
}

/* A refused rule gives way in its box to the rule in force. */
PAGE_EXPORT void life_set_rule(const char *rule)
{
    clear_messages();
    if (!adopt(life_board_with_rule(&tab.board, rule))) life_show_setup(&tab.board);
}

PAGE_EXPORT void life_soup(void)
{
    clear_messages();
    adopt(life_board_soup(&tab.board, ++tab.soups));
}

/* Loads the rule and the description of a pattern with no cells, and fills it with a soup, as one step for Undo. */
PAGE_EXPORT void life_open_soup(const char *bytes, size_t size)
{
    clear_messages();
    life_board empty = life_board_parse(bytes, size);
    life_board soup = empty.life ? life_board_soup(&empty, ++tab.soups) : empty;
    if (soup.life) {
        grid_pattern *blank = soup.about;
        soup.about = empty.about, empty.about = blank;
    }
    life_board_free(&empty);
    adopt(soup);
}

PAGE_EXPORT void life_clear(void)
{
    clear_messages();
    if (!adopt(life_board_emptied(&tab.board))) return;
    life_clock_start(&tab.clock, CLOCK_PAUSED, 0);
    tab.framing = life_view_is_close(&tab.view) ? FRAMING_KEEP : FRAMING_CLOSE;
}

PAGE_EXPORT bool life_can_undo(void)
{
    return !life_history_is_empty();
}

PAGE_EXPORT void life_undo(void)
{
    if (!life_can_undo()) return;
    clear_messages();
    life_clock_start(&tab.clock, CLOCK_PAUSED, 0);
    life_board board = life_history_pop(&tab.view);
    if (board.life) install(board, tab.view.scale > 0 ? FRAMING_KEEP : FRAMING_WHOLE);
}

PAGE_EXPORT const char *life_save(void)
{
    return life_board_save(&tab.board);
}

/* Passes the board to the page for the census. Returns false, and says why, if there can be none. */
PAGE_EXPORT bool life_save_for_census(void)
{
    if (grid_life_population(tab.board.life) <= MOST_CENSUS_CELLS) return life_board_save(&tab.board) != NULL;
    page_show("life-census-summary", "There is no census of a board with more than a million live cells.");
    return false;
}

PAGE_EXPORT uint32_t life_edit_count(void)
{
    return tab.edits;
}

PAGE_EXPORT uint64_t life_generation(void)
{
    return grid_life_generation(tab.board.life);
}

PAGE_EXPORT int life_state_count(void)
{
    return grid_rule_state_count(grid_life_rule(tab.board.life));
}

PAGE_EXPORT uint32_t life_state_color(int state)
{
    return grid_rule_color(grid_life_rule(tab.board.life), state);
}

static void start_clock(clock_mode mode, double generations)
{
    clear_messages();
    remember_board();
    life_clock_start(&tab.clock, mode, generations);
}

/* Starts a run, or else stops the run or the Step that is under way. */
PAGE_EXPORT void life_toggle(void)
{
    if (tab.clock.mode == CLOCK_PAUSED)
        start_clock(CLOCK_RUNNING, 0);
    else
        life_clock_start(&tab.clock, CLOCK_PAUSED, 0);
}

PAGE_EXPORT void life_step(double generations)
{
    start_clock(CLOCK_STEPPING, generations);
}

PAGE_EXPORT void life_fit(void)
{
    tab.framing = FRAMING_WHOLE;
    tab.needs_drawing = true;
}

PAGE_EXPORT void life_zoom(double factor, double x, double y)
{
    life_view_zoom(&tab.view, factor, (grid_point){x, y});
    tab.needs_drawing = true;
}

PAGE_EXPORT void life_pan(double dx, double dy)
{
    life_view_pan(&tab.view, (grid_point){dx, dy});
    tab.needs_drawing = true;
}

static void set_cell(grid_point point)
{
    grid_cell cell = life_view_pick(&tab.view, point);
    if (life_board_has(grid_life_board(tab.board.life), cell))
        life_succeeded(grid_life_set(tab.board.life, cell.x, cell.y, tab.ink), NULL);
}

/* A drag that starts on a cell which already has `state` erases. */
static void start_stroke(grid_point point, int state)
{
    grid_cell cell = life_view_pick(&tab.view, point);
    tab.ink = grid_life_get(tab.board.life, cell.x, cell.y) == state ? 0 : state;
    clear_messages();
    remember_board();
}

/* A drag moves the view, or else draws `state`. */
PAGE_EXPORT void life_pointer(pointer_phase phase, double x, double y, bool moves_view, int state)
{
    if (phase == POINTER_HOVER) return;
    if (phase == POINTER_PRESS) {
        tab.pointer = (grid_point){x, y};
        if (!moves_view) start_stroke(tab.pointer, state);
    }
    double dx = x - tab.pointer.x, dy = y - tab.pointer.y;
    tab.pointer = (grid_point){x, y};
    if (moves_view) {
        life_pan(dx, dy);
        return;
    }
    int steps = (int)fmax(fabs(dx), fabs(dy)) + 1;
    for (int i = 0; i < steps; i++) set_cell((grid_point){x - dx * i / steps, y - dy * i / steps});
    tab.needs_drawing = true;
    tab.edits++;
}

/* `density` is the canvas's pixels to a CSS pixel, and `rate` is as for life_clock_tick(). */
PAGE_EXPORT void life_frame(int width, int height, double density, bool resized, double rate, double elapsed_ms)
{
    tab.view.width = width;
    tab.view.height = height;
    tab.view.density = density;
    if (tab.framing == FRAMING_WHOLE) life_view_fit(&tab.view, tab.board.life);
    if (tab.framing == FRAMING_CLOSE) life_view_close_in(&tab.view, tab.board.life);
    tab.framing = FRAMING_KEEP;
    tab.needs_drawing |= life_clock_tick(&tab.clock, tab.board.life, rate, elapsed_ms);
    if (!tab.needs_drawing && !resized) return;
    tab.needs_drawing = false;
    life_view_draw(&tab.view, tab.board.life);
    life_show_counts(tab.board.life);
}
