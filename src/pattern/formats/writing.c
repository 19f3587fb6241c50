/* Writing the rule, position and description. */
#include "pattern/formats/writing.h"

#include <inttypes.h>
#include <string.h>

void grid_write_rule(const grid_pattern *pattern, const char *prefix, grid_sink *sink)
{
    const char *rule = grid_rule_text(pattern->rule);
    grid_sink_put(sink, prefix, strlen(prefix));
    grid_sink_put(sink, rule, strlen(rule));
    grid_board board = pattern->board;
    if (board.width)
        grid_sink_print(sink, ":%c%" PRId32 ",%" PRId32, board.edges == GRID_EDGES_TORUS ? 'T' : 'P', board.width,
                        board.height);
    grid_sink_put(sink, "\n", 1);
}

void grid_write_extension(const grid_pattern *pattern, char mark, grid_sink *sink)
{
    grid_rect bounds;
    (void)grid_pattern_bounds(pattern, &bounds);
    grid_sink_print(sink, "%cCXRLE Pos=%" PRId64 ",%" PRId64 " Gen=%" PRIu64 "\n", mark, bounds.x, bounds.y,
                    pattern->generation);
}

void grid_write_description(const grid_pattern *pattern, grid_sink *sink)
{
    grid_sink_put_lines(sink, "#N", grid_pattern_text(pattern, GRID_PATTERN_NAME));
    grid_sink_put_lines(sink, "#O", grid_pattern_text(pattern, GRID_PATTERN_AUTHOR));
    grid_sink_put_lines(sink, "#C", grid_pattern_text(pattern, GRID_PATTERN_COMMENTS));
}
