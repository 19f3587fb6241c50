/* Turning Ctrl-C, SIGTERM and a closed terminal into a request to stop. From then on, an output that is blocked
   is given up: see stall.h. */
#ifndef GRID_EXAMPLES_INTERRUPT_H
#define GRID_EXAMPLES_INTERRUPT_H

#include <stdbool.h>

void interrupt_catch(void);

/* The same for a full-screen program, which must restore its terminal and cannot outlive it. This also catches SIGQUIT,
   and catches SIGHUP even under nohup. */
void interrupt_catch_on_screen(void);

bool interrupt_pending(void);

/* Forgets a signal that was caught. A view calls this if Ctrl-C is a normal way to leave it, just as a key is. */
void interrupt_forget(void);

/* Whether it is time to give up the work in hand. That comes a moment after the first call that follows a signal. */
bool interrupt_overdue(void);

/* If a signal was caught, ends the program by it, so that a calling shell script stops too. */
void interrupt_pass_on(void);

#endif
