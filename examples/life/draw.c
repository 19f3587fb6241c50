#include "draw.h"

enum { STRIP_CELLS = 4096 };

static void draw_strip(FILE *out, const grid_life *life, int64_t x, int64_t y, int32_t width)
{
    uint64_t words[GRID_BITMAP_WORDS(STRIP_CELLS, 1)] = {0};
    char text[STRIP_CELLS];
    grid_bitmap strip = grid_bitmap_wrap(words, width, 1);
    (void)grid_life_read(life, x, y, &strip); /* fails only for a bad stride */
    for (int32_t i = 0; i < width; i++) text[i] = grid_bitmap_get(&strip, i, 0) ? 'O' : '.';
    fwrite(text, 1, (size_t)width, out);
}

void draw_board(FILE *out, const grid_life *life)
{
    grid_board board = grid_life_board(life);
    for (int32_t y = 0; y < board.height && !ferror(out); y++) {
        for (int64_t x = 0; x < board.width; x += STRIP_CELLS)
            draw_strip(out, life, x, y, board.width - x < STRIP_CELLS ? (int32_t)(board.width - x) : STRIP_CELLS);
        fputc('\n', out);
    }
}
