#include "life_view.h"

#include "canvas.h"
#include "life_board.h"

#include "common/board.h"
#include "common/life_scene.h"

#include <math.h>
#include <stdlib.h>

/* In pixels across a cell. */
#define LEAST_SCALE 0x1p-56
enum { LEAST_SHAPED_SCALE = 5, LEAST_DOTTED_SCALE = 10, MOST_SCALE = 96 };

/* In CSS pixels across a cell. */
enum { LEAST_CLOSE_SCALE = 10 };

enum { LEAST_FITTED_CELLS = 48 };
enum { COLOR_DOT = 0x26324F, COLOR_OUTSIDE = 0x1A2238 };

static const int64_t FARTHEST_CELL = (INT64_C(1) << 62) - 1;

static grid_point anchor_center(const life_view *view)
{
    return (grid_point){floor(view->width / 2.0) + view->shift.x, floor(view->height / 2.0) + view->shift.y};
}

static double row_height(const life_view *view)
{
    return view->hexagonal ? view->scale * SQRT_3 / 2 : view->scale;
}

/* Each hexagonal row lies half a cell to the left of the one above, as grid_hex_from_cell() has it. */
static grid_point center_of(const life_view *view, int64_t x, int64_t y)
{
    grid_point origin = anchor_center(view);
    double across = (double)(x - view->anchor.x), down = (double)(y - view->anchor.y);
    if (view->hexagonal) across -= down / 2;
    return (grid_point){origin.x + across * view->scale, origin.y + down * row_height(view)};
}

static grid_box box_of(const life_view *view, grid_rect cells)
{
    int64_t right = cells.x + cells.width - 1, bottom = cells.y + cells.height - 1;
    double half = view->scale / 2;
    return (grid_box){{center_of(view, cells.x, bottom).x - half, center_of(view, cells.x, cells.y).y - half},
                      {center_of(view, right, cells.y).x + half, center_of(view, right, bottom).y + half}};
}

static grid_cell middle_of(grid_rect cells)
{
    return (grid_cell){cells.x + cells.width / 2, cells.y + cells.height / 2};
}

void life_view_fit(life_view *view, const grid_life *life)
{
    grid_rect cells = scene_extent(life);
    view->anchor = middle_of(cells);
    view->shift = (grid_point){0, 0};
    view->scale = 1;

    grid_box box = box_of(view, cells);
    double filled = board_is_bounded(grid_life_board(life)) ? 0.96 : 0.8;
    double scale = filled * fmin(view->width / fmax(box.max.x - box.min.x, LEAST_FITTED_CELLS),
                                 view->height / fmax(box.max.y - box.min.y, LEAST_FITTED_CELLS));
    view->scale = scale >= 1 ? floor(scale) : fmax(scale, LEAST_SCALE);
}

bool life_view_is_close(const life_view *view)
{
    return view->scale >= LEAST_CLOSE_SCALE * view->density;
}

void life_view_close_in(life_view *view, const grid_life *life)
{
    life_view_fit(view, life);
    if (life_view_is_close(view)) return;
    grid_rect cells;
    if (grid_life_bounds(life, &cells)) view->anchor = middle_of(cells);
    view->scale = ceil(LEAST_CLOSE_SCALE * view->density);
}

/* Keeps the anchor at the middle of the canvas, so that a view of any part of the plane is exact. */
void life_view_pan(life_view *view, grid_point by)
{
    view->shift = (grid_point){view->shift.x + by.x, view->shift.y + by.y};
    grid_point middle = {floor(view->width / 2.0), floor(view->height / 2.0)};
    grid_cell anchor = life_view_pick(view, middle);
    grid_point center = center_of(view, anchor.x, anchor.y);
    view->anchor = anchor;
    view->shift = (grid_point){center.x - middle.x, center.y - middle.y};
}

void life_view_zoom(life_view *view, double factor, grid_point fixed)
{
    double scale = fmin(fmax(view->scale * factor, LEAST_SCALE), MOST_SCALE), growth = scale / view->scale - 1;
    grid_point origin = anchor_center(view);
    view->scale = scale;
    life_view_pan(view, (grid_point){(origin.x - fixed.x) * growth, (origin.y - fixed.y) * growth});
}

/* Adds a whole number of cells to a coordinate, and stops at the end of the plane. */
static int64_t moved(int64_t from, double by)
{
    if (by >= (double)(FARTHEST_CELL - from)) return FARTHEST_CELL;
    return by <= (double)(-FARTHEST_CELL - from) ? -FARTHEST_CELL : from + (int64_t)by;
}

grid_cell life_view_pick(const life_view *view, grid_point point)
{
    grid_point origin = anchor_center(view);
    double down = floor((point.y - origin.y) / row_height(view) + 0.5);
    double across = floor((point.x - origin.x) / view->scale + (view->hexagonal ? down / 2 : 0) + 0.5);
    if (view->hexagonal && view->scale >= 1) {
        double size = view->scale / SQRT_3;
        grid_hex_layout layout = grid_hex_layout_make(GRID_HEX_POINTY, (grid_point){size, size}, origin);
        grid_cell cell = grid_hex_to_cell(grid_hex_from_pixel(&layout, point));
        across = (double)cell.x;
        down = (double)cell.y;
    }
    return (grid_cell){moved(view->anchor.x, across), moved(view->anchor.y, down)};
}

static void draw_square(grid_point center, double side, color ink)
{
    double half = side / 2;
    canvas_fill_box((grid_box){{center.x - half, center.y - half}, {center.x + half, center.y + half}}, ink);
}

static color color_of(const grid_life *life, int state)
{
    if (scene_has_states(life)) return grid_rule_color(grid_life_rule(life), state);
    return state ? COLOR_MINT : COLOR_NIGHT;
}

static void draw_cell(const life_view *view, grid_point center, color ink)
{
    bool shaped = view->scale >= LEAST_SHAPED_SCALE;
    double width = shaped ? view->scale - ceil(view->scale / 16) : view->scale;
    if (shaped && view->hexagonal)
        canvas_fill_hex(center, width, GRID_HEX_POINTY, ink);
    else
        draw_square(center, width, ink);
}

/* Rounds down to a multiple of a power of two, so that a dot keeps its cells as the view moves. */
static int64_t round_down(int64_t cell, int shift)
{
    return cell & -(INT64_C(1) << shift);
}

static int32_t dots_between(int64_t first, int64_t last, int shift)
{
    return (int32_t)((last - first) >> shift) + 1;
}

/* The top-left dot starts at cell `first`. `states` has no bytes under a rule with two states. */
static void paint_cells(const life_view *view, const grid_life *life, grid_cell first, int shift,
                        const grid_bitmap *dots, const grid_bytemap *states)
{
    color inks[SCENE_MOST_STATES];
    for (int state = 0; state < SCENE_MOST_STATES; state++) inks[state] = color_of(life, state);
    int64_t side = INT64_C(1) << shift;
    for (grid_cell dot = {0, 0}; grid_bitmap_find(dots, &dot); dot.x++) {
        grid_point center = center_of(view, first.x + dot.x * side + side / 2, first.y + dot.y * side + side / 2);
        color ink = inks[states->bytes ? states->bytes[(size_t)dot.y * states->stride + (size_t)dot.x] : 1];
        if (shift)
            draw_square(center, view->scale * (double)side, ink);
        else
            draw_cell(view, center, ink);
    }
}

/* Reads only what the canvas shows, with a dot for each square of cells that is about a pixel wide. */
static void draw_cells(const life_view *view, const grid_life *life)
{
    int shift = (int)fmax(0, round(-log2(view->scale)));
    double margin = view->scale + 1;
    grid_cell first = life_view_pick(view, (grid_point){-margin, -margin});
    grid_cell last = life_view_pick(view, (grid_point){view->width + margin, view->height + margin});
    first = (grid_cell){round_down(first.x, shift), round_down(first.y, shift)};
    int32_t width = dots_between(first.x, last.x, shift), height = dots_between(first.y, last.y, shift);
    uint64_t *words = calloc(grid_bitmap_word_count(width, height), sizeof *words);
    grid_bitmap dots = grid_bitmap_wrap(words, width, height);
    bool colored = scene_has_states(life);
    grid_bytemap states = {colored ? calloc((size_t)width, (size_t)height) : NULL, (size_t)width, width, height};
    grid_status status = GRID_ERR_MEMORY;
    if (words && (states.bytes || !colored))
        status = grid_life_read_reduced(life, first.x, first.y, INT64_C(1) << shift, &dots);
    if (life_succeeded(status, NULL)) {
        if (colored) scene_color_dots(life, first, shift, &dots, SCENE_FRAME_TILES, &states);
        paint_cells(view, life, first, shift, &dots, &states);
    }
    free(states.bytes);
    free(words);
}

/* Goes by rows of pixels, since a hexagonal board leans. */
static void draw_board(const life_view *view, grid_board board, color ink)
{
    for (int y = 0; y < view->height; y++) {
        double down = floor((y + 0.5 - anchor_center(view).y) / row_height(view) + 0.5);
        int64_t row = moved(view->anchor.y, down);
        if (board.height && (row < 0 || row >= board.height)) continue;
        double left = board.width ? center_of(view, 0, row).x - view->scale / 2 : 0;
        double width = board.width ? board.width * view->scale : view->width;
        canvas_fill_box((grid_box){{left, y}, {left + width, y + 1}}, ink);
    }
}

static void draw_dots(const life_view *view, grid_board board)
{
    int columns = (int)(view->width / view->scale) + 2, rows = (int)(view->height / row_height(view)) + 2;
    for (int row = 0; row < rows; row++) {
        grid_cell cell = life_view_pick(view, (grid_point){0, row * row_height(view)});
        cell.y = life_view_pick(view, (grid_point){0, 0}).y + row;
        for (int column = 0; column < columns; column++, cell.x++)
            if (life_board_has(board, cell)) draw_square(center_of(view, cell.x, cell.y), 2, COLOR_DOT);
    }
}

void life_view_draw(const life_view *view, const grid_life *life)
{
    grid_board board = grid_life_board(life);
    bool has_edges = !board_is_plane(board);
    if (!canvas_start(view->width, view->height, has_edges ? COLOR_OUTSIDE : color_of(life, 0))) return;
    if (has_edges) draw_board(view, board, color_of(life, 0));
    if (view->scale >= LEAST_DOTTED_SCALE) draw_dots(view, board);
    draw_cells(view, life);
    canvas_show("life-canvas");
}
