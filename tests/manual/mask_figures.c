/* The pictures of docs/masks.md and docs/mask-regions.md, and of the responses in docs/collision.md. */
#include "panels.h"

#include <grid/grid.h>

#include <stdio.h>

enum { WIDTH = 90, HEIGHT = 60, SCALE = 3, MOST_CELLS = 256 };

/* Every mask here fits a canvas. */
typedef struct canvas {
    uint64_t words[GRID_BITMAP_WORDS(WIDTH, HEIGHT)];
} canvas;

static const grid_cell origin = {0, 0};

static grid_bitmap blank(canvas *memory, int32_t width, int32_t height)
{
    *memory = (canvas){{0}};
    return grid_bitmap_wrap(memory->words, width, height);
}

static grid_bitmap make_land(canvas *memory)
{
    static const grid_cell hill[] = {{0, 50}, {25, 36}, {45, 46}, {89, 42}, {89, 59}, {0, 59}};
    grid_bitmap land = blank(memory, WIDTH, HEIGHT);
    require(grid_bitmap_fill_polygon(&land, hill, 6, true));
    grid_bitmap_fill_line(&land, 60, 48, 66, 22, 2.5, true);
    grid_bitmap_fill_disc(&land, 66, 20, 10, true);
    grid_bitmap_fill_line(&land, 12, 38, 32, 52, 3, false);
    return land;
}

/* The plank, scaled and turned by the angle whose sine is 0.6, in the middle of a square. */
static grid_bitmap make_plank(canvas *memory, double scale, int32_t side)
{
    canvas spare;
    grid_bitmap plank = blank(&spare, 24, 6), turned = blank(memory, side, side);
    grid_bitmap_fill(&plank, true);
    require(
        grid_bitmap_warp(&plank, &(grid_matrix){0.8 * scale, -0.6 * scale, 0, 0.6 * scale, 0.8 * scale, 0}, &turned));
    return turned;
}

void draw_shapes(void)
{
    canvas memory[3];
    grid_bitmap land = make_land(&memory[0]);
    begin_panel(0, SCALE, 0, 0);
    draw_cells(&land, origin, ROCK);
    end_panel("Drawing");

    begin_panel(1, SCALE, 0, 0);
    grid_bitmap plank = blank(&memory[1], 24, 6), turned = make_plank(&memory[2], 1, 26);
    grid_bitmap_fill(&plank, true);
    draw_cells(&plank, (grid_cell){7, 31}, PALE_BLUE);
    draw_cells(&turned, (grid_cell){6, 21}, BLUE);
    turned = make_plank(&memory[2], 2, 52);
    draw_cells(&turned, (grid_cell){34, 8}, BLUE);
    end_panel("Rotating and scaling");

    begin_panel(2, SCALE, 0, 0);
    grid_bitmap brush = blank(&memory[1], 5, 5), other = blank(&memory[2], WIDTH, HEIGHT);
    grid_bitmap_fill_disc(&brush, 2, 2, 2, true);
    require(grid_bitmap_dilate(&land, &brush, 2, 2, &other));
    draw_cells(&other, origin, PALE_BLUE);
    draw_cells(&land, origin, BLUE);
    require(grid_bitmap_erode(&land, &brush, 2, 2, &other));
    draw_cells(&other, origin, ROCK);
    end_panel("Dilating and eroding");
}

void draw_regions(void)
{
    canvas memory[2];
    grid_bitmap land = make_land(&memory[0]), other = blank(&memory[1], WIDTH, HEIGHT);
    grid_bitmap_fill_disc(&land, 62, 37, 5, false);
    grid_region tree = {0};
    uint64_t count = 0;
    require(grid_bitmap_regions(&land, true, GRID_NEIGHBORHOOD_MOORE, &other, &tree, 1, &count));
    int32_t x = (int32_t)tree.first.x, y = (int32_t)tree.first.y;

    begin_panel(0, SCALE, 0, 0);
    require(grid_bitmap_flood_fill(&land, x, y, GRID_NEIGHBORHOOD_MOORE, &other));
    draw_cells(&land, origin, ROCK);
    draw_cells(&other, origin, BLUE);
    printf("<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='" INK "' stroke-width='.3'/>\n"
           "<circle cx='%.1f' cy='%.1f' r='1.2' fill='" RED "'/>\n",
           (int)tree.bounds.x, (int)tree.bounds.y, (int)tree.bounds.width, (int)tree.bounds.height,
           tree.centroid.x + 0.5, tree.centroid.y + 0.5);
    end_panel("Bounds and centroid");

    begin_panel(1, SCALE, 0, 0);
    require(grid_bitmap_largest_region(&land, true, GRID_NEIGHBORHOOD_MOORE, &other));
    draw_cells(&land, origin, ROCK);
    draw_cells(&other, origin, BLUE);
    end_panel("Largest region");

    begin_panel(2, 2 * SCALE, 36, 7);
    grid_cell border[MOST_CELLS];
    uint64_t length = grid_bitmap_outline(&land, x, y, GRID_NEIGHBORHOOD_MOORE, border, MOST_CELLS);
    grid_bitmap_fill(&other, false);
    for (uint64_t i = 0; i < length && i < MOST_CELLS; i++)
        grid_bitmap_set(&other, (int32_t)border[i].x, (int32_t)border[i].y, true);
    draw_cells(&land, origin, ROCK);
    draw_cells(&other, origin, BLUE);
    mark_cell(tree.first);
    end_panel("Outline");
}

static grid_cell offset(grid_cell cell, int64_t by)
{
    return (grid_cell){cell.x + by, cell.y + by};
}

static void draw_slide(const grid_bitmap *ball, const grid_bitmap *ground)
{
    grid_cell at = {2, 14};
    for (int frame = 0; frame < 37; frame++) {
        if (frame % 6 == 0) draw_cells(ball, at, frame < 36 ? PALE_BLUE : BLUE);
        int32_t x = (int32_t)at.x, y = (int32_t)at.y;
        grid_collide_slide(ball, x, y, x + 2, y + 5, ground, 0, 0, &at);
    }
}

static void draw_escape(const grid_bitmap *ground)
{
    canvas memory;
    grid_bitmap plank = make_plank(&memory, 1, 26);
    grid_cell stuck = {24, 27}, nearest = stuck;
    grid_collide_escape(&plank, (int32_t)stuck.x, (int32_t)stuck.y, ground, 0, 0, 12, &nearest);
    draw_cells(&plank, stuck, PALE_BLUE);
    draw_cells(&plank, nearest, BLUE);
    draw_track(offset(stuck, 13), offset(nearest, 13));
}

static void draw_normals(const grid_bitmap *ball, const grid_bitmap *ground)
{
    for (int32_t x = 4; x < WIDTH - BALL_SIZE; x += 18) {
        grid_contact contact;
        grid_point normal;
        grid_collide_sweep(ball, x, 0, x, HEIGHT, ground, 0, 0, &contact);
        grid_collide_normal(ball, x, (int32_t)contact.last_free.y, ground, 0, 0, 6, &normal);
        grid_cell center = offset(contact.last_free, BALL_RADIUS);
        draw_cells(ball, contact.last_free, BLUE);
        printf("<path stroke='" RED "' stroke-width='.7' d='M%d.5 %d.5l%.1f %.1f'/>\n", (int)center.x, (int)center.y,
               12 * normal.x, 12 * normal.y);
    }
}

void draw_responses(void)
{
    static const grid_cell hill[] = {{0, 51}, {20, 50}, {48, 36}, {54, 36}, {70, 52}, {89, 52}, {89, 59}, {0, 59}};
    canvas memory[2] = {{{0}}};
    grid_bitmap ground = blank(&memory[0], WIDTH, HEIGHT), ball = make_ball(memory[1].words);
    require(grid_bitmap_fill_polygon(&ground, hill, 8, true));
    grid_bitmap_fill_rect(&ground, 86, 30, 4, HEIGHT, true);

    begin_panel(0, SCALE, 0, 0);
    draw_cells(&ground, origin, ROCK);
    draw_slide(&ball, &ground);
    end_panel("Slide");

    begin_panel(1, SCALE, 0, 0);
    draw_cells(&ground, origin, ROCK);
    draw_escape(&ground);
    end_panel("Escape");

    begin_panel(2, SCALE, 0, 0);
    draw_cells(&ground, origin, ROCK);
    draw_normals(&ball, &ground);
    end_panel("Normal");
}
