/* The terminal front end. */
#include "caption.h"
#include "common/clock.h"
#include "common/terminal.h"
#include "front_ends.h"

#include <stdio.h>
#include <string.h>

enum { LEAST_COLUMNS = 44, LEAST_ROWS = 12, PANEL_COLUMNS = 42, PANEL_ROWS = CAPTION_LINES + 3 };

/* The field, shrunk to fit. Each color is gathered in `dots`, and then drawn. */
typedef struct view {
    int column, row, columns, rows;
    grid_bitmap dots;
} view;

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Leaves a row above for the status, and room on the right for the arrow at the gap. */
static view fit(int columns, int rows)
{
    static uint64_t words[GRID_BITMAP_WORDS(FIELD_WIDTH + 1, FIELD_HEIGHT + 1)];
    int widest = (columns - 2) * BRAILLE_WIDTH - 1;
    int height = least(least((rows - 1) * BRAILLE_HEIGHT - 1, widest * FIELD_HEIGHT / FIELD_WIDTH), FIELD_HEIGHT);
    int width = height * FIELD_WIDTH / FIELD_HEIGHT;
    view field = {.columns = width / BRAILLE_WIDTH + 1, .rows = height / BRAILLE_HEIGHT + 1};
    field.column = (columns - field.columns) / 2;
    field.row = (rows - field.rows + 1) / 2;
    field.dots = grid_bitmap_wrap(words, width + 1, height + 1);
    return field;
}

static int32_t dot_x(const view *field, int32_t x)
{
    return (x * (field->dots.width - 1) + FIELD_WIDTH / 2) / FIELD_WIDTH;
}

static int32_t dot_y(const view *field, int32_t y)
{
    return (y * (field->dots.height - 1) + FIELD_HEIGHT / 2) / FIELD_HEIGHT;
}

static void plot(view *field, int32_t x, int32_t y)
{
    grid_bitmap_set(&field->dots, dot_x(field, x), dot_y(field, y), true);
}

static void flush(view *field, terminal_color color)
{
    terminal_braille(field->column, field->row, &field->dots, color);
    grid_bitmap_fill(&field->dots, false);
}

static void mark(const view *field, int32_t x, int32_t y, int columns_right, const char *text, terminal_color color)
{
    terminal_text(field->column + dot_x(field, x) / BRAILLE_WIDTH + columns_right,
                  field->row + dot_y(field, y) / BRAILLE_HEIGHT, text, color);
}

static void draw_walls(view *field)
{
    for (int32_t x = 0; x <= FIELD_WIDTH; x++) {
        plot(field, x, 0);
        plot(field, x, FIELD_HEIGHT);
    }
    for (int32_t y = 0; y <= FIELD_HEIGHT; y++)
        if (y < GAP_TOP || y > GAP_BOTTOM) plot(field, FIELD_WIDTH, y);
    flush(field, TERMINAL_BLUE);
    mark(field, FIELD_WIDTH, START_Y, 1, ">", TERMINAL_CYAN);
}

/* A dot shows if any cell under it is set, so nothing that can be hit is hidden. */
static void draw_obstacles(view *field, const level_map *map)
{
    for (obstacle_kind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        grid_bitmap mask = level_mask(map, kind);
        for (grid_cell cell = {0, 0}; grid_bitmap_find(&mask, &cell); cell.x++)
            plot(field, (int32_t)cell.x, (int32_t)cell.y);
        flush(field, kind == OBSTACLE_TREE ? TERMINAL_GREEN : TERMINAL_PLAIN);
    }
}

static void draw_panel(const view *field, const caption *text, bool title)
{
    int center = text->low ? field->rows * 3 / 4 : field->rows / 4;
    int top = field->row + (title ? field->rows / 2 : center) - PANEL_ROWS / 2;
    const char *lines[PANEL_ROWS] = {"", text->heading, text->lines[0], text->lines[1], text->lines[2], ""};
    static const terminal_color colors[PANEL_ROWS] = {[1] = TERMINAL_YELLOW, [PANEL_ROWS - 2] = TERMINAL_CYAN};
    for (int i = 0; i < PANEL_ROWS; i++) {
        char line[PANEL_COLUMNS + 1];
        size_t length = strlen(lines[i]);
        snprintf(line, sizeof line, "%*s", PANEL_COLUMNS, "");
        memcpy(line + (PANEL_COLUMNS - length) / 2, lines[i], length);
        terminal_text(field->column + (field->columns - PANEL_COLUMNS) / 2, top + i, line, colors[i]);
    }
}

static void draw(view field, const play_state *play)
{
    caption text = caption_of(play, "Up and Down, or hold the mouse button");
    char status[4 * CAPTION_SIZE];
    snprintf(status, sizeof status, "%s   %s   %s", text.level, text.seed, text.record);
    terminal_text(field.column, field.row - 1, status, TERMINAL_YELLOW);
    draw_walls(&field);
    draw_obstacles(&field, &play->map);
    for (int32_t x = 0; x <= play->game.x; x++) plot(&field, x, play->trail[x]);
    flush(&field, TERMINAL_YELLOW);
    if (play->game.crash) mark(&field, play->game.x, play->game.y, 0, "X", TERMINAL_RED);
    if (text.heading) draw_panel(&field, &text, play->phase == PHASE_TITLE);
}

static void show(play_state *play)
{
    int columns = 0;
    int rows = 0;
    terminal_begin(&columns, &rows);
    if (columns >= LEAST_COLUMNS && rows >= LEAST_ROWS) {
        draw(fit(columns, rows), play);
    } else {
        play_take(play, INPUT_LEAVE);
        terminal_text(0, 0, "Enlarge the terminal", TERMINAL_PLAIN);
    }
    terminal_show();
}

/* Terminals report no key releases, so Space turns the line around, and starts it diving. */
static void take_space(play_state *play)
{
    bool dive = play->phase == PHASE_FLYING ? play->game.climbing : play->phase != PHASE_PAUSED || !play->game.climbing;
    play_take(play, INPUT_CLIMB);
    if (dive) play_take(play, INPUT_DIVE);
}

/* Returns false to quit. */
static bool take_key(play_state *play, int key)
{
    if (key == TERMINAL_UP || key == TERMINAL_MOUSE_DOWN) play_take(play, INPUT_CLIMB);
    if (key == TERMINAL_DOWN || key == TERMINAL_MOUSE_UP) play_take(play, INPUT_DIVE);
    if (key == TERMINAL_RESUMED) play_take(play, INPUT_LEAVE);
    if (key == ' ') take_space(play);
    if (key == 'p' || key == 'P') play_take(play, INPUT_PAUSE);
    if (key == 'r' || key == 'R') play_take(play, INPUT_RESTART);
    return key != 'q' && key != 'Q' && key != TERMINAL_ESCAPE && key != TERMINAL_QUIT;
}

cli_status braille_run(play_state *play)
{
    cli_status status = terminal_open();
    if (status != CLI_OK) return status;
    uint32_t before = clock_milliseconds();
    for (int key = TERMINAL_NOTHING; take_key(play, key); key = terminal_read(TICK_MS - (int)play->spare_ms)) {
        uint32_t now = clock_milliseconds();
        play_advance(play, now - before);
        before = now;
        show(play);
    }
    terminal_close();
    return CLI_OK;
}
