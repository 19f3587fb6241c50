/* Moving cells in and out of the unbounded plane. */
#include "life/tiles/tiles.h"

#include "bitmap/rows.h"
#include "core/memory.h"

#define CELL_LIMIT (((int64_t)1 << 62) + INT32_MAX) /* a bitmap that starts this far out touches no tile */

/* The part of a bitmap that lies on one tile. */
typedef struct piece {
    grid_cell tile;
    int64_t x, y;    /* in the bitmap */
    int column, row; /* in the tile */
    int width, height;
} piece;

/* Moves on to the next piece of a bitmap at (x, y), from a zeroed one. */
static bool next_piece(piece *p, int64_t x, int64_t y, const grid_bitmap *cells)
{
    p->x += p->width;
    if (p->x == cells->width) p->x = 0, p->y += p->height;
    if (p->y == cells->height) return false;
    p->tile = (grid_cell){grid_floor_div(x + p->x, GRID_TILE), grid_floor_div(y + p->y, GRID_TILE)};
    p->column = (int)grid_floor_mod(x + p->x, GRID_TILE);
    p->row = (int)grid_floor_mod(y + p->y, GRID_TILE);
    p->width = (int)grid_min(GRID_TILE - p->column, cells->width - p->x);
    p->height = (int)grid_min(GRID_TILE - p->row, cells->height - p->y);
    return true;
}

static uint64_t piece_row(const piece *p, const grid_bitmap *cells, int row)
{
    return grid_row_get(grid_bitmap_row(cells, p->y + row), p->x, p->width) << p->column;
}

static bool piece_is_alive(const piece *p, const grid_bitmap *cells)
{
    for (int row = 0; row < p->height; row++)
        if (piece_row(p, cells, row)) return true;
    return false;
}

static void write_piece(grid_tiles *tiles, grid_tile_id id, const piece *p, const grid_bitmap *cells)
{
    grid_tile *tile = grid_tiles_get(tiles, id);
    int lanes = grid_tile_lanes();
    uint64_t *words = tile->cells[tiles->present], mask = grid_low_bits(p->width) << p->column;
    uint64_t old_top = words[0], old_bottom = words[GRID_TILE - 1], changed = 0;
    for (int row = 0; row < p->height; row++) {
        uint64_t *word = &words[grid_tile_word(p->row + row, lanes)];
        uint64_t next = (*word & ~mask) | piece_row(p, cells, row);
        changed |= *word ^ next;
        *word = next;
    }
    if (!changed) return;
    grid_tiles_mark_edited(tiles, id, grid_tile_reach(changed, words[0] ^ old_top, words[GRID_TILE - 1] ^ old_bottom));
}

static bool is_out_of_reach(int64_t x, int64_t y)
{
    return x < -CELL_LIMIT || x > CELL_LIMIT || y < -CELL_LIMIT || y > CELL_LIMIT;
}

static grid_status write_cells(grid_engine *engine, int64_t x, int64_t y, const grid_bitmap *cells)
{
    grid_tiles *tiles = (grid_tiles *)engine;
    if (is_out_of_reach(x, y)) return grid_bitmap_count(cells) ? GRID_ERR_LIMIT : GRID_OK;
    grid_tiles_return_to_steps(tiles);
    /* Every tile comes first, so that a failure changes no cell. */
    for (piece p = {0}; next_piece(&p, x, y, cells);) {
        grid_tile_id id = 0;
        if (!piece_is_alive(&p, cells) || grid_tile_set_find(&tiles->set, p.tile.x, p.tile.y)) continue;
        grid_status status = grid_tile_set_add(&tiles->set, &engine->allocator, p.tile, &id);
        if (status != GRID_OK) return status;
    }
    for (piece p = {0}; next_piece(&p, x, y, cells);) {
        grid_tile_id id = grid_tile_set_find(&tiles->set, p.tile.x, p.tile.y);
        if (id) write_piece(tiles, id, &p, cells);
    }
    return GRID_OK;
}

static void read_cells(const grid_engine *engine, int64_t x, int64_t y, grid_bitmap *cells)
{
    const grid_tiles *tiles = (const grid_tiles *)engine;
    int lanes = grid_tile_lanes();
    grid_bitmap_fill(cells, false);
    if (is_out_of_reach(x, y)) return;
    for (piece p = {0}; next_piece(&p, x, y, cells);) {
        grid_tile_id id = grid_tile_set_find(&tiles->set, p.tile.x, p.tile.y);
        const grid_tile *tile = grid_tiles_get(tiles, id);
        for (int row = 0; id && row < p.height; row++) {
            uint64_t word = tile->cells[tiles->present][grid_tile_word(p.row + row, lanes)];
            grid_row_add(grid_bitmap_row(cells, p.y + row), p.x, p.width, word >> p.column & grid_low_bits(p.width));
        }
    }
}

static uint64_t count_cells(const grid_engine *engine)
{
    const grid_tiles *tiles = (const grid_tiles *)engine;
    enum { AHEAD = 4 };
    uint64_t count = 0;
    for (uint32_t i = 0; i < tiles->set.used; i++) {
        for (int word = 0; i + AHEAD < tiles->set.used && word < GRID_TILE; word += GRID_LINE_WORDS)
            GRID_PREFETCH(grid_tile_set_listed(&tiles->set, i + AHEAD)->cells[tiles->present] + word);
        count += grid_count_words(grid_tile_set_listed(&tiles->set, i)->cells[tiles->present], GRID_TILE);
    }
    return count;
}

static grid_status visit_tiles(const grid_engine *engine, grid_life_visit_fn visit, void *context)
{
    const grid_tiles *tiles = (const grid_tiles *)engine;
    int lanes = grid_tile_lanes();
    uint64_t rows[GRID_TILE];
    const grid_bitmap cells = grid_bitmap_wrap(rows, GRID_TILE, GRID_TILE);
    grid_status status = GRID_OK;
    /* The list gets shuffled. Tiles that were made together lie together, in memory and on the plane, so they are
       visited by number unless most are free. A copy then keeps that order too. */
    bool by_number = tiles->set.used > tiles->set.count / 4;
    for (uint32_t i = 0; i < (by_number ? tiles->set.count : tiles->set.used) && status == GRID_OK; i++) {
        if (by_number && tiles->set.ranks[i] >= tiles->set.used) continue;
        const grid_tile *tile = by_number ? grid_tiles_get(tiles, i) : grid_tile_set_listed(&tiles->set, i);
        if (!grid_tile_or_rows(tile->cells[tiles->present])) continue;
        for (int y = 0; y < GRID_TILE; y++) rows[y] = tile->cells[tiles->present][grid_tile_word(y, lanes)];
        status = visit(context, tile->x * GRID_TILE, tile->y * GRID_TILE, &cells);
    }
    return status;
}

static void clear_cells(grid_engine *engine)
{
    grid_tiles *tiles = (grid_tiles *)engine;
    grid_tile_set_clear(&tiles->set);
    tiles->zoned = false;
}

/* What repeated under the old rule may not under the new, so every tile wakes. */
static void forget_rule(grid_engine *engine)
{
    grid_tiles *tiles = (grid_tiles *)engine;
    grid_tiles_return_to_steps(tiles);
    for (uint32_t i = 0; i < tiles->set.used; i++) grid_tiles_unsettle(tiles, tiles->set.list[i]);
}

static void destroy(grid_engine *engine)
{
    grid_tiles *tiles = (grid_tiles *)engine;
    grid_tile_set_release(&tiles->set, &tiles->engine.allocator);
    GRID_DELETE(&tiles->engine.allocator, grid_tiles, tiles, 1);
}

static const grid_engine_ops TILES = {.create = grid_tiles_create,
                                      .destroy = destroy,
                                      .clear = clear_cells,
                                      .write = write_cells,
                                      .read = read_cells,
                                      .advance = grid_tiles_advance,
                                      .forget_rule = forget_rule,
                                      .population = count_cells,
                                      .visit = visit_tiles,
                                      .scan = grid_tiles_scan,
                                      .copy = grid_copy_by_visit,
                                      .bounds = grid_bounds_by_visit,
                                      .hash = grid_hash_by_visit,
                                      .cells = grid_cells_by_visit};

grid_status grid_tiles_create(grid_topology topology, const grid_rule *rule, const grid_allocator *allocator,
                              grid_engine **engine)
{
    (void)rule;
    *engine = NULL;
    grid_tiles *tiles = GRID_NEW(allocator, grid_tiles, 1);
    if (!tiles) return GRID_ERR_MEMORY;
    *tiles = (grid_tiles){
        .engine = {&TILES, *allocator, topology, .layers = 1, .max_workers = INT32_MAX, .scratch_words = 1}};
    grid_status status = grid_tile_set_init(&tiles->set, allocator);
    if (status == GRID_OK)
        *engine = &tiles->engine;
    else
        destroy(&tiles->engine);
    return status;
}
