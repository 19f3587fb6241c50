/* Runs soups on many threads, so that the result does not depend on their number.

   The soups to run stand in a queue, and a ticket is a place in that queue. Each worker has its own census, and takes
   the next ticket whenever it is free. The workers share only the counter of tickets, so a slow soup holds up no other.
   Their censuses are added at the end, and the sum does not depend on which worker ran which soup.

   The main thread only shows progress and watches for a signal. After a signal, no more tickets are taken, and the
   soups that are running get a moment to finish. So the soups that were counted are the front of the queue, except for
   at most one that each worker gave up. */
#include "search.h"

#include "soup.h"

#include "common/interrupt.h"
#include "common/progress.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CACHE_LINE = 64, WATCH_NANOSECONDS = 5000000 };

typedef struct search {
    const haul *terms;
    ranges queue;
    uint64_t length; /* the soups in the queue */
    _Atomic uint64_t next_ticket;
    atomic_int working;   /* the workers that have not ended */
    atomic_bool closing;  /* no soup may be begun */
    atomic_bool dropping; /* soups in hand must be given up */
} search;

typedef struct worker {
    search *shared;
    pthread_t thread;
    grid_census *census;
    grid_status status;
    size_t part;             /* the range of the queue that its latest ticket is in */
    uint64_t part_ticket;    /* the ticket of that range's first soup */
    uint64_t taken, counted; /* the soups that it has begun, and those that it has finished */
    uint64_t soup;           /* the number of the latest soup that it took */
    uint64_t words[SOUP_MAX_SIDE];
    char gap[CACHE_LINE]; /* keeps the next worker's fields off these cache lines */
} worker;

static bool take_soup(void *context, uint64_t *number, grid_bitmap *cells)
{
    worker *self = context;
    search *shared = self->shared;
    if (shared->closing) return false;
    uint64_t ticket = shared->next_ticket++;
    if (ticket >= shared->length) return false;
    const range *part = &shared->queue.items[self->part];
    for (; ticket - self->part_ticket >= part->end - part->first; part++, self->part++)
        self->part_ticket += part->end - part->first;
    *number = self->soup = part->first + (ticket - self->part_ticket);
    *cells = soup_make(shared->terms->seed, shared->terms->symmetry, *number, self->words);
    self->taken++;
    return true;
}

static bool may_go_on(void *context, const grid_life *life)
{
    (void)life;
    const worker *self = context;
    return !self->shared->dropping;
}

static void *work(void *context)
{
    worker *self = context;
    self->status = grid_census_create(self->shared->terms->rule, NULL, &self->census, NULL);
    if (self->status == GRID_OK)
        self->status = grid_census_run(self->census, take_soup, may_go_on, self, &self->counted);
    if (self->status != GRID_OK) self->shared->closing = true;
    self->shared->working--;
    return NULL;
}

/* Returns how many workers started. They block every signal, so that the handlers run on the main thread. */
static int start_workers(search *shared, worker *workers, int count)
{
    sigset_t all, old;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &old);
    int started = 0, fault = 0;
    for (; started < count; started++) {
        workers[started].shared = shared;
        fault = pthread_create(&workers[started].thread, NULL, work, &workers[started]);
        if (fault) break;
        shared->working++;
    }
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    if (fault) cli_note("started only %d of %d threads: %s", started, count, strerror(fault));
    return started;
}

static uint64_t tickets_taken(search *shared)
{
    uint64_t next = shared->next_ticket;
    return next < shared->length ? next : shared->length;
}

static void watch(search *shared)
{
    progress line = progress_start("soup", "soups", 0, shared->length, true);
    while (shared->working) {
        nanosleep(&(struct timespec){.tv_nsec = WATCH_NANOSECONDS}, NULL);
        if (interrupt_pending()) shared->closing = true;
        if (interrupt_overdue()) shared->dropping = true;
        progress_update(&line, tickets_taken(shared));
    }
    progress_end(&line);
}

/* Adds the soups that were counted to `soups`. They are all that were taken, except those that a worker gave up. */
static cli_status add_counted_soups(search *shared, const worker *workers, int count, ranges *soups)
{
    ranges dropped = {0};
    cli_status status = CLI_OK;
    for (const worker *each = workers; each < workers + count && status == CLI_OK; each++)
        if (each->counted < each->taken) status = ranges_add(&dropped, (range){each->soup, each->soup + 1, NULL});
    if (status == CLI_OK) status = ranges_join(&dropped);
    uint64_t left = tickets_taken(shared);
    for (size_t i = 0; left && status == CLI_OK; i++) {
        range part = shared->queue.items[i];
        if (part.end - part.first > left) part.end = part.first + left;
        left -= part.end - part.first;
        status = ranges_missing(&dropped, part, soups);
    }
    free(dropped.items);
    return status == CLI_OK ? ranges_join(soups) : status;
}

static cli_status run_workers(search *shared, int count, haul *sum, cli_status *ended)
{
    worker *workers = calloc((size_t)count, sizeof *workers);
    if (!workers) return cli_fail("out of memory");
    count = start_workers(shared, workers, count);
    watch(shared);
    cli_status status = count ? CLI_OK : cli_fail("cannot search without a thread");
    for (worker *each = workers; each < workers + count; each++) {
        pthread_join(each->thread, NULL);
        if (each->status != GRID_OK && *ended == CLI_OK)
            *ended = cli_fail("the search ended early: %s", grid_status_text(each->status));
        if (status == CLI_OK && each->census) status = haul_add_census(sum, each->census);
        grid_census_destroy(each->census);
    }
    if (status == CLI_OK) status = add_counted_soups(shared, workers, count, &sum->soups);
    free(workers);
    return status;
}

cli_status search_run(haul *sum, range wanted, int threads, cli_status *ended)
{
    search shared = {.terms = sum};
    *ended = CLI_OK;
    cli_status status = ranges_missing(&sum->soups, wanted, &shared.queue);
    shared.length = ranges_total(&shared.queue);
    if (!threads) threads = grid_usable_cores();
    if ((uint64_t)threads > shared.length) threads = (int)shared.length;
    if (status == CLI_OK && threads) status = run_workers(&shared, threads, sum, ended);
    free(shared.queue.items);
    return status;
}
