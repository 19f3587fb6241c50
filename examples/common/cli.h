/* Messages and exit statuses, the same in every program. */
#ifndef GRID_EXAMPLES_CLI_H
#define GRID_EXAMPLES_CLI_H

#include <grid/core.h>

#if defined(__GNUC__)
#define CLI_PRINTF __attribute__((format(printf, 1, 2)))
#else
#define CLI_PRINTF
#endif

/* What a step of a program returns. Any status but CLI_OK ends the program, and its message has been printed
   already. */
typedef enum cli_status {
    CLI_OK,
    CLI_BLOCKED, /* the program was told to stop, and gave up on an output that nobody was reading */
    CLI_FAILED,
    CLI_BAD_USAGE,
    CLI_ANSWERED /* an option such as --help has done all that was asked */
} cli_status;

/* Combines the statuses of two steps that both run, even if the first fails. */
static inline cli_status cli_worse(cli_status a, cli_status b)
{
    return a > b ? a : b;
}

/* Sets the program's name for messages. It also ignores SIGXFSZ, so that passing the limit on a file's size is a write
   error that can be reported, and does not kill the program. */
void cli_start(const char *program);

/* Returns `status`, made worse if standard output could not be written. */
cli_status cli_flush(cli_status status);

/* Returns the exit status, after cli_flush(). */
int cli_finish(cli_status status);

/* Prints the program's name, the library's version and the vector path. Returns CLI_ANSWERED. */
cli_status cli_print_version(void);

/* Each prints one line to standard error, with the program's name first and no control characters. */
CLI_PRINTF void cli_note(const char *format, ...);
CLI_PRINTF cli_status cli_fail(const char *format, ...);
CLI_PRINTF cli_status cli_bad_usage(const char *format, ...);

/* Reports that `path` could not be written, where "-" is standard output. `fault` is an errno. EINTR means that the
   output was given up, and gives CLI_BLOCKED. */
cli_status cli_fail_to_write(const char *path, int fault);

/* Turns all messages off or on. Mute an attempt that will be repeated later, when its failure can be shown. */
void cli_mute(bool mute);

/* Reports an error from the library as FILE:LINE:COLUMN: CAUSE. */
cli_status cli_fail_in(const char *file, const grid_error *error);

/* The same, with `advice` right after the cause. */
cli_status cli_fail_with_advice(const char *file, const grid_error *error, const char *advice);

#endif
