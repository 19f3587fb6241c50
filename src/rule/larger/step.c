/* Running a plan (plan.h) on a block.

   The area and its margin are first copied into a *sheet* in the scratch, whose rows are as short as they can be.

       clear rows       so that the running sums can start from 0
       reach_y rows     the margin
       the area's rows  each starts `reach_x` cells before the area, so no tap looks far to the left
       reach_y rows     the margin
       clear rows       for the kernels to read past the end

   A running sum starts where its taps first touch the margin, which is 2 * reach_y + 1 rows above the area. */
#include "bitmap/rows.h"
#include "core/assert.h"
#include "core/memory.h"
#include "rule/aging.h"
#include "rule/larger/plan.h"
#include "rule/larger/triangles.h"

/* A band has as many rows as fit in this, so that a usual plan's planes fit the first-level cache. */
enum { BAND_WORDS = 192 };

/* The sizes of what the scratch holds, in words or rows. */
typedef struct layout {
    int64_t stride;
    int64_t warm_up_rows, clear_rows;
    int64_t sheet_words;
    int64_t history_words; /* before each plane, for the rows that a running sum looks back to */
    int64_t plane_words;
} layout;

static const grid_plan *plan_of(const grid_rule *rule)
{
    return rule->parts[GRID_PART_DETAIL].bytes;
}

static int64_t whole_lines(int64_t words)
{
    return grid_ceil_div(words, GRID_LINE_WORDS) * GRID_LINE_WORDS;
}

/* The size includes the margin. A diagonal running sum needs a stride of 2, so as to look back a whole word. */
static layout lay_out(const grid_plan *plan, int64_t width, int64_t height)
{
    layout sizes = {.stride = grid_max(grid_row_words(width), 2)};
    if (plan->has_running_sums) {
        sizes.warm_up_rows = 2 * plan->reach_y + 1;
        sizes.clear_rows = sizes.warm_up_rows + GRID_LONGEST_STEP + 1;
    }
    sizes.sheet_words = whole_lines((sizes.clear_rows + height + 1) * sizes.stride + GRID_CHUNK_WORDS + 1);
    sizes.history_words = whole_lines(GRID_LONGEST_STEP * sizes.stride);
    sizes.plane_words = whole_lines(sizes.history_words + grid_max(BAND_WORDS, sizes.stride) + plan->reach_x / 32 +
                                    GRID_CHUNK_WORDS + 1);
    return sizes;
}

/* The scratch has a sheet of the firing cells and one for each digit of the states' weights, then the plan's planes and
   one for each verdict, then the carries, and last a row or layer to work in. */
static uint64_t scratch_words(const grid_rule *rule, int32_t width, int32_t height)
{
    const grid_plan *plan = plan_of(rule);
    layout sizes = lay_out(plan, width, height);
    return (uint64_t)(GRID_LINE_WORDS + (1 + plan->weight_planes) * sizes.sheet_words +
                      (plan->planes + plan->orientations) * sizes.plane_words +
                      ((int64_t)plan->most_adders + 1) * GRID_CHUNK_WORDS +
                      sizes.stride * (rule->states > 2 ? grid_max(height, GRID_WEIGHT_PLANES) : GRID_WEIGHT_PLANES));
}

/* Fills `count` words with the cells of a row from `x` on, which is not negative. Past the row they are clear. */
static inline void copy_row(uint64_t *to, int64_t count, const uint64_t *row, int64_t row_words, int64_t x)
{
    int shift = (int)(x % 64);
    int64_t last = row_words - x / 64 - 1, i = 0;
    row += x / 64;
    for (int64_t whole = grid_min(count, last); i < whole; i++)
        to[i] = row[i] >> shift | row[i + 1] << 1 << (63 - shift);
    for (; i < count; i++) to[i] = i == last ? row[i] >> shift : 0;
}

/* Writes each digit of the weights of row `y`'s states, as a row of its own. All the cells of a word that share a state
   are done at once. */
static void weigh_row(const grid_plan *plan, const grid_layers *cells, int64_t y, uint64_t *digits)
{
    size_t stride = cells->live.stride;
    memset(digits, 0, (size_t)plan->weight_planes * stride * sizeof *digits);
    for (size_t i = 0; i < stride; i++) {
        const uint64_t *word = grid_bitmap_row(&cells->live, y) + i;
        for (uint64_t left = UINT64_MAX, alike; left; left &= ~alike) {
            int cell = grid_lowest_bit(left), state = 0;
            alike = left;
            for (int layer = 0; layer < cells->count; layer++) {
                uint64_t bits = word[(size_t)layer * cells->pitch], bit = bits >> cell & 1;
                alike &= bits ^ (bit - 1);
                state += (int)bit << (layer > 0 ? layer - 1 : 0);
            }
            for (int32_t digit = 0; digit < plan->weight_planes; digit++)
                if (plan->state_weights[state] >> digit & 1) digits[(size_t)digit * stride + i] |= alike;
        }
    }
}

/* Copies `source`, the area with its margin, into the sheets. */
static void fill_sheets(const grid_rule *rule, const grid_layers *cells, grid_rect source, layout sizes,
                        uint64_t *sheets, uint64_t *spare)
{
    const grid_plan *plan = plan_of(rule);
    int64_t row_words = (int64_t)cells->live.stride, begin = sizes.clear_rows * sizes.stride;
    int64_t end = begin + source.height * sizes.stride;
    for (int32_t sheet = 0; sheet <= plan->weight_planes; sheet++) {
        memset(sheets + sheet * sizes.sheet_words, 0, (size_t)begin * sizeof *sheets);
        memset(sheets + sheet * sizes.sheet_words + end, 0, (size_t)(sizes.sheet_words - end) * sizeof *sheets);
    }

    const uint64_t *firing = rule->states > 2 ? spare : cells->live.words;
    if (rule->states > 2) grid_find_firing(cells, source.y, source.y + source.height, spare);
    for (int64_t y = 0; y < source.height; y++)
        copy_row(sheets + begin + y * sizes.stride, sizes.stride, firing + (source.y + y) * row_words, row_words,
                 source.x);

    for (int64_t y = 0; plan->weight_planes > 0 && y < source.height; y++) {
        weigh_row(plan, cells, source.y + y, spare);
        for (int32_t digit = 0; digit < plan->weight_planes; digit++)
            copy_row(sheets + (1 + digit) * sizes.sheet_words + begin + y * sizes.stride, sizes.stride,
                     spare + digit * row_words, row_words, source.x);
    }
}

/* `earlier_words` is the size of the band before this one, or 0. */
static void run_stages(const grid_plan *plan, const grid_band *band, ptrdiff_t earlier_words)
{
    const grid_stage *stages = grid_plan_stages(plan);
    const grid_sum_kernels *kernels = GRID_SIMD_PICK(grid_sums);
    for (const grid_stage *stage = stages; stage < stages + plan->stage_count; stage++) {
        if (stage->step_y == 0) {
            kernels->sum(band, stage, grid_plan_taps(plan));
            continue;
        }
        ptrdiff_t back = stage->step_y * band->stride, history = back + (stage->step_x > 0);
        for (int32_t digit = 0; digit < stage->result.planes; digit++) {
            uint64_t *start = grid_band_plane(band, stage->result.first_plane + digit) - history;
            if (earlier_words > 0) memmove(start, start + earlier_words, (size_t)history * sizeof *start);
            if (earlier_words == 0) memset(start, 0, (size_t)history * sizeof *start);
        }
        const grid_sum_kernels *narrow = GRID_SIMD_TABLE(grid_sums, grid_simd_path_within(back - (stage->step_x < 0)));
        narrow->running_sum(band, stage);
    }
}

/* Writes a row of verdicts to the area's part of a row, and clears the rest of the words that it touches. */
static inline void write_row(uint64_t *row, grid_rect area, const uint64_t *verdicts)
{
    int shift = (int)(area.x % 64);
    int64_t words = grid_row_words(shift + area.width);
    row += area.x / 64;
    row[0] = verdicts[0] << shift;
    for (int64_t i = 1; i < words; i++) row[i] = verdicts[i] << shift | verdicts[i - 1] >> 1 >> (63 - shift);
    row[words - 1] &= grid_row_last_mask(shift + area.width);
}

/* Decides the cells of a band, whose first row is `top` in the block. */
static void write_band(const grid_plan *plan, const grid_band *band, const grid_block *block, int64_t top)
{
    const grid_sum_kernels *kernels = GRID_SIMD_PICK(grid_sums);
    for (int32_t i = 0; i < plan->orientations; i++)
        kernels->decide(band, plan, plan->counts[i], grid_band_plane(band, plan->planes + i));
    uint64_t *verdicts = grid_band_plane(band, plan->planes);
    for (int64_t y = top, at = 0; at < band->words; y++, at += band->stride) {
        if (plan->orientations == 2) {
            const uint64_t *flipped = grid_band_plane(band, plan->planes + 1);
            uint64_t parity =
                ((uint64_t)block->corner.x + (uint64_t)block->corner.y + (uint64_t)(block->area.x + y)) % 2;
            uint64_t odd_cells = UINT64_C(0xAAAAAAAAAAAAAAAA) >> parity;
            for (int64_t i = at; i < at + band->stride; i++)
                verdicts[i] = grid_merge_bits(verdicts[i], flipped[i], odd_cells);
        }
        write_row(grid_bitmap_row(&block->next.live, y), block->area, verdicts + at);
    }
}

static void step(const grid_rule *rule, const grid_block *block)
{
    const grid_plan *plan = plan_of(rule);
    grid_rect area = block->area,
              source = {area.x - plan->reach_x, area.y - plan->reach_y, area.width + 2 * (int64_t)plan->reach_x,
                        area.height + 2 * (int64_t)plan->reach_y};
    GRID_ASSERT(area.width > 0 && source.x >= 0 && source.y >= 0);
    layout sizes = lay_out(plan, source.width, source.height);
    uint64_t *sheets = block->scratch + (0 - (uintptr_t)block->scratch) % GRID_LINE_BYTES / sizeof *sheets;
    uint64_t *planes = sheets + (1 + plan->weight_planes) * sizes.sheet_words;
    uint64_t *carries = planes + (plan->planes + plan->orientations) * sizes.plane_words;
    fill_sheets(rule, &block->cells, source, sizes, sheets,
                carries + ((ptrdiff_t)plan->most_adders + 1) * GRID_CHUNK_WORDS);
    memset(carries, 0, GRID_CHUNK_WORDS * sizeof *carries);

    grid_band band = {.banks = {[GRID_BANK_PLANES] = {planes + sizes.history_words, (ptrdiff_t)sizes.plane_words},
                                [GRID_BANK_CARRIES] = {carries, GRID_CHUNK_WORDS}},
                      .stride = (ptrdiff_t)sizes.stride};
    int64_t band_rows = grid_max(BAND_WORDS / sizes.stride, 1);
    for (int64_t y = -sizes.warm_up_rows, rows; y < area.height; y += rows) {
        rows = grid_min(band_rows, y < 0 ? -y : area.height - y);
        uint64_t *first_row = sheets + (sizes.clear_rows + plan->reach_y + y) * sizes.stride;
        band.firing = first_row;
        for (int32_t digit = 0; digit < GRID_WEIGHT_PLANES; digit++) {
            band.banks[digit].words = first_row + (digit < plan->weight_planes ? 1 + digit : 0) * sizes.sheet_words;
            band.banks[digit].pitch = band.stride;
        }
        ptrdiff_t earlier_words = band.words;
        band.words = (ptrdiff_t)(rows * sizes.stride);
        run_stages(plan, &band, earlier_words);
        if (y >= 0) write_band(plan, &band, block, area.y + y);
    }
    if (rule->states > 2) grid_age_cells(rule->states, &block->cells, area.y, area.y + area.height, &block->next);
}

static uint64_t work(const grid_rule *rule)
{
    enum { COPYING_WORK = 150, OPERATION_WORK = 2 };
    return COPYING_WORK + OPERATION_WORK * plan_of(rule)->operations;
}

const grid_family GRID_LARGER_FAMILY = {.step = step, .scratch_words = scratch_words, .work = work};

bool grid_rule_has_triangles(const grid_rule *rule)
{
    return rule && rule->family == &GRID_LARGER_FAMILY && plan_of(rule)->orientations == 2;
}
