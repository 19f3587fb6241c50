/* The version, and the text of each status. */
#include <grid/core.h>

uint32_t grid_version(void)
{
    return GRID_VERSION;
}

const char *grid_status_text(grid_status status)
{
    switch (status) {
    case GRID_OK: return "no error";
    case GRID_ERR_ARGUMENT: return "invalid argument";
    case GRID_ERR_MEMORY: return "out of memory";
    case GRID_ERR_LIMIT: return "past a limit";
    case GRID_ERR_SYNTAX: return "syntax error";
    case GRID_ERR_UNSUPPORTED: return "not supported";
    case GRID_ERR_IO: return "input or output failed";
    default: return "unknown status";
    }
}
