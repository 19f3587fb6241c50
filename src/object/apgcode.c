/* Cells are spelled in strips five rows high, a character for each column, with `z` between strips. Runs of blank
   columns are shortened, and those that end a strip are dropped. See https://conwaylife.com/wiki/Apgcode. */
#include "object/apgcode.h"

#include "core/bits.h"

#include <string.h>

enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4, ORIENTATIONS = 8 };
enum { STRIP = 5, SHORTEST_Y_RUN = 4, LONGEST_Y_RUN = 39, LONGEST_PREFIX = 24 };

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyz";

char *grid_put_decimal(char *text, uint64_t number)
{
    char *end = text + 1;
    for (uint64_t rest = number / 10; rest > 0; rest /= 10) end++;
    for (char *digit = end; digit > text; number /= 10) *--digit = DIGITS[number % 10];
    return end;
}

/* Where a cell goes when the rectangle around it is turned, counted from the rectangle's corner. */
static grid_cell orient(grid_cell cell, grid_rect bounds, unsigned orientation)
{
    int64_t x = cell.x - bounds.x, y = cell.y - bounds.y;
    if (orientation & FLIP_X) x = bounds.width - 1 - x;
    if (orientation & FLIP_Y) y = bounds.height - 1 - y;
    return orientation & TRANSPOSE ? (grid_cell){y, x} : (grid_cell){x, y};
}

static bool keeps_rule(const grid_rule *rule, unsigned orientation)
{
    unsigned turned[GRID_TABLE_BITS] = {0};
    for (unsigned block = 1; block < GRID_TABLE_BITS; block++) {
        int bit = grid_lowest_bit(block);
        grid_cell cell = orient((grid_cell){bit % 3, bit / 3}, (grid_rect){0, 0, 3, 3}, orientation);
        turned[block] = turned[block & (block - 1)] | 1U << (3 * cell.y + cell.x);
        if (grid_block_lives(rule, block) != grid_block_lives(rule, turned[block])) return false;
    }
    return true;
}

unsigned grid_rule_orientations(const grid_rule *rule)
{
    unsigned orientations = 0;
    for (unsigned i = 0; i < ORIENTATIONS; i++) orientations |= (unsigned)keeps_rule(rule, i) << i;
    return orientations;
}

static char *put_blanks(char *text, size_t blanks)
{
    while (blanks >= SHORTEST_Y_RUN) {
        size_t run = blanks < LONGEST_Y_RUN ? blanks : LONGEST_Y_RUN;
        *text++ = 'y';
        *text++ = DIGITS[run - SHORTEST_Y_RUN];
        blanks -= run;
    }
    if (blanks > 0) *text++ = "0wx"[blanks - 1];
    return text;
}

/* Makes `text` the spelling of one phase in one orientation. */
static void spell(grid_work *work, grid_characters *text, grid_cell_span cells, grid_rect bounds, unsigned orientation)
{
    size_t width = (size_t)(orientation & TRANSPOSE ? bounds.height : bounds.width);
    size_t strips = ((size_t)(orientation & TRANSPOSE ? bounds.width : bounds.height) + STRIP - 1) / STRIP;
    text->count = 0;
    if (!GRID_RESERVE(work, text, strips * (width + 1)) || !text->items) return;
    /* The columns lie at the buffer's end. The spelling is never longer, so it cannot overtake them. */
    char *end = text->items, *columns = memset(end + strips, 0, strips * width);
    for (size_t i = 0; i < cells.count; i++) {
        grid_cell cell = orient(cells.items[i], bounds, orientation);
        char *column = &columns[(size_t)cell.y / STRIP * width + (size_t)cell.x];
        *column = (char)(*column | 1 << cell.y % STRIP);
    }
    for (size_t strip = 0; strip < strips; strip++) {
        if (strip > 0) *end++ = 'z';
        for (size_t x = 0, blanks = 0; x < width; x++) {
            size_t column = (size_t)columns[strip * width + x];
            if (column) {
                end = put_blanks(end, blanks);
                *end++ = DIGITS[column];
            }
            blanks = column ? 0 : blanks + 1;
        }
    }
    text->count = (size_t)(end - text->items);
    grid_work_spend(work, (strips * width + 4 * cells.count) / 32);
}

static bool is_better(const grid_characters *a, const grid_characters *b)
{
    if (a->count == 0 || b->count == 0) return a->count > 0;
    return a->count < b->count || (a->count == b->count && memcmp(a->items, b->items, a->count) < 0);
}

/* Returns false if some phase is too large. */
static bool spell_best(grid_work *work, grid_characters *best, grid_cell_span cells, uint64_t period,
                       unsigned orientations)
{
    grid_cell_list now = {0}, spare = {0};
    grid_characters trial = {0};
    grid_cell_list_assign(work, &now, cells);
    while (period > 0 && grid_work_ok(work)) {
        grid_rect bounds = grid_span_bounds(grid_span_of(&now));
        if (grid_max(bounds.width, bounds.height) > GRID_APGCODE_MAX_SIDE) break;
        for (unsigned left = orientations; left > 0; left &= left - 1) {
            spell(work, &trial, grid_span_of(&now), bounds, (unsigned)grid_lowest_bit(left));
            if (!is_better(&trial, best)) continue;
            grid_characters beaten = *best;
            *best = trial;
            trial = beaten;
        }
        if (--period > 0) grid_cell_list_step(work, &now, &spare);
    }
    GRID_FREE(work, &now);
    GRID_FREE(work, &spare);
    GRID_FREE(work, &trial);
    return period == 0;
}

bool grid_apgcode_append(grid_work *work, grid_characters *text, grid_cell_span cells, const grid_cycle *cycle,
                         unsigned orientations)
{
    grid_characters best = {0};
    bool spelled =
        cells.count ? spell_best(work, &best, cells, cycle->period, orientations) : GRID_PUSH(work, &best, '0');
    spelled = spelled && grid_work_ok(work) && GRID_RESERVE(work, text, text->count + LONGEST_PREFIX + best.count);
    if (spelled) {
        bool moves = grid_cycle_moves(cycle), is_still = !moves && cycle->period == 1;
        char *end = text->items + text->count;
        memcpy(end, is_still ? "xs" : moves ? "xq" : "xp", sizeof "xs");
        end = grid_put_decimal(end + 2, is_still ? cells.count : cycle->period);
        *end++ = '_';
        for (size_t i = 0; i < best.count; i++) *end++ = best.items[i];
        *end++ = '\0';
        text->count = (size_t)(end - text->items);
    }
    GRID_FREE(work, &best);
    return spelled;
}
