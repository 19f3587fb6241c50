/* Ash is told from ships by running a copy of the board a little further. A cell is ash if something is still alive
   near its place by then. grid_observer_separate() would be exact, but it needs a settled pattern under a plain rule,
   and a picture may be of any rule and board at any generation. */
#include "framing.h"

#include "common/board.h"
#include "common/interrupt.h"
#include "view.h"

#include <grid/pattern.h>

#include <inttypes.h>
#include <stdlib.h>

/* In this many generations, a ship as slow as c/10 moves three times the distance that counts as near. */
enum { GENERATIONS_AHEAD = 500, NEAR_CELLS = 16 };
enum { MOST_CELLS = 1 << 20 };

static int64_t longer_side(grid_rect area)
{
    return area.width > area.height ? area.width : area.height;
}

/* A dense pattern fills its picture as it is, so it is not worth a run. */
static bool is_sparse(grid_rect bounds, uint64_t population)
{
    const uint64_t least_room_per_cell = 256;
    uint64_t side = (uint64_t)longer_side(bounds);
    return population && side >= least_room_per_cell * population / side;
}

/* Returns false if the run failed or was interrupted, or if the pattern is exploding and so has no ash. */
static bool run_ahead(grid_life *life, uint64_t population)
{
    enum { STRIDE = 10, MOST_GROWTH = 4, SPARE_CELLS = 1000 };
    for (int done = 0; done < GENERATIONS_AHEAD; done += STRIDE) {
        if (interrupt_pending() || grid_life_advance(life, STRIDE) != GRID_OK) return false;
        if (grid_life_population(life) > MOST_GROWTH * population + SPARE_CELLS) return false;
    }
    return true;
}

static bool has_life_near(const grid_life *life, grid_cell cell)
{
    enum { SIDE = 2 * NEAR_CELLS + 1 };
    uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)] = {0};
    grid_bitmap around = grid_bitmap_wrap(words, SIDE, SIDE);
    (void)grid_life_read(life, cell.x - NEAR_CELLS, cell.y - NEAR_CELLS, &around); /* fails only for a bad stride */
    return grid_bitmap_count(&around) > 0;
}

/* Frames those of `cells` that still have company on the board `later`. */
static ash frame_what_stays(const grid_cell *cells, size_t count, const grid_life *later)
{
    grid_cell corner = grid_pattern_board_corner(grid_life_board(later));
    ash found = {0};
    for (size_t i = 0; i < count; i++) {
        grid_rect place = {cells[i].x + corner.x, cells[i].y + corner.y, 1, 1};
        if (!view_holds(found.area, place) && has_life_near(later, cells[i]))
            found.area = view_union(found.area, place);
    }
    found.area = view_across_board(found.area, later);
    grid_rect shown = framing_add_margin(found.area, later);
    for (size_t i = 0; i < count; i++)
        found.left_out += !view_holds(shown, (grid_rect){cells[i].x + corner.x, cells[i].y + corner.y, 1, 1});
    return found;
}

ash framing_find_ash(const grid_life *life, const memory_cap *memory)
{
    if (board_is_bounded(grid_life_board(life))) return (ash){0};
    grid_rect all = view_of_all(life);
    uint64_t population = grid_life_population(life);
    if (population > MOST_CELLS || !is_sparse(all, population)) return (ash){0};
    ash found = {0};
    grid_life *later = NULL;
    grid_cell *cells = calloc((size_t)population, sizeof *cells);
    if (cells && grid_life_copy(life, &memory->allocator, &later) == GRID_OK && run_ahead(later, population)) {
        /* Bounds that shrink mean that ships are on their way in, and those belong in the picture. */
        bool spreads = view_holds(view_grown(view_of_all(later), NEAR_CELLS, life), all);
        if (spreads) found = frame_what_stays(cells, (size_t)grid_life_cells(life, cells, (size_t)population), later);
    }
    grid_life_destroy(later);
    free(cells);
    return found.area.width && longer_side(found.area) <= longer_side(all) / 2 ? found : (ash){0};
}

void framing_note_ash(ash found, const grid_life *life)
{
    if (!found.left_out) return;
    grid_rect all = view_of_all(life);
    cli_note("the picture leaves out escaping ships, with %" PRIu64 " of the %" PRIu64 " live cells; --view all shows "
             "the whole %" PRId64 "x%" PRId64,
             found.left_out, grid_life_population(life), all.width, all.height);
}

grid_rect framing_add_margin(grid_rect area, const grid_life *life)
{
    enum { LEAST_CELLS = 2, CELLS_PER_MORE = 40 };
    return view_grown(area, LEAST_CELLS + longer_side(area) / CELLS_PER_MORE, life);
}
