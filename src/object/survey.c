/* Two cells can act on each other only if one 3x3 block holds both. So the pattern is run for a window of generations,
   and its envelope, the cells that were ever alive, is cut wherever there is a gap of two. Within the window, each
   piece runs just as it would alone. If it also repeats within the window, it does so until something reaches it.

   Parts that stand still never reach each other, and cycle.c tells whether the others may. */
#include "object/survey.h"

enum { WIDE_REACH = 32 };

static void trace_envelope(grid_work *work, grid_cell_list *envelope, grid_cell_span cells, uint64_t window)
{
    grid_cell_list now = {0}, spare = {0};
    grid_cell_list_assign(work, &now, cells);
    grid_cell_list_assign(work, envelope, cells);
    for (; window > 0 && grid_cell_list_step(work, &now, &spare); window--) {
        grid_cell_list_unite(work, &spare, grid_span_of(envelope), grid_span_of(&now));
        grid_cell_list wider = spare;
        spare = *envelope;
        *envelope = wider;
        grid_work_spend(work, wider.count / 8);
        if (wider.count / 8 > GRID_OBJECT_MAX_POPULATION) grid_work_check(work, GRID_ERR_LIMIT);
    }
    GRID_FREE(work, &now);
    GRID_FREE(work, &spare);
}

/* Of a row's cells within reach of a cell, each is within reach of the first or of the last. */
static void join_near_cells(grid_numbers *sets, grid_cell_span cells, int reach)
{
    size_t from[WIDE_REACH + 1] = {0}, to[WIDE_REACH + 1] = {0}; /* for each row from a cell's own upward */
    for (size_t i = 0; i < cells.count; i++) {
        grid_cell cell = cells.items[i];
        for (int up = 0; up <= reach; up++) {
            grid_cell first = {cell.x - reach, cell.y - up}, last = {cell.x + reach, cell.y - up};
            while (grid_cell_is_before(cells.items[from[up]], first)) from[up]++;
            while (to[up] < i && !grid_cell_is_before(last, cells.items[to[up]])) to[up]++;
            if (from[up] >= to[up]) continue;
            grid_sets_join(sets, i, from[up]);
            grid_sets_join(sets, i, to[up] - 1);
        }
    }
}

static void cut_into_parts(grid_work *work, grid_survey *survey, int reach, grid_numbers *ends)
{
    grid_cell_list envelope = {0};
    grid_numbers sets = {0}, labels = {0};
    grid_cell_list *cells = &survey->cells;
    trace_envelope(work, &envelope, grid_span_of(cells), survey->window);
    if (grid_work_ok(work) && grid_sets_extend(work, &sets, envelope.count) &&
        GRID_RESERVE(work, &labels, cells->count)) {
        join_near_cells(&sets, grid_span_of(&envelope), reach);
        for (size_t i = 0, j = 0; i < cells->count; i++) {
            while (grid_cell_is_before(envelope.items[j], cells->items[i])) j++;
            labels.items[i] = grid_sets_root(&sets, j);
        }
        grid_cell_list_group(work, cells, labels.items, envelope.count, ends);
    }
    GRID_FREE(work, &envelope);
    GRID_FREE(work, &sets);
    GRID_FREE(work, &labels);
}

bool grid_survey_take(grid_work *work, grid_survey *survey, grid_cell_span cells, uint64_t window,
                      grid_survey_style style)
{
    grid_numbers ends = {0};
    survey->window = window;
    survey->parts.count = 0;
    grid_cell_list_assign(work, &survey->cells, cells);
    cut_into_parts(work, survey, style == GRID_SURVEY_WIDE ? WIDE_REACH : GRID_CELL_REACH, &ends);
    bool all_repeat = true;
    for (size_t i = 0, first = 0; i < ends.count && (all_repeat || style == GRID_SURVEY_THOROUGH);
         first = ends.items[i++]) {
        grid_part part = {.cells = {survey->cells.items + first, ends.items[i] - first}};
        part.cycle = grid_span_cycle(work, part.cells, window);
        if (!grid_work_ok(work) || !GRID_PUSH(work, &survey->parts, part)) break;
        all_repeat &= part.cycle.period > 0;
    }
    GRID_FREE(work, &ends);
    return all_repeat && grid_work_ok(work);
}

void grid_survey_release(grid_work *work, grid_survey *survey)
{
    GRID_FREE(work, &survey->cells);
    GRID_FREE(work, &survey->parts);
}

bool grid_survey_is_final(grid_work *work, const grid_survey *survey)
{
    const grid_part *parts = survey->parts.items;
    for (size_t i = 0; i < survey->parts.count; i++) {
        const grid_cycle *ship = &parts[i].cycle;
        if (!grid_cycle_moves(ship)) continue;
        for (size_t j = 0; j < survey->parts.count; j++) {
            const grid_cycle *other = &parts[j].cycle;
            if (j == i || !grid_cycles_may_meet(ship, other)) continue;
            /* Ships in convoy have been seen apart in every pair of phases, if the window was long enough. */
            if (!grid_cycles_keep_pace(ship, other) || grid_common_period(ship->period, other->period) > survey->window)
                return false;
        }
        if (!grid_work_spend(work, survey->parts.count / 4)) return false;
    }
    return true;
}
