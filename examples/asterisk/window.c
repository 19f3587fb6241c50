/* The SDL2 front end. */
#include "caption.h"
#include "common/interrupt.h"
#include "frame.h"
#include "front_ends.h"

#include <SDL.h>

enum { FIRST_SCALE = 3, POLL_MS = 2 };

typedef struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    unsigned held; /* the climb controls that are down */
} display;

enum { HELD_SPACE = 1, HELD_UP = 2, HELD_MOUSE = 4 };

bool window_find_display(void)
{
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        /* With no display, SDL falls back on a driver that shows nothing. */
        const char *driver = SDL_GetCurrentVideoDriver();
        if (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0) return true;
    }
    SDL_Quit();
    return false;
}

static bool open_display(display *screen)
{
    SDL_Rect room;
    int scale = FIRST_SCALE;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0)
        while (scale > 1 && (scale * FRAME_WIDTH > room.w || scale * FRAME_HEIGHT > room.h)) scale--;
    screen->window = SDL_CreateWindow("Asterisk", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * FRAME_WIDTH,
                                      scale * FRAME_HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!screen->window) return false;
    SDL_SetWindowMinimumSize(screen->window, FRAME_WIDTH, FRAME_HEIGHT);
    screen->renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!screen->renderer) return false;
    screen->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                        FRAME_WIDTH, FRAME_HEIGHT);
    return screen->texture && SDL_RenderSetLogicalSize(screen->renderer, FRAME_WIDTH, FRAME_HEIGHT) == 0 &&
           SDL_RenderSetIntegerScale(screen->renderer, SDL_TRUE) == 0;
}

static void hold(display *screen, play_state *play, unsigned control, bool down)
{
    screen->held = down ? screen->held | control : screen->held & ~control;
    if (down || !screen->held) play_take(play, down ? INPUT_CLIMB : INPUT_DIVE);
}

/* This and take_event() return false to quit. */
static bool take_key(display *screen, play_state *play, SDL_Keycode key, bool down)
{
    if (key == SDLK_SPACE || key == SDLK_UP) hold(screen, play, key == SDLK_UP ? HELD_UP : HELD_SPACE, down);
    if (!down) return true;
    if (key == SDLK_p) play_take(play, INPUT_PAUSE);
    if (key == SDLK_r) play_take(play, INPUT_RESTART);
    if (key == SDLK_r && screen->held) play_take(play, INPUT_CLIMB);
    return key != SDLK_q && key != SDLK_ESCAPE;
}

static bool take_event(display *screen, play_state *play, const SDL_Event *event)
{
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat)
        return take_key(screen, play, event->key.keysym.sym, event->type == SDL_KEYDOWN);
    bool click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (click && event->button.button == SDL_BUTTON_LEFT)
        hold(screen, play, HELD_MOUSE, event->type == SDL_MOUSEBUTTONDOWN);
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        play_take(play, INPUT_LEAVE);
    return event->type != SDL_QUIT;
}

static void show(const display *screen, const play_state *play)
{
    static frame_buffer frame;
    frame_draw(&frame, play);
    SDL_UpdateTexture(screen->texture, NULL, frame.pixels, sizeof frame.pixels[0]);
    const uint8_t *margin = frame.pixels[0][0];
    SDL_SetRenderDrawColor(screen->renderer, margin[0], margin[1], margin[2], SDL_ALPHA_OPAQUE);
    SDL_RenderClear(screen->renderer);
    SDL_RenderCopy(screen->renderer, screen->texture, NULL, NULL);
    SDL_RenderPresent(screen->renderer);

    caption text = caption_of(play, "");
    char title[2 * CAPTION_SIZE];
    bool named = text.heading && play->phase != PHASE_TITLE;
    SDL_snprintf(title, sizeof title, "Asterisk: %s", named ? text.heading : text.level);
    if (strcmp(title, SDL_GetWindowTitle(screen->window)) != 0) SDL_SetWindowTitle(screen->window, title);
}

static void loop(display *screen, play_state *play)
{
    for (uint32_t before = SDL_GetTicks(); !interrupt_pending(); SDL_Delay(POLL_MS)) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (!take_event(screen, play, &event)) return;
        uint32_t now = SDL_GetTicks();
        uint32_t shown = play->clock;
        play_advance(play, now - before);
        before = now;
        if (play->clock != shown) show(screen, play);
    }
}

cli_status window_run(play_state *play)
{
    interrupt_catch();
    display screen = {0};
    cli_status status = open_display(&screen) ? CLI_OK : cli_fail("cannot open a window: %s", SDL_GetError());
    if (status == CLI_OK) loop(&screen, play);
    if (screen.renderer) SDL_DestroyRenderer(screen.renderer);
    if (screen.window) SDL_DestroyWindow(screen.window);
    SDL_Quit();
    return status;
}
