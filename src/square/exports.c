/* Compiles square.h's inline functions as exported ones, for other languages. */
#include <grid/bitmap.h> /* first, as its own module exports its inline functions */

#undef GRID_INLINE
#define GRID_INLINE GRID_API
#include <grid/square.h>
