/* The ranks of a run. They reach every verdict together, so that none is left waiting and a fault is reported once. */
#ifndef GRID_LIFE_MPI_TEAM_H
#define GRID_LIFE_MPI_TEAM_H

#include "common/cli.h"

enum { TEAM_LEADER = 0 };

int team_rank(void);
int team_size(void);
bool team_is_leader(void);

/* Every rank must call each of the rest, and all get the same result. */

/* Returns the worst of the ranks' statuses. */
cli_status team_agree(cli_status status);

/* Fails if any rank has a `fault`, which is otherwise NULL. The first such rank prints "cannot VERB OBJECT: FAULT". */
cli_status team_check(const char *verb, const char *object, const char *fault);

/* Runs a step that has the same outcome on every rank, and that prints its own errors. The leader runs it first, and
   the others only if it succeeded, so that an error is printed once. */
cli_status team_follow_leader(cli_status (*step)(void *context), void *context);

#endif
