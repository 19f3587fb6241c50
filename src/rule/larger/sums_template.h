/* The three kernels of Larger than Life, which plan.h explains. Sums and verdicts take four vectors at a time, so that
   reading the plan costs little beside the work. */
#include "core/simd/adders.h"
#include "rule/larger/plan.h"

enum { CHUNK_VECTORS = 4, CHUNK_WORDS = CHUNK_VECTORS * VEC_LANES };
_Static_assert((int)CHUNK_WORDS <= (int)GRID_CHUNK_WORDS, "the planes have room for a chunk past their end");

#define FOR_EACH_VECTOR(v) VEC_UNROLL for (ptrdiff_t v = 0; (v) < CHUNK_VECTORS; (v)++)

typedef struct chunk {
    vec vectors[CHUNK_VECTORS];
} chunk;

/* The bits from bit `shift` of `words` on, for a shift from 1 to 63. */
VEC_INLINE vec load_shifted(const uint64_t *words, int shift)
{
    return vec_or(vec_shift_right(vec_load(words), shift), vec_shift_left(vec_load(words + 1), 64 - shift));
}

VEC_INLINE chunk load_chunk(const uint64_t *words, int shift)
{
    chunk bits;
    if (shift) {
        FOR_EACH_VECTOR (v) bits.vectors[v] = load_shifted(words + v * VEC_LANES, shift);
    } else {
        FOR_EACH_VECTOR (v) bits.vectors[v] = vec_load(words + v * VEC_LANES);
    }
    return bits;
}

VEC_INLINE chunk fill_chunk(uint64_t word)
{
    chunk bits;
    FOR_EACH_VECTOR (v) bits.vectors[v] = vec_splat(word);
    return bits;
}

VEC_INLINE chunk read_tap(const grid_band *band, const grid_tap *tap, ptrdiff_t at)
{
    const uint64_t *row = band->banks[tap->bank].words + tap->row * band->banks[tap->bank].pitch;
    chunk bits = load_chunk(tap->bank == GRID_BANK_CARRIES ? row : row + at + tap->word, tap->shift);
    FOR_EACH_VECTOR (v) bits.vectors[v] = vec_xor(bits.vectors[v], vec_splat(tap->inversion));
    return bits;
}

/* Returns one digit of the sum of three bits, and stores the carry. */
VEC_INLINE chunk add_chunks(chunk total, chunk first, chunk second, uint64_t *carry)
{
    FOR_EACH_VECTOR (v) {
        vec_sum added = full_add(total.vectors[v], first.vectors[v], second.vectors[v]);
        total.vectors[v] = added.low;
        vec_store(carry + v * VEC_LANES, added.high);
    }
    return total;
}

VEC_FUNCTION void sum(const grid_band *band, const grid_stage *stage, const grid_tap *taps)
{
    const ptrdiff_t pitch = GRID_CHUNK_WORDS;
    uint64_t *carries = band->banks[GRID_BANK_CARRIES].words;
    for (ptrdiff_t at = 0; at < band->words; at += CHUNK_WORDS) {
        const grid_tap *tap = taps + stage->first_tap;
        for (int32_t digit = 0; digit < stage->result.planes; digit++) {
            chunk total = read_tap(band, tap++, at);
            uint64_t *carry = carries + pitch;
            const uint64_t *pair = carries + 2 * pitch;
            for (int32_t left = stage->digits[digit].carry_adders; left > 0; left--, pair += 2 * pitch, carry += pitch)
                total = add_chunks(total, load_chunk(pair, 0), load_chunk(pair + pitch, 0), carry);
            for (int32_t left = stage->digits[digit].tap_adders; left > 0; left--, tap += 2, carry += pitch)
                total = add_chunks(total, read_tap(band, tap, at), read_tap(band, tap + 1, at), carry);
            uint64_t *result = grid_band_plane(band, stage->result.first_plane + digit) + at;
            FOR_EACH_VECTOR (v) vec_store(result + v * VEC_LANES, total.vectors[v]);
        }
    }
}

/* The earlier result is `back` words before, less `shift` bits. The input's sign stands for its missing digits. */
VEC_INLINE void add_to_earlier(const grid_band *band, const grid_stage *stage, ptrdiff_t back, int shift)
{
    const ptrdiff_t pitch = band->banks[GRID_BANK_PLANES].pitch, words = band->words;
    const int32_t planes = stage->result.planes, input_planes = stage->input.planes;
    const uint64_t *inputs = grid_band_plane(band, stage->input.first_plane);
    uint64_t *results = grid_band_plane(band, stage->result.first_plane);
    for (ptrdiff_t at = 0; at < words; at += VEC_LANES) {
        vec carry = vec_splat(0), input = carry;
        for (int32_t digit = 0; digit < planes; digit++) {
            uint64_t *result = results + digit * pitch + at;
            if (digit < input_planes) input = vec_load(inputs + digit * pitch + at);
            vec_sum added =
                full_add(shift ? load_shifted(result - back, shift) : vec_load(result - back), input, carry);
            vec_store(result, added.low);
            carry = added.high;
        }
    }
}

VEC_FUNCTION void running_sum(const grid_band *band, const grid_stage *stage)
{
    ptrdiff_t back = stage->step_y * band->stride;
    if (stage->step_x == 0) {
        add_to_earlier(band, stage, back, 0);
    } else {
        add_to_earlier(band, stage, back + (stage->step_x > 0), stage->step_x > 0 ? 63 : 1);
    }
}

/* The cells whose count has reached an odd number of the bounds. Each digit of a comparison, from the lowest up, either
   settles it or leaves it to the digits below. */
VEC_INLINE chunk find_listed(const uint64_t *count, ptrdiff_t pitch, int32_t planes, const uint32_t *bounds,
                             int32_t length)
{
    chunk listed = fill_chunk(0);
    for (int32_t i = 0; i < length; i++) {
        chunk reached = fill_chunk(UINT64_MAX);
        for (int32_t digit = bounds[i] ? grid_lowest_bit(bounds[i]) : planes; digit < planes; digit++) {
            chunk bits = load_chunk(count + digit * pitch, 0);
            if (bounds[i] >> digit & 1) {
                FOR_EACH_VECTOR (v) reached.vectors[v] = vec_and(reached.vectors[v], bits.vectors[v]);
            } else {
                FOR_EACH_VECTOR (v) reached.vectors[v] = vec_or(reached.vectors[v], bits.vectors[v]);
            }
        }
        FOR_EACH_VECTOR (v) listed.vectors[v] = vec_xor(listed.vectors[v], reached.vectors[v]);
    }
    return listed;
}

VEC_FUNCTION void decide(const grid_band *band, const grid_plan *plan, grid_number count, uint64_t *verdict)
{
    const uint32_t *births = grid_plan_bounds(plan), *survivals = births + plan->birth_bounds;
    const ptrdiff_t pitch = band->banks[GRID_BANK_PLANES].pitch;
    for (ptrdiff_t at = 0; at < band->words; at += CHUNK_WORDS) {
        const uint64_t *digits = grid_band_plane(band, count.first_plane) + at;
        chunk born = find_listed(digits, pitch, count.planes, births, plan->birth_bounds);
        chunk kept = find_listed(digits, pitch, count.planes, survivals, plan->survival_bounds);
        chunk firing = load_chunk(band->firing + at + plan->reach_x / 64, plan->reach_x % 64);
        FOR_EACH_VECTOR (v)
            vec_store(verdict + at + v * VEC_LANES, vec_or(vec_and_not(born.vectors[v], firing.vectors[v]),
                                                           vec_and(kept.vectors[v], firing.vectors[v])));
    }
}

const grid_sum_kernels VEC_NAME(grid_sums) = {sum, running_sum, decide};
