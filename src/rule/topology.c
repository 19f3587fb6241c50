/* The suffix that names a board after a rule. */
#include "rule/topology.h"

#include <inttypes.h>
#include <stdio.h>

void grid_topology_spell(grid_topology topology, char suffix[GRID_SUFFIX_SIZE])
{
    static const char letters[] = {
        [GRID_SURFACE_TORUS] = 'T', [GRID_SURFACE_RECTANGLE] = 'P',     [GRID_SURFACE_TUBE] = 'T',
        [GRID_SURFACE_STRIP] = 'P', [GRID_SURFACE_SHIFTED_TORUS] = 'T', [GRID_SURFACE_KLEIN_BOTTLE] = 'K',
        [GRID_SURFACE_CROSS] = 'C', [GRID_SURFACE_SPHERE] = 'S'};
    bool is_twisted = topology.surface == GRID_SURFACE_KLEIN_BOTTLE;
    char mark[sizeof "*-2147483648"] = {is_twisted ? '*' : '\0'};
    if (topology.shift) (void)snprintf(mark + is_twisted, sizeof mark - 1, "%+" PRId32, topology.shift);
    if (grid_topology_is_plane(topology))
        suffix[0] = '\0';
    else if (topology.surface == GRID_SURFACE_SPHERE)
        (void)snprintf(suffix, GRID_SUFFIX_SIZE, ":S%" PRId32, topology.width);
    else if (topology.marks_sides)
        (void)snprintf(suffix, GRID_SUFFIX_SIZE, ":%c%" PRId32 ",%" PRId32 "%s", letters[topology.surface],
                       topology.width, topology.height, mark);
    else
        (void)snprintf(suffix, GRID_SUFFIX_SIZE, ":%c%" PRId32 "%s,%" PRId32, letters[topology.surface], topology.width,
                       mark, topology.height);
}
