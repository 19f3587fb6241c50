/* Runs the snippets of docs/collision.md. */
#include "bitmap/cases.h"

#include <grid/grid.h>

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

    int32_t x = 80, y = 20, goal_x = 120, goal_y = 60;
    for (int pass = 0; pass < 3; pass++) { // straight there, then along x, then along y
        grid_collide_sweep(&ball, x, y, pass == 2 ? x : goal_x, pass == 1 ? y : goal_y, &level, 0, 0, &contact);
        x = (int32_t)contact.last_free.x;
        y = (int32_t)contact.last_free.y; // ends at (91, 60)
    }

    assert_int_equal(x, 91);
    assert_int_equal(y, 60);

    uint64_t room_words[GRID_BITMAP_WORDS(300, 200)] = {0};
    grid_bitmap room = grid_bitmap_wrap(room_words, 300, 200);
    grid_bitmap_flood_fill(&level, 10, 10, GRID_NEIGHBORHOOD_VON_NEUMANN, &room);

    grid_rect bounds;
    grid_bitmap_bounds(&room, &bounds); // 100 x 200: all that is left of the wall

    int cells = 0;
    for (grid_cell cell = {0, 0}; grid_bitmap_find(&room, &cell); cell.x++) cells++; // 20000

    assert_int_equal(bounds.width, 100);
    assert_int_equal(bounds.height, 200);
    assert_int_equal(cells, 20000);
}

TEST_MAIN(cmocka_unit_test(a_frame_of_a_sheet_becomes_a_mask),
          cmocka_unit_test(the_level_gives_the_values_in_the_comments))
