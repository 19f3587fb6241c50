/* The Asterisk tab: one more front end for examples/asterisk. */
#include "page.h"

#include "asterisk/caption.h"
#include "asterisk/frame.h"

static play_state play;

PAGE_EXPORT void asterisk_start(uint32_t seed, bool autoplay)
{
    play_start(&play, &(play_options){.seed = seed, .autoplay = autoplay, .cannot_quit = true, .record = play.record});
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
    page_show("asterisk-state", text.heading ? text.heading : "Flying");
    page_print("asterisk-level", "%d", (int)play.game.level);
    page_print("asterisk-ticks", "%d", (int)play.game.ticks);
}
