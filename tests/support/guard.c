#include "support/guard.h"

#include "support/test.h"

#ifdef _WIN32
#include <windows.h>

static size_t page_size(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwPageSize;
}

static void *reserve_pages(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE, PAGE_NOACCESS);
}

static bool allow_pages(void *start, size_t size)
{
    return VirtualAlloc(start, size, MEM_COMMIT, PAGE_READWRITE) != NULL;
}

static bool release_pages(void *start, size_t size)
{
    (void)size;
    return VirtualFree(start, 0, MEM_RELEASE) != 0;
}
#else
#include <sys/mman.h>
#include <unistd.h>

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static void *reserve_pages(size_t size)
{
    void *start = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}

static bool allow_pages(void *start, size_t size)
{
    return mprotect(start, size, PROT_READ | PROT_WRITE) == 0;
}

static bool release_pages(void *start, size_t size)
{
    return munmap(start, size) == 0;
}
#endif

static size_t whole_pages(size_t size)
{
    return (size + page_size() - 1) / page_size() * page_size();
}

void *test_guarded_create(size_t size, test_guard_side side)
{
    size_t usable = whole_pages(size);
    unsigned char *start = reserve_pages(usable + 2 * page_size());
    assert_non_null(start);
    start += page_size();
    assert_true(size == 0 || allow_pages(start, usable));
    return side == TEST_GUARD_BEFORE ? start : start + usable - size;
}

void test_guarded_destroy(void *block, size_t size)
{
    unsigned char *start = (unsigned char *)block - (uintptr_t)block % page_size() - page_size();
    assert_true(release_pages(start, whole_pages(size) + 2 * page_size()));
}

static size_t words_spanned(const grid_bitmap *bitmap)
{
    if (bitmap->width <= 0 || bitmap->height <= 0) return 0;
    return (size_t)(bitmap->height - 1) * bitmap->stride + GRID_BITMAP_WORDS(bitmap->width, 1);
}

grid_bitmap test_bitmap_create(int32_t width, int32_t height, size_t gap, test_guard_side side, test_random *random)
{
    grid_bitmap bitmap = grid_bitmap_wrap(NULL, width, height);
    bitmap.stride += gap;
    size_t count = words_spanned(&bitmap);
    bitmap.words = test_guarded_create(count * sizeof(uint64_t), side);
    for (size_t i = 0; i < count; i++) bitmap.words[i] = test_random_u64(random);
    return bitmap;
}

grid_bitmap test_bitmap_clone(const grid_bitmap *bitmap)
{
    grid_bitmap clone = *bitmap;
    size_t size = words_spanned(bitmap) * sizeof(uint64_t);
    clone.words = test_guarded_create(size, TEST_GUARD_AFTER);
    if (size > 0) memcpy(clone.words, bitmap->words, size);
    return clone;
}

void test_bitmap_destroy(grid_bitmap *bitmap)
{
    test_guarded_destroy(bitmap->words, words_spanned(bitmap) * sizeof(uint64_t));
    bitmap->words = NULL;
}

static uint64_t word_at(const grid_bitmap *bitmap, int32_t x, int32_t y)
{
    return bitmap->words[(size_t)y * bitmap->stride + (size_t)x / 64];
}

void assert_same_cells(const grid_bitmap *actual, const grid_bitmap *expected)
{
    assert_int_equal(actual->width, expected->width);
    assert_int_equal(actual->height, expected->height);
    for (int32_t y = 0; y < actual->height; y++)
        for (int32_t x = 0; x < actual->width; x++)
            if (x % 64 == 0 && word_at(actual, x, y) == word_at(expected, x, y))
                x += 63;
            else if (grid_bitmap_get(actual, x, y) != grid_bitmap_get(expected, x, y))
                fail_msg("cell (%d, %d) of %dx%d should be %d", x, y, actual->width, actual->height,
                         grid_bitmap_get(expected, x, y));
}

void assert_same_padding(const grid_bitmap *actual, const grid_bitmap *clone)
{
    size_t count = words_spanned(actual);
    assert_int_equal(count, words_spanned(clone));
    size_t full_words = (size_t)actual->width / 64;
    for (size_t i = 0; i < count; i++) {
        size_t column = i % actual->stride;
        if (column < full_words) continue;
        int cells = column == full_words ? actual->width % 64 : 0;
        if ((actual->words[i] ^ clone->words[i]) >> cells != 0)
            fail_msg("word %d of %dx%d changed past the width", (int)i, actual->width, actual->height);
    }
}
