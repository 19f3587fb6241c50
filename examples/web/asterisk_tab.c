/* The Asterisk tab: one more front end for examples/asterisk. */
#include "page.h"

#include "asterisk/caption.h"
#include "asterisk/frame.h"
#include "common/count.h"

static play_state play;

/* `chosen_seed` is the text of the address's seed, which is read as grid-asterisk reads --seed. If it is empty or is no
   seed, each game has new levels, and the first has those of `random_seed`. */
PAGE_EXPORT void asterisk_start(const char *chosen_seed, uint32_t random_seed, bool autoplay, bool touch)
{
    play_options options = {.autoplay = autoplay, .cannot_quit = true, .touch = touch, .record = play.record};
    const char *rest = chosen_seed;
    options.keep_seed = count_take(&rest, COUNT_GROUPED, &options.seed) && !*rest;
    if (!options.keep_seed) options.seed = random_seed;
    if (!options.keep_seed && *chosen_seed)
        page_show("asterisk-error", "The seed in the address must be a whole number from 0 to 18446744073709551615. "
                                    "These levels are random.");
    play_start(&play, &options);
}

PAGE_EXPORT void asterisk_take(play_input input)
{
    play_take(&play, input);
}

PAGE_EXPORT void asterisk_frame(uint32_t elapsed_ms)
{
    static frame_buffer frame;
    uint32_t shown = play.clock;
    play_advance(&play, elapsed_ms);
    if (play.clock == shown) return;
    frame_draw(&frame, &play);
    page_paint("asterisk-canvas", frame.pixels, FRAME_WIDTH, FRAME_HEIGHT);

    caption text = caption_of(&play, "");
    const char *state = text.heading ? text.heading : "Flying";
    page_show("asterisk-state", play.phase == PHASE_TITLE ? "Ready" : state);
    if (text.heading)
        page_print("asterisk-prompt", "%s\n%s\n%s", text.lines[0], text.lines[1], text.lines[2]);
    else
        page_show("asterisk-prompt", "");
    page_print("asterisk-seed", "%llu", (unsigned long long)play.seed);
    page_print("asterisk-level", "%d", (int)play.game.level);
    page_print("asterisk-ticks", "%d", (int)play.game.ticks);
}
