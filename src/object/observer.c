/* The public handle over the three kinds of watch, and the lists of objects that it gives out. */
#include "core/bits.h"
#include "core/error.h"
#include "object/bounded.h"
#include "object/inventory.h"
#include "object/plane.h"
#include "object/recurrence.h"

#include <stdlib.h>

/* Where no window is known to serve, these are tried. A torus is read with a margin, which must outlast the errors
   that creep in from its cut edge. */
enum { SHORTEST_WINDOW = 4, UNSETTLED_WINDOW = 16, LONGEST_WINDOW = 256, TORUS_MARGIN = 32 };

typedef enum watch_kind { WATCH_PLANE, WATCH_BOUNDED, WATCH_RECURRENCE } watch_kind;

struct grid_observer {
    grid_allocator allocator;
    uint64_t generation; /* where the board was left */
    grid_fate fate;
    watch_kind kind;
    grid_plane_watch plane;
    grid_bounded_watch bounded;
    grid_recurrence_watch recurrence;
    grid_inventory inventory;
};

/* Whether a board's cells can be taken apart, and each part be run by itself on an empty plane. */
static bool has_objects(const grid_life *life)
{
    return grid_is_plain_life(life) && !grid_rule_has_b0(grid_life_rule(life));
}

static watch_kind watch_for(const grid_life *life)
{
    if (grid_topology_is_bounded(grid_life_topology(life))) return WATCH_BOUNDED;
    return has_objects(life) ? WATCH_PLANE : WATCH_RECURRENCE;
}

grid_status grid_observer_create(const grid_life *life, const grid_allocator *allocator, grid_observer **observer)
{
    grid_work work = {.allocator = grid_allocator_or_default(allocator)};
    grid_observer *made = *observer = GRID_NEW(&work.allocator, grid_observer, 1);
    if (!made) return GRID_ERR_MEMORY;
    *made =
        (grid_observer){.allocator = work.allocator, .generation = grid_life_generation(life), .kind = watch_for(life)};
    if (made->kind == WATCH_PLANE) grid_plane_watch_start(&work, &made->plane, life);
    if (made->kind == WATCH_RECURRENCE) grid_recurrence_watch_start(&work, &made->recurrence, life);
    if (work.status == GRID_OK) return GRID_OK;
    grid_observer_destroy(made);
    *observer = NULL;
    return work.status;
}

void grid_observer_destroy(grid_observer *observer)
{
    if (!observer) return;
    grid_work work = {.allocator = observer->allocator};
    grid_plane_watch_release(&work, &observer->plane);
    grid_bounded_watch_release(&work, &observer->bounded);
    grid_recurrence_watch_release(&observer->recurrence);
    grid_inventory_release(&work, &observer->inventory);
    GRID_DELETE(&work.allocator, grid_observer, observer, 1);
}

static grid_work begin(const grid_observer *observer, const grid_life *life, grid_life_progress_fn progress,
                       void *context)
{
    bool is_same = grid_life_generation(life) == observer->generation && watch_for(life) == observer->kind;
    return (grid_work){.allocator = observer->allocator,
                       .rule = grid_life_rule(life),
                       .progress = progress,
                       .context = context,
                       .shown = life,
                       .status = is_same ? GRID_OK : GRID_ERR_ARGUMENT};
}

static bool has_settled(const grid_observer *observer)
{
    return observer->fate.stability != GRID_STABILITY_NONE;
}

grid_status grid_observer_run(grid_observer *observer, grid_life *life, uint64_t generations,
                              grid_life_progress_fn progress, void *context, grid_fate *fate)
{
    grid_work work = begin(observer, life, progress, context);
    if (grid_work_ok(&work) && !has_settled(observer)) {
        if (observer->kind == WATCH_BOUNDED)
            grid_bounded_watch_run(&work, &observer->bounded, life, generations, &observer->fate);
        else if (observer->kind == WATCH_RECURRENCE)
            grid_recurrence_watch_run(&work, &observer->recurrence, life, generations, &observer->fate);
        else
            grid_plane_watch_run(&work, &observer->plane, life, generations, &observer->fate);
        observer->generation = grid_life_generation(life);
    }
    *fate = observer->fate;
    return work.status;
}

grid_status grid_observer_conclude(grid_observer *observer, const grid_life *life, grid_life_progress_fn progress,
                                   void *context, grid_fate *fate)
{
    grid_work work = begin(observer, life, progress, context);
    *fate = observer->fate;
    if (grid_work_ok(&work) && !has_settled(observer)) {
        if (observer->kind == WATCH_PLANE) grid_plane_watch_conclude(&work, &observer->plane, life, fate);
        if (observer->kind == WATCH_RECURRENCE)
            grid_recurrence_watch_conclude(&work, &observer->recurrence, life, fate);
        if (fate->stability != GRID_STABILITY_NONE) observer->fate = *fate;
    }
    return work.status;
}

static bool is_torus(const grid_life *life)
{
    return grid_life_topology(life).surface == GRID_SURFACE_TORUS;
}

/* Lists a board's cells. A torus is unrolled from `corner`, with a margin on each side. */
static void read_cells(grid_work *work, grid_cell_list *cells, const grid_life *life, grid_cell corner, int64_t margin)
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

static void clear_inventory(grid_observer *observer, const grid_work *work)
{
    grid_inventory_clear(&observer->inventory);
    observer->inventory.orientations = grid_rule_orientations(work->rule);
}

/* Adds the whole pattern to the inventory. It has no code unless it does on the plane what it does on its board. */
static void name_whole(grid_work *work, grid_observer *observer, const grid_life *life)
{
    const grid_fate *fate = &observer->fate;
    grid_cell_list cells = {0};
    read_cells(work, &cells, life, observer->bounded.anchor, 0);
    grid_part whole = {grid_span_of(&cells), {.period = fate->period, .move = {fate->dx, fate->dy}}};
    grid_rect bounds = grid_span_bounds(whole.cells);
    if (grid_max(bounds.width, bounds.height) > GRID_APGCODE_MAX_SIDE) whole.cycle.period = 0;
    if (observer->kind == WATCH_BOUNDED &&
        grid_span_cycle(work, whole.cells, whole.cycle.period).period != fate->period)
        whole.cycle.period = 0;
    clear_inventory(observer, work);
    grid_inventory_add_whole(work, &observer->inventory, &whole);
    GRID_FREE(work, &cells);
}

grid_status grid_observer_identify(grid_observer *observer, const grid_life *life, grid_life_progress_fn progress,
                                   void *context, grid_object *object)
{
    grid_work work = begin(observer, life, progress, context);
    const grid_fate *fate = &observer->fate;
    *object = (grid_object){.population = grid_life_population(life)};
    grid_life_bounds(life, &object->bounds);
    if (!grid_work_ok(&work) || fate->stability != GRID_STABILITY_EXACT) return work.status;
    if (object->population <= GRID_OBJECT_MAX_POPULATION && has_objects(life)) {
        name_whole(&work, observer, life);
        if (!grid_work_ok(&work)) return work.status;
        grid_inventory_finish(&observer->inventory);
        *object = observer->inventory.objects.items[0];
    }
    object->period = fate->period, object->dx = fate->dx, object->dy = fate->dy;
    return GRID_OK;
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

/* A long window finds long periods, but smears ships into what they pass. The one that explains most cells wins. */
static void survey_best(grid_work *work, grid_survey *best, const grid_life *life, uint64_t longest)
{
    grid_cell_list cells = {0};
    grid_survey trial = {0};
    uint64_t most = 0, population = grid_life_population(life);
    for (uint64_t window = SHORTEST_WINDOW; window <= longest && most < population && grid_work_ok(work); window *= 4) {
        read_cells(work, &cells, life, (grid_cell){0, 0}, TORUS_MARGIN + 2 * (int64_t)window);
        grid_survey_take(work, &trial, grid_span_of(&cells), window, GRID_SURVEY_THOROUGH);
        uint64_t explained = count_explained(&trial, life);
        if (window > SHORTEST_WINDOW && explained <= most) continue;
        grid_survey beaten = *best;
        *best = trial, trial = beaten, most = explained;
    }
    GRID_FREE(work, &cells);
    grid_survey_release(work, &trial);
}

/* On a small torus, a long window's margin would hold the board thousands of times over. */
static uint64_t longest_window(const grid_observer *observer, grid_board board)
{
    if (!has_settled(observer)) return UNSETTLED_WINDOW;
    return (uint64_t)grid_max(SHORTEST_WINDOW, grid_min(LONGEST_WINDOW, 3 * grid_min(board.width, board.height)));
}

static int compare_places(const void *a, const void *b)
{
    const grid_object *first = a, *second = b;
    grid_cell one = {first->bounds.x, first->bounds.y}, other = {second->bounds.x, second->bounds.y};
    int order = grid_cell_is_before(other, one) - grid_cell_is_before(one, other);
    return order ? order : (first->population > second->population) - (first->population < second->population);
}

/* Cells that reach around a torus have no copy with a corner on the board, so they become one last entry. */
static void list_objects(grid_work *work, grid_inventory *inventory, const grid_survey *survey, const grid_life *life)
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
static grid_status check_separable(const grid_life *life, grid_error *error)
{
    const grid_rule *rule = grid_life_rule(life);
    if (!grid_rule_is_plain(rule))
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0,
                         "objects are separated only under a two-state rule such as B3/S23, and not under %s",
                         grid_rule_text(rule));
    if (grid_rule_has_b0(rule))
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0, "objects cannot be separated under a rule with B0");
    if (!has_objects(life))
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0,
                         "objects are separated only on the plane, a torus or a rectangle");
    if (grid_life_population(life) > GRID_OBJECT_MAX_POPULATION)
        return grid_fail(error, GRID_ERR_LIMIT, 0, 0, "objects are separated only among at most %d live cells",
                         GRID_OBJECT_MAX_POPULATION);
    return GRID_OK;
}

grid_status grid_observer_separate(grid_observer *observer, const grid_life *life, grid_life_progress_fn progress,
                                   void *context, const grid_object **objects, size_t *count, grid_error *error)
{
    grid_work work = begin(observer, life, progress, context);
    *objects = NULL, *count = 0;
    if (work.status != GRID_OK)
        return grid_fail(error, work.status, 0, 0, "the board has changed since the observer last saw it");
    grid_status status = check_separable(life, error);
    if (status != GRID_OK) return status;
    grid_survey survey = {0};
    bool is_surveyed = has_settled(observer) && observer->kind == WATCH_PLANE;
    if (!is_surveyed) survey_best(&work, &survey, life, longest_window(observer, grid_life_board(life)));
    clear_inventory(observer, &work);
    list_objects(&work, &observer->inventory, is_surveyed ? &observer->plane.survey : &survey, life);
    grid_survey_release(&work, &survey);
    if (grid_work_ok(&work)) *objects = observer->inventory.objects.items, *count = observer->inventory.objects.count;
    return work.status == GRID_OK ? GRID_OK : grid_fail_plainly(error, work.status);
}
