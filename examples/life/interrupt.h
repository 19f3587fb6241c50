/* Turning Ctrl-C, SIGTERM and a closed terminal into a request to stop. */
#ifndef GRID_LIFE_INTERRUPT_H
#define GRID_LIFE_INTERRUPT_H

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_pending(void);

/* Whether work that can be dropped has had its time: a moment, from the first call after a signal. */
bool interrupt_overdue(void);

/* If a signal was caught, ends the program by it, so that a calling shell script stops too. */
void interrupt_pass_on(void);

#endif
