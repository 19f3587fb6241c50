/* Everything between the keys and the screen: title, pause, restart, the clock, the trail and the record. */
#ifndef GRID_ASTERISK_PLAY_H
#define GRID_ASTERISK_PLAY_H

#include "formats.h"
#include "pilot.h"

/* The line waits at the start of each level, and a crash stays in view, for this many ticks. */
enum { WAIT_TICKS = 30 };

typedef enum play_phase { PHASE_TITLE, PHASE_FLYING, PHASE_PAUSED, PHASE_OVER } play_phase;

typedef enum play_input {
    INPUT_CLIMB, /* also starts, resumes, and plays again */
    INPUT_DIVE,
    INPUT_PAUSE, /* also resumes */
    INPUT_LEAVE, /* the player has turned away: pauses, and never resumes */
    INPUT_RESTART
} play_input;

typedef struct play_options {
    uint64_t seed;
    bool keep_seed; /* if false, each game has new levels */
    bool autoplay;
    bool cannot_quit;         /* as on a web page */
    bool touch;               /* the player has a touch screen, so the captions name no keys */
    const replay_log *replay; /* the game to show, or NULL; it must outlive the play_state */
    high_score record;
    void (*on_record)(const high_score *record); /* called with each new record, unless NULL */
    const char *name;                            /* the player's, or NULL */
} play_options;

typedef struct play_state {
    play_options options;
    play_phase phase;
    game_state game;
    level_map map;
    pilot_plan plan;
    uint8_t trail[FIELD_WIDTH + 1]; /* y at each x so far */
    int32_t wait;                   /* ticks left of WAIT_TICKS */
    uint32_t clock;                 /* ticks in any phase, for animation */
    uint32_t spare_ms;
    uint64_t seed;
    bool new_record;
    high_score record;
    replay_log log;    /* the latest game in which the line moved */
    game_state logged; /* how that game stands */
} play_state;

void play_start(play_state *play, const play_options *options);
void play_take(play_state *play, play_input input);

/* Runs the ticks that are due after `elapsed_ms` more. A long stall counts as a short one. */
void play_advance(play_state *play, uint32_t elapsed_ms);

/* Runs the autopilot or a replay to its end. */
void play_finish(play_state *play);

#endif
