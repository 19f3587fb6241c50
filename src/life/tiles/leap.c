/* A leap: many generations of one rectangle of tiles, cut into panels that each run in a window.

   A window has its panel, a margin of one tile to the west and to the east, and one of a row for each generation to
   the north and to the south. The rectangle may have holes, which load as tile 0. Only tiles with a zone are stored. */
#include "core/assert.h"
#include "core/memory.h"
#include "life/tiles/tiles.h"
#include "life/window/window.h"

#include <string.h>

enum {
    MAX_PANEL_TILES = 126, /* a side */
    /* In grid_run's unit: for the pass, to copy a tile in and out, and for its generation if the circuit is B3/S23. */
    PASS_WORK = 2000,
    COPY_WORK = 600,
    CIRCUIT_WORK = 28
};

typedef struct leap {
    const grid_tiles *tiles;
    const grid_circuit *circuit;
    int generations;
    grid_rect area;                    /* in tiles */
    int32_t panel_width, panel_height; /* in tiles. The last panels may be smaller */
    int64_t panels_across;
    uint64_t *scratch;                 /* for each worker, a window's and then a panel's `ids` */
    size_t window_words, worker_words; /* multiples of a cache line */
} leap;

typedef struct panel {
    const leap *leap;
    int32_t columns;   /* of tiles, with the margins */
    grid_tile_id *ids; /* row by row, with a margin of one tile all around */
} panel;

/* The smallest rectangle of tiles that holds every cell within `distance` of a box of changes. */
static grid_rect area_near_changes(const grid_tiles *tiles, int distance)
{
    int64_t left = INT64_MAX, top = INT64_MAX, right = INT64_MIN, bottom = INT64_MIN;
    for (uint32_t i = 0; i < tiles->set.busy; i++) {
        const grid_tile *tile = grid_tile_set_listed(&tiles->set, i);
        if (grid_tile_box_is_empty(tile->changes)) continue;
        unsigned sides = grid_tile_sides_near(tile->changes, distance);
        left = grid_min(left, tile->x - (sides >> GRID_TILE_W & 1));
        top = grid_min(top, tile->y - (sides >> GRID_TILE_N & 1));
        right = grid_max(right, tile->x + (sides >> GRID_TILE_E & 1));
        bottom = grid_max(bottom, tile->y + (sides >> GRID_TILE_S & 1));
    }
    return left > right ? (grid_rect){0, 0, 0, 0} : (grid_rect){left, top, right - left + 1, bottom - top + 1};
}

static uint64_t work_for(grid_rect area, const grid_circuit *circuit, int generations)
{
    enum { MAX_SIDE = 1 << 20 }; /* so that nothing here overflows */
    if (area.width > MAX_SIDE || area.height > MAX_SIDE) return UINT64_MAX;
    int64_t columns = area.width + 2 * grid_ceil_div(area.width, MAX_PANEL_TILES);
    int64_t rows = area.height + 2 * grid_ceil_div(area.height, MAX_PANEL_TILES);
    uint64_t tile_work = COPY_WORK + CIRCUIT_WORK * grid_circuit_cost(circuit) * (uint64_t)generations;
    return PASS_WORK + (uint64_t)(columns * rows) * tile_work;
}

uint64_t grid_tiles_leap_work(const grid_tiles *tiles, const grid_circuit *circuit, int generations)
{
    return work_for(area_near_changes(tiles, generations), circuit, generations);
}

static void load_rows(void *context, int32_t first, int32_t count, uint64_t *words, int32_t stride)
{
    const panel p = *(const panel *)context;
    const grid_tile_set set = p.leap->tiles->set;
    int lanes = grid_tile_lanes(), present = p.leap->tiles->present;
    for (int32_t y = GRID_TILE - p.leap->generations + first; count > 0; count--, y++, words += stride) {
        const grid_tile_id *ids = p.ids + y / GRID_TILE * p.columns;
        int word = grid_tile_word(y % GRID_TILE, lanes);
        for (int32_t x = 0; x < p.columns; x++) words[x] = grid_tile_set_get(&set, ids[x])->cells[present][word];
        for (int32_t x = p.columns; x < stride; x++) words[x] = 0;
    }
}

/* The window's rows have moved down by one a generation, so the panel's come last. */
/* NOLINTNEXTLINE(readability-non-const-parameter): the window has one type for both of its callbacks */
static void store_rows(void *context, int32_t first, int32_t count, uint64_t *words, int32_t stride)
{
    const panel p = *(const panel *)context;
    const grid_tile_set set = p.leap->tiles->set;
    int lanes = grid_tile_lanes(), other = !p.leap->tiles->present;
    for (int32_t y = first - 2 * p.leap->generations; count > 0; count--, y++, words += stride) {
        if (y < 0) continue;
        const grid_tile_id *ids = p.ids + (1 + y / GRID_TILE) * p.columns;
        int word = grid_tile_word(y % GRID_TILE, lanes);
        for (int32_t x = 1; x < p.columns - 1; x++)
            if (grid_tile_set_is_busy(&set, ids[x])) grid_tile_set_get(&set, ids[x])->cells[other][word] = words[x];
    }
}

static int32_t window_width(int32_t panel_width)
{
    return 64 * grid_window_columns((panel_width + 2) * GRID_TILE);
}

static void run_panel(void *context, size_t job, int worker)
{
    const leap *l = context;
    int64_t left = (int64_t)job % l->panels_across * l->panel_width;
    int64_t top = (int64_t)job / l->panels_across * l->panel_height;
    int32_t width = (int32_t)grid_min(l->panel_width, l->area.width - left);
    int32_t height = (int32_t)grid_min(l->panel_height, l->area.height - top);
    uint64_t *scratch = l->scratch + (size_t)worker * l->worker_words;
    panel p = {l, width + 2, (grid_tile_id *)(scratch + l->window_words)};
    grid_tile_id *id = p.ids;
    for (int32_t y = -1; y <= height; y++)
        for (int32_t x = -1; x <= width; x++)
            *id++ = grid_tile_set_find(&l->tiles->set, l->area.x + left + x, l->area.y + top + y);
    grid_window window = {.width = window_width(width),
                          .height = height * GRID_TILE + 2 * l->generations,
                          .west_wall = GRID_NO_WALL,
                          .east_wall = GRID_NO_WALL,
                          .dead_rows = {GRID_NO_WALL, GRID_NO_WALL},
                          .load = load_rows,
                          .store = store_rows,
                          .context = &p};
    grid_window_kernels_in_use()->advance(&window, l->circuit, (uint64_t)l->generations, scratch);
}

/* Cuts the area into even panels, in a multiple of `workers` rows where it can. Returns how many there are. */
static size_t cut_panels(leap *l, int workers)
{
    int64_t down = grid_ceil_div(l->area.height, (int64_t)MAX_PANEL_TILES * workers) * workers;
    l->panel_width = (int32_t)grid_ceil_div(l->area.width, grid_ceil_div(l->area.width, MAX_PANEL_TILES));
    l->panel_height = (int32_t)grid_ceil_div(l->area.height, down);
    l->panels_across = grid_ceil_div(l->area.width, l->panel_width);
    int32_t rows = l->panel_height * GRID_TILE + 2 * l->generations;
    size_t id_count = (size_t)(l->panel_width + 2) * (size_t)(l->panel_height + 2);
    l->window_words =
        grid_in_whole_lines(grid_window_words(window_width(l->panel_width), rows, false, grid_tile_lanes()));
    l->worker_words = l->window_words + grid_in_whole_lines(id_count * sizeof(grid_tile_id) / sizeof(uint64_t) + 1);
    return (size_t)(l->panels_across * grid_ceil_div(l->area.height, l->panel_height));
}

static bool borders_a_sleeper(const grid_tile *tile)
{
    for (unsigned sides = tile->idle; sides; sides &= sides - 1)
        if (tile->neighbors[grid_lowest_bit(sides)]) return true;
    return false;
}

/* Unlike grid_tile_is_empty(), this stops at the first live row. Nearly every tile of a leap has one near its top. */
static bool has_cells(const grid_tile *tile)
{
    for (int i = 0; i < GRID_TILE; i++)
        if (tile->cells[0][i] | tile->cells[1][i]) return true;
    return false;
}

/* The window does not say what changed, so each tile that it wrote counts as unsettled all over. An empty tile is the
   exception, unless it borders one that sleeps: only live cells can bring it to life, and those around it are then all
   unsettled anyway. That keeps the area from growing at every leap. */
static void assume_changes(grid_tiles *tiles)
{
    for (uint32_t i = 0; i < tiles->set.busy; i++) {
        grid_tile *tile = grid_tile_set_listed(&tiles->set, i);
        tile->changes = has_cells(tile) || borders_a_sleeper(tile) ? GRID_TILE_WHOLE_BOX : GRID_TILE_NO_BOX;
        tile->zone = GRID_TILE_NO_BOX;
    }
}

grid_status grid_tiles_leap(grid_tiles *tiles, grid_run *run, int generations)
{
    leap l = {tiles, &run->rule->circuit, generations, .area = area_near_changes(tiles, generations)};
    uint64_t work = work_for(l.area, l.circuit, generations);
    if (l.area.width == 0 || work == UINT64_MAX) return GRID_ERR_LIMIT;
    grid_status status = grid_tiles_plan_zones(tiles, generations);
    if (status != GRID_OK) return status;

    /* Each row of panels adds two of margin, so none is made thinner than that. */
    int workers = (int)grid_min(grid_workers_for_work(work, run->crew->size), grid_ceil_div(l.area.height, 2));
    size_t panels = cut_panels(&l, workers);
    /* The scratch goes back at once, so that it never keeps a later pass from its tiles. Any of the crew may run. */
    size_t words = l.worker_words * (size_t)(workers > 1 ? run->crew->size : 1);
    l.scratch = grid_allocate(&tiles->engine.allocator, words, sizeof(uint64_t), GRID_LINE_BYTES);
    if (!l.scratch) return GRID_ERR_MEMORY;
    memset(l.scratch, 0, words * sizeof(uint64_t)); /* the window computes on padding, and drops the result */
    grid_pool_run(run->crew->pool, workers, panels, run_panel, &l);
    grid_release(&tiles->engine.allocator, l.scratch, words, sizeof(uint64_t), GRID_LINE_BYTES);

    assume_changes(tiles);
    grid_tiles_end_pass(tiles, run, generations, work / (uint64_t)workers);
    return GRID_OK;
}
