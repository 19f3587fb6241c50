/* The public census. A soup runs in the dish if it can, and on the plane if not.

   The dish gives only a generation by which a soup had settled, and the exact one takes a second, slower run. So soups
   that may be among the longest-lived wait in a queue. They are then timed from the highest bound down, and the rest
   are dropped as soon as their bounds are too low to count. */
#include "bitmap/rows.h"
#include "core/error.h"
#include "object/recycler.h"
#include "object/soup.h"

#include <string.h>

enum { MOST_WAITING = 256 };

typedef struct candidate {
    grid_lifespan bound;
    grid_cell_list cells;
} candidate;

struct grid_census {
    grid_laboratory lab;
    grid_recycler recycler; /* all other memory comes through it */
    grid_rule rule;
    grid_lifespan longest[GRID_CENSUS_LIFESPANS];
    size_t longest_count;
    candidate waiting[MOST_WAITING]; /* those not in use keep their memory */
    size_t waiting_count;
};

static grid_work begin(grid_census *census)
{
    return (grid_work){.allocator = grid_recycler_allocator(&census->recycler), .rule = &census->rule};
}

grid_status grid_census_create(const grid_rule *rule, const grid_allocator *allocator, grid_census **census,
                               grid_error *error)
{
    *census = NULL;
    rule = grid_rule_or_life(rule);
    if (rule->family)
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0,
                         "a census takes only two-state rules of the 3x3 block, and %.100s is not one",
                         grid_rule_text(rule));
    if (grid_rule_has_b0(rule))
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0,
                         "%.100s has B0, which would fill the plane that a census runs on", grid_rule_text(rule));
    grid_allocator source = grid_allocator_or_default(allocator);
    grid_census *made = GRID_NEW(&source, grid_census, 1);
    if (made) {
        memset(made, 0, sizeof *made);
        made->recycler.source = source;
        made->lab.kernels = grid_dish_pick_kernels();
        made->lab.orientations = grid_rule_orientations(rule);
    }
    if (made && grid_rule_copy(rule, &source, &made->rule) == GRID_OK) {
        *census = made;
        return GRID_OK;
    }
    GRID_DELETE(&source, grid_census, made, 1);
    return grid_fail_plainly(error, GRID_ERR_MEMORY);
}

void grid_census_destroy(grid_census *census)
{
    if (!census) return;
    grid_work work = begin(census);
    for (size_t i = 0; i < MOST_WAITING; i++) GRID_FREE(&work, &census->waiting[i].cells);
    GRID_FREE(&work, &census->lab.found);
    grid_tallies_release(&work, &census->lab.tallies);
    grid_recycler_drain(&census->recycler);
    grid_rule_release(&census->rule);
    GRID_DELETE(&census->recycler.source, grid_census, census, 1);
}

static bool outlives(grid_lifespan a, grid_lifespan b)
{
    return a.generations != b.generations ? a.generations > b.generations : a.soup < b.soup;
}

static bool is_among_longest(const grid_census *census, grid_lifespan lifespan)
{
    return census->longest_count < GRID_CENSUS_LIFESPANS ||
           outlives(lifespan, census->longest[GRID_CENSUS_LIFESPANS - 1]);
}

void grid_census_add_lifespan(grid_census *census, grid_lifespan lifespan)
{
    if (!is_among_longest(census, lifespan)) return;
    if (census->longest_count < GRID_CENSUS_LIFESPANS) census->longest_count++;
    size_t place = census->longest_count - 1;
    for (; place > 0 && outlives(lifespan, census->longest[place - 1]); place--)
        census->longest[place] = census->longest[place - 1];
    census->longest[place] = lifespan;
}

size_t grid_census_lifespans(const grid_census *census, grid_lifespan *out, size_t capacity)
{
    for (size_t i = 0; i < census->longest_count && i < capacity; i++) out[i] = census->longest[i];
    return census->longest_count;
}

/* Empties the queue, unless memory is refused. It cannot be stopped, since its soups have been counted. */
static grid_status time_candidates(grid_census *census)
{
    grid_work work = begin(census);
    while (census->waiting_count > 0) {
        candidate *last = &census->waiting[census->waiting_count - 1], *best = last;
        for (candidate *other = census->waiting; other < last; other++)
            if (outlives(other->bound, best->bound)) best = other;
        if (!is_among_longest(census, best->bound)) break;
        grid_lifespan exact = best->bound;
        bool settled = grid_soup_run_general(&work, NULL, grid_span_of(&best->cells), &exact.generations);
        if (work.status != GRID_OK) return work.status;
        if (settled) grid_census_add_lifespan(census, exact);
        candidate timed = *best;
        *best = *last, *last = timed;
        census->waiting_count--;
    }
    census->waiting_count = 0;
    return GRID_OK;
}

/* Returns false if the soup has more cells than a census will run. */
static bool read_soup(grid_work *work, grid_cell_list *cells, const grid_bitmap *soup)
{
    cells->count = 0;
    if (grid_bitmap_is_empty(soup)) return true;
    if (grid_bitmap_rows_overlap(soup)) return grid_work_check(work, GRID_ERR_ARGUMENT);
    for (int64_t y = 0; y < soup->height; y++) {
        for (int64_t x = 0; x < soup->width; x += 64) {
            grid_cell_list_add_word(work, cells, x, y,
                                    grid_bitmap_row(soup, y)[x / 64] & grid_low_bits(soup->width - x));
            if (cells->count > GRID_CENSUS_MAX_POPULATION) return false;
        }
    }
    return true;
}

/* Changes no count unless it gets to its end. The soup is read into the queue's next place, in case it must wait. */
static void count_soup(grid_work *work, grid_census *census, uint64_t number, const grid_bitmap *soup)
{
    grid_laboratory *lab = &census->lab;
    candidate *entry = &census->waiting[census->waiting_count];
    grid_lifespan lifespan = {number, 0};
    bool is_bound = false, is_exact = false;
    lab->found.count = 0;
    if (!read_soup(work, &entry->cells, soup)) {
        grid_tallies_note(work, &lab->tallies, "zz_EXPLOSIVE", &lab->found);
    } else {
        is_bound = grid_soup_run_fast(work, lab, grid_span_of(&entry->cells), &lifespan.generations);
        if (!is_bound && grid_work_ok(work))
            is_exact = grid_soup_run_general(work, lab, grid_span_of(&entry->cells), &lifespan.generations);
    }
    if (!grid_work_ok(work)) return;
    for (size_t i = 0; i < lab->found.count; i++) {
        grid_tally *tally = &lab->tallies.list.items[lab->found.items[i]];
        tally->count = grid_saturating_add(tally->count, 1);
        grid_tally_add_sample(tally, number);
    }
    if (is_exact) grid_census_add_lifespan(census, lifespan);
    entry->bound = lifespan;
    census->waiting_count += is_bound && is_among_longest(census, lifespan);
}

grid_status grid_census_run(grid_census *census, grid_soup_fn next, grid_life_progress_fn progress, void *context,
                            uint64_t *counted)
{
    grid_work work = begin(census);
    work.progress = progress, work.context = context;
    *counted = 0;
    while (grid_work_ok(&work)) {
        uint64_t number = 0;
        grid_bitmap soup = {NULL, 0, 0, 0};
        if (census->waiting_count == MOST_WAITING && !grid_work_check(&work, time_candidates(census))) break;
        if (!next(context, &number, &soup)) break;
        work.effort = 0;
        count_soup(&work, census, number, &soup);
        *counted += grid_work_ok(&work);
    }
    if (work.status != GRID_ERR_MEMORY) grid_work_check(&work, time_candidates(census));
    return work.status;
}

size_t grid_census_tallies(const grid_census *census, grid_tally *out, size_t capacity)
{
    return grid_tallies_list(&census->lab.tallies, out, capacity);
}

grid_status grid_census_add_tally(grid_census *census, const grid_tally *tally)
{
    if (tally->sample_count > GRID_CENSUS_SAMPLES) return GRID_ERR_ARGUMENT;
    grid_work work = begin(census);
    uint32_t number = 0;
    if (!grid_tallies_find(&work, &census->lab.tallies, tally->code, &number)) return work.status;
    grid_tally *sum = &census->lab.tallies.list.items[number];
    sum->count = grid_saturating_add(sum->count, tally->count);
    for (size_t i = 0; i < tally->sample_count; i++) grid_tally_add_sample(sum, tally->samples[i]);
    return GRID_OK;
}
