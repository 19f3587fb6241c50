/* Reading @COLORS. A line of four numbers is a state and its red, green and blue. A line of six is the two ends of a
   gradient over the live states. The format keeps other lines for later use, so they are skipped. */
#include "rule/layers.h"
#include "rule/table/sections.h"

#include <string.h>

enum { CHANNELS = 3, ONE_STATE = 1 + CHANNELS, GRADIENT = 2 * CHANNELS };

/* The color that is `part` of `whole` of the way from one to another. */
static uint32_t blend(const int32_t *from, const int32_t *to, int part, int whole)
{
    uint32_t color = 0;
    for (int i = 0; i < CHANNELS; i++) {
        int64_t sum = grid_min(from[i], UINT8_MAX) * (whole - part) + grid_min(to[i], UINT8_MAX) * part;
        color = color << 8 | (uint32_t)((2 * sum + whole) / (2 * whole));
    }
    return color;
}

grid_status grid_read_colors(grid_words *words, grid_rule *rule)
{
    uint32_t colors[GRID_MOST_STATES];
    int32_t gradient[GRADIENT] = {0};
    /* The gradient is filled in once, at the end, for the states that no later line has named. */
    int64_t gradient_line = 0, line_of_state[GRID_MOST_STATES] = {0};
    for (int state = 0; state < rule->states; state++) colors[state] = grid_rule_color(rule, state);
    while (grid_words_next_in_section(words)) {
        int32_t numbers[GRADIENT];
        int count = 0;
        while (count < GRADIENT && (numbers[count] = grid_word_number(grid_words_take(words, ",:;()"))) >= 0) count++;
        if (count == GRADIENT) {
            memcpy(gradient, numbers, sizeof gradient);
            gradient_line = words->line_number;
        } else if (count >= ONE_STATE && numbers[0] < rule->states) {
            colors[numbers[0]] = blend(numbers + 1, numbers + 1, 0, 1);
            line_of_state[numbers[0]] = words->line_number;
        }
    }
    for (int state = 1; state < rule->states; state++)
        if (line_of_state[state] < gradient_line)
            colors[state] = blend(gradient, gradient + CHANNELS, state - 1, (int)grid_max(rule->states - 2, 1));

    size_t size = (size_t)rule->states * sizeof *colors;
    void *part = grid_rule_add_part(rule, GRID_PART_COLORS, size);
    if (!part) return GRID_ERR_MEMORY;
    memcpy(part, colors, size);
    return GRID_OK;
}
