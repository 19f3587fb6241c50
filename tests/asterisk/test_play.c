/* The clock, the screens and the record, with no front end. */
#include "asterisk/caption.h"
#include "asterisk/frame.h"
#include "support/test.h"

static play_state play;

static void run_ticks(int ticks)
{
    while (ticks--) play_advance(&play, 20);
}

static void start_diving(play_options options)
{
    play_start(&play, &options);
    play_take(&play, INPUT_CLIMB);
    play_take(&play, INPUT_DIVE);
    run_ticks(WAIT_TICKS);
}

static void a_tick_is_20_ms_at_any_frame_rate(void **state)
{
    (void)state;
    static const uint32_t frames_ms[] = {1, 7, 20, 35, 140};
    for (size_t i = 0; i < TEST_COUNT(frames_ms); i++) {
        start_diving((play_options){.seed = 1});
        for (uint32_t ms = 0; ms < 700; ms += frames_ms[i]) play_advance(&play, frames_ms[i]);
        assert_int_equal(play.game.ticks, 35);
    }
}

static void nothing_moves_on_the_title_screen_or_in_a_pause(void **state)
{
    (void)state;
    play_start(&play, &(play_options){.seed = 1});
    run_ticks(500);
    assert_int_equal(play.game.ticks, 0);
    start_diving((play_options){.seed = 1});
    play_take(&play, INPUT_PAUSE);
    play_take(&play, INPUT_LEAVE);
    run_ticks(500);
    play_take(&play, INPUT_PAUSE);
    run_ticks(3);
    assert_int_equal(play.game.ticks, 3);
}

static void a_restart_keeps_the_last_game_and_only_a_chosen_seed(void **state)
{
    (void)state;
    for (int keep = 0; keep <= 1; keep++) {
        start_diving((play_options){.seed = 1, .keep_seed = keep});
        run_ticks(9);
        play_take(&play, INPUT_RESTART);
        assert_int_equal(play.game.x, 0);
        assert_int_equal(play.seed == 1, keep);
        assert_int_equal(play.log.ticks, 9);
        run_ticks(WAIT_TICKS + 2);
        assert_int_equal(play.log.ticks, 2);
        assert_int_equal(play.log.seed, play.seed);
    }
}

static void a_late_press_does_not_skip_the_crash(void **state)
{
    (void)state;
    start_diving((play_options){.seed = 1});
    play_finish(&play);
    play_take(&play, INPUT_CLIMB);
    assert_int_equal(play.phase, PHASE_OVER);
    run_ticks(WAIT_TICKS);
    assert_string_equal(caption_of(&play, "").lines[1], "There was a way through");
    play_take(&play, INPUT_CLIMB);
    assert_int_equal(play.phase, PHASE_FLYING);
}

static void only_a_higher_level_flown_by_hand_takes_the_record(void **state)
{
    (void)state;
    start_diving((play_options){.seed = 1, .name = "a:b", .record = {2, "old"}});
    for (; play.game.level < 3; run_ticks(1)) {
        assert_string_equal(play.record.name, "old");
        play_take(&play, pilot_climbs(&play.plan, &play.game) ? INPUT_CLIMB : INPUT_DIVE);
    }
    assert_int_equal(play.record.level, 3);
    assert_string_equal(play.record.name, "a:b");

    play_start(&play, &(play_options){.seed = 1, .autoplay = true});
    play_finish(&play);
    assert_int_equal(play.record.level, 0);
    run_ticks(WAIT_TICKS);
    assert_string_equal(caption_of(&play, "").lines[1], "This level had no way through");
}

static int mentions_of_quitting(void)
{
    caption text = caption_of(&play, "");
    int count = strstr(text.keys, "quit") != NULL;
    for (int i = 0; i < CAPTION_LINES; i++) count += strstr(text.lines[i], "quit") != NULL;
    return count;
}

static void quitting_is_offered_only_where_it_works(void **state)
{
    (void)state;
    for (int can = 0; can <= 1; can++) {
        start_diving((play_options){.seed = 1, .cannot_quit = !can});
        play_take(&play, INPUT_PAUSE);
        assert_int_equal(mentions_of_quitting(), 2 * can);
        play_take(&play, INPUT_PAUSE);
        play_finish(&play);
        run_ticks(WAIT_TICKS);
        assert_int_equal(mentions_of_quitting(), 2 * can);
    }
}

static void a_name_with_a_colon_is_read_back_and_a_cut_score_is_refused(void **state)
{
    (void)state;
    static const char text[] = "grid-asterisk score 1\nlevel 12\nname a: b\n";
    high_score score;
    grid_error error;
    assert_true(score_parse(text, strlen(text), &score, &error));
    assert_int_equal(score.level, 12);
    assert_string_equal(score.name, "a: b");
    size_t through_key = (size_t)(strstr(text, " a: b") - text);
    for (size_t size = 0; size < through_key; size++) assert_false(score_parse(text, size, &score, &error));

    static const char edited[] = "\ngrid-asterisk score 1 \r\n\r\nlevel 12\t\nname a: b  \n\n";
    for (size_t size = strlen(edited) - strlen("  \n\n"); size <= strlen(edited); size++) {
        assert_true(score_parse(edited, size, &score, &error));
        assert_int_equal(score.level, 12);
        assert_string_equal(score.name, "a: b");
    }
}

static void a_frame_shows_the_trail_in_yellow_and_the_crash_in_red(void **state)
{
    (void)state;
    static frame_buffer frame;
    start_diving((play_options){.seed = 1});
    play_finish(&play);
    frame_draw(&frame, &play);
    const uint8_t *trail = frame.pixels[FIELD_TOP + 105][FIELD_LEFT + 5];
    const uint8_t *mark = frame.pixels[FIELD_TOP + play.game.y - 4][FIELD_LEFT + play.game.x];
    assert_true(trail[0] > 150 && trail[1] > 150 && trail[2] < 100 && trail[3] == 255);
    assert_true(mark[0] > 200 && mark[1] < 100 && mark[2] < 100);
}

TEST_MAIN(cmocka_unit_test(a_tick_is_20_ms_at_any_frame_rate),
          cmocka_unit_test(nothing_moves_on_the_title_screen_or_in_a_pause),
          cmocka_unit_test(a_restart_keeps_the_last_game_and_only_a_chosen_seed),
          cmocka_unit_test(a_late_press_does_not_skip_the_crash),
          cmocka_unit_test(only_a_higher_level_flown_by_hand_takes_the_record),
          cmocka_unit_test(quitting_is_offered_only_where_it_works),
          cmocka_unit_test(a_name_with_a_colon_is_read_back_and_a_cut_score_is_refused),
          cmocka_unit_test(a_frame_shows_the_trail_in_yellow_and_the_crash_in_red))
