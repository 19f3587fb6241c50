/* figures NAME: draws the manual's picture NAME.svg, on standard output. */
#include "panels.h"

#include <grid/grid.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void draw_hexes(void)
{
    enum { WIDTH = 15, HEIGHT = 11, COUNT = WIDTH * HEIGHT };
    uint64_t words[2][GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {{0}};
    grid_bitmap walls = grid_bitmap_wrap(words[0], WIDTH, HEIGHT), seen = grid_bitmap_wrap(words[1], WIDTH, HEIGHT);
    grid_bitmap_fill_rect(&walls, 7, 3, 1, 5, true);
    grid_bitmap_fill_rect(&walls, 10, 2, 2, 1, true);
    grid_bitmap_fill_rect(&walls, 2, 8, 2, 1, true);
    grid_bitmap_fill_rect(&walls, 10, 6, 1, 3, true);
    grid_hex unit = {1, 5}, goal = {9, 6}, path[COUNT];

    grid_hex_map *map = NULL;
    grid_hex_search *search = NULL;
    require(grid_hex_map_create_rectangle(WIDTH, HEIGHT, GRID_HEX_ODD_R, NULL, &map));
    require(grid_hex_search_create(map, NULL, &search));
    grid_hex_search_set_walls(search, &walls);
    uint64_t length = grid_hex_search_path(search, unit, goal, path, COUNT);
    grid_hex_field_of_view(map, &walls, unit, WIDTH, &seen);

    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, 20, 24, (grid_point){-5, 0});
    for (int32_t i = 0; i < COUNT; i++) {
        grid_hex hex = grid_hex_map_hex(map, i);
        grid_point center = grid_hex_to_pixel(&layout, hex);
        const char *ground = grid_hex_map_get_bit(map, &seen, hex) ? "#cfe3a3" : "#e4e1d8";
        printf("<path fill='%s' d='M%.0f %.0fl9 5v11l-9 5-9-5v-11z'/>\n",
               grid_hex_map_get_bit(map, &walls, hex) ? "#6f7480" : ground, center.x, center.y - 11);
    }
    printf("<polyline fill='none' stroke='" RED "' stroke-width='3' stroke-linejoin='round' points='");
    for (uint64_t i = 0; i < length; i++) {
        grid_point center = grid_hex_to_pixel(&layout, path[i]);
        printf("%.0f,%.0f ", center.x, center.y);
    }
    grid_point from = grid_hex_to_pixel(&layout, unit), to = grid_hex_to_pixel(&layout, goal);
    printf("'/><circle cx='%.0f' cy='%.0f' r='6' fill='" INK "'/><circle cx='%.0f' cy='%.0f' r='6' fill='" RED "'/>\n",
           from.x, from.y, to.x, to.y);
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
}

static void draw_gun(void)
{
    enum { WIDTH = 54, HEIGHT = 36 };
    static const char gun[] = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                              "10bo5bo7bo$11bo3bo$12b2o!";
    uint64_t words[2][GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {{0}};
    grid_bitmap cells = grid_bitmap_wrap(words[0], WIDTH, HEIGHT), trail = grid_bitmap_wrap(words[1], WIDTH, HEIGHT);
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    require(grid_pattern_parse(gun, sizeof gun - 1, NULL, &pattern, NULL));
    require(grid_pattern_create_life(pattern, NULL, &life, NULL));
    for (int generation = 0; generation < 120; generation++) {
        require(grid_life_advance(life, 1));
        require(grid_life_read(life, -6, -4, &cells));
        require(grid_bitmap_blit(&trail, 0, 0, &cells, GRID_BLIT_OR));
    }
    draw_cells(&trail, (grid_cell){0, 0}, PALE_BLUE);
    draw_cells(&cells, (grid_cell){0, 0}, INK);
    grid_life_destroy(life);
    grid_pattern_destroy(pattern);
}

static void draw_sweep(const grid_bitmap *level, grid_cell from, grid_cell to)
{
    uint64_t words[GRID_BITMAP_WORDS(BALL_SIZE, BALL_SIZE)] = {0};
    grid_bitmap ball = make_ball(words);
    grid_contact contact;
    grid_collide_sweep(&ball, (int32_t)from.x, (int32_t)from.y, (int32_t)to.x, (int32_t)to.y, level, 0, 0, &contact);
    draw_cells(level, (grid_cell){0, 0}, ROCK);
    draw_cells(&ball, from, PALE_BLUE);
    draw_cells(&ball, contact.last_free, BLUE);
    draw_track((grid_cell){from.x + BALL_RADIUS, from.y + BALL_RADIUS},
               (grid_cell){contact.last_free.x + BALL_RADIUS, contact.last_free.y + BALL_RADIUS});
    mark_cell(contact.cell);
}

static void draw_cave(void)
{
    enum { WIDTH = 54, HEIGHT = 36 };
    uint64_t words[2][GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {{0}};
    grid_bitmap rock = grid_bitmap_wrap(words[0], WIDTH, HEIGHT), spare = grid_bitmap_wrap(words[1], WIDTH, HEIGHT);
    grid_bitmap_randomize(&rock, 0, 0, 0.54, 3);
    for (int32_t i = 0; i < 3; i++) grid_bitmap_fill_disc(&rock, 11 + 12 * i, 23 - 4 * i, 9, false);
    grid_rule *rule = NULL;
    require(grid_rule_parse("B5678/S45678", NULL, &rule, NULL));
    for (int i = 0; i < 2; i++) {
        require(grid_rule_step(rule, GRID_EDGES_TORUS, &rock, &spare));
        require(grid_rule_step(rule, GRID_EDGES_TORUS, &spare, &rock));
    }
    grid_rule_destroy(rule);
    draw_sweep(&rock, (grid_cell){7, 19}, (grid_cell){67, -1});
}

static void draw_banner(void)
{
    begin_panel(0, 1, 0, 0);
    draw_hexes();
    end_panel(NULL);
    begin_panel(1, 5, 0, 0);
    draw_gun();
    end_panel(NULL);
    begin_panel(2, 5, 0, 0);
    draw_cave();
    end_panel(NULL);
}

/* The three tests of docs/collision.md, close to its wall. */
static void draw_collision(void)
{
    enum { WIDTH = 101, HEIGHT = 36, SCALE = 9, LEFT = 78, TOP = 15 };
    uint64_t ball_words[GRID_BITMAP_WORDS(BALL_SIZE, BALL_SIZE)] = {0};
    uint64_t level_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap ball = make_ball(ball_words), level = grid_bitmap_wrap(level_words, WIDTH, HEIGHT);
    grid_bitmap_fill_rect(&level, 100, 0, 1, HEIGHT, true);
    grid_cell hit = {0, 0};

    begin_panel(0, SCALE, LEFT, TOP);
    grid_collide(&ball, 96, 20, &level, 0, 0, &hit);
    draw_cells(&level, (grid_cell){0, 0}, ROCK);
    draw_cells(&ball, (grid_cell){96, 20}, BLUE);
    uint64_t shared_words[GRID_BITMAP_WORDS(BALL_SIZE, BALL_SIZE)] = {0};
    grid_bitmap shared = grid_bitmap_wrap(shared_words, BALL_SIZE, BALL_SIZE);
    require(grid_collide_mask(&ball, 96, 20, &level, 0, 0, &shared));
    draw_cells(&shared, (grid_cell){96, 20}, INK);
    mark_cell(hit);
    end_panel("Overlap");

    begin_panel(1, SCALE, LEFT, TOP);
    grid_collide_segment(&level, 0, 0, 0, 10, 250, 60, &hit);
    draw_cells(&level, (grid_cell){0, 0}, ROCK);
    draw_track((grid_cell){0, 10}, hit);
    mark_cell(hit);
    end_panel("Segment");

    begin_panel(2, SCALE, LEFT, TOP);
    draw_sweep(&level, (grid_cell){0, 20}, (grid_cell){5000, 20});
    end_panel("Sweep");
}

static void print_picture(void (*draw)(void))
{
    int width = 3 * PANEL_WIDTH + 2 * GAP;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
           "font-family='sans-serif' font-size='15' fill='" INK "'>\n"
           "<clipPath id='panel'><rect id='card' width='%d' height='%d' rx='8'/></clipPath>\n",
           width, PANEL_HEIGHT, width, PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT);
    draw();
    puts("</svg>");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*draw)(void);
    } pictures[] = {{"banner", draw_banner},
                    {"collision", draw_collision},
                    {"collision-responses", draw_responses},
                    {"mask-regions", draw_regions},
                    {"mask-shapes", draw_shapes}};
    for (size_t i = 0; argc == 2 && i < sizeof pictures / sizeof *pictures; i++) {
        if (strcmp(argv[1], pictures[i].name) != 0) continue;
        print_picture(pictures[i].draw);
        return EXIT_SUCCESS;
    }
    fputs("Usage: figures banner|collision|collision-responses|mask-regions|mask-shapes\n", stderr);
    return 2;
}
