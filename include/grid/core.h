/**
 * @file
 * What every module shares: status codes, errors, allocators, callbacks and the version.
 *
 * These rules hold for every call, unless its comment says otherwise:
 * - **Arguments** go in this order: the object, inputs, outputs, and last a `grid_error *`, which may be NULL. Any
 *   other pointer must be valid. No other value gives undefined behavior.
 * - **Failure** is a grid_status. It leaves the object as it was, and a call that makes an object stores NULL. A call
 *   takes a grid_error where the status alone cannot name the cause.
 * - **Ownership** does not pass. A pointer is used only during the call, and a pointer that is returned belongs to the
 *   library. A call that takes a grid_allocator makes an object, which the caller frees with its `_destroy`.
 * - **Threads** may share an object through const pointers. Any other call needs its object to itself. Objects share
 *   nothing, so calls on different ones may run at the same time, and callbacks run on the caller's thread.
 * - **Lists** go in the caller's buffer: a call stores the first `capacity` items in `out`, which may be NULL when
 *   `capacity` is 0, and returns the full count, as snprintf does.
 * - **Cost** is constant, and only a call that can return GRID_ERR_MEMORY allocates. Where a comment says that a figure
 *   or a method holds "at present", it is a guide and not a promise, and a later release may differ.
 */
#ifndef GRID_CORE_H
#define GRID_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GRID_VERSION_MAJOR 1 /**< Changes only if compatibility breaks. */
#define GRID_VERSION_MINOR 1 /**< Changes when features are added. */
#define GRID_VERSION_PATCH 0 /**< Changes when faults are fixed. */
/** The version of these headers, in the form that grid_version() returns. */
#define GRID_VERSION (GRID_VERSION_MAJOR * 10000 + GRID_VERSION_MINOR * 100 + GRID_VERSION_PATCH)

/** @cond INTERNAL */
#if defined(GRID_STATIC)
#define GRID_API
#elif defined(_WIN32) && defined(GRID_BUILDING)
#define GRID_API __declspec(dllexport)
#elif defined(_WIN32)
#define GRID_API __declspec(dllimport)
#elif defined(__GNUC__)
#define GRID_API __attribute__((visibility("default")))
#else
#define GRID_API
#endif

/* One library file redefines this, to export each inline function under its own name. */
#ifndef GRID_INLINE
#define GRID_INLINE static inline
#endif
/** @endcond */

#ifdef __cplusplus
extern "C" {
#endif

/** The result of a call that can fail. Later releases may add values, so take any but GRID_OK as a failure. */
typedef enum grid_status {
    GRID_OK = 0,                      /**< Done. */
    GRID_ERR_ARGUMENT,                /**< An argument breaks the function's contract. */
    GRID_ERR_MEMORY,                  /**< The allocator, or the system when asked for a thread, said no. */
    GRID_ERR_LIMIT,                   /**< A size, position or count is past a documented limit. */
    GRID_ERR_SYNTAX,                  /**< The text is malformed. */
    GRID_ERR_UNSUPPORTED,             /**< The input is valid, but of a kind that libgrid lacks. */
    GRID_ERR_IO,                      /**< A read or write callback failed. */
    GRID_STATUS_FORCE_32 = 0x7fffffff /**< Fixes the enum's size. */
} grid_status;

/** Where and why a call failed. Written only on failure. */
typedef struct grid_error {
    int64_t line;      /**< From 1; 0 if the fault has no place. */
    int64_t column;    /**< From 1; 0 if the fault has no place. */
    char message[256]; /**< The cause: one line of English, NUL-terminated. Its wording may change. */
} grid_error;

/**
 * A source of memory. Wherever one is taken it is copied, and NULL means malloc.
 *
 * It is called only on the caller's thread, and never with size 0. To cap memory, return NULL. Its context must outlive
 * the objects made with it, and be safe for any threads that use them at the same time.
 */
typedef struct grid_allocator {
    /** Returns `size` bytes at a multiple of `alignment`, a power of two up to 64, or NULL. */
    void *(*allocate)(void *context, size_t size, size_t alignment);
    /** Takes back a block, never NULL, with the size and alignment that it was asked for with. */
    void (*release)(void *context, void *block, size_t size, size_t alignment);
    void *context; /**< Passed to both. */
} grid_allocator;

/** A cell of a square grid. */
typedef struct grid_cell {
    int64_t x; /**< Grows to the right. */
    int64_t y; /**< Grows downward. */
} grid_cell;

/** A position, a size or a direction, in pixels or any other unit. */
typedef struct grid_point {
    double x; /**< Grows to the right. */
    double y; /**< Grows downward, except in a grid_hex_layout whose `size.y` is negative. */
} grid_point;

/** A rectangle of cells. */
typedef struct grid_rect {
    int64_t x;      /**< The leftmost column. */
    int64_t y;      /**< The top row. */
    int64_t width;  /**< In cells. */
    int64_t height; /**< In cells. */
} grid_rect;

/**
 * Supplies input: stores up to `capacity` bytes in `buffer` and their count in `*size`, which is 0 only at the end.
 *
 * Any status but GRID_OK stops the reader, which returns it. A count above `capacity` gives GRID_ERR_ARGUMENT.
 */
typedef grid_status (*grid_read_fn)(void *context, void *buffer, size_t capacity, size_t *size);

/** Takes `size` bytes of output. Any status but GRID_OK stops the writer, which returns it. */
typedef grid_status (*grid_write_fn)(void *context, const void *bytes, size_t size);

/** Returns the linked library's version, as major * 10000 + minor * 100 + patch. */
GRID_API uint32_t grid_version(void);

/** Returns a short static description of any status, such as "out of memory". */
GRID_API const char *grid_status_text(grid_status status);

/**
 * Names the vector path in use: "portable", "sse2", "avx2", "avx512", "neon" or "simd128". The string is static.
 *
 * The library picks the widest that the CPU has, once. `GRID_SIMD=name` in the environment forces another; a name
 * that the CPU lacks is ignored. Every path gives the same bits, and later releases may add paths.
 */
GRID_API const char *grid_simd_name(void);

/**
 * Returns how many cores the process can keep busy, from 1 to 256, for a program that starts threads of its own.
 *
 * That is the number of cores that the process may run on, or fewer if its control group has a CPU quota. A library
 * built without threads gives 1. Each call asks the system again.
 */
GRID_API int grid_usable_cores(void);

#ifdef __cplusplus
}
#endif

#endif
