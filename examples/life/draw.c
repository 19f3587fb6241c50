#include "draw.h"

#include "common/board.h"
#include "common/interrupt.h"
#include "common/life_scene.h"

#include <grid/pattern.h>

#include <inttypes.h>

enum { STRIP_CELLS = 4096, MOST_ENDLESS_CELLS = 100000000, ALPHABET = 24 };

void draw_state(uint8_t state, char letters[STATE_LETTERS])
{
    letters[0] = (char)(state > ALPHABET ? 'p' + (state - 1) / ALPHABET - 1 : ' ');
    letters[1] = (char)(state ? 'A' + (state - 1) % ALPHABET : '.');
}

/* Writes part of a row as `O` and `.`, and returns the length of the text. */
static size_t spell_live_cells(const grid_life *life, int64_t x, int64_t y, int32_t width, char *text)
{
    uint64_t words[GRID_BITMAP_WORDS(STRIP_CELLS, 1)] = {0};
    grid_bitmap strip = grid_bitmap_wrap(words, width, 1);
    (void)grid_life_read(life, x, y, &strip); /* fails only for a bad stride */
    grid_bitmap_to_bytes(&strip, '.', 'O', (uint8_t *)text, 1, 0);
    return (size_t)width;
}

/* Writes part of a row as the letters of its states, and returns the length of the text. */
static size_t spell_states(const grid_life *life, int64_t x, int64_t y, int32_t width, char *text)
{
    uint8_t states[STRIP_CELLS];
    (void)grid_life_read_bytemap(life, x, y,
                                 &(grid_bytemap){states, STRIP_CELLS, width, 1}); /* fails only for a bad stride */
    bool wide = grid_rule_state_count(grid_life_rule(life)) - 1 > ALPHABET;
    size_t length = 0;
    for (int32_t i = 0; i < width; i++) {
        char letters[STATE_LETTERS];
        draw_state(states[i], letters);
        if (wide) text[length++] = letters[0];
        text[length++] = letters[1];
    }
    return length;
}

static void draw_strip(FILE *out, const grid_life *life, int64_t x, int64_t y, int32_t width)
{
    char text[STRIP_CELLS * STATE_LETTERS];
    size_t length = (scene_has_states(life) ? spell_states : spell_live_cells)(life, x, y, width, text);
    fwrite(text, 1, length, out);
}

static void draw_area(FILE *out, const grid_life *life, grid_rect area)
{
    for (int64_t y = 0; y < area.height && !ferror(out) && !interrupt_pending(); y++) {
        for (int64_t x = 0; x < area.width; x += STRIP_CELLS) {
            int64_t rest = area.width - x;
            draw_strip(out, life, area.x + x, area.y + y, rest < STRIP_CELLS ? (int32_t)rest : STRIP_CELLS);
        }
        fputc('\n', out);
    }
}

cli_status draw_view(FILE *out, const grid_life *life, grid_rect view)
{
    grid_board board = grid_life_board(life);
    grid_cell corner = grid_pattern_board_corner(board);
    grid_rect area = {view.x - corner.x, view.y - corner.y, view.width, view.height};
    if (!board_is_bounded(board) && area.height && area.width > MOST_ENDLESS_CELLS / area.height)
        return cli_fail("generation %" PRIu64 " spans %" PRId64 "x%" PRId64 " cells, and --print draws at most %d: "
                        "choose a part with --view",
                        grid_life_generation(life), area.width, area.height, MOST_ENDLESS_CELLS);
    draw_area(out, life, area);
    return CLI_OK;
}
