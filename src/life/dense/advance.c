/* Plans a bounded board's run: passes of several generations, each cut into panels. Threads share a pass's panels, and
   meet only at its end. Within a panel, only tiles near live cells are computed. */
#include "life/dense/dense.h"
#include "life/window/window.h"
#include "rule/step.h"

enum {
    MIN_WINDOW_GENERATIONS = 6, /* fewer do not repay the conversion, and run as plain steps */
    MAX_PANEL_TILES_ACROSS = 128,
    MAX_PANEL_TILES_DOWN = 64,
    STEP_BAND_TILES = 4,
    STEP_COST = 2 /* in window generations, for a cell */
};

typedef struct pass {
    grid_dense *dense;
    const grid_run *run;
    uint64_t generations;
    int32_t panels_across, panels_down;
} pass;

size_t grid_dense_scratch_words(grid_topology topology)
{
    int lanes = grid_window_kernels_in_use()->lanes;
    int32_t margins = 2 * GRID_MAX_MARGIN;
    int32_t width = (int32_t)grid_min(topology.width, (MAX_PANEL_TILES_ACROSS + 1) * GRID_TILE) + margins;
    int32_t height = (int32_t)grid_min(topology.height, grid_segment_words(lanes)) + margins;
    size_t words = grid_window_words(width, height, false, lanes);
    int64_t whole = topology.height < GRID_WHOLE_WORDS
                        ? (int64_t)grid_window_words(width, topology.height + 1, true, lanes)
                        : GRID_WHOLE_WORDS;
    return (size_t)grid_max((int64_t)words, grid_min(whole, GRID_WHOLE_WORDS));
}

int grid_dense_max_workers(grid_topology topology)
{
    int64_t tiles = grid_ceil_div(topology.width, GRID_TILE) * grid_ceil_div(topology.height, GRID_TILE);
    return grid_workers_for((uint64_t)grid_min(tiles, INT32_MAX) * GRID_TILE * GRID_TILE * GRID_MAX_MARGIN, INT32_MAX);
}

/* Marks each tile that is next to a live one, and each that the next bitmap has old cells in. Returns the count. */
static uint64_t mark_due_tiles(grid_dense *dense, const grid_rule *rule)
{
    int32_t across = dense->tiles_across, down = dense->tiles_down, last = across - 1;
    uint8_t always = grid_rule_has_b0(rule);
    uint64_t count = 0;
    for (int32_t y = 0; y < down; y++) {
        const uint8_t *above = grid_dense_map_row(dense, dense->occupied[0], y > 0 ? y - 1 : down - 1);
        const uint8_t *level = grid_dense_map_row(dense, dense->occupied[0], y);
        const uint8_t *below = grid_dense_map_row(dense, dense->occupied[0], y + 1 < down ? y + 1 : 0);
        const uint8_t *stale = grid_dense_map_row(dense, dense->occupied[1], y);
        uint8_t *restrict due = grid_dense_map_row(dense, dense->due, y);
        for (int32_t x = 0; x < across; x++) due[x] = above[x] | level[x] | below[x] | stale[x] | always;
        for (int32_t x = 0; x < last; x++) due[x] |= above[x + 1] | level[x + 1] | below[x + 1];
        for (int32_t x = 0; x < last; x++) due[x + 1] |= above[x] | level[x] | below[x];
        due[0] |= above[last] | level[last] | below[last];
        due[last] |= above[0] | level[0] | below[0];
        uint32_t in_row = 0;
        for (int32_t x = 0; x < across; x++) in_row += due[x];
        count += in_row;
    }
    return count;
}

static void advance_tiles(const pass *p, grid_tile_box tiles, int worker)
{
    grid_dense *dense = p->dense;
    grid_rect area = grid_tile_box_to_cells(dense, tiles);
    if (p->generations > 1)
        grid_dense_run_window(dense, p->run->rule, area, p->generations, grid_crew_scratch(p->run->crew, worker));
    else
        grid_run_step(&(grid_step){&p->run->rule->circuit, grid_topology_edges(dense->engine.topology),
                                   &dense->cells[0], &dense->cells[1], tiles.left, grid_row_words(area.x + area.width),
                                   (int32_t)area.y, (int32_t)(area.y + area.height)});
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        /* On a busy board the first row nearly always settles it. */
        const uint64_t *first_row = grid_bitmap_row(&dense->cells[1], (int64_t)y * GRID_TILE);
        uint8_t *occupied = grid_dense_map_row(dense, dense->occupied[1], y);
        for (int32_t x = tiles.left; x < tiles.right; x++)
            occupied[x] = first_row[x] || grid_dense_tile_is_alive(dense, &dense->cells[1], x, y);
    }
}

static bool any_due(const grid_dense *dense, grid_tile_box tiles)
{
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        const uint8_t *due = grid_dense_map_row(dense, dense->due, y);
        for (int32_t x = tiles.left; x < tiles.right; x++)
            if (due[x]) return true;
    }
    return false;
}

static int32_t cut(int32_t tiles, size_t part, int32_t parts)
{
    return (int32_t)((int64_t)tiles * (int64_t)part / parts);
}

/* Cuts `tiles` at each row that has none due, then each part at such columns, and so on, and advances what is left.
   `other_way_done` says that no cut the other way is possible. */
static void advance_due(const pass *p, grid_tile_box tiles, bool by_rows, bool other_way_done, int worker)
{
    grid_tile_box part = tiles;
    int32_t *start = by_rows ? &part.top : &part.left, *end = by_rows ? &part.bottom : &part.right;
    int32_t first = *start, limit = *end, run = first;
    for (int32_t i = first; i <= limit; i++) {
        *start = i, *end = i + 1;
        if (i < limit && any_due(p->dense, part)) continue;
        *start = run, *end = i;
        if (other_way_done && run == first && i == limit)
            advance_tiles(p, part, worker);
        else if (run < i)
            advance_due(p, part, !by_rows, true, worker);
        run = i + 1;
    }
}

static void advance_panel(void *context, size_t job, int worker)
{
    const pass *p = context;
    const grid_dense *dense = p->dense;
    size_t column = job % (size_t)p->panels_across, row = job / (size_t)p->panels_across;
    grid_tile_box panel = {
        cut(dense->tiles_across, column, p->panels_across), cut(dense->tiles_down, row, p->panels_down),
        cut(dense->tiles_across, column + 1, p->panels_across), cut(dense->tiles_down, row + 1, p->panels_down)};
    advance_due(p, panel, true, false, worker);
}

static void finish_pass(grid_dense *dense, grid_run *run, uint64_t generations)
{
    grid_bitmap cells = dense->cells[0];
    uint8_t *occupied = dense->occupied[0];
    dense->cells[0] = dense->cells[1], dense->cells[1] = cells;
    dense->occupied[0] = dense->occupied[1], dense->occupied[1] = occupied;
    run->left -= generations;
}

static void run_pass(grid_dense *dense, grid_run *run, uint64_t generations)
{
    const grid_crew *crew = run->crew;
    uint64_t cells = mark_due_tiles(dense, run->rule) * GRID_TILE * GRID_TILE;
    int workers = grid_workers_for(cells * (generations + STEP_COST), crew->size);
    /* A step may write past its own words, so its panels are whole rows. */
    pass p = {dense, run, generations, 1, (int32_t)grid_ceil_div(dense->tiles_down, STEP_BAND_TILES)};
    if (generations > 1) {
        p.panels_across = (int32_t)grid_ceil_div(dense->tiles_across, MAX_PANEL_TILES_ACROSS);
        p.panels_down = (int32_t)grid_ceil_div(dense->tiles_down, MAX_PANEL_TILES_DOWN);
        while ((int64_t)p.panels_across * p.panels_down % workers && p.panels_down < dense->tiles_down) p.panels_down++;
    }
    grid_pool_run(crew->pool, workers, (size_t)p.panels_across * (size_t)p.panels_down, advance_panel, &p);
    finish_pass(dense, run, generations);
}

grid_status grid_dense_advance(grid_engine *engine, grid_run *run)
{
    uint64_t generations = run->left;
    grid_dense *dense = (grid_dense *)engine;
    bool one_window = dense->tiles_across <= MAX_PANEL_TILES_ACROSS &&
                      grid_dense_rows_fit(engine->topology.width, engine->topology.height);
    if (one_window && run->crew->size == 1 && generations >= MIN_WINDOW_GENERATIONS) {
        advance_tiles(&(pass){dense, run, generations, 1, 1},
                      (grid_tile_box){0, 0, dense->tiles_across, dense->tiles_down}, 0);
        finish_pass(dense, run, generations);
        return GRID_OK;
    }
    while (generations > 0) {
        uint64_t passes = (generations - 1) / GRID_MAX_MARGIN + 1;
        uint64_t now = generations < MIN_WINDOW_GENERATIONS ? 1 : (generations - 1) / passes + 1;
        run_pass(dense, run, now);
        generations -= now;
    }
    return GRID_OK;
}
