#include "watch_camera.h"

#include "common/terminal.h"
#include "view.h"

#include <stdlib.h>

enum { MOST_DOTS = 4096, FARTHEST_ZOOM = -62, CLOSEST_ZOOM = 3 };
static const int64_t FARTHEST_CENTER = INT64_C(1) << 62;

enum { CLOSEST_FIT_ZOOM = 1, LEAST_GAPPED_ZOOM = 2, PANS_PER_SCREEN = 8 };

static int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    if (value < least) return least;
    return value > most ? most : value;
}

/* From afar, the screen spans more cells than int64_t can count, so these two saturate. */
static int64_t cells_in(const watch_camera *camera, int32_t dots)
{
    if (camera->zoom >= 0) return dots >> camera->zoom;
    return dots > INT64_MAX >> -camera->zoom ? INT64_MAX : (int64_t)dots << -camera->zoom;
}

static int64_t minus(int64_t a, int64_t b)
{
    if (b < 0) return a > INT64_MAX + b ? INT64_MAX : a - b;
    return a < INT64_MIN + b ? INT64_MIN : a - b;
}

static grid_cell corner_of(const watch_camera *camera)
{
    return (grid_cell){minus(camera->center.x, cells_in(camera, camera->dots.width / 2)),
                       minus(camera->center.y, cells_in(camera, camera->dots.height / 2))};
}

/* Whether the screen reaches this many cells from its center, across and down. */
static bool reaches(const watch_camera *camera, int64_t across, int64_t down)
{
    return across <= cells_in(camera, camera->dots.width / 2) && down <= cells_in(camera, camera->dots.height / 2);
}

bool camera_resize(watch_camera *camera, int columns, int rows)
{
    int32_t width = (int32_t)clamp((int64_t)columns * BRAILLE_WIDTH, BRAILLE_WIDTH, MOST_DOTS);
    int32_t height = (int32_t)clamp((int64_t)rows * BRAILLE_HEIGHT, BRAILLE_HEIGHT, MOST_DOTS);
    if (width == camera->dots.width && height == camera->dots.height) return true;
    uint64_t *words = calloc(grid_bitmap_word_count(width, height), sizeof *words);
    if (!words) return false;
    free(camera->dots.words);
    camera->dots = grid_bitmap_wrap(words, width, height);
    return true;
}

void camera_release(watch_camera *camera)
{
    free(camera->dots.words);
}

static int64_t moved(int64_t position, int64_t by)
{
    return clamp(minus(position, -by), -FARTHEST_CENTER, FARTHEST_CENTER);
}

void camera_fit(watch_camera *camera, const grid_life *life, grid_rect area)
{
    bool may_grow = !area.width && !grid_life_board(life).width;
    int closest = may_grow ? CLOSEST_FIT_ZOOM : CLOSEST_ZOOM;
    if (!area.width) area = view_of_all(life);
    camera->center = (grid_cell){moved(area.x, area.width / 2), moved(area.y, area.height / 2)};
    camera->zoom = closest;
    while (camera->zoom > FARTHEST_ZOOM && !reaches(camera, area.width - area.width / 2, area.height - area.height / 2))
        camera->zoom--;
}

void camera_pan(watch_camera *camera, int right, int down)
{
    camera->center.x = moved(camera->center.x, right * cells_in(camera, camera->dots.width / PANS_PER_SCREEN + 1));
    camera->center.y = moved(camera->center.y, down * cells_in(camera, camera->dots.height / PANS_PER_SCREEN + 1));
}

void camera_zoom(watch_camera *camera, int closer)
{
    if (closer < 0 && reaches(camera, FARTHEST_CENTER, FARTHEST_CENTER)) return; /* the whole plane fits already */
    camera->zoom = (int)clamp(camera->zoom + closer, FARTHEST_ZOOM, CLOSEST_ZOOM);
}

/* Enlarges the top-left dots in place. Going backward, each square covers only dots that have been read. */
static void magnify(grid_bitmap *dots, int zoom)
{
    int32_t size = 1 << zoom, inked = zoom >= LEAST_GAPPED_ZOOM ? size - 1 : size;
    for (int32_t y = (dots->height - 1) / size; y >= 0; y--) {
        for (int32_t x = (dots->width - 1) / size; x >= 0; x--) {
            bool alive = grid_bitmap_get(dots, x, y);
            grid_bitmap_fill_rect(dots, x * size, y * size, size, size, false);
            if (alive) grid_bitmap_fill_rect(dots, x * size, y * size, inked, inked, true);
        }
    }
}

static void read_cells(watch_camera *camera, const grid_life *life)
{
    view_read_dots(life, corner_of(camera), camera->zoom < 0 ? -camera->zoom : 0, &camera->dots);
    if (camera->zoom > 0) magnify(&camera->dots, camera->zoom);
}

static bool is_saturated(watch_camera *camera, const grid_life *life)
{
    enum { LEAST_SIDE = 8, PERCENT_SET = 90 };
    if (camera->zoom >= 0) return false;
    read_cells(camera, life);
    grid_rect box;
    return grid_bitmap_bounds(&camera->dots, &box) && box.width >= LEAST_SIDE && box.height >= LEAST_SIDE &&
           (int64_t)grid_bitmap_count(&camera->dots) * 100 > box.width * box.height * PERCENT_SET;
}

void camera_find_detail(watch_camera *camera, const grid_life *life)
{
    enum { FARTHEST_SOUP_ZOOM = -4 };
    while (is_saturated(camera, life)) camera->zoom = camera->zoom + 1 < FARTHEST_SOUP_ZOOM ? camera->zoom + 1 : 0;
}

/* The first dot of the cell that is `offset` from the corner, or one well off the screen. */
static int32_t dot_at(const watch_camera *camera, int64_t offset)
{
    const int64_t beyond = 2 * MOST_DOTS;
    if (offset < 0) return -MOST_DOTS;
    if (camera->zoom < 0) return (int32_t)clamp(offset >> -camera->zoom, 0, beyond);
    return (int32_t)clamp(offset, 0, beyond) << camera->zoom;
}

static int32_t round_down(int32_t dot, int32_t multiple)
{
    return dot - (dot % multiple + multiple) % multiple;
}

/* A character has one color, so the line keeps to characters that hold no part of the board. */
static void outline(watch_camera *camera, grid_rect area)
{
    grid_cell corner = corner_of(camera);
    int32_t rest_of_cell = camera->zoom > 0 ? (1 << camera->zoom) - 1 : 0;
    int32_t right = dot_at(camera, minus(area.x + area.width - 1, corner.x)) + rest_of_cell;
    int32_t bottom = dot_at(camera, minus(area.y + area.height - 1, corner.y)) + rest_of_cell;
    int32_t left = round_down(dot_at(camera, minus(area.x, corner.x)), BRAILLE_WIDTH);
    int32_t top = round_down(dot_at(camera, minus(area.y, corner.y)), BRAILLE_HEIGHT);
    int32_t width = round_down(right, BRAILLE_WIDTH) + BRAILLE_WIDTH - left;
    int32_t height = round_down(bottom, BRAILLE_HEIGHT) + BRAILLE_HEIGHT - top;
    grid_bitmap_fill(&camera->dots, false);
    grid_bitmap_fill_rect(&camera->dots, left - 1, top - 1, width + 2, height + 2, true);
    grid_bitmap_fill_rect(&camera->dots, left, top, width, height, false);
}

void camera_draw(watch_camera *camera, const grid_life *life, int row)
{
    if (grid_life_board(life).width) {
        outline(camera, view_of_all(life));
        terminal_braille(0, row, &camera->dots, TERMINAL_BLUE);
    }
    read_cells(camera, life);
    terminal_braille(0, row, &camera->dots, TERMINAL_GREEN);
}
