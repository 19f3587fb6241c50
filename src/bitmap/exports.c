/* Compiles bitmap.h's inline functions as exported ones, for other languages. */
#define GRID_INLINE GRID_API
#include <grid/bitmap.h>
