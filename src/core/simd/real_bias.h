/* Converting between double and int32_t, and checking the range, with one addition.

   Add REAL_BIAS to a whole number. The sum's top 32 bits are 0x43300000 exactly if the number fits in int32_t, and
   its bottom 32 bits are then the number with its sign bit flipped. So bottom bits of 0 stand for INT32_MIN. */
#ifndef GRID_CORE_SIMD_REAL_BIAS_H
#define GRID_CORE_SIMD_REAL_BIAS_H

#include <stdint.h>

#define REAL_BIAS (0x1p52 + 0x1p31)
#define REAL_BIAS_TOPS UINT64_C(0x4330000043300000)  /* the top bits, for both of a pair */
#define REAL_BIAS_SIGNS UINT64_C(0x8000000080000000) /* the sign bit, for both of a pair */

#endif
