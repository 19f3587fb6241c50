#include "play.h"

#include <string.h>

enum { LONGEST_FRAME_MS = 250 };

static bool is_by_hand(const play_state *play)
{
    return !play->options.autoplay && !play->options.replay;
}

static void enter_level(play_state *play)
{
    level_generate(&play->map, play->seed, play->game.level);
    pilot_plan_level(&play->plan, &play->map);
    play->trail[0] = START_Y;
    play->wait = WAIT_TICKS;
}

static void begin_game(play_state *play)
{
    play->phase = PHASE_FLYING;
    play->game = game_start();
    play->new_record = false;
    enter_level(play);
}

static void restart(play_state *play)
{
    if (!play->options.keep_seed && !play->options.replay) play->seed = (uint32_t)level_random(play->seed, 0);
    begin_game(play);
}

void play_start(play_state *play, const play_options *options)
{
    memset(play, 0, sizeof *play);
    play->options = *options;
    play->seed = play->log.seed = options->replay ? options->replay->seed : options->seed;
    play->record = options->record;
    play->logged = game_start();
    begin_game(play);
    if (is_by_hand(play)) play->phase = PHASE_TITLE;
}

static void press(play_state *play)
{
    if (play->phase != PHASE_OVER)
        play->phase = PHASE_FLYING;
    else if (!play->wait)
        restart(play);
    if (is_by_hand(play)) play->game.climbing = true;
}

void play_take(play_state *play, play_input input)
{
    if (input == INPUT_CLIMB) press(play);
    if (input == INPUT_DIVE && is_by_hand(play)) play->game.climbing = false;
    if (input == INPUT_RESTART) restart(play);
    if (input == INPUT_PAUSE && play->phase == PHASE_PAUSED) {
        play->phase = PHASE_FLYING;
    } else if (play->phase == PHASE_FLYING) {
        if (input == INPUT_PAUSE || (input == INPUT_LEAVE && is_by_hand(play))) play->phase = PHASE_PAUSED;
    }
}

static void update_record(play_state *play)
{
    if (!is_by_hand(play) || play->game.level <= play->record.level) return;
    play->new_record = true;
    play->record = (high_score){.level = play->game.level};
    if (play->options.name) strncpy(play->record.name, play->options.name, LONGEST_NAME);
    if (play->options.on_record) play->options.on_record(&play->record);
}

static void end_game(play_state *play)
{
    play->phase = PHASE_OVER;
    play->wait = WAIT_TICKS;
}

static void fly(play_state *play)
{
    game_state *game = &play->game;
    const replay_log *replay = play->options.replay;
    if (replay && game->ticks == replay->ticks) {
        end_game(play);
        return;
    }
    if (replay) game->climbing = replay_climbs(replay, game->ticks);
    if (play->options.autoplay) game->climbing = pilot_climbs(&play->plan, game);
    play->log.seed = play->seed;
    play->log.ticks = game->ticks;
    replay_append(&play->log, game->climbing);

    game_event event = game_tick(game, level_collides, &play->map);
    play->logged = *game;
    play->trail[game->x] = (uint8_t)game->y;
    update_record(play);
    if (event == GAME_NEW_LEVEL) enter_level(play);
    if (event == GAME_OVER) end_game(play);
}

static void tick(play_state *play)
{
    play->clock++;
    if (play->phase == PHASE_TITLE || play->phase == PHASE_PAUSED) return;
    if (play->wait)
        play->wait--;
    else if (play->phase == PHASE_FLYING)
        fly(play);
}

void play_advance(play_state *play, uint32_t elapsed_ms)
{
    play->spare_ms += elapsed_ms < LONGEST_FRAME_MS ? elapsed_ms : LONGEST_FRAME_MS;
    for (; play->spare_ms >= TICK_MS; play->spare_ms -= TICK_MS) tick(play);
}

void play_finish(play_state *play)
{
    while (play->phase == PHASE_FLYING) tick(play);
}
