#include "common/interrupt.h"

#include "common/clock.h"
#include "common/stall.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t caught;

static void on_signal(int number)
{
    caught = number;
    stall_start_timer();
}

/* The handler stays installed after the first signal. One request to stop often arrives as two signals, and the second
   must not cut a save short. */
static void catch_signal(int number)
{
    sigaction(number, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
}

void interrupt_catch(void)
{
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    struct sigaction hangup;
    bool under_nohup = sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler == SIG_IGN;
    if (!under_nohup) catch_signal(SIGHUP);
}

void interrupt_catch_on_screen(void)
{
    interrupt_catch();
    catch_signal(SIGHUP);
    catch_signal(SIGQUIT);
}

void interrupt_forget(void)
{
    caught = 0;
}

bool interrupt_pending(void)
{
    return caught != 0;
}

bool interrupt_overdue(void)
{
    static const double grace_seconds = 0.4;
    static double deadline;
    if (!caught) return false;
    if (deadline == 0) deadline = clock_seconds() + grace_seconds;
    return clock_seconds() > deadline;
}

void interrupt_pass_on(void)
{
    if (!caught) return;
    (void)signal(caught, SIG_DFL);
    (void)raise(caught);
}
