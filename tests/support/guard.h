/* Memory that touches a forbidden page, so that a read or write just past it ends the test. */
#ifndef GRID_TEST_GUARD_H
#define GRID_TEST_GUARD_H

#include "support/random.h"

#include <grid/bitmap.h>

/* The end of the block that touches the page. Test both, as a block can seldom touch two. */
typedef enum test_guard_side { TEST_GUARD_AFTER, TEST_GUARD_BEFORE } test_guard_side;

/* Returns `size` zero bytes; `size` may be 0. With the guard after it, a block is only as aligned as its size. */
void *test_guarded_create(size_t size, test_guard_side side);

void test_guarded_destroy(void *block, size_t size);

/* Returns a guarded bitmap with `gap` spare words between rows, and none after the last row.
   Every bit is random: the cells, the bits past the width and the gaps. */
grid_bitmap test_bitmap_create(int32_t width, int32_t height, size_t gap, test_guard_side side, test_random *random);

/* Returns a guarded copy of every bit, to show later what a call left alone. */
grid_bitmap test_bitmap_clone(const grid_bitmap *bitmap);

void test_bitmap_destroy(grid_bitmap *bitmap);

/* Fails the test, naming the first cell that differs, unless the two have the same size and cells. */
void assert_same_cells(const grid_bitmap *actual, const grid_bitmap *expected);

/* Fails the test unless the bits past the width and in the gaps are those of an earlier clone. */
void assert_same_padding(const grid_bitmap *actual, const grid_bitmap *clone);

#endif
