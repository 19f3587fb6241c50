/* Messages and exit statuses, the same in every program. */
#ifndef GRID_EXAMPLES_CLI_H
#define GRID_EXAMPLES_CLI_H

#include <grid/core.h>

#if defined(__GNUC__)
#define CLI_PRINTF __attribute__((format(printf, 1, 2)))
#else
#define CLI_PRINTF
#endif

/* What a step of a program returns. All but CLI_OK end the program, and have been reported already. */
typedef enum cli_status {
    CLI_OK,
    CLI_BLOCKED, /* after a stop signal, an output that took nothing was given up */
    CLI_FAILED,
    CLI_BAD_USAGE,
    CLI_ANSWERED /* an option such as --help has done all that was asked */
} cli_status;

/* For steps that all run, even after one has failed. */
static inline cli_status cli_worse(cli_status a, cli_status b)
{
    return a > b ? a : b;
}

/* Names the program in messages, and makes passing the file size limit an error that can be reported. */
void cli_start(const char *program);

/* Returns `status`, made worse if standard output could not be written. */
cli_status cli_flush(cli_status status);

/* Returns the exit status, after cli_flush(). */
int cli_finish(cli_status status);

/* Returns CLI_ANSWERED. */
cli_status cli_print_version(void);

/* Each prints one line to standard error, with the program's name first and no control characters. */
CLI_PRINTF void cli_note(const char *format, ...);
CLI_PRINTF cli_status cli_fail(const char *format, ...);
CLI_PRINTF cli_status cli_bad_usage(const char *format, ...);

/* Reports that `path` could not be written, where "-" is standard output. `fault` is an errno. EINTR means that the
   output was given up, and gives CLI_BLOCKED. */
cli_status cli_fail_to_write(const char *path, int fault);

/* While muted, they print nothing: for a try that is made again once a failure can be shown. */
void cli_mute(bool mute);

/* Reports an error from the library as FILE:LINE:COLUMN: CAUSE. */
cli_status cli_fail_in(const char *file, const grid_error *error);

/* The same, with `advice` right after the cause. */
cli_status cli_fail_with_advice(const char *file, const grid_error *error, const char *advice);

#endif
