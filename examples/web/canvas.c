#include "canvas.h"

#include "page.h"

#include <math.h>

/* page/page.js keeps its canvases within this. */
enum { LONGEST_SIDE = 2048 };

static struct {
    uint32_t pixels[LONGEST_SIDE * LONGEST_SIDE];
    int width, height;
} canvas;

/* Pixels from (left, top) up to but not including (right, bottom). */
typedef struct patch {
    int left, top, right, bottom;
} patch;

/* WebAssembly is little-endian, so red goes lowest. */
static uint32_t to_pixel(color ink)
{
    return 0xFF000000U | (ink & 0xFF) << 16 | (ink & 0xFF00) | ink >> 16;
}

static int clamp(double value, int most)
{
    return value > 0 ? (int)(value < most ? value : most) : 0;
}

static patch clip(double left, double top, double right, double bottom)
{
    return (patch){clamp(left, canvas.width), clamp(top, canvas.height), clamp(right, canvas.width),
                   clamp(bottom, canvas.height)};
}

/* Inks a pixel whose center lies `depth` inside a shape. */
static void blend(int x, int y, uint32_t ink, double depth)
{
    enum { OPAQUE = 256, RED_AND_BLUE = 0xFF00FF };
    uint32_t *pixel = &canvas.pixels[y * canvas.width + x];
    uint32_t cover = (uint32_t)clamp((depth + 0.5) * OPAQUE, OPAQUE), mixed = 0;
    for (int shift = 0; shift <= 8; shift += 8) {
        uint32_t sum = (ink >> shift & RED_AND_BLUE) * cover + (*pixel >> shift & RED_AND_BLUE) * (OPAQUE - cover);
        mixed |= (sum / OPAQUE & RED_AND_BLUE) << shift;
    }
    *pixel = mixed;
}

bool canvas_start(int width, int height, color background)
{
    if (width < 1 || height < 1 || width > LONGEST_SIDE || height > LONGEST_SIDE) return false;
    canvas.width = width;
    canvas.height = height;
    canvas_fill_box((grid_box){{0, 0}, {width, height}}, background);
    return true;
}

void canvas_fill_box(grid_box box, color ink)
{
    double right = box.max.x > box.min.x + 1 ? box.max.x : box.min.x + 1;
    double bottom = box.max.y > box.min.y + 1 ? box.max.y : box.min.y + 1;
    patch area = clip(box.min.x, box.min.y, right, bottom);
    uint32_t pixel = to_pixel(ink);
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = &canvas.pixels[y * canvas.width];
        for (int x = area.left; x < area.right; x++) row[x] = pixel;
    }
}

void canvas_fill_hex(grid_point center, double width, grid_hex_orientation orientation, color ink)
{
    double reach = width / SQRT_3 + 1;
    patch area = clip(center.x - reach, center.y - reach, center.x + reach, center.y + reach);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            double dx = fabs(x + 0.5 - center.x), dy = fabs(y + 0.5 - center.y);
            double to_side = orientation == GRID_HEX_POINTY ? dx : dy;
            double to_corner = orientation == GRID_HEX_POINTY ? dy : dx;
            double to_slope = (to_side + SQRT_3 * to_corner) / 2;
            blend(x, y, to_pixel(ink), width / 2 - (to_side > to_slope ? to_side : to_slope));
        }
    }
}

void canvas_stroke(grid_point from, grid_point to, double width, color ink)
{
    grid_point run = {to.x - from.x, to.y - from.y};
    double square = run.x * run.x + run.y * run.y;
    patch area = clip(fmin(from.x, to.x) - width, fmin(from.y, to.y) - width, fmax(from.x, to.x) + width,
                      fmax(from.y, to.y) + width);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            double dx = x + 0.5 - from.x, dy = y + 0.5 - from.y;
            double along = square > 0 ? fmin(fmax((dx * run.x + dy * run.y) / square, 0), 1) : 0;
            dx -= along * run.x;
            dy -= along * run.y;
            blend(x, y, to_pixel(ink), width / 2 - sqrt(dx * dx + dy * dy));
        }
    }
}

void canvas_show(const char *id)
{
    page_paint(id, canvas.pixels, canvas.width, canvas.height);
}
