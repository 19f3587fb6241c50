/* Messages, exit statuses and option values, the same in every program. */
#ifndef GRID_EXAMPLES_CLI_H
#define GRID_EXAMPLES_CLI_H

#include <grid/core.h>

#include <getopt.h>

#if defined(__GNUC__)
#define CLI_PRINTF __attribute__((format(printf, 1, 2)))
#else
#define CLI_PRINTF
#endif

/* What a step of a program returns. All but CLI_OK have been reported already, and main() passes them on. */
typedef enum cli_status { CLI_OK = 0, CLI_FAILED = 1, CLI_BAD_USAGE = 2 } cli_status;

/* For steps that all run, even after one has failed. */
static inline cli_status cli_worse(cli_status a, cli_status b)
{
    return a > b ? a : b;
}

/* Names the program in messages, and makes passing the file size limit an error that can be reported. */
void cli_start(const char *program);

/* Returns the exit status, after checking that standard output was written. */
int cli_finish(cli_status status);

void cli_print_version(void);

/* Each prints one line to standard error, with the program's name first and no control characters. */
CLI_PRINTF void cli_note(const char *format, ...);
CLI_PRINTF cli_status cli_fail(const char *format, ...);
CLI_PRINTF cli_status cli_bad_usage(const char *format, ...);

/* Reports an error from the library as FILE:LINE:COLUMN: CAUSE. */
cli_status cli_fail_in(const char *file, const grid_error *error);

/* Reports what getopt_long() refused, given its result. Its option string must start with ':'. */
cli_status cli_bad_option(int code, char *const *argv);

/* Each reads all of `text`, the value of `option`. */
cli_status cli_parse_count(const char *option, const char *text, uint64_t least, uint64_t most, uint64_t *value);
cli_status cli_parse_size(const char *option, const char *text, int32_t *width, int32_t *height);
cli_status cli_parse_percent(const char *option, const char *text, double *fraction);
cli_status cli_parse_rect(const char *option, const char *text, grid_rect *rect);
cli_status cli_parse_bytes(const char *option, const char *text, uint64_t *bytes);

#endif
