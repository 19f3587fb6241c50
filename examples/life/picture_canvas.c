#include "picture_canvas.h"

#include "common/interrupt.h"
#include "common/life_scene.h"
#include "view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In pixels. */
enum { LONGEST_SIDE = 16384, SHRUNK_SIDE = 2048, PLEASANT_SIDE = 800, PLEASANT_SCALE = 16, LEAST_LINED_SCALE = 6 };

static const double SQRT_3 = 1.7320508075688772;

/* From one row of hexagons to the next. It is whole, so that every row looks the same. */
static int row_pitch(int scale)
{
    return (int)(scale * SQRT_3 / 2 + 0.5);
}

/* How many dots cover a positive count of cells. */
static int64_t dots_for(int64_t cells, int shift)
{
    return ((cells - 1) >> shift) + 1;
}

/* Works out the size, and keeps it if neither side is over `longest`. Each row of hexagons starts half a hexagon to
   the left of the one above, and overlaps it by a third of the pitch. */
static bool fit(picture_canvas *canvas, grid_rect view, int32_t longest)
{
    int64_t across = dots_for(view.width, canvas->shift), down = dots_for(view.height, canvas->shift);
    if (across > longest || down > longest) return false;
    int64_t width = across * canvas->scale, height = down * canvas->scale;
    if (canvas->hexagons) {
        width += ((down - 1) * canvas->scale + 1) / 2;
        height = down * row_pitch(canvas->scale) + (row_pitch(canvas->scale) + 1) / 3;
    }
    if (width > longest || height > longest) return false;
    canvas->width = (int32_t)width;
    canvas->height = (int32_t)height;
    canvas->dots = grid_bitmap_wrap(NULL, (int32_t)across, (int32_t)down);
    return true;
}

static void choose_size(picture_canvas *canvas, grid_rect view, int scale)
{
    canvas->scale = scale ? scale : PLEASANT_SCALE;
    while (canvas->scale > 1 && !fit(canvas, view, scale ? LONGEST_SIDE : PLEASANT_SIDE)) canvas->scale--;
    if (!fit(canvas, view, LONGEST_SIDE)) {
        while (!fit(canvas, view, SHRUNK_SIDE)) canvas->shift++;
        int64_t cells = INT64_C(1) << canvas->shift;
        cli_note("%" PRId64 "x%" PRId64 " cells are too many for a picture, so a pixel stands for %" PRId64 "x%" PRId64
                 " of them; --view picks a part",
                 view.width, view.height, cells, cells);
    } else if (canvas->scale < scale) {
        cli_note("a picture is at most %d pixels a side, so the scale is %d, not %d", LONGEST_SIDE, canvas->scale,
                 scale);
    }
}

static bool prepare_hexagons(picture_canvas *canvas)
{
    /* Keeps the pixels' centers off the hexagons' upright sides, where rounding would pick either neighbor. */
    const double nudge = 1.0 / 64;
    grid_point size = {canvas->scale / SQRT_3, row_pitch(canvas->scale) * 2.0 / 3};
    grid_point origin = {canvas->dots.height * (canvas->scale / 2.0) + nudge, size.y};
    canvas->layout = grid_hex_layout_make(GRID_HEX_POINTY, size, origin);
    canvas->points = calloc((size_t)canvas->width + 1, sizeof *canvas->points);
    canvas->hexes = calloc(2 * ((size_t)canvas->width + 1), sizeof *canvas->hexes);
    return canvas->points && canvas->hexes;
}

static bool prepare_states(picture_canvas *canvas)
{
    int32_t width = canvas->dots.width, height = canvas->dots.height;
    canvas->states = (grid_bytemap){calloc((size_t)width, (size_t)height), (size_t)width, width, height};
    return canvas->states.bytes;
}

cli_status canvas_init(picture_canvas *canvas, grid_rect view, int scale, const grid_life *life)
{
    const grid_rule *rule = grid_life_rule(life);
    *canvas = (picture_canvas){.corner = {view.x, view.y},
                               .hexagons = grid_rule_neighborhood(rule) == GRID_NEIGHBORHOOD_HEX,
                               .palette = palette_for(rule)};
    choose_size(canvas, view, scale);
    canvas->dots.words = calloc(grid_bitmap_word_count(canvas->dots.width, canvas->dots.height), sizeof(uint64_t));
    canvas->pixels = malloc((size_t)canvas->width);
    if (canvas->dots.words && canvas->pixels && (!canvas->hexagons || prepare_hexagons(canvas)) &&
        (!scene_has_states(life) || prepare_states(canvas)))
        return CLI_OK;
    return cli_fail("out of memory for a picture of %" PRId32 "x%" PRId32 " pixels", canvas->width, canvas->height);
}

void canvas_release(picture_canvas *canvas)
{
    free(canvas->dots.words);
    free(canvas->states.bytes);
    free(canvas->pixels);
    free(canvas->points);
    free(canvas->hexes);
}

bool canvas_is_slow(const picture_canvas *canvas)
{
    const int32_t most_quick_pixels = 1 << 21;
    return canvas->width > most_quick_pixels / canvas->height;
}

/* A slow frame is read in bands, so that a signal need not wait for a pass over a huge board. */
void canvas_load(picture_canvas *canvas, const grid_life *life)
{
    enum { BANDS = 16 };
    const grid_bitmap *dots = &canvas->dots;
    bool slow = canvas_is_slow(canvas);
    int32_t rows = slow ? dots->height / BANDS + 1 : dots->height;
    for (int32_t top = 0; top < dots->height && !(slow && interrupt_overdue()); top += rows) {
        grid_bitmap band = grid_bitmap_wrap(dots->words + (size_t)top * dots->stride, dots->width,
                                            rows < dots->height - top ? rows : dots->height - top);
        grid_cell corner = {canvas->corner.x, canvas->corner.y + ((int64_t)top << canvas->shift)};
        view_read_dots(life, corner, canvas->shift, &band);
    }
    if (canvas->states.bytes && !(slow && interrupt_overdue()))
        view_color_dots(life, canvas->corner, canvas->shift, dots, SCENE_PICTURE_TILES, &canvas->states);
}

static uint8_t state_of(const picture_canvas *canvas, int32_t x, int32_t y)
{
    if (!canvas->states.bytes) return grid_bitmap_get(&canvas->dots, x, y);
    return canvas->states.bytes[(size_t)y * canvas->states.stride + (size_t)x];
}

static void paint_squares(picture_canvas *canvas, int32_t y)
{
    int scale = canvas->scale;
    bool lined = scale >= LEAST_LINED_SCALE;
    if (lined && y % scale == scale - 1) {
        memset(canvas->pixels, canvas->palette.line, (size_t)canvas->width);
        return;
    }
    uint8_t *pixel = canvas->pixels;
    for (int32_t x = 0, row = y / scale; x < canvas->dots.width; x++) {
        uint8_t color = state_of(canvas, x, row);
        for (int i = 0; i < scale; i++) *pixel++ = color;
        if (lined) pixel[-1] = canvas->palette.line;
    }
}

static grid_hex *hexes_of_row(const picture_canvas *canvas, int32_t y)
{
    return canvas->hexes + (y % 2 ? canvas->width + 1 : 0);
}

static void find_hexes(picture_canvas *canvas, int32_t y)
{
    for (int32_t x = 0; x <= canvas->width; x++) canvas->points[x] = (grid_point){x + 0.5, y + 0.5};
    grid_hex_from_pixels(&canvas->layout, canvas->points, (size_t)canvas->width + 1, hexes_of_row(canvas, y));
}

static bool is_in_view(const grid_bitmap *dots, grid_cell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < dots->width && cell.y < dots->height;
}

static uint8_t color_of(const picture_canvas *canvas, grid_hex hex)
{
    grid_cell cell = grid_hex_to_cell(hex);
    if (!is_in_view(&canvas->dots, cell)) return canvas->palette.outside;
    return state_of(canvas, (int32_t)cell.x, (int32_t)cell.y);
}

/* As with squares, a line takes the last pixel before the next cell to the right or below. */
static bool line_between(const grid_bitmap *dots, grid_hex hex, grid_hex next)
{
    if (hex.q == next.q && hex.r == next.r) return false;
    return is_in_view(dots, grid_hex_to_cell(hex)) || is_in_view(dots, grid_hex_to_cell(next));
}

static void paint_hexagons(picture_canvas *canvas, int32_t y)
{
    if (y == 0) find_hexes(canvas, 0);
    find_hexes(canvas, y + 1);
    const grid_hex *row = hexes_of_row(canvas, y), *below = hexes_of_row(canvas, y + 1);
    const grid_bitmap *dots = &canvas->dots;
    bool lined = canvas->scale >= LEAST_LINED_SCALE;
    for (int32_t x = 0; x < canvas->width; x++) {
        bool line = lined && (line_between(dots, row[x], row[x + 1]) || line_between(dots, row[x], below[x]));
        canvas->pixels[x] = line ? canvas->palette.line : color_of(canvas, row[x]);
    }
}

uint8_t *canvas_row(picture_canvas *canvas, int32_t y)
{
    canvas->abandoned = canvas_is_slow(canvas) && interrupt_overdue();
    if (canvas->abandoned) return NULL;
    if (canvas->hexagons)
        paint_hexagons(canvas, y);
    else
        paint_squares(canvas, y);
    return canvas->pixels;
}
