/* What every test program includes: CMocka, and the main function. */
#ifndef GRID_TEST_H
#define GRID_TEST_H

#include <grid/core.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h> /* needs the standard headers first */

#define TEST_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define assert_ok(status) assert_int_equal(status, GRID_OK)

/* A failed assertion does not return, which the static analyzer cannot see from CMocka's header. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef assert_ok
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ok(status) assert_true((status) == GRID_OK)
#define fail() abort()
#endif

/* Whether GRID_SIMD names a path that is not the one in use. CTest reads the message as a skip. */
static inline bool test_lacks_forced_simd(void)
{
    const char *forced = getenv("GRID_SIMD");
    if (!forced || !*forced || strcmp(forced, grid_simd_name()) == 0) return false;
    printf("GRID_SIMD=%s: no such vector path here\n", forced);
    return true;
}

/* The checks that run under qemu-user or SIMDe say so. A long test that does not depend on the CPU
   skips itself there. */
static inline bool test_is_emulated(void)
{
    return getenv("GRID_TEST_EMULATED") != NULL;
}

/* Defines main(): TEST_MAIN(cmocka_unit_test(a), cmocka_unit_test(b)). An argument, with * and ?, picks tests. */
#define TEST_MAIN(...)                                                                  \
    int main(int argc, char **argv)                                                     \
    {                                                                                   \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                \
        if (test_lacks_forced_simd()) return EXIT_FAILURE;                              \
        if (argc > 1) cmocka_set_test_filter(argv[1]);                                  \
        return cmocka_run_group_tests(tests, NULL, NULL) ? EXIT_FAILURE : EXIT_SUCCESS; \
    }

#endif
