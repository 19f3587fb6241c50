#define _DEFAULT_SOURCE 1 /* madvise and MAP_ANONYMOUS */

#include "memory_cap.h"

#include "memory_limit.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { UNIT_STEP = 1024 };

static void *take_from_heap(size_t size, size_t alignment)
{
    void *block = NULL;
    return posix_memalign(&block, alignment < sizeof block ? sizeof block : alignment, size) == 0 ? block : NULL;
}

#ifdef MADV_HUGEPAGE
enum { HUGE_PAGE = 2 << 20 };

static char *map(size_t size)
{
    void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}

/* HashLife reads its large blocks at random, and is much faster with them on huge pages. They are mapped directly,
   because malloc keeps the padding that aligns them, which would double what they count for under ulimit -v. */
static void *take_block(size_t size, size_t alignment)
{
    if (size % HUGE_PAGE) return take_from_heap(size, alignment);
    char *start = map(size + HUGE_PAGE);
    if (!start) return map(size);
    size_t before = (HUGE_PAGE - (uintptr_t)start % HUGE_PAGE) % HUGE_PAGE;
    if (before) munmap(start, before);
    munmap(start + before + size, HUGE_PAGE - before);
    (void)madvise(start + before, size, MADV_HUGEPAGE);
    return start + before;
}

static void give_back(void *block, size_t size)
{
    if (size % HUGE_PAGE)
        free(block);
    else
        munmap(block, size);
}
#else
static void *take_block(size_t size, size_t alignment)
{
    return take_from_heap(size, alignment);
}

static void give_back(void *block, size_t size)
{
    (void)size;
    free(block);
}
#endif

static void *allocate(void *context, size_t size, size_t alignment)
{
    memory_cap *memory = context;
    uint64_t most = memory->allowance < UINT64_MAX - memory->limit ? memory->limit + memory->allowance : UINT64_MAX;
    if (!memory->lifted && (size > most || memory->used > most - size)) return NULL;
    void *block = take_block(size, alignment);
    if (block) memory->used += size;
    return block;
}

static void release(void *context, void *block, size_t size, size_t alignment)
{
    (void)alignment;
    ((memory_cap *)context)->used -= size;
    give_back(block, size);
}

void memory_cap_start(memory_cap *memory, uint64_t limit)
{
    *memory =
        (memory_cap){.allocator = {allocate, release, memory}, .limit = limit ? limit : memory_limit_of_system() / 2};
}

cli_status memory_cap_fail(const memory_cap *memory, const char *what)
{
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    double size = (double)memory->limit;
    int unit = 0;
    for (; size >= UNIT_STEP; unit++) size /= UNIT_STEP;
    return cli_fail("%s does not fit in memory: the limit is %.4g %s, which --max-memory sets", what, size,
                    units[unit]);
}
