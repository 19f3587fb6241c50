#include "common/cli.h"

#include "common/stall.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 8192, EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_USAGE = 2 };

static const char *program_name = "";
static bool muted;

void cli_start(const char *program)
{
    program_name = program;
    (void)signal(SIGXFSZ, SIG_IGN);
}

cli_status cli_flush(cli_status status)
{
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (written || status != CLI_OK) return status;
    return cli_fail_to_write("-", stall_gave_up(fileno(stdout)) ? EINTR : errno);
}

int cli_finish(cli_status status)
{
    status = cli_flush(status == CLI_ANSWERED ? CLI_OK : status);
    if (status == CLI_OK) return EXIT_DONE;
    return status == CLI_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_FAILED;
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

cli_status cli_fail_to_write(const char *path, int fault)
{
    const char *name = strcmp(path, "-") == 0 ? "to standard output" : path;
    if (fault != EINTR) return cli_fail("cannot write %s: %s", name, strerror(fault));
    (void)cli_fail("cannot write %s: nothing was reading it when the program was stopped", name);
    return CLI_BLOCKED;
}

cli_status cli_fail_with_advice(const char *file, const grid_error *error, const char *advice)
{
    if (!error->line) return cli_fail("%s: %s%s", file, error->message, advice);
    return cli_fail("%s:%" PRId64 ":%" PRId64 ": %s%s", file, error->line, error->column, error->message, advice);
}

cli_status cli_fail_in(const char *file, const grid_error *error)
{
    return cli_fail_with_advice(file, error, "");
}
