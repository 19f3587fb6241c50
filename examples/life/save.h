/* Writing the board to pattern files. */
#ifndef GRID_LIFE_SAVE_H
#define GRID_LIFE_SAVE_H

#include "arguments.h"

typedef struct saver {
    const arguments *args;
    const grid_pattern *pattern; /* has the description to save */
    double deadline;             /* when to give up a slow file for a quick macrocell one, or 0 if there is no hurry */
} saver;

/* Refuses a pattern output whose format cannot hold the rule's states. */
cli_status save_check_formats(const arguments *args, const grid_rule *rule);

/* Saves the board to each pattern output. A result that one of them cannot take is rescued in another format. */
cli_status save_result(saver *to, const grid_life *life);

/* Saves the board to each pattern output that is a file. If that fails, stop the run: save_result() gives the cause. */
cli_status save_checkpoint(saver *to, const grid_life *life);

/* Allows only a moment more for writing out a tree cell by cell. A pending signal has the same effect. */
void save_hurry(saver *to);

#endif
