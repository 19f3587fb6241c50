#include "watch_camera.h"

#include "common/board.h"
#include "common/life_scene.h"
#include "common/terminal.h"
#include "view.h"
#include "watch_states.h"

#include <grid/pattern.h>

#include <stdlib.h>

enum { MOST_DOTS = 4096, FARTHEST_ZOOM = -62, CLOSEST_ZOOM = 3 };
static const int64_t FARTHEST_CENTER = INT64_C(1) << 62;

enum { CLOSEST_FIT_ZOOM = 1, LEAST_GAPPED_ZOOM = 2, PANS_PER_SCREEN = 8 };

static int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    if (value < least) return least;
    return value > most ? most : value;
}

/* From afar, the screen spans more cells than int64_t can count, so cells_in() and minus() saturate. */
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
    uint8_t *bytes = calloc((size_t)width, (size_t)height);
    camera_release(camera);
    camera->dots = grid_bitmap_wrap(words, width, height);
    camera->states = (grid_bytemap){bytes, (size_t)width, width, height};
    return words && bytes;
}

void camera_release(watch_camera *camera)
{
    free(camera->dots.words);
    free(camera->states.bytes);
}

static int64_t moved(int64_t position, int64_t by)
{
    return clamp(minus(position, -by), -FARTHEST_CENTER, FARTHEST_CENTER);
}

static grid_cell middle_of(grid_rect area)
{
    return (grid_cell){moved(area.x, area.width / 2), moved(area.y, area.height / 2)};
}

/* Zooms out until the screen reaches this many cells from its center. */
static void back_away(watch_camera *camera, int64_t across, int64_t down)
{
    while (camera->zoom > FARTHEST_ZOOM && !reaches(camera, across, down)) camera->zoom--;
}

void camera_fit(watch_camera *camera, const grid_life *life, grid_rect area)
{
    bool may_grow = !area.width && !board_is_bounded(grid_life_board(life));
    area = view_or_all(area, life);
    camera->center = middle_of(area);
    camera->zoom = may_grow ? CLOSEST_FIT_ZOOM : CLOSEST_ZOOM;
    back_away(camera, area.width - area.width / 2, area.height - area.height / 2);
}

void camera_toggle_tracking(watch_camera *camera)
{
    camera->tracking = !camera->tracking;
    camera->tracking_zoom = camera->zoom > CLOSEST_FIT_ZOOM ? camera->zoom : CLOSEST_FIT_ZOOM;
}

/* How many cells the screen must reach from `center` to show a run of cells. */
static int64_t reach_for(int64_t center, int64_t first, int64_t count)
{
    int64_t before = minus(center, first), after = minus(first + count, center);
    return before > after ? before : after;
}

/* A camera that moved at every frame would make still cells shake. So it moves only when a cell has left the screen or
   when it can come closer, and it then leaves room for the pattern to grow by a quarter. */
void camera_track(watch_camera *camera, const grid_life *life)
{
    grid_rect cells = camera->tracking ? view_of_cells(life) : (grid_rect){0};
    if (!cells.width) return;
    watch_camera fitted = *camera;
    fitted.center = middle_of(cells);
    fitted.zoom = camera->tracking_zoom;
    back_away(&fitted, cells.width / 2 + cells.width / 8 + 1, cells.height / 2 + cells.height / 8 + 1);
    bool shows_all = reaches(camera, reach_for(camera->center.x, cells.x, cells.width),
                             reach_for(camera->center.y, cells.y, cells.height));
    if (!shows_all || fitted.zoom > camera->zoom) *camera = fitted;
}

void camera_pan(watch_camera *camera, int right, int down)
{
    camera->tracking = false;
    camera->center.x = moved(camera->center.x, right * cells_in(camera, camera->dots.width / PANS_PER_SCREEN + 1));
    camera->center.y = moved(camera->center.y, down * cells_in(camera, camera->dots.height / PANS_PER_SCREEN + 1));
}

void camera_zoom(watch_camera *camera, int closer)
{
    camera->tracking = false;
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

static int shift_of(const watch_camera *camera)
{
    return camera->zoom < 0 ? -camera->zoom : 0;
}

static void read_dots(watch_camera *camera, const grid_life *life)
{
    view_read_dots(life, corner_of(camera), shift_of(camera), &camera->dots);
}

static bool is_saturated(watch_camera *camera, const grid_life *life)
{
    enum { LEAST_SIDE = 8, PERCENT_SET = 90 };
    if (camera->zoom >= 0) return false;
    read_dots(camera, life);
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

static int32_t character_of(int32_t dot, int32_t size)
{
    return (dot - (dot % size + size) % size) / size;
}

/* A range of columns or rows of characters, with its first and last. */
typedef struct span {
    int32_t first, last;
} span;

/* The characters, of `size` dots, that show some part of a side of the board. The screen starts at cell `corner`, and
   the board at `edge`. An endless side runs off the screen both ways. */
static span span_of(const watch_camera *camera, int64_t corner, int64_t edge, int32_t cells, int32_t size)
{
    if (!cells) return (span){-MOST_DOTS, MOST_DOTS};
    int32_t rest_of_cell = camera->zoom > 0 ? (1 << camera->zoom) - 1 : 0;
    return (span){character_of(dot_at(camera, minus(edge, corner)), size),
                  character_of(dot_at(camera, minus(edge + cells - 1, corner)) + rest_of_cell, size)};
}

/* A character has one color, so the line keeps to characters that hold no part of the board. */
static void outline(grid_bitmap *dots, span across, span down)
{
    int32_t left = across.first * BRAILLE_WIDTH, width = (across.last + 1) * BRAILLE_WIDTH - left;
    int32_t top = down.first * BRAILLE_HEIGHT, height = (down.last + 1) * BRAILLE_HEIGHT - top;
    grid_bitmap_fill(dots, false);
    grid_bitmap_fill_rect(dots, left - 1, top - 1, width + 2, height + 2, true);
    grid_bitmap_fill_rect(dots, left, top, width, height, false);
}

static grid_rect on_screen(const grid_bitmap *dots, span across, span down)
{
    int32_t columns = dots->width / BRAILLE_WIDTH, rows = dots->height / BRAILLE_HEIGHT;
    int64_t left = clamp(across.first, 0, columns), top = clamp(down.first, 0, rows);
    return (grid_rect){left, top, clamp(across.last + 1, 0, columns) - left, clamp(down.last + 1, 0, rows) - top};
}

void camera_draw(watch_camera *camera, const grid_life *life, int row)
{
    grid_board board = grid_life_board(life);
    grid_cell corner = corner_of(camera), edge = grid_pattern_board_corner(board);
    span across = span_of(camera, corner.x, edge.x, board.width, BRAILLE_WIDTH);
    span down = span_of(camera, corner.y, edge.y, board.height, BRAILLE_HEIGHT);
    outline(&camera->dots, across, down);
    terminal_braille(0, row, &camera->dots, TERMINAL_BLUE);

    read_dots(camera, life);
    if (scene_has_states(life)) {
        view_color_dots(life, corner, shift_of(camera), &camera->dots, SCENE_FRAME_TILES, &camera->states);
        if (watch_draw_states(camera, grid_life_rule(life), on_screen(&camera->dots, across, down), row)) return;
    }
    if (camera->zoom > 0) magnify(&camera->dots, camera->zoom);
    terminal_braille(0, row, &camera->dots, TERMINAL_GREEN);
}
