/* Runs the snippets of docs/masks.md, docs/mask-regions.md and docs/collision.md. */
#include "bitmap/cases.h"

#include <grid/grid.h>

#include <math.h>

static void a_frame_of_a_sheet_becomes_a_mask(void **state)
{
    (void)state;
    uint8_t sheet[16][64][4] = {{{0}}};
    sheet[5][32 + 7][3] = sheet[5][31][3] = sheet[5][48][3] = sheet[6][32][2] = 128;
    sheet[7][32][3] = 127;
    const uint8_t *pixels = (const uint8_t *)sheet;

    enum { FRAME = 16, SHEET_WIDTH = 64, RGBA = 4, ALPHA = 3 };
    size_t frame = 2; // the third in the sheet's top row
    uint64_t ship_words[GRID_BITMAP_WORDS(FRAME, FRAME)] = {0};
    grid_bitmap ship = grid_bitmap_wrap(ship_words, FRAME, FRAME);
    grid_bitmap_from_bytes(&ship, pixels + frame * FRAME * RGBA + ALPHA, RGBA, (ptrdiff_t)SHEET_WIDTH * RGBA, 128);

    assert_int_equal(grid_bitmap_count(&ship), 1);
    assert_true(grid_bitmap_get(&ship, 7, 5));
}

static grid_cell move(const grid_bitmap *sprite, grid_cell at, int32_t dx, int32_t dy, const grid_bitmap *level)
{
    grid_collide_escape(sprite, (int32_t)at.x, (int32_t)at.y, level, 0, 0, 8, &at); // by up to 8 cells
    int32_t x = (int32_t)at.x, y = (int32_t)at.y;
    grid_collide_slide(sprite, x, y, x + dx, y + dy, level, 0, 0, &at);
    return at;
}

static void the_level_gives_the_values_in_the_comments(void **state)
{
    (void)state;

    uint64_t ball_words[GRID_BITMAP_WORDS(9, 9)] = {0};
    grid_bitmap ball = grid_bitmap_wrap(ball_words, 9, 9);
    grid_bitmap_fill_disc(&ball, 4, 4, 4, true);

    uint64_t level_words[GRID_BITMAP_WORDS(300, 200)] = {0};
    grid_bitmap level = grid_bitmap_wrap(level_words, 300, 200);
    grid_bitmap_fill_rect(&level, 100, 0, 1, 200, true); // a thin wall
    grid_bitmap_blit(&level, 200, 50, &ball, GRID_BLIT_OR);

    grid_cell first;
    bool hit = grid_collide(&ball, 96, 20, &level, 0, 0, &first);   // true, at (100, 20)
    uint64_t area = grid_collide_area(&ball, 96, 20, &level, 0, 0); // 9

    assert_true(hit);
    assert_cell(first, 100, 20);
    assert_int_equal(area, 9);

    uint64_t shared_words[GRID_BITMAP_WORDS(9, 9)] = {0};
    grid_bitmap shared = grid_bitmap_wrap(shared_words, 9, 9);
    grid_collide_mask(&ball, 96, 20, &level, 0, 0, &shared); // the ball's column 4

    assert_int_equal(grid_bitmap_count(&shared), 9);
    assert_true(grid_bitmap_get(&shared, 4, 0));

    grid_cell spark;
    bool shot = grid_collide_segment(&level, 0, 0, 0, 10, 250, 60, &spark); // true, at (100, 30)

    grid_contact contact;
    grid_sweep result = grid_collide_sweep(&ball, 0, 20, 5000, 20, &level, 0, 0, &contact); // GRID_SWEEP_HIT
    grid_cell rest = contact.last_free; // (91, 20); one step on, the ball would cover contact.cell, (100, 24)

    assert_true(shot);
    assert_cell(spark, 100, 30);
    assert_int_equal(result, GRID_SWEEP_HIT);
    assert_cell(rest, 91, 20);
    assert_cell(contact.cell, 100, 24);

    const grid_cell ramp[] = {{0, 190}, {100, 185}, {100, 199}, {0, 199}}; // it rises by 1 in 20
    grid_bitmap_fill_polygon(&level, ramp, 4, true);

    grid_cell at = {10, 184};                                                    // in the ground
    for (int frame = 0; frame < 50; frame++) at = move(&ball, at, 2, 5, &level); // ends at the wall, at (91, 177)

    assert_true(grid_collide(&ball, 10, 184, &level, 0, 0, NULL));
    assert_cell(at, 91, 177);

    double speed_x = 6, speed_y = 2;
    grid_point normal;
    grid_collide_normal(&ball, (int32_t)rest.x, (int32_t)rest.y, &level, 0, 0, 6, &normal); // (-1, 0)
    double into = speed_x * normal.x + speed_y * normal.y;
    if (into < 0) {
        speed_x -= 2 * into * normal.x; // -6; less than 2 loses speed, and 1 leaves no bounce
        speed_y -= 2 * into * normal.y; // 2
    }

    assert_true(normal.x == -1 && normal.y == 0 && speed_x == -6 && speed_y == 2);
}

static void a_plank_turns_clockwise(void **state)
{
    (void)state;
    double angle = atan(1);

    uint64_t plank_words[GRID_BITMAP_WORDS(24, 6)] = {0}, turned_words[GRID_BITMAP_WORDS(26, 26)] = {0};
    grid_bitmap plank = grid_bitmap_wrap(plank_words, 24, 6), turned = grid_bitmap_wrap(turned_words, 26, 26);
    grid_bitmap_fill(&plank, true);

    double c = cos(angle), s = sin(angle);
    grid_matrix turn = {c, -s, 0, s, c, 0}; // clockwise, about the middle
    grid_bitmap_warp(&plank, &turn, &turned);

    assert_true(grid_bitmap_get(&turned, 5, 5) && grid_bitmap_get(&turned, 20, 20));
    assert_false(grid_bitmap_get(&turned, 20, 5));
}

static void a_blast_fells_the_tree(void **state)
{
    (void)state;

    uint64_t land_words[GRID_BITMAP_WORDS(90, 60)] = {0};
    grid_bitmap land = grid_bitmap_wrap(land_words, 90, 60);
    const grid_cell hill[] = {{0, 50}, {25, 36}, {45, 46}, {89, 42}, {89, 59}, {0, 59}};
    grid_bitmap_fill_polygon(&land, hill, 6, true);
    grid_bitmap_fill_line(&land, 60, 48, 66, 22, 2.5, true); // a trunk, 5 cells thick
    grid_bitmap_fill_disc(&land, 66, 20, 10, true);          // its crown
    grid_bitmap_fill_line(&land, 12, 38, 32, 52, 3, false);  // a tunnel

    uint64_t brush_words[GRID_BITMAP_WORDS(5, 5)] = {0}, other_words[GRID_BITMAP_WORDS(90, 60)] = {0};
    grid_bitmap brush = grid_bitmap_wrap(brush_words, 5, 5), other = grid_bitmap_wrap(other_words, 90, 60);
    grid_bitmap_fill_disc(&brush, 2, 2, 2, true);
    grid_bitmap_dilate(&land, &brush, 2, 2, &other); // every cell within 2 of the land

    assert_true(grid_bitmap_get(&other, 66, 8) && !grid_bitmap_get(&other, 66, 7));

    grid_bitmap_erode(&land, &brush, 2, 2, &other);       // the land's core
    grid_bitmap_blit(&other, 0, 0, &land, GRID_BLIT_XOR); // its crust, 2 cells deep

    assert_true(grid_bitmap_get(&other, 66, 11) && !grid_bitmap_get(&other, 66, 12));

    grid_bitmap_fill_disc(&land, 62, 37, 5, false); // a blast cuts the trunk

    grid_region parts[16];
    uint64_t count;
    grid_bitmap_regions(&land, true, GRID_NEIGHBORHOOD_MOORE, &other, parts, 16, &count); // 2
    grid_region tree = parts[0]; // it starts at (66, 10), and its bounds end above the ground

    assert_int_equal(count, 2);
    assert_cell(tree.first, 66, 10);
    assert_true(tree.bounds.y + tree.bounds.height < parts[1].first.y);

    int32_t x = (int32_t)tree.first.x, y = (int32_t)tree.first.y;
    grid_bitmap_flood_fill(&land, x, y, GRID_NEIGHBORHOOD_MOORE, &other); // the tree as a mask of its own

    int cells = 0;
    for (grid_cell cell = {0, 0}; grid_bitmap_find(&other, &cell); cell.x++) cells++; // tree.area

    grid_point pivot;
    grid_bitmap_centroid(&other, &pivot); // the same as tree.centroid

    assert_int_equal(cells, tree.area);
    assert_true(pivot.x == tree.centroid.x && pivot.y == tree.centroid.y);

    grid_bitmap_largest_region(&land, true, GRID_NEIGHBORHOOD_MOORE, &other); // the ground, without the tree

    grid_cell border[256];
    uint64_t length = grid_bitmap_outline(&land, x, y, GRID_NEIGHBORHOOD_MOORE, border, 256);
    if (length <= 256) grid_bitmap_fill_polygon(&land, border, (size_t)length, false); // erases the tree

    assert_int_equal(grid_bitmap_count(&other), parts[1].area);
    assert_same_cells(&land, &other);
}

TEST_MAIN(cmocka_unit_test(a_frame_of_a_sheet_becomes_a_mask),
          cmocka_unit_test(the_level_gives_the_values_in_the_comments), cmocka_unit_test(a_plank_turns_clockwise),
          cmocka_unit_test(a_blast_fells_the_tree))
