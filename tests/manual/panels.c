#include "panels.h"

#include <stdio.h>
#include <stdlib.h>

void require(grid_status status)
{
    if (status == GRID_OK) return;
    fprintf(stderr, "figures: %s\n", grid_status_text(status));
    exit(EXIT_FAILURE);
}

void begin_panel(int index, int scale, int x, int y)
{
    printf("<g transform='translate(%d)' clip-path='url(#panel)'><use href='#card' fill='" PAPER "'/>\n"
           "<g transform='scale(%d) translate(%d %d)'>\n",
           index * (PANEL_WIDTH + GAP), scale, -x, -y);
}

void end_panel(const char *caption)
{
    printf("</g><use href='#card' fill='none' stroke='#d9d4c5' stroke-width='2'/>");
    if (caption) printf("<text x='12' y='22'>%s</text>", caption);
    puts("</g>");
}

/* Draws each run of set cells as one rectangle. */
void draw_cells(const grid_bitmap *cells, grid_cell at, const char *color)
{
    printf("<path transform='translate(%d %d)' fill='%s' d='", (int)at.x, (int)at.y, color);
    for (grid_cell cell = {0, 0}; grid_bitmap_find(cells, &cell);) {
        int x = (int)cell.x, y = (int)cell.y;
        while (grid_bitmap_get(cells, (int32_t)cell.x, y)) cell.x++;
        printf("M%d %dH%dv1H%dz", x, y, (int)cell.x, x);
    }
    puts("'/>");
}

void mark_cell(grid_cell cell)
{
    printf("<path fill='" RED "' d='M%d %dh1v1h-1z'/>\n", (int)cell.x, (int)cell.y);
}

void draw_track(grid_cell from, grid_cell to)
{
    printf("<path transform='translate(.5 .5)' stroke='" INK "' stroke-width='.25' stroke-dasharray='1 .7' "
           "d='M%d %dL%d %d'/>\n",
           (int)from.x, (int)from.y, (int)to.x, (int)to.y);
}

grid_bitmap make_ball(uint64_t words[GRID_BITMAP_WORDS(BALL_SIZE, BALL_SIZE)])
{
    grid_bitmap ball = grid_bitmap_wrap(words, BALL_SIZE, BALL_SIZE);
    grid_bitmap_fill_disc(&ball, BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, true);
    return ball;
}
