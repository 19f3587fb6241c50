#include "common/cli.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 8192 };

static const char *program_name = "";
static bool muted;

void cli_start(const char *program)
{
    program_name = program;
    (void)signal(SIGXFSZ, SIG_IGN);
}

int cli_finish(cli_status status)
{
    if (status == CLI_ANSWERED) status = CLI_OK;
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (!written && status == CLI_OK) status = cli_fail("cannot write to standard output: %s", strerror(errno));
    return (int)status;
}

cli_status cli_print_version(void)
{
    uint32_t version = grid_version();
    printf("%s %" PRIu32 ".%" PRIu32 ".%" PRIu32 " (%s)\n", program_name, version / 10000, version / 100 % 100,
           version % 100, grid_simd_name());
    return CLI_ANSWERED;
}

void cli_mute(bool mute)
{
    muted = mute;
}

static void report(const char *label, const char *format, va_list values)
{
    if (muted) return;
    char message[LONGEST_MESSAGE];
    vsnprintf(message, sizeof message, format, values);
    for (char *c = message; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = '?';
    fprintf(stderr, "%s: %s%s\n", program_name, label, message);
}

void cli_note(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report("note: ", format, values);
    va_end(values);
}

cli_status cli_fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report("", format, values);
    va_end(values);
    return CLI_FAILED;
}

cli_status cli_bad_usage(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report("", format, values);
    va_end(values);
    if (!muted) fprintf(stderr, "Try '%s --help'.\n", program_name);
    return CLI_BAD_USAGE;
}

cli_status cli_fail_in(const char *file, const grid_error *error)
{
    if (!error->line) return cli_fail("%s: %s", file, error->message);
    return cli_fail("%s:%" PRId64 ":%" PRId64 ": %s", file, error->line, error->column, error->message);
}
