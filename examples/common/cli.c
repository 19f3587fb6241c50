#include "common/cli.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_MESSAGE = 8192, BITS_PER_UNIT = 10 };

static const char *program_name = "";

void cli_start(const char *program)
{
    program_name = program;
    (void)signal(SIGXFSZ, SIG_IGN);
}

int cli_finish(cli_status status)
{
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (!written && status == CLI_OK) status = cli_fail("cannot write to standard output: %s", strerror(errno));
    return (int)status;
}

void cli_print_version(void)
{
    uint32_t version = grid_version();
    printf("%s %" PRIu32 ".%" PRIu32 ".%" PRIu32 " (%s)\n", program_name, version / 10000, version / 100 % 100,
           version % 100, grid_simd_name());
}

static void report(const char *label, const char *format, va_list values)
{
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
    fprintf(stderr, "Try '%s --help'.\n", program_name);
    return CLI_BAD_USAGE;
}

cli_status cli_fail_in(const char *file, const grid_error *error)
{
    if (!error->line) return cli_fail("%s: %s", file, error->message);
    return cli_fail("%s:%" PRId64 ":%" PRId64 ": %s", file, error->line, error->column, error->message);
}

cli_status cli_bad_option(int code, char *const *argv)
{
    const char *argument = argv[optind - 1];
    if (code == ':') return cli_bad_usage("%s needs a value", argument);
    if (optopt > ' ' && optopt <= '~' && strncmp(argument, "--", 2) != 0)
        return cli_bad_usage("unknown option -%c", optopt);
    return cli_bad_usage(optopt ? "%s takes no value" : "unknown or ambiguous option %s", argument);
}

/* Reads digits, with no sign or spaces, and returns their end; NULL if there are none or they are out of range. */
static const char *take_count(const char *text, uint64_t least, uint64_t most, uint64_t *value)
{
    if (!isdigit((unsigned char)*text)) return NULL;
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return errno || *value < least || *value > most ? NULL : end;
}

cli_status cli_parse_count(const char *option, const char *text, uint64_t least, uint64_t most, uint64_t *value)
{
    const char *end = take_count(text, least, most, value);
    if (end && !*end) return CLI_OK;
    return cli_bad_usage("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option, least, most,
                         text);
}

static bool read_size(const char *text, int32_t *width, int32_t *height)
{
    uint64_t across = 0;
    uint64_t down = 0;
    const char *end = take_count(text, 1, INT32_MAX, &across);
    end = end && (*end == 'x' || *end == 'X') ? take_count(end + 1, 1, INT32_MAX, &down) : NULL;
    if (!end || *end) return false;
    *width = (int32_t)across;
    *height = (int32_t)down;
    return true;
}

cli_status cli_parse_size(const char *option, const char *text, int32_t *width, int32_t *height)
{
    if (read_size(text, width, height)) return CLI_OK;
    return cli_bad_usage("%s takes a size such as 64x48, each side from 1 to %d, not '%s'", option, INT32_MAX, text);
}

/* Reads a place on the plane and the comma after it, and returns their end; NULL if they are not there. */
static const char *take_coordinate(const char *text, int64_t *value)
{
    bool negative = *text == '-';
    uint64_t distance = 0;
    const char *end = take_count(text + negative, 0, INT64_MAX / 2, &distance);
    if (!end || *end != ',') return NULL;
    *value = negative ? -(int64_t)distance : (int64_t)distance;
    return end + 1;
}

cli_status cli_parse_rect(const char *option, const char *text, grid_rect *rect)
{
    int32_t width = 0, height = 0;
    const char *rest = take_coordinate(text, &rect->x);
    if (rest) rest = take_coordinate(rest, &rect->y);
    if (!rest || !read_size(rest, &width, &height))
        return cli_bad_usage("%s takes a corner and a size, such as -10,-5,64x48, not '%s'", option, text);
    rect->width = width;
    rect->height = height;
    return CLI_OK;
}

cli_status cli_parse_bytes(const char *option, const char *text, uint64_t *bytes)
{
    char *end = NULL;
    double size = strtod(text, &end);
    static const char units[] = "KMGT";
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (unit) {
        size *= (double)((uint64_t)1 << (BITS_PER_UNIT * (unit - units + 1)));
        end++;
    }
    bool whole_text = !*end || strcasecmp(end, "B") == 0 || (unit && strcasecmp(end, "iB") == 0);
    if (!whole_text || !(size >= 1 && size < (double)UINT64_MAX))
        return cli_bad_usage("%s takes a size such as 500M or 1.5G, not '%s'", option, text);
    *bytes = (uint64_t)size;
    return CLI_OK;
}

cli_status cli_parse_percent(const char *option, const char *text, double *fraction)
{
    char *end = NULL;
    double percent = strtod(text, &end);
    bool whole_text = end != text && (!*end || strcmp(end, "%") == 0);
    *fraction = percent / 100;
    if (whole_text && percent >= 0 && percent <= 100) return CLI_OK;
    return cli_bad_usage("%s takes a percentage from 0 to 100, not '%s'", option, text);
}
