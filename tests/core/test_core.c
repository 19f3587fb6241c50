#include "support/test.h"

static void the_library_has_the_version_of_its_headers(void **state)
{
    (void)state;
    assert_int_equal(grid_version(), GRID_VERSION_MAJOR * 10000 + GRID_VERSION_MINOR * 100 + GRID_VERSION_PATCH);
}

static void each_status_has_its_own_text(void **state)
{
    (void)state;
    for (int a = GRID_OK; a <= GRID_ERR_IO + 1; a++)
        for (int b = GRID_OK; b < a; b++)
            assert_string_not_equal(grid_status_text((grid_status)a), grid_status_text((grid_status)b));
    assert_string_equal(grid_status_text(GRID_STATUS_FORCE_32), "unknown status");
}

static void the_default_path_is_the_widest_that_the_cpu_has(void **state)
{
    (void)state;
    if (getenv("GRID_SIMD")) skip();
#if defined(GRID_EMULATE_AVX512)
    const char *expected = "avx512";
#elif defined(__x86_64__)
    const char *expected = __builtin_cpu_supports("avx2") ? "avx2" : "sse2";
    if (__builtin_cpu_supports("avx512f")) expected = "avx512";
#elif defined(__aarch64__)
    const char *expected = "neon";
#else
    const char *expected = "portable";
#endif
    assert_string_equal(grid_simd_name(), expected);
}

TEST_MAIN(cmocka_unit_test(the_library_has_the_version_of_its_headers), cmocka_unit_test(each_status_has_its_own_text),
          cmocka_unit_test(the_default_path_is_the_widest_that_the_cpu_has))
