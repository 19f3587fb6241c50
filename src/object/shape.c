/* Anchoring, hashing and comparing a board's cells. Nothing here allocates. */
#include "object/shape.h"

#include "life/exposed.h"
#include "rule/larger/triangles.h"

#include <string.h>

/* How cells can move along one axis and keep their future. */
typedef struct axis {
    bool is_endless;
    int32_t ring; /* the length of the way around, or 0 if there is none */
} axis;

typedef struct axes {
    axis x, y;
} axes;

/* Triangles point up and down in turn, so an odd number of them around a board leaves a seam. */
static axes axes_of(const grid_life *life)
{
    grid_topology board = grid_life_topology(life);
    bool has_seam = grid_rule_has_triangles(grid_life_rule(life)) && (board.width % 2 || board.height % 2);
    bool wraps = grid_topology_wraps(board) && !has_seam;
    return (axes){{!board.width, wraps ? board.width : 0}, {!board.height, wraps ? board.height : 0}};
}

size_t grid_shape_scratch_words(const grid_life *life)
{
    axes ways = axes_of(life);
    return 1 + grid_bitmap_word_count(ways.x.ring, 1) + grid_bitmap_word_count(ways.y.ring, 1);
}

/* A block's word `i` of row `y`, without the bits past its width. */
static uint64_t word_at(const grid_bitmap *cells, int64_t i, int32_t y)
{
    uint64_t word = cells->words[(size_t)y * cells->stride + (size_t)i];
    int64_t left = cells->width - 64 * i;
    return left < 64 ? word & (((uint64_t)1 << left) - 1) : word;
}

/* Which columns and rows have a live cell. Each is empty unless its axis is a ring. */
typedef struct shadows {
    grid_bitmap columns, rows;
} shadows;

static grid_status cast_shadows(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    shadows *cast = context;
    for (int32_t row = 0; row < cells->height; row++) {
        uint64_t any = 0;
        for (int64_t i = 0; 64 * i < cells->width; i++) {
            uint64_t word = word_at(cells, i, row);
            if (cast->columns.width) cast->columns.words[x / 64 + i] |= word;
            any |= word;
        }
        if (any && cast->rows.width) grid_bitmap_set(&cast->rows, (int32_t)y + row, 0, true);
    }
    return GRID_OK;
}

/* Where a ring of cells begins: just after its longest gap. */
static int64_t after_longest_gap(const grid_bitmap *ring)
{
    grid_rect bounds;
    if (!grid_bitmap_bounds(ring, &bounds)) return 0;
    int64_t start = 0, longest = 0, previous = bounds.x + bounds.width - 1 - ring->width;
    for (grid_cell cell = {0, 0}; grid_bitmap_find(ring, &cell); previous = cell.x++)
        if (cell.x - previous > longest) longest = cell.x - previous, start = cell.x;
    return start;
}

grid_cell grid_shape_anchor(const grid_life *life, uint64_t *scratch)
{
    axes ways = axes_of(life);
    memset(scratch, 0, grid_shape_scratch_words(life) * sizeof *scratch);
    shadows cast = {grid_bitmap_wrap(scratch, ways.x.ring, 1),
                    grid_bitmap_wrap(scratch + grid_bitmap_word_count(ways.x.ring, 1), ways.y.ring, 1)};
    if (ways.x.ring || ways.y.ring) (void)grid_life_visit(life, cast_shadows, &cast);
    grid_rect bounds = {0};
    if (ways.x.is_endless || ways.y.is_endless) (void)grid_life_bounds(life, &bounds);
    return (grid_cell){ways.x.is_endless ? bounds.x : after_longest_gap(&cast.columns),
                       ways.y.is_endless ? bounds.y : after_longest_gap(&cast.rows)};
}

static int64_t shortest(int64_t move, int32_t ring)
{
    if (ring && 2 * move > ring) return move - ring;
    return ring && 2 * move <= -ring ? move + ring : move;
}

grid_cell grid_shape_move(const grid_life *life, grid_cell from, grid_cell to)
{
    axes ways = axes_of(life);
    return (grid_cell){shortest(to.x - from.x, ways.x.ring), shortest(to.y - from.y, ways.y.ring)};
}

/* Whether a move turns each of a rule's triangles over. */
static bool flips_triangles(const grid_life *life, grid_cell move)
{
    return grid_rule_has_triangles(grid_life_rule(life)) && (move.x % 2 != 0) != (move.y % 2 != 0);
}

/* Under B0 without S8, an endless board's cells are those that differ from a background that flashes. */
static bool background_flashes(const grid_life *life)
{
    return grid_rule_strobes(grid_life_rule(life)) && !grid_topology_is_bounded(grid_life_topology(life));
}

typedef struct hasher {
    grid_shape result;
    axes ways;
} hasher;

static uint64_t scramble(uint64_t n)
{
    n = (n + 1) * 0x9E3779B97F4A7C15U;
    return ((n ^ n >> 31) * 0xD1342543DE82EF95U) | 1;
}

/* Cells from `offset` on, each times a weight for its place. A sum of these does not depend on how a row was cut. */
static uint64_t weigh(uint64_t cells, uint64_t offset)
{
    uint64_t half = offset / 32, shift = offset % 32, rest = cells >> (32 - shift);
    return (uint32_t)(cells << shift) * scramble(half) + (uint32_t)rest * scramble(half + 1) +
           (rest >> 32) * scramble(half + 2);
}

/* Cells before the anchor occur only on a ring, and come around from the far side. */
static uint64_t weigh_word(uint64_t word, int64_t offset, int32_t ring_width)
{
    if (offset >= 0) return weigh(word, (uint64_t)offset);
    if (offset <= -64) return weigh(word, (uint64_t)(offset + ring_width));
    uint64_t from_anchor = word >> -offset;
    return weigh(from_anchor, 0) + weigh(word ^ from_anchor << -offset, (uint64_t)(offset + ring_width));
}

static uint64_t hash_layer(const hasher *h, int64_t x, int64_t y, const grid_bitmap *cells)
{
    uint64_t hash = 0;
    for (int32_t row = 0; row < cells->height; row++) {
        uint64_t sum = 0;
        for (int64_t i = 0; 64 * i < cells->width; i++) {
            uint64_t word = word_at(cells, i, row);
            if (word) sum += weigh_word(word, x + 64 * i - h->result.anchor.x, h->ways.x.ring);
        }
        int64_t down = y + row - h->result.anchor.y;
        hash += sum * scramble(~(uint64_t)(down < 0 ? down + h->ways.y.ring : down));
    }
    return hash;
}

static grid_status add_to_hash(void *context, int64_t x, int64_t y, const grid_layers *cells)
{
    hasher *h = context;
    for (int i = 0; i < cells->count; i++) {
        grid_bitmap layer = grid_layer(cells, i);
        h->result.hash += hash_layer(h, x, y, &layer) * scramble((uint64_t)(i + 1) << 40);
    }
    return GRID_OK;
}

grid_shape grid_shape_of(const grid_life *life, uint64_t *scratch)
{
    grid_cell anchor = grid_shape_anchor(life, scratch);
    hasher h = {{flips_triangles(life, anchor), anchor}, axes_of(life)};
    (void)grid_life_visit_layers(life, add_to_hash, &h);
    return h.result;
}

typedef struct comparison {
    const grid_life *after;
    grid_cell move;
    axes ways;
} comparison;

/* Reads the cells that a piece at (x, y) has moved to. A tube does not wrap as it is read, so the cells past its seam
   take a second read. */
static void read_moved(const comparison *c, int64_t x, int64_t y, const grid_layers *piece)
{
    int32_t across = c->ways.x.ring, down = c->ways.y.ring;
    x = across ? grid_floor_mod(x + c->move.x, across) : x + c->move.x;
    y = down ? grid_floor_mod(y + c->move.y, down) : y + c->move.y;
    grid_life_read_layers(c->after, x, y, piece);
    if (!across == !down) return;
    uint64_t words[GRID_MOST_LAYERS * GRID_TILE] = {0};
    grid_layers rest = grid_layers_wrap(words, GRID_TILE, piece->live.height, piece->count);
    grid_life_read_layers(c->after, x - across, y - down, &rest);
    for (size_t i = 0; i < rest.pitch * (size_t)rest.count; i++) piece->live.words[i] |= words[i];
}

/* Whether `moved` has the state of each live cell in word `i` of a block's rows from `top` on. */
static bool has_same_states(const grid_layers *cells, int64_t i, int32_t top, const grid_layers *moved)
{
    uint64_t differences = 0;
    for (int index = 0; index < cells->count; index++) {
        grid_bitmap layer = grid_layer(cells, index), other = grid_layer(moved, index);
        for (int32_t row = 0; row < other.height; row++)
            differences |= (word_at(&layer, i, top + row) ^ other.words[row]) & word_at(&cells->live, i, top + row);
    }
    return !differences;
}

static grid_status find_block(void *context, int64_t x, int64_t y, const grid_layers *cells)
{
    uint64_t words[GRID_MOST_LAYERS * GRID_TILE] = {0};
    for (int64_t top = 0; top < cells->live.height; top += GRID_TILE) {
        int32_t rows = (int32_t)grid_min(GRID_TILE, cells->live.height - top);
        grid_layers moved = grid_layers_wrap(words, GRID_TILE, rows, cells->count);
        for (int64_t i = 0; 64 * i < cells->live.width; i++) {
            read_moved(context, x + 64 * i, y + top, &moved);
            if (!has_same_states(cells, i, (int32_t)top, &moved)) return GRID_ERR_ARGUMENT; /* it stops the visit */
        }
    }
    return GRID_OK;
}

bool grid_shape_is_moved(const grid_life *before, const grid_life *after, grid_cell move)
{
    bool keeps_parity = grid_life_generation(before) % 2 == grid_life_generation(after) % 2;
    return (keeps_parity || !background_flashes(before)) && !flips_triangles(before, move) &&
           grid_life_population(before) == grid_life_population(after) &&
           grid_life_visit_layers(before, find_block, &(comparison){after, move, axes_of(before)}) == GRID_OK;
}
