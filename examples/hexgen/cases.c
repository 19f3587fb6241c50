#include "cases.h"

#include <grid/hex_layout.h>

#include <stdlib.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define HEX "Hex(%d, %d)"
#define PARTS(hex) (int)(hex).q, (int)(hex).r

enum { FAR = 1 << 28, MAX_LIST = 37 }; /* FAR is the edge of the stated range */

static const grid_hex samples[] = {{0, 0}, {2, -1}, {-1, -1}, {-3, 4}, {-FAR / 4 - 1, FAR / 4 - 3}};
static const grid_hex center = {-2, 1};
static const char *const offsets[] = {"odd_r", "even_r", "odd_q", "even_q"};

/* With a decimal point, and the fewest digits that read back as `value`. */
static void put_real(FILE *out, double value)
{
    char text[64];
    for (int digits = 1; digits < 40; digits++) {
        snprintf(text, sizeof text, "%.*f", digits, value);
        if (strtod(text, NULL) == value) break;
    }
    fputs(text, out);
}

static void put_pair(FILE *out, const char *before, grid_point pair)
{
    fprintf(out, "%s(", before);
    put_real(out, pair.x);
    fputs(", ", out);
    put_real(out, pair.y);
    fputs(")", out);
}

static void put_hexes(FILE *out, const grid_hex *hexes, uint64_t count)
{
    fputs("[", out);
    for (uint64_t i = 0; i < count; i++) fprintf(out, "%s" HEX, i > 0 ? ", " : "", PARTS(hexes[i]));
    fputs("]\n", out);
}

static void write_arithmetic(FILE *out, grid_hex hex)
{
    fprintf(out, "expect " HEX ".add(" HEX ") is " HEX "\n", PARTS(hex), PARTS(center),
            PARTS(grid_hex_add(hex, center)));
    fprintf(out, "expect " HEX ".subtract(" HEX ") is " HEX "\n", PARTS(hex), PARTS(center),
            PARTS(grid_hex_subtract(hex, center)));
    fprintf(out, "expect " HEX ".scale(-3) is " HEX "\n", PARTS(hex), PARTS(grid_hex_scale(hex, -3)));
    fprintf(out, "expect " HEX ".distance(" HEX ") is %d\n", PARTS(hex), PARTS(center),
            (int)grid_hex_distance(hex, center));
}

static void write_forms(FILE *out, grid_hex hex)
{
    static const char *const doubles[] = {"double_width", "double_height"};
    grid_hex_cube cube = grid_hex_to_cube(hex);
    fprintf(out, "expect " HEX ".to_cube() is Cube(%d, %d, %d)\n", PARTS(hex), PARTS(cube), (int)cube.s);
    fprintf(out, "expect Cube(%d, %d, %d).to_hex() is " HEX "\n", PARTS(cube), (int)cube.s,
            PARTS(grid_hex_from_cube(cube)));
    for (int i = 0; i < COUNT(offsets); i++) {
        grid_hex_offset to = grid_hex_to_offset(hex, (grid_hex_offset_kind)i);
        grid_hex from = grid_hex_from_offset((grid_hex_offset){hex.q, hex.r}, (grid_hex_offset_kind)i);
        fprintf(out, "expect " HEX ".to_offset(OffsetKind.%s) is Offset(%d, %d)\n", PARTS(hex), offsets[i], (int)to.col,
                (int)to.row);
        fprintf(out, "expect Offset(%d, %d).to_hex(OffsetKind.%s) is " HEX "\n", PARTS(hex), offsets[i], PARTS(from));
    }
    for (int i = 0; i < COUNT(doubles); i++) {
        grid_hex_doubled to = grid_hex_to_doubled(hex, (grid_hex_doubled_kind)i);
        grid_hex from = grid_hex_from_doubled((grid_hex_doubled){hex.q, hex.r}, (grid_hex_doubled_kind)i);
        fprintf(out, "expect " HEX ".to_doubled(DoubledKind.%s) is Doubled(%d, %d)\n", PARTS(hex), doubles[i],
                (int)to.col, (int)to.row);
        fprintf(out, "expect Doubled(%d, %d).to_hex(DoubledKind.%s) is " HEX "\n", PARTS(hex), doubles[i], PARTS(from));
    }
}

static void write_turns(FILE *out)
{
    fputs("test neighbors_and_symmetries_take_any_direction\n", out);
    for (int i = -7; i <= 7; i++) {
        grid_hex hex = samples[(i + 7) % COUNT(samples)];
        int axis = (i + 7) % 3;
        fprintf(out, "expect " HEX ".neighbor(%d) is " HEX "\n", PARTS(hex), i, PARTS(grid_hex_neighbor(hex, i)));
        fprintf(out, "expect " HEX ".diagonal(%d) is " HEX "\n", PARTS(hex), i, PARTS(grid_hex_diagonal(hex, i)));
        fprintf(out, "expect " HEX ".rotate(" HEX ", %d) is " HEX "\n", PARTS(hex), PARTS(center), i,
                PARTS(grid_hex_rotate(hex, center, i)));
        fprintf(out, "expect " HEX ".reflect(" HEX ", Axis.%c) is " HEX "\n", PARTS(hex), PARTS(center), "qrs"[axis],
                PARTS(grid_hex_reflect(hex, center, (grid_hex_axis)axis)));
    }
}

static void write_line(FILE *out, grid_hex from, grid_hex to)
{
    grid_hex hexes[MAX_LIST];
    fprintf(out, "expect " HEX ".line(" HEX ") is ", PARTS(from), PARTS(to));
    put_hexes(out, hexes, grid_hex_line(from, to, hexes, MAX_LIST));
}

static void write_lists(FILE *out)
{
    grid_hex hexes[MAX_LIST];
    fputs("test lines_break_ties_alike_in_every_direction\n", out);
    for (int32_t radius = 0; radius <= 4; radius++) {
        uint64_t count = grid_hex_ring(center, radius, hexes, MAX_LIST);
        for (uint64_t i = 0; i < count; i++) write_line(out, center, hexes[i]);
    }
    fputs("test rings_start_in_direction_four\n", out);
    for (int radius = -1; radius <= 3; radius++) {
        fprintf(out, "expect " HEX ".ring(%d) is ", PARTS(center), radius);
        put_hexes(out, hexes, grid_hex_ring(center, radius, hexes, MAX_LIST));
    }
    fputs("test ranges_run_row_by_row\n", out);
    for (int radius = -1; radius <= 3; radius++) {
        fprintf(out, "expect " HEX ".range(%d) is ", PARTS(center), radius);
        put_hexes(out, hexes, grid_hex_range(center, radius, hexes, MAX_LIST));
    }
}

static void write_range_edge(FILE *out)
{
    const grid_hex low = {-FAR, -FAR}, high = {FAR, FAR}, near = {FAR - 3, FAR - 3};
    fputs("test results_hold_at_the_edge_of_the_range\n", out);
    fprintf(out, "expect " HEX ".distance(" HEX ") is %d\n", PARTS(low), PARTS(high),
            (int)grid_hex_distance(low, high));
    write_line(out, high, near);
    write_forms(out, low);
}

static void write_rounding(FILE *out)
{
    static const double values[] = {-1.5, -0.5, -1.0 / 3, -0.25, 0, 0.35, 0.49999999999999994, 0.5, 2.5};
    fputs("test rounding_breaks_ties_alike_for_either_sign\n", out);
    for (int i = 0; i < COUNT(values) * COUNT(values); i++) {
        grid_point axial = {values[i / COUNT(values)], values[i % COUNT(values)]};
        put_pair(out, "expect FractionalHex", axial);
        fprintf(out, ".round() is " HEX "\n", PARTS(grid_hex_round(axial.x, axial.y)));
    }
}

static void put_layout(FILE *out, const grid_hex_layout *layout, bool shaped)
{
    fprintf(out, "%s(Orientation.%s", shaped ? "ShapedLayout" : "Layout",
            layout->orientation == GRID_HEX_FLAT ? "flat" : "pointy");
    put_pair(out, ", Point", layout->size);
    put_pair(out, ", Point", layout->origin);
    if (shaped) {
        fputs(", ", out);
        put_real(out, layout->side_ratio);
    }
    fputs(")", out);
}

static void start_layout_case(FILE *out, const grid_hex_layout *layout)
{
    fputs("expect ", out);
    put_layout(out, layout, layout->side_ratio != 0.5);
    fputs(".", out);
}

static void write_pick(FILE *out, const grid_hex_layout *layout, grid_point pixel)
{
    start_layout_case(out, layout);
    put_pair(out, "pixel_to_hex(Point", pixel);
    fprintf(out, ") is " HEX "\n", PARTS(grid_hex_from_pixel(layout, pixel)));
}

/* Three hexes tie at a corner, and two in the middle of a side. */
static void write_layout(FILE *out, const grid_hex_layout *layout, grid_hex hex)
{
    grid_point corners[6];
    grid_hex_corners(layout, hex, corners);
    start_layout_case(out, layout);
    fprintf(out, "hex_to_pixel(" HEX ") is ", PARTS(hex));
    put_pair(out, "Point", grid_hex_to_pixel(layout, hex));
    fputs("\n", out);
    start_layout_case(out, layout);
    fprintf(out, "corners(" HEX ") is ", PARTS(hex));
    for (int i = 0; i < COUNT(corners); i++) put_pair(out, i > 0 ? ", Point" : "[Point", corners[i]);
    fputs("]\n", out);
    for (int i = 0; i < COUNT(corners); i++) {
        write_pick(out, layout, corners[i]);
        write_pick(out, layout, grid_hex_edge_to_pixel(layout, grid_hex_edge_make(hex, i)));
    }
}

static void write_tiled(FILE *out)
{
    static const int tiles[][3] = {{32, 32, 15}, {55, 64, 32}, {33, 29, 7}, {64, 32, 0}, {12, 12, 12}};
    for (int kind = 0; kind < COUNT(offsets); kind++) {
        fprintf(out, "test tiled_layouts_give_the_same_bits_for_%s\n", offsets[kind]);
        for (int i = 0; i < COUNT(tiles); i++) {
            const int *tile = tiles[i];
            grid_hex_layout layout = grid_hex_layout_from_tiled((grid_hex_offset_kind)kind, tile[0], tile[1], tile[2]);
            fprintf(out, "expect TiledMap(OffsetKind.%s, %d, %d, %d).to_layout() is ", offsets[kind], tile[0], tile[1],
                    tile[2]);
            put_layout(out, &layout, true);
            fputs("\n", out);
            write_layout(out, &layout, samples[(kind + i) % COUNT(samples)]);
        }
    }
}

void cases_write(FILE *out)
{
    static const grid_point sizes[] = {{10, 10}, {13.7, -29.1}}, origins[] = {{0, 0}, {-35.25, 71.1}};
    fputs("test arithmetic_and_distance_are_exact\n", out);
    for (int i = 0; i < COUNT(samples); i++) write_arithmetic(out, samples[i]);
    fputs("test conversions_round_down_for_negative_coordinates\n", out);
    for (int i = 0; i < COUNT(samples); i++) write_forms(out, samples[i]);
    write_turns(out);
    write_lists(out);
    write_range_edge(out);
    write_rounding(out);
    fputs("test layouts_give_the_same_bits_on_corners_and_sides\n", out);
    for (int i = 0; i < 2 * COUNT(samples); i++) {
        grid_hex_layout layout =
            grid_hex_layout_make(i < COUNT(samples) ? GRID_HEX_POINTY : GRID_HEX_FLAT, sizes[i % 2], origins[i % 2]);
        write_layout(out, &layout, samples[i % COUNT(samples)]);
    }
    write_tiled(out);
}
