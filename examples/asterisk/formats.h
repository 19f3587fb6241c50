/* Replays and high scores, and their text. docs/asterisk.md defines both formats. */
#ifndef GRID_ASTERISK_FORMATS_H
#define GRID_ASTERISK_FORMATS_H

#include "game.h"

#include <grid/bitmap.h>

/* No game gets as far as MOST_LEVELS, since by then a level's obstacles would cover the field three times over. */
enum { MOST_LEVELS = 1000, MOST_TICKS = MOST_LEVELS * FIELD_WIDTH, LONGEST_NAME = 32 };

typedef struct replay_log {
    uint64_t seed;
    int32_t ticks;
    uint64_t climbs[GRID_BITMAP_WORDS(MOST_TICKS, 1)];
} replay_log;

typedef struct high_score {
    int32_t level; /* 0: none yet */
    char name[LONGEST_NAME + 1];
} high_score;

void replay_append(replay_log *log, bool climbing);
bool replay_climbs(const replay_log *log, int32_t tick);

/* Up to LONGEST_NAME bytes, with no control characters. */
bool score_name_is_valid(const char *name, size_t size);

/* On failure the result is unspecified, and `error` has the place and the cause. */
bool replay_parse(const char *text, size_t size, replay_log *log, grid_error *error);
bool score_parse(const char *text, size_t size, high_score *score, grid_error *error);

grid_status replay_write(const replay_log *log, grid_write_fn write, void *context);
grid_status score_write(const high_score *score, grid_write_fn write, void *context);

#endif
