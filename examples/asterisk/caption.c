#include "caption.h"

#include <inttypes.h>
#include <stdio.h>

static void set_panel(caption *text, const char *heading, const char *first, const char *second, const char *third)
{
    text->heading = heading;
    text->lines[0] = first;
    text->lines[1] = second;
    text->lines[2] = third;
}

static void describe_end(caption *text, const play_state *play)
{
    static const char *const causes[] = {[CRASH_NONE] = "The recording ends here",
                                         [CRASH_CEILING] = "Hit the ceiling",
                                         [CRASH_FLOOR] = "Hit the floor",
                                         [CRASH_WALL] = "Missed the gap",
                                         [CRASH_OBSTACLE] = "Hit an obstacle"};
    const char *again = play->options.cannot_quit ? "Space: again" : "Space: again   Q: quit";
    set_panel(text, play->new_record && play->game.level > 1 ? "New record!" : "Game over", causes[play->game.crash],
              play->plan.winnable ? "There was a way through" : "This level had no way through",
              play->options.touch ? "Tap to play again" : again);
}

caption caption_of(const play_state *play, const char *controls)
{
    bool can_quit = !play->options.cannot_quit, touch = play->options.touch;
    const char *keys = can_quit ? "P:pause R:restart Q:quit" : "P:pause R:restart";
    caption text = {.keys = touch ? "" : keys, .low = play->game.y <= START_Y};
    const char *pilot = play->options.autoplay ? "  Autopilot" : "";
    snprintf(text.level, CAPTION_SIZE, "Level %" PRId32 "%s", play->game.level,
             play->options.replay ? "  Replay" : pilot);
    snprintf(text.seed, CAPTION_SIZE, "Seed %" PRIu64, play->seed);
    if (play->record.level)
        snprintf(text.record, CAPTION_SIZE, "Record %" PRId32 "%s%s", play->record.level, *play->record.name ? " " : "",
                 play->record.name);
    if (play->phase == PHASE_TITLE)
        set_panel(&text, "Asterisk", "Miss the stars. Leave by the gap.",
                  touch ? "Hold a finger down to climb" : controls, touch ? "Tap to start" : "Press Space to start");
    if (play->phase == PHASE_PAUSED)
        set_panel(&text, "Paused", touch ? "Tap to go on" : "P: go on", touch ? "" : "R: restart",
                  can_quit ? "Q: quit" : "");
    if (play->phase == PHASE_OVER && !play->wait) describe_end(&text, play);
    return text;
}
