/* Replays and the high score on disk. */
#ifndef GRID_ASTERISK_FILES_H
#define GRID_ASTERISK_FILES_H

#include "common/cli.h"
#include "formats.h"

cli_status replay_load(const char *path, replay_log *log);
cli_status replay_save(const char *path, const replay_log *log);

/* Gives level 0 if there is no score yet, and also, with a note, if the file cannot be used. */
high_score score_load(void);

/* Leaves a better score, or a file that cannot be used, as it is. */
cli_status score_save(const high_score *score);

#endif
