/* Cutting a run of words into bands, one for each vector lane, and joining the bands again.

   With bands `height` words long, lane n of vector y holds word n * height + y. If each word is a row of cells, the
   rows above and below a vector are then whole vectors too. Every engine's kernels use this layout.

   The change is a transposition. It is made a square at a time, where a square is VEC_LANES vectors. */
#ifndef GRID_LIFE_WINDOW_BANDS_TEMPLATE_H
#define GRID_LIFE_WINDOW_BANDS_TEMPLATE_H

/* A square's vectors are `step` words apart in memory. */
VEC_INLINE void load_square(vec square[VEC_LANES], const uint64_t *words, int step)
{
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) square[i] = vec_load(words + i * step);
}

VEC_INLINE void store_square(uint64_t *words, int step, const vec square[VEC_LANES])
{
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) vec_store(words + i * step, square[i]);
}

/* Fills the square of `bands` that starts at vector `y` from `words`, or the reverse if `to_words` is set. */
VEC_INLINE void transpose_square(uint64_t *words, uint64_t *bands, int height, int y, bool to_words)
{
    vec square[VEC_LANES];
    load_square(square, to_words ? bands + y * VEC_LANES : words + y, to_words ? VEC_LANES : height);
    vec_transpose(square);
    store_square(to_words ? words + y : bands + y * VEC_LANES, to_words ? height : VEC_LANES, square);
}

#endif
