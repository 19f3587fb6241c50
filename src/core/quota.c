/* Reading Linux's control groups. A group may run for `quota` microseconds in each `period`, over all of its threads,
   so more threads than that ratio only take turns at being stopped. See cgroups(7). */
#include "core/quota.h"

#if defined(__linux__) && GRID_THREADS

#include "core/bits.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4096, LONGEST_NUMBERS = 64 };

/* Where one version of control groups keeps the two numbers. */
typedef struct quota_files {
    const char *mount, *quota, *period;
    int period_place; /* among its file's numbers, from 0 */
} quota_files;

static const quota_files VERSION_1 = {"/sys/fs/cgroup/cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us", 0};
static const quota_files VERSION_2 = {"/sys/fs/cgroup", "cpu.max", "cpu.max", 1};

/* A missing file gives 0, as does "max". Version 1 writes "no limit" as -1. */
static int64_t read_number(const char *mount, const char *group, const char *name, int place)
{
    char path[2 * LONGEST_LINE], text[LONGEST_NUMBERS];
    (void)snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
    FILE *file = fopen(path, "re");
    if (!file) return 0;
    int64_t number = 0;
    for (char *at = fgets(text, sizeof text, file); at && place >= 0; place--) number = strtoll(at, &at, 10);
    (void)fclose(file);
    return number;
}

/* Returns the least quota of a group and of all the groups above it, since each of them limits it. The path in `group`
   is cut short on the way up. */
static int64_t quota_of_group(const quota_files *files, char *group)
{
    int64_t cores = INT64_MAX;
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        *end = '\0';
        int64_t quota = read_number(files->mount, group, files->quota, 0);
        int64_t period = quota > 0 ? read_number(files->mount, group, files->period, files->period_place) : 0;
        if (period > 0) cores = grid_min(cores, grid_ceil_div(quota, period));
    }
    return cores;
}

static bool lists_cpu(const char *controllers)
{
    for (const char *name = controllers; *name; name += *name == ',') {
        size_t size = strcspn(name, ",");
        if (size == strlen("cpu") && strncmp(name, "cpu", size) == 0) return true;
        name += size;
    }
    return false;
}

/* A line is "0::/group" in version 2, and such as "4:cpu,cpuacct:/group" in version 1. */
static int64_t quota_of_line(char *line)
{
    char *controllers = strchr(line, ':'), *group = controllers ? strchr(++controllers, ':') : NULL;
    if (!group) return INT64_MAX;
    *group++ = '\0';
    if (!*controllers) return quota_of_group(&VERSION_2, group);
    return lists_cpu(controllers) ? quota_of_group(&VERSION_1, group) : INT64_MAX;
}

int64_t grid_cpu_quota(void)
{
    int64_t cores = INT64_MAX;
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups) return cores;
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, groups);) cores = grid_min(cores, quota_of_line(line));
    (void)fclose(groups);
    return cores;
}

#else

int64_t grid_cpu_quota(void)
{
    return INT64_MAX;
}

#endif
