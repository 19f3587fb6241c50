/* Aging on vectors. The layers above the first hold a cell's state less 1, which is its age, so aging adds 1 to them.

   The last vector may overlap the one before it. Layer 0 of `next` is both read and written, so the last vector's
   verdict is read before anything is written. */
#ifndef GRID_RULE_AGING_TEMPLATE_H
#define GRID_RULE_AGING_TEMPLATE_H

#include "rule/aging_kernels.h"

/* Calls `kernel(layers, ...)`, with the count as a constant for rules of up to nine states. */
#define WITH_CONSTANT_LAYERS(layers, kernel, ...)    \
    do {                                             \
        switch (layers) {                            \
        case 2: kernel(2, __VA_ARGS__); break;       \
        case 3: kernel(3, __VA_ARGS__); break;       \
        case 4: kernel(4, __VA_ARGS__); break;       \
        default: kernel(layers, __VA_ARGS__); break; \
        }                                            \
    } while (0)

VEC_INLINE vec aged_cells(int layers, const uint64_t *words, size_t pitch)
{
    vec aged = vec_load(words + pitch);
    for (int i = 2; i < layers; i++) aged = vec_or(aged, vec_load(words + (size_t)i * pitch));
    return aged;
}

VEC_INLINE void find_firing_in(int layers, const uint64_t *words, size_t pitch, size_t first, size_t last,
                               uint64_t *firing)
{
    for (size_t i = first; i < last; i += VEC_LANES)
        vec_store(firing + i, vec_and_not(vec_load(words + i), aged_cells(layers, words + i, pitch)));
    vec_store(firing + last, vec_and_not(vec_load(words + last), aged_cells(layers, words + last, pitch)));
}

VEC_FUNCTION void find_firing(const grid_layers *cells, size_t first, size_t end, uint64_t *firing)
{
    WITH_CONSTANT_LAYERS(cells->count, find_firing_in, cells->live.words, cells->pitch, first, end - VEC_LANES, firing);
}

/* No age is above the last, so a cell has the last age if it has all of that age's digits. `zeros` has all ones for
   each layer where the last age has a 0. */
VEC_INLINE void age_vector(int layers, const vec *zeros, const uint64_t *from, size_t pitch, vec verdict, uint64_t *to)
{
    vec fires = vec_and_not(verdict, aged_cells(layers, from, pitch));
    vec expires = vec_load(from + (size_t)(layers - 1) * pitch);
    for (int i = 1; i < layers - 1; i++)
        expires = vec_and(expires, vec_or(vec_load(from + (size_t)i * pitch), zeros[i]));
    vec ages = vec_and_not(vec_load(from), vec_or(fires, expires)), carry = ages;
    vec_store(to, vec_or(fires, ages));
    for (int i = 1; i < layers; i++) {
        vec digit = vec_and(vec_load(from + (size_t)i * pitch), ages);
        vec_store(to + (size_t)i * pitch, vec_xor(digit, carry));
        carry = vec_and(carry, digit);
    }
}

VEC_INLINE void age_in(int layers, int states, const uint64_t *from, size_t pitch, size_t first, size_t last,
                       uint64_t *to)
{
    vec zeros[GRID_MOST_LAYERS], last_verdict = vec_load(to + last);
    for (int i = 1; i < layers; i++) zeros[i] = vec_splat(grid_state_in_layer(states - 1, i) ? 0 : UINT64_MAX);
    for (size_t i = first; i < last; i += VEC_LANES)
        age_vector(layers, zeros, from + i, pitch, vec_load(to + i), to + i);
    age_vector(layers, zeros, from + last, pitch, last_verdict, to + last);
}

VEC_FUNCTION void age(int states, const grid_layers *cells, size_t first, size_t end, const grid_layers *next)
{
    WITH_CONSTANT_LAYERS(cells->count, age_in, states, cells->live.words, cells->pitch, first, end - VEC_LANES,
                         next->live.words);
}

const grid_aging_kernels VEC_NAME(grid_aging_kernels) = {find_firing, age};

#endif
