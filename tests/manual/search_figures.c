/* search_figures NAME: draws docs/images/NAME.svg, a picture of searches on squares or hexes, on standard output. */
#include "panels.h"

#include <grid/grid.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAINT "#ebe8de"
#define DARK_ROCK "#6f7480"
#define LIGHT "#f7e08c"

/* Both lattices show one level. In it, @ is the unit, X its target, and the digits are other sources. */
enum { WIDTH = 15, HEIGHT = 9, COUNT = WIDTH * HEIGHT, PITCH = 16, LEFT = 21, TOP = 39 };
static const char level[COUNT + 1] = ".......#.....1."
                                     ".......#......."
                                     "...#...#..##..."
                                     "..............."
                                     "..@...#........"
                                     "......#.....X.."
                                     "......#..#....."
                                     ".0.....#.#....."
                                     "........#...2..";
static const char *const territory_colors[] = {PALE_BLUE, "#cfe3a3", "#f3c9b5"};

static uint64_t wall_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)], seen_words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)];
static grid_bitmap walls;
static grid_hex_map *map; /* NULL in a picture of squares */

static int32_t find(char symbol)
{
    return (int32_t)(strchr(level, symbol) - level);
}

static grid_square square_at(int32_t index)
{
    return grid_square_make(index % WIDTH, index / WIDTH);
}

static grid_point square_center(grid_square square)
{
    return (grid_point){LEFT + 2 + PITCH * square.x, TOP + PITCH * square.y};
}

static grid_hex_layout hex_layout(void)
{
    return grid_hex_layout_from_sprite(GRID_HEX_POINTY, PITCH, 20, (grid_point){LEFT - 2, TOP + 4});
}

static grid_point hex_center(grid_hex hex)
{
    grid_hex_layout layout = hex_layout();
    return grid_hex_to_pixel(&layout, hex);
}

static grid_point center(int32_t index)
{
    return map ? hex_center(grid_hex_map_hex(map, index)) : square_center(square_at(index));
}

static void paint(int32_t index, const char *color)
{
    grid_point at = center(index);
    printf("<path fill='%s' d='M%g %g%s'/>\n", color, at.x, at.y,
           map ? "m0-9l7.5 4.5v9l-7.5 4.5-7.5-4.5v-9z" : "m-7.5-7.5h15v15h-15z");
}

static void paint_ground(int panel)
{
    begin_panel(panel, 1, 0, 0);
    for (int32_t i = 0; i < COUNT; i++) paint(i, level[i] == '#' ? DARK_ROCK : FAINT);
}

static void draw_unit(char symbol, const char *color)
{
    grid_point at = center(find(symbol));
    printf("<circle cx='%g' cy='%g' r='5.5' fill='%s' stroke='#fff'/>\n", at.x, at.y, color);
}

static void draw_stroke(grid_point from, grid_point to, const char *color, double width)
{
    printf("<path stroke='%s' stroke-width='%g' d='M%g %gL%g %g'/>\n", color, width, from.x, from.y, to.x, to.y);
}

/* A dart in the cell at `from`, which points at a neighbor. */
static void draw_arrow(grid_point from, grid_point to)
{
    double x = (to.x - from.x) / 4, y = (to.y - from.y) / 4;
    printf("<path d='M%g %gL%g %gL%g %gz'/>\n", from.x + x, from.y + y, from.x - x + y / 2, from.y - y - x / 2,
           from.x - x - y / 2, from.y - y + x / 2);
}

static void end_trip(const char *caption)
{
    draw_unit('@', INK);
    draw_unit('X', RED);
    end_panel(caption);
}

static void end_territories(const char *caption)
{
    for (int i = 0; i < 3; i++) draw_unit("012"[i], INK);
    end_panel(caption);
}

static grid_square_search *make_square_search(grid_square_moves moves)
{
    grid_square_search *search = NULL;
    require(grid_square_search_create(WIDTH, HEIGHT, moves, NULL, &search));
    require(grid_square_search_set_step_costs(search, 2, 3));
    grid_square_search_set_walls(search, &walls);
    return search;
}

static void draw_square_moves(void)
{
    static const grid_square_moves moves[] = {GRID_SQUARE_ORTHOGONAL, GRID_SQUARE_DIAGONAL_CLEAR,
                                              GRID_SQUARE_DIAGONAL_ANY};
    static const char *const captions[] = {"Orthogonal", "Diagonal, clear of corners", "Diagonal, anywhere"};
    for (int panel = 0; panel < 3; panel++) {
        grid_square_search *search = make_square_search(moves[panel]);
        grid_square path[COUNT];
        paint_ground(panel);
        uint64_t length = grid_square_search_path(search, square_at(find('0')), square_at(find('X')), path, COUNT);
        for (size_t i = 1; i < length; i++) draw_stroke(square_center(path[i - 1]), square_center(path[i]), RED, 3);
        draw_unit('0', INK);
        draw_unit('X', RED);
        end_panel(captions[panel]);
        grid_square_search_destroy(search);
    }
}

static void draw_square_fields(void)
{
    grid_square_search *search = make_square_search(GRID_SQUARE_DIAGONAL_CLEAR);
    grid_square unit = square_at(find('@')),
                sources[] = {square_at(find('0')), square_at(find('1')), square_at(find('2'))};
    paint_ground(0);
    grid_square_search_range(search, &unit, 1, 12, NULL, 0);
    for (int32_t i = 0; i < COUNT; i++)
        if (grid_square_search_cost(search, square_at(i)) >= 0) paint(i, PALE_BLUE);
    draw_unit('@', INK);
    end_panel("Range, for a budget of 12");

    paint_ground(1);
    grid_square_search_flow(search, &unit, 1, GRID_SQUARE_UNLIMITED, NULL, 0);
    for (int32_t i = 0; i < COUNT; i++) {
        int direction = grid_square_search_direction(search, square_at(i));
        if (direction >= 0) draw_arrow(center(i), square_center(grid_square_neighbor(square_at(i), direction)));
    }
    draw_unit('@', RED);
    end_panel("Flow field");

    paint_ground(2);
    grid_square_search_range(search, sources, 3, GRID_SQUARE_UNLIMITED, NULL, 0);
    for (int32_t i = 0; i < COUNT; i++)
        if (level[i] != '#') paint(i, territory_colors[grid_square_search_source(search, square_at(i))]);
    end_territories("Nearest source");
    grid_square_search_destroy(search);
}

static void draw_square_sight(void)
{
    static const char *const captions[] = {"Field of view", "Within a radius of 4", "A cone of 90 degrees"};
    grid_bitmap seen = grid_bitmap_wrap(seen_words, WIDTH, HEIGHT);
    for (int panel = 0; panel < 3; panel++) {
        int32_t cone = panel == 2;
        paint_ground(panel);
        grid_bitmap_fill(&seen, false);
        grid_square_cone_of_view(&walls, square_at(find('@')), panel == 1 ? 4 : WIDTH, grid_square_make(cone, cone),
                                 grid_square_make(cone, -cone), &seen);
        for (int32_t i = 0; i < COUNT; i++)
            if (grid_bitmap_get(&seen, i % WIDTH, i / WIDTH)) paint(i, level[i] == '#' ? "#a8832a" : LIGHT);
        draw_unit('@', INK);
        end_panel(captions[panel]);
    }
}

static grid_hex_search *make_hex_search(void)
{
    grid_hex_search *search = NULL;
    require(grid_hex_map_create_rectangle(WIDTH, HEIGHT, GRID_HEX_ODD_R, NULL, &map));
    require(grid_hex_search_create(map, NULL, &search));
    grid_hex_search_set_walls(search, &walls);
    return search;
}

static grid_hex find_hex(char symbol)
{
    return grid_hex_map_hex(map, find(symbol));
}

static void draw_approach(grid_hex_search *search, int32_t within, int64_t budget, const char *caption)
{
    grid_hex path[COUNT];
    uint64_t length = grid_hex_search_approach(search, find_hex('@'), find_hex('X'), within, budget, path, COUNT);
    for (size_t i = 1; i < length; i++) draw_stroke(hex_center(path[i - 1]), hex_center(path[i]), RED, 3);
    end_trip(caption);
}

/* A river runs down the east side of one column, with a ford in the bottom row. */
static void draw_river(int32_t *edges)
{
    enum { COLUMN = 4, TOLL = 9 };
    grid_hex_layout layout = hex_layout();
    for (int32_t i = 0; i < COUNT - WIDTH; i++) {
        for (int side = 0; side < 6 && i % WIDTH == COLUMN; side++) {
            int32_t next = grid_hex_map_neighbor(map, i, side);
            if (next < 0 || next % WIDTH <= COLUMN) continue;
            grid_hex hex = grid_hex_map_hex(map, i);
            edges[grid_hex_map_edge_index(map, grid_hex_edge_make(hex, side))] = TOLL;
            draw_stroke(grid_hex_vertex_to_pixel(&layout, grid_hex_vertex_make(hex, side)),
                        grid_hex_vertex_to_pixel(&layout, grid_hex_vertex_make(hex, side + 1)), BLUE, 3);
        }
    }
}

static void draw_hex_approach(void)
{
    static int32_t edges[4 * COUNT];
    grid_hex_search *search = make_hex_search();
    paint_ground(0);
    for (int32_t i = 0; i < COUNT; i++)
        if (level[i] != '#' && grid_hex_distance(grid_hex_map_hex(map, i), find_hex('X')) <= 2)
            paint(i, territory_colors[2]);
    draw_approach(search, 2, GRID_HEX_UNLIMITED, "To within 2 hexes");
    paint_ground(1);
    draw_approach(search, 0, 6, "As near as a budget of 6 allows");
    paint_ground(2);
    draw_river(edges);
    grid_hex_search_set_edge_costs(search, edges);
    draw_approach(search, 0, GRID_HEX_UNLIMITED, "Around a river that costs 9");
    grid_hex_search_destroy(search);
}

static void draw_hex_flow(const grid_hex_search *search, const char *caption)
{
    for (int32_t i = 0; i < COUNT; i++) {
        grid_hex hex = grid_hex_map_hex(map, i);
        int direction = grid_hex_search_direction(search, hex);
        if (direction >= 0) draw_arrow(center(i), hex_center(grid_hex_neighbor(hex, direction)));
    }
    draw_unit('@', RED);
    end_panel(caption);
}

static void draw_hex_fields(void)
{
    grid_hex_search *search = make_hex_search();
    grid_hex unit = find_hex('@'), sources[] = {find_hex('0'), find_hex('1'), find_hex('2')}, hexes[COUNT];
    paint_ground(0);
    size_t count = (size_t)grid_hex_search_flow(search, &unit, 1, GRID_HEX_UNLIMITED, hexes, COUNT);
    draw_hex_flow(search, "Flow field");

    int64_t danger[COUNT], farthest = grid_hex_search_cost(search, hexes[count - 1]);
    for (size_t i = 0; i < count; i++) danger[i] = (farthest - grid_hex_search_cost(search, hexes[i])) * 3 / 2;
    paint_ground(2);
    grid_hex_search_spread(search, hexes, danger, count, true, GRID_HEX_UNLIMITED, NULL, 0);
    draw_hex_flow(search, "Fleeing");

    paint_ground(1);
    grid_hex_search_spread(search, sources, (int64_t[]){4, 0, 5}, 3, false, GRID_HEX_UNLIMITED, NULL, 0);
    for (int32_t i = 0; i < COUNT; i++)
        if (level[i] != '#') paint(i, territory_colors[grid_hex_search_source(search, grid_hex_map_hex(map, i))]);
    end_territories("Influence, strongest at top right");
    grid_hex_search_destroy(search);
}

static const struct figure {
    const char *name;
    void (*draw)(void);
} figures[] = {{"square-moves", draw_square_moves},
               {"square-fields", draw_square_fields},
               {"square-sight", draw_square_sight},
               {"hex-approach", draw_hex_approach},
               {"hex-fields", draw_hex_fields}};

int main(int argc, char **argv)
{
    walls = grid_bitmap_wrap(wall_words, WIDTH, HEIGHT);
    for (int32_t i = 0; i < COUNT; i++) grid_bitmap_set(&walls, i % WIDTH, i / WIDTH, level[i] == '#');
    for (size_t i = 0; argc == 2 && i < sizeof figures / sizeof figures[0]; i++) {
        if (strcmp(argv[1], figures[i].name) != 0) continue;
        int width = 3 * PANEL_WIDTH + 2 * GAP;
        printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
               "font-family='sans-serif' font-size='15' fill='" INK "' stroke-linecap='round'>\n"
               "<clipPath id='panel'><rect id='card' width='%d' height='%d' rx='8'/></clipPath>\n",
               width, PANEL_HEIGHT, width, PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT);
        figures[i].draw();
        puts("</svg>");
        grid_hex_map_destroy(map);
        return EXIT_SUCCESS;
    }
    fputs("Usage: search_figures square-moves|square-fields|square-sight|hex-approach|hex-fields\n", stderr);
    return 2;
}
