/* Lines, by Bresenham's algorithm. A line of N steps takes a straight direction and a diagonal one, and after t steps
   it has taken the diagonal one round(t * rise / N) times. */
#include <grid/square.h>

#include <stdlib.h>

static int32_t sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

grid_square_line_iterator grid_square_line_start(grid_square from, grid_square to)
{
    int64_t x = (int64_t)to.x - from.x, y = (int64_t)to.y - from.y;
    bool is_steep = llabs(y) > llabs(x);
    int64_t length = llabs(is_steep ? y : x), aside = is_steep ? x : y;
    /* In units of 1 / 2N. A half rounds up, so a line whose coordinate falls must pass the half before it turns. */
    return (grid_square_line_iterator){.square = from,
                                       .steps = {{is_steep ? 0 : sign(x), is_steep ? sign(y) : 0}, {sign(x), sign(y)}},
                                       .remaining = length + 1,
                                       .error = -length - (aside < 0),
                                       .rise = 2 * llabs(aside),
                                       .run = 2 * length};
}

static inline grid_square advance(grid_square_line_iterator *line)
{
    grid_square square = line->square;
    line->error += line->rise;
    bool turns = line->error >= 0;
    line->error -= turns ? line->run : 0;
    /* The step after the last cell may wrap. */
    line->square = (grid_square){(int32_t)((uint32_t)square.x + (uint32_t)line->steps[turns].x),
                                 (int32_t)((uint32_t)square.y + (uint32_t)line->steps[turns].y)};
    return square;
}

bool grid_square_line_next(grid_square_line_iterator *line, grid_square *square)
{
    if (line->remaining <= 0) return false;
    line->remaining--;
    *square = advance(line);
    return true;
}

uint64_t grid_square_line(grid_square from, grid_square to, grid_square *out, size_t capacity)
{
    grid_square_line_iterator line = grid_square_line_start(from, to);
    uint64_t count = (uint64_t)line.remaining;
    for (size_t i = 0; i < capacity && i < count; i++) out[i] = advance(&line);
    return count;
}
