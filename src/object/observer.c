/* The public handle over the three kinds of watch. It also keeps the list of objects that it gave out last. */
#include "core/error.h"
#include "object/board.h"
#include "object/bounded.h"
#include "object/plane.h"
#include "object/recurrence.h"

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
    grid_board_unroll(work, &cells, life, observer->bounded.anchor, 0);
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
    if (!is_surveyed) grid_board_survey(&work, &survey, life, has_settled(observer));
    clear_inventory(observer, &work);
    grid_board_list_objects(&work, &observer->inventory, is_surveyed ? &observer->plane.survey : &survey, life);
    grid_survey_release(&work, &survey);
    if (grid_work_ok(&work)) *objects = observer->inventory.objects.items, *count = observer->inventory.objects.count;
    return work.status == GRID_OK ? GRID_OK : grid_fail_plainly(error, work.status);
}
