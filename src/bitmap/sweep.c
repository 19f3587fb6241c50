/* Segments and moving masks. Both walk through every cell that a straight line passes, and test each, so nothing can
   tunnel through a thin wall. The walk skips straight to the first cell at which the two rectangles could overlap, and
   stops after the last, so its time does not depend on the length of the move.

   Let the move take nx steps along x, over a time of 1. After i of them, the line crosses into the next column at time
   (2i + 1) / 2nx, and likewise for rows. Whichever crossing comes first is the next step. If they tie, the line passes
   exactly through a corner, and the step is diagonal. */
#include "bitmap/rows.h"

#include <grid/collide.h>

typedef struct axis {
    int64_t start, sign, length; /* the length is below 2^32 */
    int64_t enter, leave;        /* the fewest and the most steps at which a hit is possible */
} axis;

/* A mask at rest, and what moves toward it: another mask, or one cell if that is NULL. */
typedef struct scene {
    const grid_bitmap *mover, *mask;
    int32_t mask_x, mask_y;
    axis x, y;
} scene;

static axis make_axis(int64_t from, int64_t to, int32_t mover_size, int64_t mask_at, int32_t mask_size)
{
    int64_t low = mask_at - mover_size + 1, high = mask_at + mask_size - 1;
    if (to >= from) return (axis){from, 1, to - from, low - from, grid_min(high, to) - from};
    return (axis){from, -1, from - to, from - high, from - grid_max(low, to)};
}

/* Returns how many steps the walk has taken on the `other` axis, just before it takes step `steps` + 1 on the axis
   `along`. `steps` must be less than that axis's length. */
static int64_t steps_across(const axis *along, int64_t steps, const axis *other)
{
    uint64_t product = (uint64_t)steps * (uint64_t)other->length;
    int64_t whole = (int64_t)(product / (uint64_t)along->length), rest = (int64_t)(product % (uint64_t)along->length);
    return whole + grid_ceil_div(2 * rest + other->length - along->length, 2 * along->length);
}

/* Returns the steps along x and y that lead to the walk's last cell before a hit is possible. Both are 0 if a hit is
   possible from the start. */
static grid_cell approach(const axis *x, const axis *y)
{
    grid_cell by_x = {0, 0}, by_y = {0, 0};
    if (x->enter > 0) by_x = (grid_cell){x->enter - 1, steps_across(x, x->enter - 1, y)};
    if (y->enter > 0) by_y = (grid_cell){steps_across(y, y->enter - 1, x), y->enter - 1};
    return (grid_cell){grid_max(by_x.x, by_y.x), grid_max(by_x.y, by_y.y)};
}

/* Returns a number below 0 if the next step is along x, above 0 if it is along y, and 0 at a corner. The products may
   wrap around, but their difference is small, so it comes out right. */
static int64_t next_crossing(const scene *s, grid_cell steps)
{
    uint64_t column = (uint64_t)(2 * steps.x + 1) * (uint64_t)s->y.length;
    uint64_t row = (uint64_t)(2 * steps.y + 1) * (uint64_t)s->x.length;
    return (int64_t)(column - row);
}

static grid_cell position(const scene *s, int64_t x_steps, int64_t y_steps)
{
    return (grid_cell){s->x.start + s->x.sign * x_steps, s->y.start + s->y.sign * y_steps};
}

static inline bool is_blocked(const scene *s, grid_cell at)
{
    if (s->mover) return grid_collide(s->mover, (int32_t)at.x, (int32_t)at.y, s->mask, s->mask_x, s->mask_y, NULL);
    int64_t x = at.x - s->mask_x, y = at.y - s->mask_y;
    return grid_position_fits(x, y) && grid_bitmap_get(s->mask, (int32_t)x, (int32_t)y);
}

/* Fills in the contact's two positions, which mean nothing if the way is clear. */
static grid_sweep walk(const scene *s, grid_contact *contact)
{
    const axis *x = &s->x, *y = &s->y;
    if (grid_bitmap_is_empty(s->mask) || x->enter > x->leave || y->enter > y->leave) return GRID_SWEEP_CLEAR;
    grid_cell steps = approach(x, y);
    contact->last_free = contact->blocked = position(s, steps.x, steps.y);
    if (is_blocked(s, contact->blocked)) return GRID_SWEEP_STUCK;
    while (steps.x <= x->leave && steps.y <= y->leave && steps.x + steps.y < x->length + y->length) {
        int64_t crossing = next_crossing(s, steps);
        contact->last_free = position(s, steps.x, steps.y);
        if (crossing == 0) {
            contact->blocked = position(s, steps.x + 1, steps.y);
            if (is_blocked(s, contact->blocked) && is_blocked(s, position(s, steps.x, steps.y + 1)))
                return GRID_SWEEP_HIT;
        }
        steps.x += crossing <= 0, steps.y += crossing >= 0;
        contact->blocked = position(s, steps.x, steps.y);
        if (is_blocked(s, contact->blocked)) return GRID_SWEEP_HIT;
    }
    return GRID_SWEEP_CLEAR;
}

bool grid_collide_segment(const grid_bitmap *mask, int32_t mask_x, int32_t mask_y, int32_t x0, int32_t y0, int32_t x1,
                          int32_t y1, grid_cell *first)
{
    axis x = make_axis(x0, x1, 1, mask_x, mask->width), y = make_axis(y0, y1, 1, mask_y, mask->height);
    grid_contact contact;
    if (walk(&(scene){NULL, mask, mask_x, mask_y, x, y}, &contact) == GRID_SWEEP_CLEAR) return false;
    if (first) *first = contact.blocked;
    return true;
}

grid_sweep grid_collide_sweep(const grid_bitmap *a, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                              const grid_bitmap *b, int32_t bx, int32_t by, grid_contact *contact)
{
    axis x = make_axis(x0, x1, a->width, bx, b->width), y = make_axis(y0, y1, a->height, by, b->height);
    grid_contact found;
    grid_sweep result = grid_bitmap_is_empty(a) ? GRID_SWEEP_CLEAR : walk(&(scene){a, b, bx, by, x, y}, &found);
    if (!contact) return result;
    if (result == GRID_SWEEP_CLEAR) {
        *contact = (grid_contact){{x1, y1}, {x1, y1}, {0, 0}};
    } else {
        *contact = found;
        grid_collide(a, (int32_t)found.blocked.x, (int32_t)found.blocked.y, b, bx, by, &contact->cell);
    }
    return result;
}
