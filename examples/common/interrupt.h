/* Turning Ctrl-C, SIGTERM and a closed terminal into a request to stop. From then on, an output that is blocked
   is given up: see stall.h. */
#ifndef GRID_EXAMPLES_INTERRUPT_H
#define GRID_EXAMPLES_INTERRUPT_H

#include <stdbool.h>

void interrupt_catch(void);

/* For a program that has a terminal to put back, and cannot outlive it: SIGQUIT too, and SIGHUP even under nohup. */
void interrupt_catch_on_screen(void);

bool interrupt_pending(void);

/* For a view that is meant to be left by a signal, as much as by a key. */
void interrupt_forget(void);

/* Whether work that can be dropped has had its time: a moment, from the first call after a signal. */
bool interrupt_overdue(void);

/* If a signal was caught, ends the program by it, so that a calling shell script stops too. */
void interrupt_pass_on(void);

#endif
