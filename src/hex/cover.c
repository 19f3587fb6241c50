/* The hexes that touch a box, found a lane at a time. A lane is a row of pointy hexes or a column of flat ones, and
   frame.h defines the other terms. */
#include "hex/frame.h"
#include "hex/sector.h"

/* At each end of the box, up to this many lanes may touch it with only the pointed caps of their hexes. The lanes
   between those meet the box at their hexes' full width. */
enum { END_LANES = 2 };

typedef struct interval {
    double low, high;
} interval;

/* The box, measured from the origin and mirrored so that the frame's lengths are positive. */
typedef struct view {
    interval along;  /* in widths */
    interval across; /* in pixels */
    double pitch, tip;
    bool flat;
} view;

/* Consecutive places in one lane. */
typedef struct run {
    int64_t first;
    uint64_t count;
} run;

static interval measure(double low, double high, double origin, double unit)
{
    double a = (low - origin) / unit, b = (high - origin) / unit;
    return unit < 0 ? (interval){b, a} : (interval){a, b};
}

static view view_of(const grid_hex_layout *layout, grid_box box)
{
    hex_frame frame = hex_frame_of(layout);
    grid_point min = hex_turn(frame.flat, box.min), max = hex_turn(frame.flat, box.max);
    return (view){.along = measure(min.x, max.x, frame.origin_along, frame.width),
                  .across = measure(min.y, max.y, frame.origin_across, frame.pitch < 0 ? -1 : 1),
                  .pitch = fabs(frame.pitch),
                  .tip = fabs(frame.tip),
                  .flat = frame.flat};
}

static bool is_in_range(const grid_hex_layout *layout, grid_box box)
{
    grid_point corners[] = {box.min, {box.max.x, box.min.y}, {box.min.x, box.max.y}, box.max};
    for (int i = 0; i < 4; i++)
        if (!grid_hex_is_valid(grid_hex_from_pixel(layout, corners[i]))) return false;
    return true;
}

/* How far a hex of this lane reaches along the lane from its center, in widths, counting only the part of the hex that
   is level with the box. That is a half, unless the box meets only the hex's cap. */
static double reach_in(const view *box, int64_t lane)
{
    double center = (double)lane * box->pitch, cap = 2 * box->tip - box->pitch;
    double depth = box->tip - fmax(box->across.low - center, center - box->across.high);
    return depth >= cap || cap <= 0 ? 0.5 : 0.5 * fmax(depth, 0) / cap;
}

/* The hexes of a lane that touch the box. Each lane is shifted half a hex from the last. The whole hexes of that shift
   are added after rounding, so lanes that are two apart get exactly equal counts, as count_full_lanes() needs. */
static run run_in(const view *box, int64_t lane, double reach)
{
    int64_t odd = lane % 2 != 0;
    int64_t first = (int64_t)ceil(box->along.low - reach - 0.5 * (double)odd);
    int64_t last = (int64_t)floor(box->along.high + reach - 0.5 * (double)odd);
    return (run){first - (lane - odd) / 2, (uint64_t)(last - first + 1)};
}

/* The hexes in `lanes` lanes that the box meets at their full width. */
static uint64_t count_full_lanes(const view *box, int64_t first, int64_t lanes)
{
    return run_in(box, first, 0.5).count * (uint64_t)((lanes + 1) / 2) +
           run_in(box, first + 1, 0.5).count * (uint64_t)(lanes / 2);
}

static void store_run(const view *box, int64_t lane, run places, grid_hex *out, size_t room)
{
    for (size_t i = 0; i < grid_hex_stored(places.count, room); i++) {
        int64_t place = places.first + (int64_t)i;
        out[i] = box->flat ? grid_hex_wrapped(lane, place) : grid_hex_wrapped(place, lane);
    }
}

uint64_t grid_hex_cover(const grid_hex_layout *layout, grid_box box, grid_hex *out, size_t capacity)
{
    if (box.min.x > box.max.x || box.min.y > box.max.y || !is_in_range(layout, box)) return 0;
    view seen = view_of(layout, box);
    int64_t first = (int64_t)ceil((seen.across.low - seen.tip) / seen.pitch);
    int64_t last = (int64_t)floor((seen.across.high + seen.tip) / seen.pitch);
    uint64_t count = 0;
    for (int64_t lane = first; lane <= last;) {
        bool full = lane >= first + END_LANES && lane <= last - END_LANES;
        if (full && count >= capacity) {
            int64_t lanes = last - END_LANES - lane + 1;
            count += count_full_lanes(&seen, lane, lanes);
            lane += lanes;
            continue;
        }
        run places = run_in(&seen, lane, full ? 0.5 : reach_in(&seen, lane));
        if (count < capacity) store_run(&seen, lane, places, out + count, capacity - (size_t)count);
        count += places.count;
        lane++;
    }
    return count;
}
