/* Invariants that test builds check. The CMake option GRID_ASSERTS turns them on. */
#ifndef GRID_CORE_ASSERT_H
#define GRID_CORE_ASSERT_H

#if !GRID_ASSERTS
/* The condition is still compiled, so it cannot go stale, but it never runs. */
#define GRID_ASSERT(condition) ((void)sizeof(!(condition)))
#elif defined(__GNUC__)
/* A trap needs nothing from the C library, so a test build links what a release does. A debugger shows the line. */
#define GRID_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#include <stdlib.h>
#define GRID_ASSERT(condition) ((condition) ? (void)0 : abort())
#endif

#endif
