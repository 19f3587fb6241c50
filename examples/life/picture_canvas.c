#include "picture_canvas.h"

#include "common/interrupt.h"
#include "common/life_scene.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* These are in pixels. A picture is pleasant by default, and is shrunk if it cannot fit the longest side. */
enum { LONGEST_SIDE = 16384, SHRUNK_SIDE = 2048, PLEASANT_SIDE = 800, PLEASANT_SCALE = 16, LEAST_LINED_SCALE = 6 };

static const double SQRT_3 = 1.7320508075688772;

/* Returns the pixels from one row of hexagons to the next. The number is whole, so that every row looks the same. */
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

/* A moving view glides by pixels, so that the grid slides evenly past a ship. It then shows a part of the next column
   and row. A parallelogram of hexagons would have ragged edges as it slid, so its corners are filled with cells too. */
static void add_border(picture_canvas *canvas)
{
    if (canvas->hexagons) canvas->border = (grid_cell){canvas->dots.height / 2 + 2, 1};
    canvas->dots = grid_bitmap_wrap(NULL, canvas->dots.width + 2 * (int32_t)canvas->border.x + 1,
                                    canvas->dots.height + 2 * (int32_t)canvas->border.y + 1);
}

static bool glides(const picture_canvas *canvas)
{
    return view_moves(&canvas->view) && !canvas->shift;
}

cli_status canvas_init(picture_canvas *canvas, moving_view view, int scale, const grid_life *life)
{
    const grid_rule *rule = grid_life_rule(life);
    if (!view.area.width) view.area.width = view.area.height = 1;
    *canvas = (picture_canvas){
        .view = view, .hexagons = grid_rule_neighborhood(rule) == GRID_NEIGHBORHOOD_HEX, .palette = palette_for(rule)};
    choose_size(canvas, view.area, scale);
    bool has_layout = !canvas->hexagons || prepare_hexagons(canvas);
    if (glides(canvas)) add_border(canvas);
    canvas->dots.words = calloc(grid_bitmap_word_count(canvas->dots.width, canvas->dots.height), sizeof(uint64_t));
    canvas->pixels = malloc((size_t)canvas->width + (size_t)canvas->scale);
    if (canvas->dots.words && canvas->pixels && has_layout && (!scene_has_states(life) || prepare_states(canvas)))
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

/* Moves the view to where it is at a generation, and returns the cell of the first dot. */
static grid_cell move_view(picture_canvas *canvas, uint64_t generation)
{
    view_travel travel = view_travel_by(&canvas->view, generation);
    if (glides(canvas)) {
        grid_point part = travel.fraction;
        canvas->slide_x = (int32_t)((canvas->hexagons ? part.x - part.y / 2 : part.x) * canvas->scale);
        canvas->slide_y = (int32_t)(part.y * (canvas->hexagons ? row_pitch(canvas->scale) : canvas->scale));
    }
    return (grid_cell){canvas->view.area.x + travel.cells.x - canvas->border.x,
                       canvas->view.area.y + travel.cells.y - canvas->border.y};
}

/* A slow frame is read in bands, so that a signal need not wait for a pass over a huge board. */
void canvas_load(picture_canvas *canvas, const grid_life *life)
{
    enum { BANDS = 16 };
    const grid_bitmap *dots = &canvas->dots;
    grid_cell first = move_view(canvas, grid_life_generation(life));
    bool slow = canvas_is_slow(canvas);
    int32_t rows = slow ? dots->height / BANDS + 1 : dots->height;
    for (int32_t top = 0; top < dots->height && !(slow && interrupt_overdue()); top += rows) {
        grid_bitmap band = grid_bitmap_wrap(dots->words + (size_t)top * dots->stride, dots->width,
                                            rows < dots->height - top ? rows : dots->height - top);
        grid_cell corner = {first.x, first.y + ((int64_t)top << canvas->shift)};
        view_read_dots(life, corner, canvas->shift, &band);
    }
    if (canvas->states.bytes && !(slow && interrupt_overdue()))
        view_color_dots(life, first, canvas->shift, dots, SCENE_PICTURE_TILES, &canvas->states);
}

static uint64_t mixed(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

uint64_t canvas_hash(const picture_canvas *canvas)
{
    const grid_bytemap *states = &canvas->states;
    uint64_t hash = mixed(mixed(1, (uint64_t)canvas->slide_x), (uint64_t)canvas->slide_y);
    size_t words = grid_bitmap_word_count(canvas->dots.width, canvas->dots.height);
    for (size_t i = 0; i < words; i++) hash = mixed(hash, canvas->dots.words[i]);
    for (size_t i = 0; i < states->stride * (size_t)states->height; i++)
        if (states->bytes[i]) hash = mixed(hash, states->bytes[i]);
    return hash;
}

static uint8_t state_of(const picture_canvas *canvas, int32_t x, int32_t y)
{
    if (!canvas->states.bytes) return grid_bitmap_get(&canvas->dots, x, y);
    return canvas->states.bytes[(size_t)y * canvas->states.stride + (size_t)x];
}

/* Paints whole cells, so the row is a cell wider than the picture if the view glides. */
static void paint_squares(picture_canvas *canvas, int32_t y)
{
    int scale = canvas->scale;
    bool lined = scale >= LEAST_LINED_SCALE;
    if (lined && y % scale == scale - 1) {
        memset(canvas->pixels, canvas->palette.line, (size_t)canvas->dots.width * (size_t)scale);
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
    for (int32_t x = 0; x <= canvas->width; x++)
        canvas->points[x] = (grid_point){x + canvas->slide_x + 0.5, y + canvas->slide_y + 0.5};
    grid_hex_from_pixels(&canvas->layout, canvas->points, (size_t)canvas->width + 1, hexes_of_row(canvas, y));
}

/* Returns whether a hexagon is drawn. `dot` gets its place among the dots. */
static bool find_dot(const picture_canvas *canvas, grid_hex hex, grid_cell *dot)
{
    grid_cell cell = grid_hex_to_cell(hex);
    *dot = (grid_cell){cell.x + canvas->border.x, cell.y + canvas->border.y};
    return dot->x >= 0 && dot->y >= 0 && dot->x < canvas->dots.width && dot->y < canvas->dots.height;
}

static uint8_t color_of(const picture_canvas *canvas, grid_hex hex)
{
    grid_cell dot;
    return find_dot(canvas, hex, &dot) ? state_of(canvas, (int32_t)dot.x, (int32_t)dot.y) : canvas->palette.outside;
}

/* As with squares, a line takes the last pixel before the next cell to the right or below. */
static bool line_between(const picture_canvas *canvas, grid_hex hex, grid_hex next)
{
    grid_cell dot;
    if (hex.q == next.q && hex.r == next.r) return false;
    return find_dot(canvas, hex, &dot) || find_dot(canvas, next, &dot);
}

static void paint_hexagons(picture_canvas *canvas, int32_t y)
{
    if (y == 0) find_hexes(canvas, 0);
    find_hexes(canvas, y + 1);
    const grid_hex *row = hexes_of_row(canvas, y), *below = hexes_of_row(canvas, y + 1);
    bool lined = canvas->scale >= LEAST_LINED_SCALE;
    for (int32_t x = 0; x < canvas->width; x++) {
        bool line = lined && (line_between(canvas, row[x], row[x + 1]) || line_between(canvas, row[x], below[x]));
        canvas->pixels[x] = line ? canvas->palette.line : color_of(canvas, row[x]);
    }
}

uint8_t *canvas_row(picture_canvas *canvas, int32_t y)
{
    canvas->abandoned = canvas_is_slow(canvas) && interrupt_overdue();
    if (canvas->abandoned) return NULL;
    if (canvas->hexagons) {
        paint_hexagons(canvas, y);
        return canvas->pixels;
    }
    paint_squares(canvas, y + canvas->slide_y);
    return canvas->pixels + canvas->slide_x;
}
