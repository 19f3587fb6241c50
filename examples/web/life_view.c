#include "life_view.h"

#include "canvas.h"
#include "life_board.h"

#include <math.h>

/* In pixels across a cell. */
#define LEAST_SCALE 0x1p-16
enum { LEAST_SHAPED_SCALE = 5, LEAST_DOTTED_SCALE = 10, MOST_SCALE = 96 };
enum { LEAST_FITTED_CELLS = 48 };
enum { COLOR_DOT = 0x26324F, COLOR_OUTSIDE = 0x1A2238 };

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

void life_view_fit(life_view *view, const grid_life *life)
{
    grid_board board = grid_life_board(life);
    grid_rect cells = {0, 0, board.width, board.height};
    if (!board.width) (void)grid_life_bounds(life, &cells);
    view->anchor = (grid_cell){cells.x + cells.width / 2, cells.y + cells.height / 2};
    view->shift = (grid_point){0, 0};
    view->scale = 1;

    grid_box box = box_of(view, cells);
    double filled = board.width ? 0.96 : 0.8;
    double scale = filled * fmin(view->width / fmax(box.max.x - box.min.x, LEAST_FITTED_CELLS),
                                 view->height / fmax(box.max.y - box.min.y, LEAST_FITTED_CELLS));
    view->scale = scale >= 1 ? floor(scale) : fmax(scale, LEAST_SCALE);
}

void life_view_zoom(life_view *view, double factor, grid_point fixed)
{
    double scale = fmin(fmax(view->scale * factor, LEAST_SCALE), MOST_SCALE), growth = scale / view->scale - 1;
    grid_point origin = anchor_center(view);
    view->shift.x += (origin.x - fixed.x) * growth;
    view->shift.y += (origin.y - fixed.y) * growth;
    view->scale = scale;
}

grid_cell life_view_pick(const life_view *view, grid_point point)
{
    grid_point origin = anchor_center(view);
    grid_cell cell = {(int64_t)floor((point.x - origin.x) / view->scale + 0.5),
                      (int64_t)floor((point.y - origin.y) / view->scale + 0.5)};
    if (view->hexagonal) {
        double size = view->scale / SQRT_3;
        grid_hex_layout layout = grid_hex_layout_make(GRID_HEX_POINTY, (grid_point){size, size}, origin);
        cell = grid_hex_to_cell(grid_hex_from_pixel(&layout, point));
    }
    return (grid_cell){view->anchor.x + cell.x, view->anchor.y + cell.y};
}

static void draw_square(grid_point center, double side, color ink)
{
    double half = side / 2;
    canvas_fill_box((grid_box){{center.x - half, center.y - half}, {center.x + half, center.y + half}}, ink);
}

static void draw_cell(const life_view *view, grid_point center)
{
    bool shaped = view->scale >= LEAST_SHAPED_SCALE;
    double width = shaped ? view->scale - ceil(view->scale / 16) : view->scale;
    if (shaped && view->hexagonal)
        canvas_fill_hex(center, width, GRID_HEX_POINTY, COLOR_MINT);
    else
        draw_square(center, width, COLOR_MINT);
}

static grid_status draw_block(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    const life_view *view = context;
    if (!canvas_meets(box_of(view, (grid_rect){x, y, cells->width, cells->height}))) return GRID_OK;
    for (grid_cell cell = {0, 0}; grid_bitmap_find(cells, &cell); cell.x++)
        draw_cell(view, center_of(view, x + cell.x, y + cell.y));
    return GRID_OK;
}

/* Goes by rows of pixels, since a hexagonal board leans. */
static void draw_board(const life_view *view, grid_board board)
{
    grid_point corner = center_of(view, 0, 0);
    for (int y = 0; y < view->height; y++) {
        double row = floor((y + 0.5 - corner.y) / row_height(view) + 0.5);
        if (row < 0 || row >= board.height) continue;
        double left = center_of(view, 0, (int64_t)row).x - view->scale / 2;
        canvas_fill_box((grid_box){{left, y}, {left + board.width * view->scale, y + 1}}, COLOR_NIGHT);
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
    if (!canvas_start(view->width, view->height, board.width ? COLOR_OUTSIDE : COLOR_NIGHT)) return;
    if (board.width) draw_board(view, board);
    if (view->scale >= LEAST_DOTTED_SCALE) draw_dots(view, board);
    life_view context = *view;
    (void)grid_life_visit(life, draw_block, &context);
    canvas_show("life-canvas");
}
