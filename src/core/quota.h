/* The CPU time that a container grants this process. */
#ifndef GRID_CORE_QUOTA_H
#define GRID_CORE_QUOTA_H

#include <stdint.h>

/* How many cores the process's control groups let it keep busy, rounded up. INT64_MAX if they set no limit. */
int64_t grid_cpu_quota(void);

#endif
