/* grid-life-mpi on one rank and on two, each with one thread, timed from outside as a user would. */
#include "bench/timing.h"

#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define SIZE "16384x16384"
#define GENERATIONS "1024"

enum { ROUNDS = 2 };

extern char **environ;

typedef struct launch {
    char *ranks, *generations;
} launch;

static bool succeeds(char *const *command)
{
    pid_t child = 0;
    int status = 0;
    return posix_spawn(&child, command[0], NULL, NULL, command, environ) == 0 && waitpid(child, &status, 0) == child &&
           status == 0;
}

static void run(void *context, uint64_t repeats)
{
    const launch *job = context;
    char *command[] = {MPIRUN, job->ranks, PROGRAM, "--soup=50", "-s", SIZE, "-j1", "-g", job->generations, NULL};
    while (repeats--)
        if (!succeeds(command)) exit(EXIT_FAILURE);
}

int main(void)
{
    launch jobs[] = {{"1", GENERATIONS}, {"2", GENERATIONS}, {"1", "0"}, {"2", "0"}};
    enum { JOBS = sizeof jobs / sizeof *jobs };
    bench_entry entries[JOBS];
    for (int i = 0; i < JOBS; i++) entries[i] = (bench_entry){.run = run, .context = &jobs[i], .repeats = 1};

    /* The runs inherit standard output, and their summaries are not wanted. */
    FILE *report = fdopen(dup(STDOUT_FILENO), "w");
    if (!report || !freopen("/dev/null", "w", stdout)) return EXIT_FAILURE;
    bench_race(entries, JOBS, ROUNDS);

    double one = entries[0].seconds, two = entries[1].seconds;
    double one_net = one - entries[2].seconds, two_net = two - entries[3].seconds;
    fprintf(report, "grid-life-mpi, a " SIZE " soup for " GENERATIONS " generations, in seconds\n");
    fprintf(report, "%-26s %8s %8s %8s\n", "", "1 rank", "2 ranks", "speedup");
    fprintf(report, "%-26s %8.2f %8.2f %7.2fx\n", "the whole command", one, two, one / two);
    fprintf(report, "%-26s %8.2f %8.2f %7.2fx\n", "less the same with -g 0", one_net, two_net, one_net / two_net);
    return fclose(report) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
