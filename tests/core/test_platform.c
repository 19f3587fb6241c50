/* What a platform's word size or floating point could change, and must not. */
#include "support/allocator.h"
#include "support/test.h"

#include <grid/grid.h>

static uint64_t fold_bits(uint64_t hash, double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash * 1000003 + bits;
}

/* The hash is from the formula in src/hex/frame.h, run in Python's binary64. A fused or 80-bit step changes it. */
static void hex_centers_are_the_same_bits_everywhere(void **state)
{
    (void)state;
    uint64_t hash = 0;
    for (int flat = 0; flat < 2; flat++) {
        grid_hex_layout layout = grid_hex_layout_make(flat ? GRID_HEX_FLAT : GRID_HEX_POINTY, (grid_point){10.1, 7.3},
                                                      (grid_point){0.7, -123.456});
        for (int32_t i = -20000; i <= 20000; i++) {
            grid_point center = grid_hex_to_pixel(&layout, (grid_hex){i * i, i * 997});
            hash = fold_bits(fold_bits(hash, center.x), center.y);
        }
    }
    assert_int_equal(hash, 0xDB475E76C66F8D81U);
}

/* Two generations take 4 GiB and a little. Cut to 32 bits, that would fit under the cap. */
static void a_size_past_32_bits_does_not_wrap(void **state)
{
    (void)state;
    test_heap heap = {.max_bytes = 1 << 26};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = NULL;
    assert_int_equal(grid_life_create(64, 1 << 28, GRID_EDGES_TORUS, &allocator, &life), GRID_ERR_MEMORY);
    assert_null(life);
    assert_no_leak(&heap);
}

TEST_MAIN(cmocka_unit_test(hex_centers_are_the_same_bits_everywhere),
          cmocka_unit_test(a_size_past_32_bits_does_not_wrap))
