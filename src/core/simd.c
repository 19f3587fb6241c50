/* Finding the vector paths that this CPU has, and picking one. */
#include "core/simd.h"

#include <stdlib.h>
#include <string.h>

/* `detected` is the path plus 1, or 0 before the first call. */
#if defined(_MSC_VER) && !defined(__clang__)
#define USE_MSVC_INTRINSICS
#include <intrin.h>
static int detected;
#define LOAD_DETECTED() __iso_volatile_load32(&detected)
#define STORE_DETECTED(value) __iso_volatile_store32(&detected, value)
#else
#include <stdatomic.h>
static atomic_int detected;
#define LOAD_DETECTED() atomic_load_explicit(&detected, memory_order_relaxed)
#define STORE_DETECTED(value) atomic_store_explicit(&detected, value, memory_order_relaxed)
#endif

static const char *const PATH_NAMES[] = {"portable", "sse2", "avx2", "avx512", "neon", "simd128"};

#if defined(GRID_HAS_AVX2)

#ifndef USE_MSVC_INTRINSICS
#include <cpuid.h>
#endif

typedef struct cpu_leaf {
    unsigned a, b, c, d;
} cpu_leaf;

static cpu_leaf ask_cpu(unsigned leaf)
{
#ifdef USE_MSVC_INTRINSICS
    int words[4];
    __cpuidex(words, (int)leaf, 0);
    return (cpu_leaf){(unsigned)words[0], (unsigned)words[1], (unsigned)words[2], (unsigned)words[3]};
#else
    cpu_leaf answer;
    __cpuid_count(leaf, 0, answer.a, answer.b, answer.c, answer.d);
    return answer;
#endif
}

/* Which registers the operating system saves. A wide register is no use unless it is among them. */
static unsigned saved_registers(void)
{
#ifdef USE_MSVC_INTRINSICS
    return (unsigned)_xgetbv(0);
#else
    unsigned low = 0, high = 0;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
#endif
}

/* Bit n is set if path n can run here. */
static unsigned usable_paths(void)
{
    /* A compiler that is told of AVX2 takes these for granted: SSE3, SSSE3, SSE4.1, SSE4.2, POPCNT, XGETBV and AVX.
       Every real CPU with AVX2 has them, but a virtual machine may hide any one. */
    enum { BELOW_AVX2 = 1 << 0 | 1 << 9 | 1 << 19 | 1 << 20 | 1 << 23 | 1 << 27 | 1 << 28 };
    enum { HAS_AVX2 = 1 << 5, HAS_AVX512F = 1 << 16, SAVES_YMM = 0x06, SAVES_ZMM = 0xE6 };
    unsigned paths = 1U << GRID_SIMD_PORTABLE | 1U << GRID_SIMD_SSE2;
    if (ask_cpu(0).a < 7 || (ask_cpu(1).c & BELOW_AVX2) != BELOW_AVX2) return paths;
    unsigned features = ask_cpu(7).b, saved = saved_registers();
    /* A path falls back on the narrower ones, so it needs them too. */
    if (!(features & HAS_AVX2) || (saved & SAVES_YMM) != SAVES_YMM) return paths;
    paths |= 1U << GRID_SIMD_AVX2;
#ifdef GRID_EMULATE_AVX512
    paths |= 1U << GRID_SIMD_AVX512;
#endif
    if ((features & HAS_AVX512F) && (saved & SAVES_ZMM) == SAVES_ZMM) paths |= 1U << GRID_SIMD_AVX512;
    return paths;
}

#else

static unsigned usable_paths(void)
{
#if defined(GRID_HAS_SSE2)
    return 1U << GRID_SIMD_PORTABLE | 1U << GRID_SIMD_SSE2;
#elif defined(GRID_HAS_NEON)
    return 1U << GRID_SIMD_PORTABLE | 1U << GRID_SIMD_NEON;
#elif defined(GRID_HAS_SIMD128)
    return 1U << GRID_SIMD_PORTABLE | 1U << GRID_SIMD_SIMD128;
#else
    return 1U << GRID_SIMD_PORTABLE;
#endif
}

#endif

static int choose_path(void)
{
    const char *forced = getenv("GRID_SIMD");
    unsigned usable = usable_paths();
    int widest = GRID_SIMD_PORTABLE;
    for (int path = 0; path < (int)(sizeof PATH_NAMES / sizeof *PATH_NAMES); path++) {
        if (!(usable >> path & 1)) continue;
        if (forced && strcmp(forced, PATH_NAMES[path]) == 0) return path;
        widest = path;
    }
    return widest;
}

grid_simd grid_simd_path(void)
{
    int path = LOAD_DETECTED() - 1;
    if (path < 0) {
        path = choose_path();
        STORE_DETECTED(path + 1);
    }
    return (grid_simd)path;
}

grid_simd grid_simd_path_within(int64_t words)
{
    grid_simd path = grid_simd_path();
    if (path == GRID_SIMD_AVX512 && words < 8) path = GRID_SIMD_AVX2;
    if (path == GRID_SIMD_AVX2 && words < 4) path = GRID_SIMD_SSE2;
    return words < 2 ? GRID_SIMD_PORTABLE : path;
}

const char *grid_simd_name(void)
{
    return PATH_NAMES[grid_simd_path()];
}
