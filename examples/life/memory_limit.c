#define _DEFAULT_SOURCE 1 /* _SC_PHYS_PAGES */

#include "memory_limit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, LONGEST_NUMBER = 32 };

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

/* A control group is also limited by every group above it, so this reads each of them, and shortens the path in
   `group` as it climbs. */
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

uint64_t memory_limit_of_system(void)
{
    uint64_t limit = least(control_group_limit(), SIZE_MAX);
    long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    if (pages > 0 && page_size > 0) limit = least(limit, (uint64_t)pages * (uint64_t)page_size);
    struct rlimit resource;
    if (getrlimit(RLIMIT_AS, &resource) == 0) limit = least(limit, resource.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &resource) == 0) limit = least(limit, resource.rlim_cur);
    return limit;
}
