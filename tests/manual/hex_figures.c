/* hex_figures NAME: draws docs/images/hex-NAME.svg on standard output. */
#include <grid/grid.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A picture is two panels side by side. Each has its own background, so it suits a light page and a dark one. */
enum { PANEL_WIDTH = 410, PANEL_HEIGHT = 250, CAPTION_HEIGHT = 30, GAP = 10 };
#define PAPER "#fbf8f0"
#define INK "#26303b"
#define GRASS "#cfe3a3"
#define FAINT "#ebe8de"
#define BLUE "#3f8fc7"
#define PALE_BLUE "#a9d0ea"
#define RED "#d6402b"

/* The cylinder of the guides. */
enum { WIDTH = 10, HEIGHT = 6, COUNT = WIDTH * HEIGHT, MAX_HEXES = 1024 };

static void require(grid_status status)
{
    if (status == GRID_OK) return;
    fprintf(stderr, "hex_figures: %s\n", grid_status_text(status));
    exit(EXIT_FAILURE);
}

static grid_hex_map *make_cylinder(int32_t width, int32_t height)
{
    grid_hex_map *map = NULL;
    require(grid_hex_map_create_rectangle(width, height, GRID_HEX_ODD_R, NULL, &map));
    require(grid_hex_map_set_wrap(map, GRID_HEX_WRAP_X, NULL));
    return map;
}

static grid_hex_search *make_search(const grid_hex_map *map)
{
    grid_hex_search *search = NULL;
    require(grid_hex_search_create(map, NULL, &search));
    return search;
}

/* Returns a layout of hexes `height` pixels high, which has `middle` in the middle of the panel. */
static grid_hex_layout begin_panel(int index, double height, grid_hex_fractional middle)
{
    printf("<g transform='translate(%d)' clip-path='url(#panel)'><use href='#card' fill='" PAPER "'/>\n",
           index * (PANEL_WIDTH + GAP));
    grid_hex_layout layout = grid_hex_layout_from_sprite(GRID_HEX_POINTY, height * 7 / 8, height, (grid_point){0, 0});
    grid_point at = grid_hex_fractional_to_pixel(&layout, middle);
    layout.origin = (grid_point){PANEL_WIDTH / 2.0 - at.x, (PANEL_HEIGHT + CAPTION_HEIGHT) / 2.0 - at.y};
    return layout;
}

static grid_hex_layout begin_cylinder_panel(int index)
{
    return begin_panel(index, 32, (grid_hex_fractional){3.5, 2.5});
}

static void end_panel(const char *caption)
{
    printf("<rect width='%d' height='%d' fill='" PAPER "'/><text x='12' y='21'>%s</text>\n"
           "<use href='#card' fill='none' stroke='#d9d4c5' stroke-width='2'/></g>\n",
           PANEL_WIDTH, CAPTION_HEIGHT, caption);
}

static void draw_line(const grid_point *points, size_t count, const char *color)
{
    printf("<polyline class='line' stroke='%s' points='", color);
    for (size_t i = 0; i < count; i++) printf("%g,%g ", points[i].x, points[i].y);
    puts("'/>");
}

static void draw_hex(const grid_hex_layout *layout, grid_hex hex, const char *color)
{
    grid_point corners[6];
    grid_hex_corners(layout, hex, corners);
    printf("<polygon fill='%s' points='", color);
    for (int i = 0; i < 6; i++) printf("%g,%g ", corners[i].x, corners[i].y);
    puts("'/>");
}

static void draw_dot(const grid_hex_layout *layout, grid_hex hex, const char *color)
{
    grid_point center = grid_hex_to_pixel(layout, hex);
    printf("<circle cx='%g' cy='%g' r='6' fill='%s'/>\n", center.x, center.y, color);
}

static void draw_number(grid_point at, int64_t number, const char *color)
{
    printf("<text class='number' x='%g' y='%g' fill='%s'>%d</text>\n", at.x, at.y + 4, color, (int)number);
}

static void draw_edge(const grid_hex_layout *layout, grid_hex_edge edge, const char *color)
{
    grid_hex_vertex ends[2];
    grid_hex_edge_vertices(edge, ends);
    grid_point points[] = {grid_hex_vertex_to_pixel(layout, ends[0]), grid_hex_vertex_to_pixel(layout, ends[1])};
    draw_line(points, 2, color);
}

/* Lists every name of the map's hexes that shows in the panel. */
static size_t find_names(const grid_hex_layout *layout, const grid_hex_map *map, grid_hex names[MAX_HEXES])
{
    uint64_t covered =
        grid_hex_cover(layout, (grid_box){{0, CAPTION_HEIGHT}, {PANEL_WIDTH, PANEL_HEIGHT}}, names, MAX_HEXES);
    size_t count = 0;
    for (size_t i = 0; i < covered && i < MAX_HEXES; i++)
        if (grid_hex_map_index(map, names[i]) >= 0) names[count++] = names[i];
    return count;
}

static bool is_normal(const grid_hex_map *map, grid_hex hex)
{
    return grid_hex_equal(hex, grid_hex_map_normalize(map, hex));
}

/* The map is green and its copies are gray. */
static void draw_map(const grid_hex_layout *layout, const grid_hex_map *map)
{
    grid_hex names[MAX_HEXES];
    size_t count = find_names(layout, map, names);
    for (size_t i = 0; i < count; i++) draw_hex(layout, names[i], is_normal(map, names[i]) ? GRASS : FAINT);
}

static void draw_path(const grid_hex_layout *layout, grid_hex_search *search, const grid_hex_map *map, grid_hex from,
                      grid_hex to)
{
    grid_hex path[MAX_HEXES];
    grid_point points[MAX_HEXES];
    size_t length = (size_t)grid_hex_search_path(search, from, to, path, MAX_HEXES);
    for (size_t i = 1; i < length; i++) path[i] = grid_hex_map_nearest(map, path[i - 1], path[i]);
    grid_hex_to_pixels(layout, path, length, points);
    draw_line(points, length, RED);

    size_t count = find_names(layout, map, path);
    for (size_t i = 0; i < count; i++)
        if (grid_hex_map_distance(map, path[i], to) == 0) draw_dot(layout, path[i], RED);
    draw_dot(layout, from, INK);
}

static void draw_wrapped_path(const grid_hex_layout *layout, const grid_hex_map *map, grid_hex from, grid_hex to)
{
    grid_hex_search *search = make_search(map);
    draw_map(layout, map);
    draw_path(layout, search, map, from, to);
    grid_hex_search_destroy(search);
}

static void draw_wrapping(void)
{
    grid_hex_map *map = make_cylinder(WIDTH, HEIGHT);
    grid_hex_layout layout = begin_cylinder_panel(0);
    draw_wrapped_path(&layout, map, (grid_hex){8, 2}, (grid_hex){0, 2});
    end_panel("A cylinder: the red hex has a nearer name");
    grid_hex_map_destroy(map);

    require(grid_hex_map_create_hexagon(3, NULL, &map));
    require(grid_hex_map_set_wrap(map, GRID_HEX_WRAP_HEXAGONAL, NULL));
    layout = begin_panel(1, 32, (grid_hex_fractional){0, 0});
    draw_wrapped_path(&layout, map, (grid_hex){2, 0}, (grid_hex){-2, 3});
    end_panel("A hexagon: each side meets the opposite one");
    grid_hex_map_destroy(map);
}

static bool is_on_seam(const grid_hex_map *map, grid_hex hex, int side)
{
    grid_hex next = grid_hex_neighbor(hex, side);
    return grid_hex_map_index(map, next) >= 0 && !is_normal(map, next);
}

static void draw_edge_indices(void)
{
    grid_hex_map *map = make_cylinder(4, 3);
    grid_hex_layout layout = begin_panel(0, 76, (grid_hex_fractional){1.25, 1});
    for (int32_t i = 0; i < grid_hex_map_count(map); i++) draw_hex(&layout, grid_hex_map_hex(map, i), GRASS);
    for (int32_t i = 0; i < grid_hex_map_count(map); i++) {
        for (int side = 0; side < 6; side++) {
            grid_hex_edge edge = {grid_hex_map_hex(map, i), side};
            bool on_seam = is_on_seam(map, edge.hex, side);
            if (side < 3 || on_seam || grid_hex_map_neighbor(map, i, side) < 0)
                draw_number(grid_hex_edge_to_pixel(&layout, edge), grid_hex_map_edge_index(map, edge),
                            on_seam ? RED : INK);
        }
    }
    end_panel("Edge indices on a 4x3 cylinder; the seam's are red");
    grid_hex_map_destroy(map);
}

static void draw_edges(void)
{
    draw_edge_indices();
    grid_hex_map *map = make_cylinder(WIDTH, HEIGHT);
    grid_hex_search *search = make_search(map);
    grid_hex_layout layout = begin_cylinder_panel(1);
    int32_t costs[6 * COUNT] = {0};
    draw_map(&layout, map);
    for (int32_t i = 0; i < 4 * WIDTH; i++) {
        for (int side = 0; side < 6; side++) {
            grid_hex_edge edge = {grid_hex_map_hex(map, i), side};
            if (!is_on_seam(map, edge.hex, side) || grid_hex_neighbor(edge.hex, side).r >= 4) continue;
            costs[grid_hex_map_edge_index(map, edge)] = GRID_HEX_EDGE_WALL;
            draw_edge(&layout, edge, INK);
        }
    }
    grid_hex_search_set_edge_costs(search, costs);
    draw_path(&layout, search, map, (grid_hex){8, 2}, (grid_hex){0, 2});
    end_panel("One thin wall, seen from both sides of the seam");
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
}

static void draw_loops(const grid_hex_layout *layout, const grid_hex_border *sides, size_t count)
{
    grid_point line[6 * COUNT + 1];
    for (size_t done = 0; done < count;) {
        size_t points = (size_t)grid_hex_loop_to_pixels(layout, sides + done, count - done, line, 6 * COUNT + 1);
        draw_line(line, points, INK);
        done += points - 1;
    }
}

static void draw_regions(void)
{
    static const char *const rows[HEIGHT] = {"..........", "#..##....#", "##.#.#..##",
                                             "#..##....#", "......#...", ".....##..."};
    static const char *const colors[] = {PALE_BLUE, "#f0c674", "#e3b0d0"};
    uint64_t words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)] = {0};
    grid_bitmap owned = grid_bitmap_wrap(words, WIDTH, HEIGHT);
    for (int32_t i = 0; i < COUNT; i++)
        grid_bitmap_set(&owned, i % WIDTH, i / WIDTH, rows[i / WIDTH][i % WIDTH] == '#');
    grid_hex_map *map = make_cylinder(WIDTH, HEIGHT);
    grid_hex_search *search = make_search(map);
    int32_t labels[COUNT];
    grid_hex_regions(map, &owned, true, labels);
    grid_hex_border sides[6 * COUNT];
    size_t side_count = (size_t)grid_hex_search_outline(search, &owned, sides, 6 * COUNT);

    for (int panel = 0; panel < 2; panel++) {
        grid_hex_layout layout = begin_cylinder_panel(panel);
        grid_hex names[MAX_HEXES];
        size_t count = find_names(&layout, map, names);
        draw_map(&layout, map);
        for (size_t i = 0; i < count; i++) {
            int32_t label = labels[grid_hex_map_index(map, names[i])];
            if (label < 0 || (panel == 0 && !is_normal(map, names[i]))) continue;
            draw_hex(&layout, names[i], colors[label % 3]);
            if (panel == 0) draw_number(grid_hex_to_pixel(&layout, names[i]), label, INK);
        }
        for (int copy = -1; panel == 1 && copy <= 1; copy++) {
            grid_hex_layout shifted = layout;
            shifted.origin = grid_hex_to_pixel(&layout, grid_hex_make(copy * WIDTH, 0));
            draw_loops(&shifted, sides, side_count);
        }
        end_panel(panel == 0 ? "Three regions; region 0 crosses the seam"
                             : "Their four loops, drawn on each copy of the map");
    }
    grid_hex_search_destroy(search);
    grid_hex_map_destroy(map);
}

static void draw_ranges(void)
{
    grid_hex center = {0, 0}, hexes[MAX_HEXES];
    for (int panel = 0; panel < 2; panel++) {
        grid_hex_layout layout = begin_panel(panel, 16, (grid_hex_fractional){0, 0});
        uint64_t count = panel == 0 ? grid_hex_range(center, 7, hexes, MAX_HEXES)
                                    : grid_hex_circular_range(center, 7, hexes, MAX_HEXES);
        for (size_t i = 0; i < count; i++)
            draw_hex(&layout, hexes[i], grid_hex_distance(center, hexes[i]) <= 7 ? PALE_BLUE : BLUE);
        draw_hex(&layout, center, INK);
        end_panel(panel == 0 ? "Within 7 steps" : "Within a straight distance of 7");
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*draw)(void);
    } figures[] = {
        {"circle", draw_ranges}, {"edges", draw_edges}, {"regions", draw_regions}, {"wrapping", draw_wrapping}};
    for (size_t i = 0; argc == 2 && i < sizeof figures / sizeof *figures; i++) {
        if (strcmp(argv[1], figures[i].name) != 0) continue;
        int width = 2 * PANEL_WIDTH + GAP;
        printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
               "font-family='sans-serif' font-size='14' fill='" INK "'>\n"
               "<style>polygon{stroke:" PAPER ";stroke-width:1.5}.number{font-size:12px;text-anchor:middle}"
               ".line{fill:none;stroke-width:3;stroke-linejoin:round;stroke-linecap:round}</style>\n"
               "<clipPath id='panel'><rect id='card' width='%d' height='%d' rx='8'/></clipPath>\n",
               width, PANEL_HEIGHT, width, PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT);
        figures[i].draw();
        puts("</svg>");
        return EXIT_SUCCESS;
    }
    fputs("Usage: hex_figures circle|edges|regions|wrapping\n", stderr);
    return 2;
}
