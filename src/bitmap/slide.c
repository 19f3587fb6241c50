/* Sliding along what a sweep hits.

   A slope made of cells is a staircase, and each stair is a wall to a move along one axis. So a step that is blocked
   may swerve: it goes one cell aside as well as ahead. If that were always allowed, gravity would pull a mask back off
   each stair that it had climbed. So a step may swerve only if another step could follow it. The effect is that a mask
   which is pushed along a gentle slope follows it, while one which is pushed into the slope stays put.

   Sweeps cover the open stretches between contacts. Each contact uses up a step of the move, whether the step is taken
   or lost, so the slide must end. */
#include "bitmap/rows.h"

#include <grid/collide.h>

/* Both axes are treated alike, so positions are arrays that an axis indexes. */
enum { X, Y };

typedef struct slider {
    const grid_bitmap *a, *b;
    int32_t bx, by;
    int64_t at[2], rest[2]; /* the position, and what is left of the move */
} slider;

static int sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

static bool is_free(const slider *s, int axis, int ahead, int aside)
{
    int64_t x = s->at[X] + (axis == X ? ahead : aside), y = s->at[Y] + (axis == X ? aside : ahead);
    return grid_position_fits(x, y) && !grid_collide(s->a, (int32_t)x, (int32_t)y, s->b, s->bx, s->by, NULL);
}

/* Whether a blocked step can go aside, and another follow it. As in a sweep, a diagonal step may graze one blocked
   position, but never passes between two. */
static bool can_swerve(const slider *s, int axis, int ahead, int aside)
{
    if (!is_free(s, axis, ahead, aside) || !is_free(s, axis, 0, aside)) return false;
    return is_free(s, axis, 2 * ahead, aside) ||
           (is_free(s, axis, 2 * ahead, 2 * aside) && is_free(s, axis, ahead, 2 * aside));
}

/* Uses up one step along an axis, if any is left. Returns whether the mask moved. */
static bool step(slider *s, int axis)
{
    int across = 1 - axis, ahead = sign(s->rest[axis]), aside = 0;
    if (ahead == 0) return false;
    s->rest[axis] -= ahead;
    if (!is_free(s, axis, ahead, 0)) {
        /* The side that the move leans to comes first, and otherwise up or left. */
        aside = s->rest[across] > 0 ? 1 : -1;
        if (!can_swerve(s, axis, ahead, aside)) {
            aside = -aside;
            if (!can_swerve(s, axis, ahead, aside)) return false;
        }
        if (aside == sign(s->rest[across])) s->rest[across] -= aside;
    }
    s->at[axis] += ahead, s->at[across] += aside;
    return true;
}

/* Swerving shifts the goal, perhaps past the end of int32_t. */
static int32_t goal(const slider *s, int axis)
{
    return (int32_t)grid_max(grid_min(s->at[axis] + s->rest[axis], INT32_MAX), INT32_MIN);
}

/* Goes straight on as far as it can. After a hit, `axis` gets that of the blocked step. */
static grid_sweep go_straight(slider *s, int *axis)
{
    grid_contact contact;
    grid_sweep result = grid_collide_sweep(s->a, (int32_t)s->at[X], (int32_t)s->at[Y], goal(s, X), goal(s, Y), s->b,
                                           s->bx, s->by, &contact);
    s->rest[X] -= contact.last_free.x - s->at[X], s->at[X] = contact.last_free.x;
    s->rest[Y] -= contact.last_free.y - s->at[Y], s->at[Y] = contact.last_free.y;
    *axis = contact.blocked.x != contact.last_free.x ? X : Y;
    return result;
}

grid_sweep grid_collide_slide(const grid_bitmap *a, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                              const grid_bitmap *b, int32_t bx, int32_t by, grid_cell *end)
{
    slider s = {a, b, bx, by, {x0, y0}, {(int64_t)x1 - x0, (int64_t)y1 - y0}};
    int axis = X;
    grid_sweep first = go_straight(&s, &axis);
    for (grid_sweep result = first; result == GRID_SWEEP_HIT && (step(&s, axis) || step(&s, 1 - axis));)
        result = go_straight(&s, &axis);
    *end = (grid_cell){s.at[X], s.at[Y]};
    return first;
}
