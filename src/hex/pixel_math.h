/* Rounding, picking and centers, on the operations of whichever core/real_*.h was included first.

   Every step is one binary64 operation, in the order written, so another language can get the same bits:

       lane  = (across - origin_across) / pitch          frame.h defines these names
       place = (along - origin_along) / width - lane * 0.5
       q, r  = place, lane if pointy, or lane, place if flat;  s = -(q + r)
       Q     = floor(q + 0.5), and its error is |Q - q|; the same for R and S

   If Q + R + S is not 0, one of them must give way. Hexes of side ratio k are the cells of the nearest center when
   squared differences weigh k for the lane and 1 - k for the other two, so the contest is between

       lane's claim   = lane's error * k
       others' claim  = max(place's error, s's error) * (1 - k) + (k - 0.5)

   The larger claim gives way, and of the two others, the one with the larger error. In any tie, s gives way before
   r, and r before q. For k = 0.5 the scaling is exact, and this is the usual cube rounding. */
#ifndef GRID_HEX_PIXEL_MATH_H
#define GRID_HEX_PIXEL_MATH_H

#include "hex/frame.h"

VEC_INLINE real_pair swap_if(bool swap, real_pair v)
{
    return swap ? (real_pair){v.second, v.first} : v;
}

VEC_INLINE real error_of(real rounded, real exact)
{
    return real_abs(real_subtract(rounded, exact));
}

/* Rounds a fractional (q, r) to the hex that holds it. A coordinate that is huge or NaN stays so. */
VEC_INLINE real_pair round_axial(real_pair axial, double side_ratio, bool flat)
{
    real half = real_splat(0.5), minus_s = real_add(axial.first, axial.second);
    real q = real_floor(real_add(axial.first, half)), q_error = error_of(q, axial.first);
    real r = real_floor(real_add(axial.second, half)), r_error = error_of(r, axial.second);
    real s = real_floor(real_subtract(half, minus_s)), s_error = real_abs(real_add(s, minus_s));

    real lane_error = flat ? q_error : r_error, place_error = flat ? r_error : q_error;
    real lane_claim = real_multiply(lane_error, real_splat(side_ratio));
    real others_claim = real_add(real_multiply(real_max(place_error, s_error), real_splat(1 - side_ratio)),
                                 real_splat(side_ratio - 0.5));
    real_mask lane_leads = real_greater(lane_claim, others_claim), place_leads_s = real_greater(place_error, s_error);
    real_mask q_gives = flat ? lane_leads : real_mask_and(place_leads_s, real_greater(others_claim, lane_claim));
    real_mask r_gives = real_mask_and_not(place_leads_s, q_gives);
    if (!flat) r_gives = real_mask_or(r_gives, lane_leads);

    real excess = real_add(real_add(q, r), s);
    return (real_pair){real_subtract(q, real_keep(q_gives, excess)), real_subtract(r, real_keep(r_gives, excess))};
}

/* From (x, y) to fractional (q, r). `flat` repeats the frame's, so that a loop can make it a constant. */
VEC_INLINE real_pair axial_of(const hex_frame *frame, bool flat, real_pair point)
{
    real_pair turned = swap_if(flat, point);
    real along = real_divide(real_subtract(turned.first, real_splat(frame->origin_along)), real_splat(frame->width));
    real lane = real_divide(real_subtract(turned.second, real_splat(frame->origin_across)), real_splat(frame->pitch));
    return swap_if(flat, (real_pair){real_subtract(along, real_multiply(lane, real_splat(0.5))), lane});
}

/* Converts VEC_LANES points. */
VEC_INLINE void pick_hexes(const hex_frame *frame, bool flat, const grid_point *points, grid_hex *out)
{
    real_store_int_pairs(out, round_axial(axial_of(frame, flat, real_load_pairs(points)), frame->side_ratio, flat));
}

/* From fractional (q, r) to (x, y). */
VEC_INLINE real_pair point_of(const hex_frame *frame, bool flat, real_pair axial)
{
    real_pair turned = swap_if(flat, axial);
    real widths = real_add(turned.first, real_multiply(turned.second, real_splat(0.5)));
    real along = real_add(real_splat(frame->origin_along), real_multiply(widths, real_splat(frame->width)));
    real across = real_add(real_splat(frame->origin_across), real_multiply(turned.second, real_splat(frame->pitch)));
    return swap_if(flat, (real_pair){along, across});
}

/* Converts VEC_LANES hexes. */
VEC_INLINE void find_centers(const hex_frame *frame, bool flat, const grid_hex *hexes, grid_point *out)
{
    real_store_pairs(out, point_of(frame, flat, real_load_int_pairs(hexes)));
}

#endif
