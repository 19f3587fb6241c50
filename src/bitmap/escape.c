/* The nearest position at which a mask is free of another.

   Rows of positions are tested outward from the start, 64 positions at a time, by the method of brush.h. Each free
   position that is found shrinks the circle in which a better one could lie. The search ends when no untested row is
   left in that circle. */
#include "bitmap/brush.h"

#include <grid/collide.h>

typedef struct search {
    const grid_bitmap *a, *b;
    grid_cell start, b_at;
    int64_t limit; /* the square of the best move's length, or of the reach until one is found */
    grid_cell best;
    bool found;
} search;

static void consider(search *s, grid_cell move)
{
    int64_t square = move.x * move.x + move.y * move.y;
    bool wins_a_tie = !s->found || move.y < s->best.y || (move.y == s->best.y && move.x < s->best.x);
    if (square < s->limit || (square == s->limit && wins_a_tie)) s->limit = square, s->best = move, s->found = true;
}

/* Tests the moves from `first` to `first` + 63 along x that are at most `span` long and end within int32_t. Of those
   that are free, only the nearest on each side of 0 can be the best. */
static void test_word(search *s, int64_t first, int64_t dy, int64_t span)
{
    int64_t least = grid_max(-span, INT32_MIN - s->start.x), most = grid_min(span, INT32_MAX - s->start.x);
    uint64_t wanted = grid_low_bits(most + 1 - first) & ~grid_low_bits(least - first);
    uint64_t open = wanted & ~grid_overlapping_positions(s->a, s->b, s->start.x + first - s->b_at.x,
                                                         s->start.y + dy - s->b_at.y, wanted);
    uint64_t left = open & grid_low_bits(-first), right = open & ~left;
    if (left) consider(s, (grid_cell){first + grid_highest_bit(left), dy});
    if (right) consider(s, (grid_cell){first + grid_lowest_bit(right), dy});
}

/* Tests the moves that go `dy` down. The first word is centered on the start, so that a short search needs only one
   word for each row. */
static void test_row(search *s, int64_t dy)
{
    if (!grid_position_fits(0, s->start.y + dy)) return;
    int64_t span = grid_floor_sqrt((uint64_t)(s->limit - dy * dy));
    test_word(s, -32, dy, span);
    for (int64_t gap = 32; gap * gap + dy * dy <= s->limit; gap += 64) {
        test_word(s, -gap - 64, dy, span);
        test_word(s, gap, dy, span);
    }
}

bool grid_collide_escape(const grid_bitmap *a, int32_t ax, int32_t ay, const grid_bitmap *b, int32_t bx, int32_t by,
                         int32_t reach, grid_cell *nearest)
{
    *nearest = (grid_cell){ax, ay};
    if (reach < 0) return false;
    if (!grid_collide(a, ax, ay, b, bx, by, NULL)) return true;
    search s = {.a = a, .b = b, .start = {ax, ay}, .b_at = {bx, by}, .limit = (int64_t)reach * reach};
    for (int64_t dy = 0; dy * dy <= s.limit; dy = dy < 0 ? -dy : -dy - 1) test_row(&s, dy); /* 0, -1, 1, -2, ... */
    *nearest = (grid_cell){ax + s.best.x, ay + s.best.y};
    return s.found;
}
