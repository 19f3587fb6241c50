/* Surveys run cells on the plane. So a torus is first unrolled, with a margin that repeats its far sides, and each
   object that then appears more than once is counted just once. */
#include "object/board.h"

#include "core/bits.h"

#include <stdlib.h>

/* A survey's windows, in generations, grow fourfold within these limits. A torus's margin is wider by twice the window,
   so that it outlasts the errors that creep in from its cut edge. */
enum { SHORTEST_WINDOW = 4, UNSETTLED_WINDOW = 16, LONGEST_WINDOW = 256, TORUS_MARGIN = 32 };

static bool is_torus(const grid_life *life)
{
    return grid_life_topology(life).surface == GRID_SURFACE_TORUS;
}

void grid_board_unroll(grid_work *work, grid_cell_list *cells, const grid_life *life, grid_cell corner, int64_t margin)
{
    if (!is_torus(life)) {
        grid_cell_list_from_life(work, cells, life);
        return;
    }
    grid_board board = grid_life_board(life);
    int64_t right = corner.x + board.width + margin, bottom = corner.y + board.height + margin;
    cells->count = 0;
    for (int64_t y = corner.y - margin; y < bottom && grid_work_spend(work, (uint64_t)board.width / 64 + 1); y++) {
        for (int64_t x = corner.x - margin; x < right; x += 64) {
            uint64_t word = 0;
            grid_bitmap piece = grid_bitmap_wrap(&word, (int32_t)grid_min(64, right - x), 1);
            (void)grid_life_read(life, x, y, &piece);
            grid_cell_list_add_word(work, cells, x, y, word);
        }
    }
}

/* An unrolled torus holds some things more than once. The copy that counts has its corner on the board. */
static bool is_original(const grid_life *life, grid_rect bounds)
{
    grid_board board = grid_life_board(life);
    return !is_torus(life) || (bounds.x >= 0 && bounds.x < board.width && bounds.y >= 0 && bounds.y < board.height);
}

/* How many of a board's cells are in parts that repeat. */
static uint64_t count_explained(const grid_survey *survey, const grid_life *life)
{
    uint64_t cells = 0;
    for (size_t i = 0; i < survey->parts.count; i++) {
        const grid_part *part = &survey->parts.items[i];
        if (part->cycle.period > 0 && is_original(life, grid_span_bounds(part->cells))) cells += part->cells.count;
    }
    return cells;
}

/* On a small torus, a long window's margin would hold the board thousands of times over. */
static uint64_t longest_window(grid_board board, bool has_settled)
{
    if (!has_settled) return UNSETTLED_WINDOW;
    return (uint64_t)grid_max(SHORTEST_WINDOW, grid_min(LONGEST_WINDOW, 3 * grid_min(board.width, board.height)));
}

/* A long window finds long periods, but smears ships into what they pass. The one that explains most cells wins. */
void grid_board_survey(grid_work *work, grid_survey *best, const grid_life *life, bool has_settled)
{
    uint64_t longest = longest_window(grid_life_board(life), has_settled);
    grid_cell_list cells = {0};
    grid_survey trial = {0};
    uint64_t most = 0, population = grid_life_population(life);
    for (uint64_t window = SHORTEST_WINDOW; window <= longest && most < population && grid_work_ok(work); window *= 4) {
        grid_board_unroll(work, &cells, life, (grid_cell){0, 0}, TORUS_MARGIN + 2 * (int64_t)window);
        grid_survey_take(work, &trial, grid_span_of(&cells), window, GRID_SURVEY_THOROUGH);
        uint64_t explained = count_explained(&trial, life);
        if (window > SHORTEST_WINDOW && explained <= most) continue;
        grid_survey beaten = *best;
        *best = trial, trial = beaten, most = explained;
    }
    GRID_FREE(work, &cells);
    grid_survey_release(work, &trial);
}

static int compare_places(const void *a, const void *b)
{
    const grid_object *first = a, *second = b;
    grid_cell one = {first->bounds.x, first->bounds.y}, other = {second->bounds.x, second->bounds.y};
    int order = grid_cell_is_before(other, one) - grid_cell_is_before(one, other);
    return order ? order : (first->population > second->population) - (first->population < second->population);
}

/* Cells that reach around a torus have no copy with a corner on the board, so they become one last entry. */
void grid_board_list_objects(grid_work *work, grid_inventory *inventory, const grid_survey *survey,
                             const grid_life *life)
{
    uint64_t listed = 0, population = grid_life_population(life);
    for (size_t i = 0; i < survey->parts.count && grid_work_ok(work); i++) {
        const grid_part *part = &survey->parts.items[i];
        if (!is_original(life, grid_span_bounds(part->cells))) continue;
        grid_inventory_add_separated(work, inventory, part);
        listed += part->cells.count;
    }
    if (!grid_work_ok(work)) return;
    grid_inventory_finish(inventory);
    grid_board board = grid_life_board(life);
    for (size_t i = 0; is_torus(life) && i < inventory->objects.count; i++) {
        inventory->objects.items[i].bounds.x %= board.width;
        inventory->objects.items[i].bounds.y %= board.height;
    }
    grid_object rest = {.population = population - listed, .bounds = {0, 0, board.width, board.height}};
    if (listed < population) (void)GRID_PUSH(work, &inventory->objects, rest);
    if (inventory->objects.count > 1)
        qsort(inventory->objects.items, inventory->objects.count, sizeof(grid_object), compare_places);
}

/* Says why a board's cells cannot be taken apart, if they cannot. */
