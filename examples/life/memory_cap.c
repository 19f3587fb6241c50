#define _DEFAULT_SOURCE 1 /* madvise and MAP_ANONYMOUS */

#include "memory_cap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, LONGEST_NUMBER = 32, UNIT_STEP = 1024 };

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* A missing file, or one that says "max", sets no limit. */
static uint64_t limit_in_file(const char *path)
{
    char text[LONGEST_NUMBER];
    FILE *file = fopen(path, "r");
    if (!file) return UINT64_MAX;
    uint64_t limit = fgets(text, sizeof text, file) ? strtoull(text, NULL, 10) : 0;
    fclose(file);
    return limit ? limit : UINT64_MAX;
}

/* Every group above this one limits it too. Cuts `group` down on the way. */
static uint64_t limit_of_group(const char *mount, char *group, const char *file)
{
    uint64_t limit = UINT64_MAX;
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        char path[2 * LONGEST_PATH];
        *end = '\0';
        snprintf(path, sizeof path, "%s%s/%s", mount, group, file);
        limit = least(limit, limit_in_file(path));
    }
    return limit;
}

/* Linux lists a process's groups as "0::/path" (version 2) or "4:memory:/path" (version 1). */
static uint64_t control_group_limit(void)
{
    static const char version_1[] = ":memory:", version_2[] = "0::";
    uint64_t limit = UINT64_MAX;
    FILE *groups = fopen("/proc/self/cgroup", "r");
    if (!groups) return limit;
    for (char line[LONGEST_PATH]; fgets(line, sizeof line, groups);) {
        char *old = strstr(line, version_1);
        if (old)
            limit =
                least(limit, limit_of_group("/sys/fs/cgroup/memory", old + strlen(version_1), "memory.limit_in_bytes"));
        else if (strncmp(line, version_2, strlen(version_2)) == 0)
            limit = least(limit, limit_of_group("/sys/fs/cgroup", line + strlen(version_2), "memory.max"));
    }
    fclose(groups);
    return limit;
}

static uint64_t available_memory(void)
{
    uint64_t limit = least(control_group_limit(), SIZE_MAX);
    long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    if (pages > 0 && page_size > 0) limit = least(limit, (uint64_t)pages * (uint64_t)page_size);
    struct rlimit resource;
    if (getrlimit(RLIMIT_AS, &resource) == 0) limit = least(limit, resource.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &resource) == 0) limit = least(limit, resource.rlim_cur);
    return limit;
}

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
    uint64_t most = memory->limit + least(memory->allowance, UINT64_MAX - memory->limit);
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
    *memory = (memory_cap){.allocator = {allocate, release, memory}, .limit = limit ? limit : available_memory() / 2};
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
