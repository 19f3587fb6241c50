/* Thick lines. The cells near a segment form a convex shape, so each row has one span of them, around the point of the
   row that is nearest to the segment. Bisection finds the span's two ends.

   The test of a cell only multiplies and adds. So it is exact while its products stay under 2^53, as they do for a
   whole or half radius and a line of a few thousand cells. Beyond that it errs by under a ten-thousandth of a cell. */
#include "bitmap/rows.h"

typedef struct line {
    double x, y, dx, dy; /* the start, and the way from there to the end */
    double length_squared, radius_squared;
} line;

static inline bool covers(const line *l, int64_t cell_x, int64_t cell_y)
{
    double x = (double)cell_x - l->x, y = (double)cell_y - l->y, along = x * l->dx + y * l->dy;
    if (along > 0 && along < l->length_squared) {
        double across = x * l->dy - y * l->dx;
        return across * across <= l->radius_squared * l->length_squared;
    }
    if (along > 0) x -= l->dx, y -= l->dy;
    return x * x + y * y <= l->radius_squared;
}

/* Bisects row `y` for the end of its span. The cell at `inside` is covered, and the one at `outside` is not, or is off
   the bitmap. Returns the last covered cell on the way from the first to the second. */
static int64_t last_covered(const line *l, int64_t y, int64_t inside, int64_t outside)
{
    while (outside - inside > 1 || inside - outside > 1) {
        int64_t middle = (inside + outside) / 2;
        if (covers(l, middle, y))
            inside = middle;
        else
            outside = middle;
    }
    return inside;
}

/* Fills the span of a row, which lies from `left` to `right` or is clipped there. */
static void fill_row(grid_bitmap *bitmap, const line *l, int64_t y, int64_t left, int64_t right, bool value)
{
    double part = l->dy == 0 ? 0 : ((double)y - l->y) / l->dy;
    if (part < 0) part = 0;
    if (part > 1) part = 1;
    int64_t x = grid_min(grid_max((int64_t)(l->x + part * l->dx), left), right);
    if (!covers(l, x, y) && (x == right || !covers(l, ++x, y))) return;
    grid_bitmap_fill_span(bitmap, y, last_covered(l, y, x, left - 1), last_covered(l, y, x, right + 1) + 1, value);
}

void grid_bitmap_fill_line(grid_bitmap *bitmap, int32_t x0, int32_t y0, int32_t x1, int32_t y1, double radius,
                           bool value)
{
    const double thinnest = 0.5, widest = 0x1p33; /* which covers every bitmap from any position */
    if (!(radius >= 0)) return;
    if (radius < thinnest) radius = thinnest;
    if (radius > widest) radius = widest;
    double dx = (double)x1 - x0, dy = (double)y1 - y0;
    line l = {x0, y0, dx, dy, dx * dx + dy * dy, radius * radius};
    int64_t margin = (int64_t)radius;
    int64_t left = grid_max(grid_min(x0, x1) - margin, 0), top = grid_max(grid_min(y0, y1) - margin, 0);
    int64_t right = grid_min(grid_max(x0, x1) + margin, (int64_t)bitmap->width - 1);
    int64_t bottom = grid_min(grid_max(y0, y1) + margin, (int64_t)bitmap->height - 1);
    for (int64_t y = top; y <= bottom && left <= right; y++) fill_row(bitmap, &l, y, left, right, value);
}
