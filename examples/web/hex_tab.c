/* The hex explorer: a map with walls, an eye, and the hex under the pointer. */
#include "canvas.h"
#include "page.h"

#include <grid/grid.h>

#include <math.h>

enum { RADIUS = 8, SIDE = 2 * RADIUS + 1, HEXES = 3 * RADIUS * (RADIUS + 1) + 1 };
enum { COLOR_HIDDEN = 0x161E36, COLOR_OPEN = 0x222E4E, COLOR_SEEN = 0x1D4F5E, COLOR_WALL = 0x94A3C4 };
enum { COLOR_HIDDEN_WALL = 0x4B5878, COLOR_LINE = 0xF472B6, COLOR_TARGET = 0xFFFFFF };

typedef enum hex_tool { TOOL_WALLS, TOOL_EYE, TOOL_INSPECT } hex_tool;

static struct {
    grid_hex_map *map;
    grid_hex_search *search;
    uint64_t wall_words[GRID_BITMAP_WORDS(SIDE, SIDE)];
    grid_bitmap walls;
    grid_hex hexes[HEXES], eye, target;
    grid_hex_layout layout;
    hex_tool tool;
    grid_hex pointer; /* where the pointer last was, which may be off the map */
    bool building;    /* this drag adds walls, or else removes them */
    bool show_line, show_path, show_sight;
    bool changed;
} scene;

static bool is_on_map(grid_hex hex)
{
    return grid_hex_map_index(scene.map, hex) >= 0;
}

/* Builds or removes the walls along a line, except at the eye. */
static void set_walls(grid_hex from, grid_hex to, bool built)
{
    grid_hex_line_iterator line = grid_hex_line_start(from, to);
    for (grid_hex hex; grid_hex_line_next(&line, &hex);)
        if (is_on_map(hex) && !grid_hex_equal(hex, scene.eye))
            grid_hex_map_set_bit(scene.map, &scene.walls, hex, built);
}

/* Returns false if there is no memory for the map. */
PAGE_EXPORT bool hex_start(void)
{
    if (grid_hex_map_create_hexagon(RADIUS, NULL, &scene.map) != GRID_OK) return false;
    if (grid_hex_search_create(scene.map, NULL, &scene.search) != GRID_OK) return false;
    grid_hex_spiral((grid_hex){0, 0}, RADIUS, scene.hexes, HEXES);
    scene.walls = grid_bitmap_wrap(scene.wall_words, SIDE, SIDE);
    grid_hex_search_set_walls(scene.search, &scene.walls);
    scene.eye = (grid_hex){-3, 1};
    set_walls((grid_hex){2, -3}, (grid_hex){2, 0}, true);
    set_walls((grid_hex){2, 0}, (grid_hex){0, 2}, true);
    set_walls((grid_hex){-3, -2}, (grid_hex){-1, -4}, true);
    set_walls((grid_hex){-5, 4}, (grid_hex){-4, 5}, true);
    scene.target = (grid_hex){6, -2};
    return true;
}

PAGE_EXPORT void hex_set_options(hex_tool tool, bool flat, bool line, bool path, bool sight)
{
    scene.tool = tool;
    scene.layout.orientation = flat ? GRID_HEX_FLAT : GRID_HEX_POINTY;
    scene.show_line = line;
    scene.show_path = path;
    scene.show_sight = sight;
    scene.changed = true;
}

PAGE_EXPORT void hex_clear(void)
{
    grid_bitmap_fill(&scene.walls, false);
    scene.changed = true;
}

static bool is_wall(grid_hex hex)
{
    return is_on_map(hex) && grid_hex_map_get_bit(scene.map, &scene.walls, hex);
}

/* A quick drag skips hexes between one event and the next, so walls follow the line that joins them. */
PAGE_EXPORT void hex_pointer(pointer_phase phase, double x, double y)
{
    grid_hex hex = grid_hex_from_pixel(&scene.layout, (grid_point){x, y});
    bool pressed = phase != POINTER_HOVER;
    if (phase == POINTER_PRESS) scene.building = !is_wall(hex);
    if (pressed && scene.tool == TOOL_WALLS)
        set_walls(phase == POINTER_DRAG ? scene.pointer : hex, hex, scene.building);
    scene.changed |= pressed || (is_on_map(hex) && !grid_hex_equal(hex, scene.target));
    scene.pointer = hex;
    if (!is_on_map(hex)) return;
    if (!pressed || scene.tool != TOOL_EYE)
        scene.target = hex;
    else if (!is_wall(hex))
        scene.eye = hex;
}

static void show_coordinates(grid_hex hex)
{
    static const char *const offset_ids[] = {"hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"};
    static const char *const doubled_ids[] = {"hex-double-width", "hex-double-height"};
    page_print("hex-axial", "%d, %d", hex.q, hex.r);
    page_print("hex-cube", "%d, %d, %d", hex.q, hex.r, grid_hex_to_cube(hex).s);
    for (grid_hex_offset_kind kind = GRID_HEX_ODD_R; kind <= GRID_HEX_EVEN_Q; kind++) {
        grid_hex_offset offset = grid_hex_to_offset(hex, kind);
        page_print(offset_ids[kind], "%d, %d", offset.col, offset.row);
    }
    for (grid_hex_doubled_kind kind = GRID_HEX_DOUBLE_WIDTH; kind <= GRID_HEX_DOUBLE_HEIGHT; kind++) {
        grid_hex_doubled doubled = grid_hex_to_doubled(hex, kind);
        page_print(doubled_ids[kind], "%d, %d", (int)doubled.col, (int)doubled.row);
    }
    grid_cell cell = grid_hex_to_cell(hex);
    page_print("hex-cell", "%d, %d", (int)cell.x, (int)cell.y);
    page_print("hex-spiral", "%d", (int)grid_hex_to_spiral(hex, (grid_hex){0, 0}));
}

/* Centers the map, as large as fits. */
static void fit_layout(int width, int height)
{
    const double filled = 0.96;
    grid_hex_orientation orientation = scene.layout.orientation;
    grid_hex_layout unit = grid_hex_layout_make(orientation, (grid_point){1, 1}, (grid_point){0, 0});
    grid_point half = grid_hex_pixel_bounds(&unit, scene.hexes, HEXES).max;
    double size = filled * fmin(width / half.x, height / half.y) / 2;
    scene.layout = grid_hex_layout_make(orientation, (grid_point){size, size}, (grid_point){width / 2.0, height / 2.0});
}

/* `part` is the share of a whole hex's width. */
static void draw_hex(grid_hex hex, double part, color ink)
{
    double width = part * SQRT_3 * scene.layout.size.x;
    canvas_fill_hex(grid_hex_to_pixel(&scene.layout, hex), width, scene.layout.orientation, ink);
}

static color color_of(grid_hex hex, const grid_bitmap *seen)
{
    if (!scene.show_sight) return is_wall(hex) ? COLOR_WALL : COLOR_OPEN;
    if (grid_hex_map_get_bit(scene.map, seen, hex)) return is_wall(hex) ? COLOR_WALL : COLOR_SEEN;
    return is_wall(hex) ? COLOR_HIDDEN_WALL : COLOR_HIDDEN;
}

static void show_map(void)
{
    uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)] = {0};
    grid_bitmap seen = grid_bitmap_wrap(words, SIDE, SIDE);
    uint64_t count = grid_hex_field_of_view(scene.map, &scene.walls, scene.eye, SIDE, &seen);
    page_print("hex-seen", "%d of %d", (int)count, HEXES);
    page_show("hex-visible", grid_hex_map_get_bit(scene.map, &seen, scene.target) ? "yes" : "no");
    for (int i = 0; i < HEXES; i++) draw_hex(scene.hexes[i], 0.94, color_of(scene.hexes[i], &seen));
    draw_hex(scene.target, 1, COLOR_TARGET);
    draw_hex(scene.target, 0.86, color_of(scene.target, &seen));
}

static void show_path(void)
{
    grid_hex path[HEXES];
    grid_point points[HEXES];
    int length = (int)grid_hex_search_path(scene.search, scene.eye, scene.target, path, HEXES);
    if (length)
        page_print("hex-path", "%d", length - 1);
    else
        page_show("hex-path", "none");
    if (!scene.show_path) return;
    grid_hex_to_pixels(&scene.layout, path, (size_t)length, points);
    for (int i = 1; i < length; i++) canvas_stroke(points[i - 1], points[i], scene.layout.size.x / 4, COLOR_AMBER);
}

static void show_line(void)
{
    page_print("hex-distance", "%d", (int)grid_hex_distance(scene.eye, scene.target));
    if (!scene.show_line) return;
    grid_hex_line_iterator line = grid_hex_line_start(scene.eye, scene.target);
    for (grid_hex hex; grid_hex_line_next(&line, &hex);) draw_hex(hex, 0.3, COLOR_LINE);
}

PAGE_EXPORT void hex_frame(int width, int height, bool resized)
{
    if (!(scene.changed || resized) || !canvas_start(width, height, COLOR_NIGHT)) return;
    scene.changed = false;
    fit_layout(width, height);
    show_coordinates(scene.target);
    show_map();
    show_path();
    show_line();
    draw_hex(scene.eye, 0.72, COLOR_MINT);
    draw_hex(scene.eye, 0.28, COLOR_NIGHT);
    canvas_show("hex-canvas");
}
