/* Which vector paths this build has, and which one runs.

   A template is a header written on the operations of vector_portable.h. CMake compiles it once per path, and each
   copy defines one table of functions, `const TYPE VEC_NAME(table)`. GRID_SIMD_DECLARE() declares them all, and
   GRID_SIMD_PICK() gives the one to call. */
#ifndef GRID_CORE_SIMD_H
#define GRID_CORE_SIMD_H

#include "core/bits.h"

#include <grid/core.h>

typedef enum grid_simd {
    GRID_SIMD_PORTABLE,
    GRID_SIMD_SSE2,
    GRID_SIMD_AVX2,
    GRID_SIMD_AVX512,
    GRID_SIMD_NEON,
    GRID_SIMD_SIMD128
} grid_simd;

grid_simd grid_simd_path(void);

/* The same, or a narrower path if that one's vectors have more than `words` words. */
grid_simd grid_simd_path_within(int64_t words);

#define GRID_SIMD_PICK(table) GRID_SIMD_TABLE(table, grid_simd_path())

#define GRID_SIMD_DECLARE(type, table) \
    extern const type table##_portable, table##_sse2, table##_avx2, table##_avx512, table##_neon, table##_simd128

/* On Windows, gcc spills AVX registers by aligned moves to a stack that it does not align (GCC bug 54412), unless the
   build has the assembler rewrite those moves. And until version 19, clang-cl hides the AVX intrinsics. */
#if (defined(_WIN32) || defined(__CYGWIN__)) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(GRID_UNALIGNED_VECTOR_MOVES)
#define GRID_COMPILER_LACKS_AVX
#elif defined(_MSC_VER) && defined(__clang__) && __clang_major__ < 19
#define GRID_COMPILER_LACKS_AVX
#endif

#define GRID_HAS_PORTABLE
#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)
#define GRID_HAS_SSE2
#ifdef GRID_COMPILER_LACKS_AVX
#define GRID_SIMD_TABLE(table, path) ((path) == GRID_SIMD_SSE2 ? &table##_sse2 : &table##_portable)
#else
#define GRID_HAS_AVX2
#define GRID_HAS_AVX512
#define GRID_SIMD_TABLE(table, path) \
    ((const void *const[]){&table##_portable, &table##_sse2, &table##_avx2, &table##_avx512}[path])
#endif
#elif (defined(__aarch64__) || defined(_M_ARM64)) && !defined(__ARM_BIG_ENDIAN)
#define GRID_HAS_NEON
#define GRID_SIMD_TABLE(table, path) ((path) == GRID_SIMD_NEON ? &table##_neon : &table##_portable)
#elif defined(__wasm_simd128__)
#define GRID_HAS_SIMD128
#define GRID_SIMD_TABLE(table, path) ((path) == GRID_SIMD_SIMD128 ? &table##_simd128 : &table##_portable)
#else
#define GRID_SIMD_TABLE(table, path) ((void)(path), &table##_portable)
#endif

/* In a template, VEC_INLINE marks a piece of a loop and VEC_FUNCTION a function that stays whole. */
#if defined(__GNUC__) || defined(__clang__)
#define GRID_TARGET(features) __attribute__((target(features)))
#define VEC_INLINE GRID_ALWAYS_INLINE __attribute__((unused)) VEC_TARGET
#define VEC_FUNCTION static __attribute__((noinline)) VEC_TARGET
#define VEC_UNROLL _Pragma("GCC unroll 16")
#elif defined(_MSC_VER)
#define GRID_TARGET(features)
#define VEC_INLINE static __forceinline
#define VEC_FUNCTION static __declspec(noinline)
#define VEC_UNROLL
#else
#define GRID_TARGET(features)
#define VEC_INLINE static inline
#define VEC_FUNCTION static
#define VEC_UNROLL
#endif

#endif
