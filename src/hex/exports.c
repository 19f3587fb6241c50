/* Compiles hex.h's inline functions as exported ones, for other languages. */
#define GRID_INLINE GRID_API
#include <grid/hex.h>
