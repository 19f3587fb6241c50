/* A hex as a polygon: its corners and bounds, and the positions of edges and vertices. */
#include "core/bits.h"
#include "hex/frame.h"

#include <grid/hex_search.h>

enum { CORNERS = 6 };

/* Every corner is the tip of exactly one of the three hexes that share it. Computing the corner from that hex gives the
   same bits whichever of the three is asked. For each corner of a pointy hex, this table has the offset to that hex, in
   widths and lanes, and which of its two tips the corner is. */
static const struct {
    double widths, lanes, tips;
} TO_CORNER[CORNERS] = {{0.5, 1, -1}, {0.5, -1, 1}, {0, 0, -1}, {-0.5, -1, 1}, {-0.5, 1, -1}, {0, 0, 1}};

static int wrap_corner(int32_t corner)
{
    return (int)grid_floor_mod(corner, CORNERS);
}

/* `corner` is numbered as a grid_hex_vertex's, from 0 to 6. */
static grid_point corner_at(const hex_frame *frame, grid_hex hex, int corner)
{
    /* Flat is pointy with q and r swapped, a mirror that turns corner i into corner -i. */
    int index = (frame->flat ? CORNERS - corner : corner) % CORNERS;
    double place = frame->flat ? hex.r : hex.q, lane = frame->flat ? hex.q : hex.r;
    double along = (place + lane * 0.5 + TO_CORNER[index].widths) * frame->width;
    double across = (lane + TO_CORNER[index].lanes) * frame->pitch + TO_CORNER[index].tips * frame->tip;
    return hex_turn(frame->flat, (grid_point){frame->origin_along + along, frame->origin_across + across});
}

void grid_hex_corners(const grid_hex_layout *layout, grid_hex hex, grid_point out[6])
{
    hex_frame frame = hex_frame_of(layout);
    for (int i = 0; i < CORNERS; i++) out[i] = corner_at(&frame, hex, frame.flat ? i + 1 : i);
}

/* Unlike fmin() and fmax(), these let a NaN `value` through. */
static double lower(double bound, double value)
{
    return bound <= value ? bound : value;
}

static double higher(double bound, double value)
{
    return bound >= value ? bound : value;
}

grid_box grid_hex_pixel_bounds(const grid_hex_layout *layout, const grid_hex *hexes, size_t count)
{
    hex_frame frame = hex_frame_of(layout);
    grid_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < count; i++) {
        for (int corner = 0; corner < CORNERS; corner++) {
            grid_point point = corner_at(&frame, hexes[i], corner);
            box.min = (grid_point){lower(box.min.x, point.x), lower(box.min.y, point.y)};
            box.max = (grid_point){higher(box.max.x, point.x), higher(box.max.y, point.y)};
        }
    }
    return box;
}

grid_point grid_hex_vertex_to_pixel(const grid_hex_layout *layout, grid_hex_vertex vertex)
{
    hex_frame frame = hex_frame_of(layout);
    return corner_at(&frame, vertex.hex, wrap_corner(vertex.corner));
}

grid_point grid_hex_edge_to_pixel(const grid_hex_layout *layout, grid_hex_edge edge)
{
    hex_frame frame = hex_frame_of(layout);
    int direction = wrap_corner(edge.direction);
    grid_point from = corner_at(&frame, edge.hex, direction), to = corner_at(&frame, edge.hex, direction + 1);
    return (grid_point){from.x * 0.5 + to.x * 0.5, from.y * 0.5 + to.y * 0.5};
}

/* After each side, a border either goes on round the same hex, or turns outward onto the next hex. So the sides'
   directions alone give the loop's shape. Only the first side's hex is used, which keeps a loop in one piece where it
   crosses the seam of a wrapped map. */
uint64_t grid_hex_loop_to_pixels(const grid_hex_layout *layout, const grid_hex_border *sides, size_t count,
                                 grid_point *out, size_t capacity)
{
    if (count == 0) return 0;
    hex_frame frame = hex_frame_of(layout);
    grid_hex hex = sides[0].hex;
    int end = wrap_corner(sides[0].direction);
    if (capacity > 0) out[0] = corner_at(&frame, hex, end);
    size_t done = 0;
    while (done < count && sides[done].loop == sides[0].loop) {
        int start = wrap_corner(sides[done].direction);
        if (start != end) hex = grid_hex_neighbor(hex, end);
        end = (start + 1) % CORNERS;
        if (++done < capacity) out[done] = corner_at(&frame, hex, end);
    }
    return (uint64_t)done + 1;
}

static grid_point difference(grid_point a, grid_point b)
{
    return (grid_point){a.x - b.x, a.y - b.y};
}

static double dot(grid_point a, grid_point b)
{
    return a.x * b.x + a.y * b.y;
}

static double squared_distance_to_segment(grid_point point, grid_point from, grid_point to)
{
    grid_point segment = difference(to, from), offset = difference(point, from);
    double progress = dot(offset, segment), length = dot(segment, segment);
    double part = progress <= 0 ? 0 : lower(progress / length, 1);
    grid_point gap = difference(offset, (grid_point){segment.x * part, segment.y * part});
    return dot(gap, gap);
}

/* Squares of distances within a tiny hex would round to 0. A power of two scales them and changes no comparison. */
static grid_point magnified(const hex_frame *frame, grid_point point)
{
    double scale = fabs(frame->width) + fabs(frame->tip) < 1 / HEX_MAX_SIZE ? 0x1p600 : 1;
    return (grid_point){point.x * scale, point.y * scale};
}

/* Returns the first i for which the segment from corner i to corner i + `span` is nearest to a point. A span of 0 finds
   the nearest corner, and a span of 1 the nearest side. However hexes are stretched, a point's nearest edge and nearest
   vertex belong to the hex that holds it, so no other hex need be tried. */
static int nearest_segment(const grid_hex_layout *layout, grid_hex hex, grid_point point, int span)
{
    hex_frame frame = hex_frame_of(layout);
    grid_point corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) corners[i] = magnified(&frame, corner_at(&frame, hex, i));
    point = magnified(&frame, point);
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < CORNERS; i++) {
        double distance = squared_distance_to_segment(point, corners[i], corners[(i + span) % CORNERS]);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

grid_hex_vertex grid_hex_vertex_from_pixel(const grid_hex_layout *layout, grid_point point)
{
    grid_hex hex = grid_hex_from_pixel(layout, point);
    if (!grid_hex_is_valid(hex)) return (grid_hex_vertex){hex, 0};
    return grid_hex_vertex_make(hex, nearest_segment(layout, hex, point, 0));
}

grid_hex_edge grid_hex_edge_from_pixel(const grid_hex_layout *layout, grid_point point)
{
    grid_hex hex = grid_hex_from_pixel(layout, point);
    if (!grid_hex_is_valid(hex)) return (grid_hex_edge){hex, 0};
    return grid_hex_edge_make(hex, nearest_segment(layout, hex, point, 1));
}
