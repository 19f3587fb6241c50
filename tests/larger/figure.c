/* Draws the picture of docs/larger-than-life.md, on standard output. Its middle panel is the guide's cave. */
#include "../manual/panels.h"

#include <grid/reader.h>

#include <stdio.h>
#include <stdlib.h>

static void draw_cave(int panel, const char *rule_text, const char *caption)
{
    enum { SCALE = 2, WIDTH = PANEL_WIDTH / SCALE, HEIGHT = PANEL_HEIGHT / SCALE, SCRATCH_WORDS = 20000 };
    static uint64_t words[2][GRID_BITMAP_WORDS(WIDTH, HEIGHT)], scratch[SCRATCH_WORDS];
    grid_bitmap rock = grid_bitmap_wrap(words[0], WIDTH, HEIGHT), spare = grid_bitmap_wrap(words[1], WIDTH, HEIGHT);
    grid_bitmap_randomize(&rock, 0, 0, 0.49, 7);
    grid_reader *reader = NULL;
    grid_rule *vote = NULL;
    require(grid_reader_create(NULL, &reader));
    require(grid_reader_parse_rule(reader, rule_text, &vote, NULL));
    for (int i = 0; i < 2; i++) {
        require(grid_rule_step_with_scratch(vote, GRID_EDGES_LIVE, &rock, &spare, scratch, SCRATCH_WORDS));
        require(grid_rule_step_with_scratch(vote, GRID_EDGES_LIVE, &spare, &rock, scratch, SCRATCH_WORDS));
    }
    grid_rule_destroy(vote);
    grid_reader_destroy(reader);
    begin_panel(panel, SCALE, 0, 0);
    draw_cells(&rock, (grid_cell){0, 0}, ROCK);
    end_panel(caption);
}

int main(void)
{
    int width = 3 * PANEL_WIDTH + 2 * GAP;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
           "font-family='sans-serif' font-size='15' fill='" INK "'>\n"
           "<clipPath id='panel'><rect id='card' width='%d' height='%d' rx='8'/></clipPath>\n",
           width, PANEL_HEIGHT, width, PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT);
    draw_cave(0, "B5678/S45678", "Range 1");
    draw_cave(1, "R4,C2,M1,S35..69,B35..69,NC", "Range 4");
    draw_cave(2, "R7,C2,M1,S89..177,B89..177,NC", "Range 7");
    puts("</svg>");
    return EXIT_SUCCESS;
}
