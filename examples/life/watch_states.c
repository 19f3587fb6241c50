/* A character has one color and one background, so there are three ways to show states. At 2:1 and closer, a
   character holds at most two cells, and each half has its own color. Farther out it is braille, in one color. With no
   colors, a cell that is two characters wide has room for its state's letters. */
#include "watch_states.h"

#include "common/life_scene.h"
#include "common/terminal.h"
#include "draw.h"

enum { LEAST_LETTERED_ZOOM = 2 };

static uint8_t state_at(const watch_camera *camera, int32_t x, int32_t y)
{
    return camera->states.bytes[(size_t)y * camera->states.stride + (size_t)x];
}

/* The lowest live state is the one that matters most, such as a newborn cell, or a signal on a wire. */
static uint8_t lowest_live_state(const watch_camera *camera, int32_t left, int32_t top)
{
    uint8_t lowest = 0;
    for (int32_t y = top; y < top + BRAILLE_HEIGHT; y++) {
        for (int32_t x = left; x < left + BRAILLE_WIDTH; x++) {
            uint8_t state = state_at(camera, x, y);
            if (state && (!lowest || state < lowest)) lowest = state;
        }
    }
    return lowest;
}

static void draw_colors(const watch_camera *camera, const grid_rule *rule, grid_rect area, int row)
{
    int shades[SCENE_MOST_STATES] = {terminal_shade(grid_rule_color(rule, 0), TERMINAL_NO_SHADE)};
    for (int state = 1; state < grid_rule_state_count(rule); state++)
        shades[state] = terminal_shade(grid_rule_color(rule, state), shades[0]);
    int zoom = camera->zoom;
    for (int y = (int)area.y; y < area.y + area.height; y++) {
        for (int x = (int)area.x; x < area.x + area.width; x++) {
            int32_t left = x * BRAILLE_WIDTH, top = y * BRAILLE_HEIGHT, middle = top + BRAILLE_HEIGHT / 2;
            if (zoom > 0)
                terminal_halves(x, row + y, shades[state_at(camera, left >> zoom, top >> zoom)],
                                shades[state_at(camera, left >> zoom, middle >> zoom)]);
            else
                terminal_shaded_dots(x, row + y, &camera->dots, left, top, shades[lowest_live_state(camera, left, top)],
                                     shades[0]);
        }
    }
}

static void draw_letters(const watch_camera *camera, int row)
{
    int32_t size = 1 << camera->zoom;
    for (int32_t y = 0; y * size < camera->dots.height; y++) {
        for (int32_t x = 0; x * size < camera->dots.width; x++) {
            if (!state_at(camera, x, y)) continue;
            char letters[STATE_LETTERS + 1] = "";
            draw_state(state_at(camera, x, y), letters);
            terminal_text(x * size / BRAILLE_WIDTH, row + y * size / BRAILLE_HEIGHT, letters, TERMINAL_PLAIN);
        }
    }
}

bool watch_draw_states(const watch_camera *camera, const grid_rule *rule, grid_rect area, int row)
{
    if (terminal_has_colors())
        draw_colors(camera, rule, area, row);
    else if (camera->zoom >= LEAST_LETTERED_ZOOM)
        draw_letters(camera, row);
    else
        return false;
    return true;
}
