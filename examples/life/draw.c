#include "draw.h"

#include "common/interrupt.h"

#include <grid/pattern.h>

#include <inttypes.h>

enum { STRIP_CELLS = 4096, MOST_PLANE_CELLS = 100000000 };

static void draw_strip(FILE *out, const grid_life *life, int64_t x, int64_t y, int32_t width)
{
    uint64_t words[GRID_BITMAP_WORDS(STRIP_CELLS, 1)] = {0};
    uint8_t text[STRIP_CELLS];
    grid_bitmap strip = grid_bitmap_wrap(words, width, 1);
    (void)grid_life_read(life, x, y, &strip); /* fails only for a bad stride */
    grid_bitmap_to_bytes(&strip, '.', 'O', text, 1, 0);
    fwrite(text, 1, (size_t)width, out);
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
    if (!board.width && area.height && area.width > MOST_PLANE_CELLS / area.height)
        return cli_fail("generation %" PRIu64 " spans %" PRId64 "x%" PRId64 " cells, and --print draws at most %d: "
                        "choose a part with --view",
                        grid_life_generation(life), area.width, area.height, MOST_PLANE_CELLS);
    draw_area(out, life, area);
    return CLI_OK;
}
