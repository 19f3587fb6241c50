#include "svg.h"

#include <grid/hex_layout.h>

#include <inttypes.h>

enum {
    HEX_SIZE = 26,
    MARGIN = 10,
    LEGEND_HEIGHT = 34,
    LEGEND_PITCH = 122,
    LEGEND_WIDTH = TERRAIN_KINDS * LEGEND_PITCH
};

#define INK "#26303b"
#define PAPER "#fbf8f0"
#define PATH_COLOR "#d6402b"
#define RANGE_COLOR "#2757c9"

/* Each emblem is drawn around a hex's center. */
static const struct look {
    const char *fill, *emblem;
} looks[TERRAIN_KINDS] = {
    {"#cfe3a3", ""},
    {"#8fbf7f", "<path d='M-6-12l7 12h-3l5 9h-18l5-9h-3zM8-6l7 15h-14z' fill='#47835a'/>"},
    {"#e2cb94", "<path d='M-14 5q8-16 16 0M0 0q7-9 13 7' fill='none' stroke='#a88648' stroke-width='2.2'/>"},
    {"#93c6e4",
     "<path d='M-12-4q3-4 6 0t6 0t6 0M-6 5q3-4 6 0t6 0t6 0' fill='none' stroke='#e3f2fb' stroke-width='1.8'/>"},
    {"#a5a3a8",
     "<path d='M-15 10l12-23l7 13l4-5l8 15z' fill='#66656e'/><path d='M-3-13l4.3 8l-4-2l-4.5 2z' fill='#fff'/>"},
};

typedef struct canvas {
    FILE *out;
    const scene *world;
    const arguments *args;
    grid_hex_layout layout;
} canvas;

static void put_shape(const canvas *on, const char *id, grid_hex hex)
{
    grid_point at = grid_hex_to_pixel(&on->layout, hex);
    fprintf(on->out, "<use href='#%s' x='%.1f' y='%.1f'/>\n", id, at.x, at.y);
}

static void put_points(const canvas *on, const grid_point *points, size_t count)
{
    for (size_t i = 0; i < count; i++) fprintf(on->out, "%.1f,%.1f ", points[i].x, points[i].y);
}

static void define_shapes(const canvas *on)
{
    grid_point corners[6];
    grid_hex_corners(&on->layout, grid_hex_make(0, 0), corners);
    fputs("<defs>\n<polygon id='hex' points='", on->out);
    put_points(on, corners, 6);
    fputs("'/>\n", on->out);
    for (int kind = 0; kind < TERRAIN_KINDS; kind++) {
        fprintf(on->out, "<g id='%s'><use href='#hex' fill='%s' stroke='" PAPER "' stroke-width='1.2'/>%s</g>\n",
                terrain_table[kind].name, looks[kind].fill, on->args->labels == LABELS_NONE ? looks[kind].emblem : "");
    }
    fputs("<g id='unit'><circle r='11' fill='" INK
          "' stroke='#fff' stroke-width='3'/><circle r='3.5' fill='#fff'/></g>\n"
          "<circle id='goal' r='12' fill='" PATH_COLOR "' stroke='#fff' stroke-width='3'/>\n</defs>\n",
          on->out);
}

static void draw_terrain(const canvas *on, grid_hex hex)
{
    put_shape(on, terrain_table[on->world->land.kinds[grid_hex_map_index(on->world->map, hex)]].name, hex);
}

static void draw_fog(const canvas *on, grid_hex hex)
{
    if (!grid_hex_map_get_bit(on->world->map, &on->world->seen, hex)) put_shape(on, "hex", hex);
}

static bool in_range(const canvas *on, grid_hex hex)
{
    return grid_hex_search_cost(on->world->search, hex) >= 0;
}

static void draw_range(const canvas *on, grid_hex hex)
{
    if (in_range(on, hex)) put_shape(on, "hex", hex);
}

static void draw_border(const canvas *on, grid_hex hex)
{
    for (int side = 0; side < 6; side++) {
        if (!in_range(on, hex) || in_range(on, grid_hex_neighbor(hex, side))) continue;
        grid_point ends[2];
        for (int i = 0; i < 2; i++)
            ends[i] = grid_hex_vertex_to_pixel(&on->layout, grid_hex_vertex_make(hex, side + i));
        fputs("<polyline points='", on->out);
        put_points(on, ends, 2);
        fputs("'/>\n", on->out);
    }
}

/* Text centered `drop` below a hex's center. */
static void put_label(const canvas *on, grid_hex hex, double drop, const char *text)
{
    grid_point at = grid_hex_to_pixel(&on->layout, hex);
    fprintf(on->out, "<text x='%.1f' y='%.1f' dy='.36em'>%s</text>\n", at.x, at.y + drop, text);
}

static void put_cost(const canvas *on, grid_hex hex, int64_t cost)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, cost);
    put_label(on, hex, 0, text);
}

static void draw_cost(const canvas *on, grid_hex hex)
{
    int64_t cost = grid_hex_search_cost(on->world->search, hex);
    if (cost > 0) put_cost(on, hex, cost);
}

static void draw_coordinates(const canvas *on, grid_hex hex)
{
    grid_hex_offset shown = {hex.q, hex.r};
    if (on->args->labels == LABELS_OFFSET) shown = grid_hex_to_offset(hex, on->args->kind);
    char text[24];
    snprintf(text, sizeof text, "%d,%d", (int)shown.col, (int)shown.row);
    put_label(on, hex, on->args->has_from ? HEX_SIZE * 0.6 : 0, text);
}

static void draw_layer(const canvas *on, const char *attributes, void (*draw)(const canvas *on, grid_hex hex))
{
    fprintf(on->out, "<g %s>\n", attributes);
    for (int32_t i = 0; i < grid_hex_map_count(on->world->map); i++) draw(on, grid_hex_map_hex(on->world->map, i));
    fputs("</g>\n", on->out);
}

static void draw_path(const canvas *on, const char *attributes)
{
    fprintf(on->out, "<polyline %s fill='none' points='", attributes);
    for (size_t i = 0; i < on->world->path_length; i++) {
        grid_point at = grid_hex_to_pixel(&on->layout, on->world->path[i]);
        put_points(on, &at, 1);
    }
    fputs("'/>\n", on->out);
}

static void draw_goal(const canvas *on)
{
    put_shape(on, "goal", on->world->goal);
    if (on->world->path_length == 0) return;
    fputs("<g id='total' fill='#fff' font-weight='bold'>\n", on->out);
    put_cost(on, on->world->goal, on->world->path_cost);
    fputs("</g>\n", on->out);
}

static void draw_legend(const canvas *on, grid_point corner)
{
    for (int kind = 0; kind < TERRAIN_KINDS; kind++) {
        const terrain_traits *traits = &terrain_table[kind];
        fprintf(on->out, "<g transform='translate(%.1f %.1f)'><use href='#%s' transform='scale(.5)'/>",
                corner.x + HEX_SIZE / 2.0 + kind * LEGEND_PITCH, corner.y + LEGEND_HEIGHT * 2 / 3.0, traits->name);
        fprintf(on->out, "<text x='18' dy='.36em' text-anchor='start'>%s", traits->name);
        if (traits->cost != GRID_HEX_BLOCKED) fprintf(on->out, ", cost %d", (int)traits->cost);
        fputs("</text></g>\n", on->out);
    }
}

/* The hexes of the first and last two rows and columns reach farthest. */
static grid_box map_bounds(const canvas *on)
{
    const terrain *land = &on->world->land;
    const int32_t cols[4] = {0, 1 % land->width, land->width > 1 ? land->width - 2 : 0, land->width - 1};
    const int32_t rows[4] = {0, 1 % land->height, land->height > 1 ? land->height - 2 : 0, land->height - 1};
    grid_hex hexes[16];
    for (int i = 0; i < 16; i++)
        hexes[i] = grid_hex_from_offset((grid_hex_offset){cols[i % 4], rows[i / 4]}, on->args->kind);
    return grid_hex_pixel_bounds(&on->layout, hexes, 16);
}

/* Opens the document, with a legend if there is a unit to pay the costs. */
static void start_page(const canvas *on)
{
    grid_box box = map_bounds(on);
    bool legend = on->args->has_from;
    double x = box.min.x - MARGIN, y = box.min.y - MARGIN;
    double width = box.max.x - x + MARGIN, height = box.max.y - y + MARGIN + (legend ? LEGEND_HEIGHT : 0);
    if (legend && width < LEGEND_WIDTH) width = LEGEND_WIDTH;
    fprintf(on->out, "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' viewBox='%.1f %.1f %.1f %.1f'",
            width, height, x, y, width, height);
    fputs(" font-family='sans-serif' font-size='12' text-anchor='middle' fill='" INK
          "' stroke-linecap='round' stroke-linejoin='round'>\n",
          on->out);
    fprintf(on->out, "<rect x='%.1f' y='%.1f' width='100%%' height='100%%' rx='8' fill='" PAPER "'/>\n", x, y);
    define_shapes(on);
    if (legend) draw_legend(on, (grid_point){box.min.x, box.max.y});
}

void svg_write(FILE *out, const scene *world, const arguments *args)
{
    bool flat = args->kind == GRID_HEX_ODD_Q || args->kind == GRID_HEX_EVEN_Q;
    const canvas on = {out, world, args,
                       grid_hex_layout_make(flat ? GRID_HEX_FLAT : GRID_HEX_POINTY, (grid_point){HEX_SIZE, HEX_SIZE},
                                            (grid_point){0, 0})};
    start_page(&on);
    draw_layer(&on, "id='terrain'", draw_terrain);
    if (args->has_sight) draw_layer(&on, "id='fog' fill='#1b2440' opacity='.42'", draw_fog);
    if (args->has_range) {
        draw_layer(&on, "id='range' fill='#fff' opacity='.45'", draw_range);
        draw_layer(&on, "id='border' stroke='" RANGE_COLOR "' stroke-width='3'", draw_border);
    }
    if (world->path_length > 0) {
        draw_path(&on, "stroke='#fff' stroke-width='9'");
        draw_path(&on, "id='path' stroke='" PATH_COLOR "' stroke-width='5'");
    }
    if (args->has_range) {
        draw_layer(&on,
                   "id='costs' fill='" RANGE_COLOR
                   "' font-size='14' font-weight='bold' stroke='#fff' stroke-width='4' paint-order='stroke'",
                   draw_cost);
    }
    if (args->has_to) draw_goal(&on);
    if (args->has_from) put_shape(&on, "unit", world->unit);
    if (args->labels != LABELS_NONE) {
        draw_layer(&on, args->has_from ? "id='labels' font-size='9'" : "id='labels'", draw_coordinates);
    }
    fputs("</svg>\n", out);
}
