#include "picture_palette.h"

static const picture_palette TWO_STATES = {
    .bits = 2, .line = 2, .outside = 3, .colors = {{255, 255, 255}, {24, 49, 83}, {218, 223, 230}, {241, 243, 246}}};

static uint8_t toward(int from, int to, int percent)
{
    return (uint8_t)(from + (to - from) * percent / 100);
}

/* A color that stands out from the background a little, whether that is dark or light. */
static palette_color shade_of(palette_color background, int percent)
{
    int goal = background.red + background.green + background.blue < 3 * 128 ? UINT8_MAX : 0;
    return (palette_color){toward(background.red, goal, percent), toward(background.green, goal, percent),
                           toward(background.blue, goal, percent)};
}

picture_palette palette_for(const grid_rule *rule)
{
    enum { LINE_PERCENT = 12, OUTSIDE_PERCENT = 6 };
    int count = grid_rule_state_count(rule);
    if (count == 2) return TWO_STATES;
    picture_palette palette = {0};
    for (int state = 0; state < count; state++) {
        uint32_t color = grid_rule_color(rule, state);
        palette.colors[state] = (palette_color){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    }
    if (count < PALETTE_MOST_COLORS) {
        palette.line = (uint8_t)count++;
        palette.colors[palette.line] = shade_of(palette.colors[0], LINE_PERCENT);
    }
    if (count < PALETTE_MOST_COLORS) {
        palette.outside = (uint8_t)count++;
        palette.colors[palette.outside] = shade_of(palette.colors[0], OUTSIDE_PERCENT);
    }
    palette.bits = count <= 1 << 4 ? 4 : 8;
    return palette;
}
