#include "interrupt.h"

#include "progress.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t caught;

static void on_signal(int number)
{
    caught = number;
}

/* The handler stays, because one request often comes as two signals, and the second must not cut a save short. */
void interrupt_catch(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    bool under_nohup = sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(SIGHUP, &action, NULL);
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
    if (deadline == 0) deadline = progress_clock() + grace_seconds;
    return progress_clock() > deadline;
}

void interrupt_pass_on(void)
{
    if (!caught) return;
    (void)signal(caught, SIG_DFL);
    (void)raise(caught);
}
