#include "common/stall.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 1, MOST_DESCRIPTORS = 1024 };
enum { UNWATCHED, WATCHED, GIVEN_UP };

static volatile sig_atomic_t states[MOST_DESCRIPTORS] = {[STDOUT_FILENO] = WATCHED, [STDERR_FILENO] = WATCHED};
static volatile sig_atomic_t timing, opening;

static bool is_blocked(int descriptor)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, 0) == 0;
}

/* Replaces a descriptor with one that is open only for reading. The system restarts the blocked write after the signal
   handler returns, and the write then fails at once. */
static void give_up(int descriptor)
{
    int refuser = open("/dev/null", O_RDONLY);
    if (refuser < 0) return;
    if (dup2(refuser, descriptor) >= 0) states[descriptor] = GIVEN_UP;
    close(refuser);
}

static void on_timer(int number)
{
    (void)number;
    int saved = errno;
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++)
        if (states[descriptor] == WATCHED && is_blocked(descriptor)) give_up(descriptor);
    alarm(PATIENCE_SECONDS);
    errno = saved;
}

/* A blocked open() has no descriptor to replace, so it is the one call that the timer interrupts. */
static void catch_timer(void)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_timer, .sa_flags = opening ? 0 : SA_RESTART}, NULL);
}

void stall_start_timer(void)
{
    if (timing) return;
    timing = 1;
    catch_timer();
    alarm(PATIENCE_SECONDS);
}

void stall_mark_progress(void)
{
    if (timing) alarm(PATIENCE_SECONDS);
}

static bool has_state(int descriptor)
{
    return descriptor >= 0 && descriptor < MOST_DESCRIPTORS;
}

void stall_watch(int descriptor)
{
    if (has_state(descriptor)) states[descriptor] = WATCHED;
}

void stall_unwatch(int descriptor)
{
    if (has_state(descriptor)) states[descriptor] = UNWATCHED;
}

bool stall_gave_up(int descriptor)
{
    return has_state(descriptor) && states[descriptor] == GIVEN_UP;
}

static void set_opening(bool value)
{
    opening = value;
    if (timing) catch_timer();
}

int stall_open(const char *path)
{
    set_opening(true);
    int descriptor = open(path, O_WRONLY | O_NOCTTY), fault = errno;
    set_opening(false);
    errno = fault;
    return descriptor;
}
