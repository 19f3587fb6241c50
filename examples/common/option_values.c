/* Reading the value of an option: a choice, a number, a size or a place. options.h declares these calls. */
#include "common/count.h"
#include "common/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_LIST = 256, BITS_PER_UNIT = 10 };

static cli_status refuse_value(const given_option *option, const char *wanted)
{
    return cli_bad_usage("--%s takes %s, not '%s'", option->name, wanted, option->value);
}

cli_status option_path(const given_option *option, const char **path)
{
    *path = option->value;
    return **path ? CLI_OK : cli_bad_usage("--%s needs a name, not an empty one", option->name);
}

cli_status option_choice(const given_option *option, const char *const *names, int count, int *index)
{
    char list[LONGEST_LIST] = "";
    for (*index = 0; *index < count; ++*index) {
        if (strcasecmp(option->value, names[*index]) == 0) return CLI_OK;
        const char *joint = *index < count - 1 ? ", " : " or ";
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", *index ? joint : "", names[*index]);
    }
    *index = 0;
    return refuse_value(option, list);
}

/* Each take_ function reads from the start of `*text` and moves past what it read, or returns false. */
static bool take_symbol(const char **text, char symbol)
{
    if (tolower((unsigned char)**text) != symbol) return false;
    ++*text;
    return true;
}

static bool take_count(const char **text, count_commas commas, uint64_t least, uint64_t most, uint64_t *count)
{
    return count_take(text, commas, count) && *count >= least && *count <= most;
}

static bool take_pair(const char **text, count_commas commas, char joint, int32_t least, int32_t most, int32_t *first,
                      int32_t *second)
{
    uint64_t pair[2] = {0, 0};
    if (!take_count(text, commas, (uint64_t)least, (uint64_t)most, &pair[0]) || !take_symbol(text, joint) ||
        !take_count(text, commas, (uint64_t)least, (uint64_t)most, &pair[1]))
        return false;
    *first = (int32_t)pair[0];
    *second = (int32_t)pair[1];
    return true;
}

/* A place on the plane, and the comma after it. */
static bool take_coordinate(const char **text, int64_t *value)
{
    bool negative = take_symbol(text, '-');
    uint64_t distance = 0;
    if (!take_count(text, COUNT_IN_LIST, 0, INT64_MAX / 2, &distance)) return false;
    *value = negative ? -(int64_t)distance : (int64_t)distance;
    return take_symbol(text, ',');
}

/* Digits, perhaps with a point: strtod() alone would also take signs, exponents and hexadecimal. */
static bool take_decimal(const char **text, double *value)
{
    size_t length = strspn(*text, "0123456789.");
    char *end = NULL;
    *value = strtod(*text, &end);
    *text += length;
    return length && end == *text;
}

cli_status option_count(const given_option *option, uint64_t least, uint64_t most, uint64_t *count)
{
    const char *text = option->value;
    if (take_count(&text, COUNT_GROUPED, least, most, count) && !*text) return CLI_OK;
    return cli_bad_usage("--%s takes a whole number from %" PRIu64 " to %" PRIu64
                         ", written like 1000, 1,000, 1e3 or 2^10, not '%s'",
                         option->name, least, most, option->value);
}

cli_status option_size(const given_option *option, int32_t most, int32_t *width, int32_t *height)
{
    const char *text = option->value;
    if (take_pair(&text, COUNT_GROUPED, 'x', 1, most, width, height) && !*text) return CLI_OK;
    return cli_bad_usage("--%s takes a size such as 64x48, each side from 1 to %" PRId32 ", not '%s'", option->name,
                         most, option->value);
}

cli_status option_place(const given_option *option, int32_t *column, int32_t *row)
{
    const char *text = option->value;
    if (take_pair(&text, COUNT_IN_LIST, ',', 0, INT32_MAX, column, row) && !*text) return CLI_OK;
    return refuse_value(option, "a column and a row such as 4,2");
}

cli_status option_rect(const given_option *option, grid_rect *rect)
{
    const char *text = option->value;
    const uint64_t longest = UINT64_C(1) << 62;
    uint64_t width = 0, height = 0;
    if (!take_coordinate(&text, &rect->x) || !take_coordinate(&text, &rect->y) ||
        !take_count(&text, COUNT_IN_LIST, 1, longest, &width) || !take_symbol(&text, 'x') ||
        !take_count(&text, COUNT_IN_LIST, 1, longest, &height) || *text)
        return refuse_value(option, "a corner and a size, such as -10,-5,64x48, with no other commas");
    rect->width = (int64_t)width;
    rect->height = (int64_t)height;
    return CLI_OK;
}

cli_status option_percent(const given_option *option, double *fraction)
{
    const char *text = option->value;
    double percent = 0;
    if (!take_decimal(&text, &percent) || percent > 100 || (*text && strcmp(text, "%") != 0))
        return refuse_value(option, "a percentage from 0 to 100");
    *fraction = percent / 100;
    return CLI_OK;
}

cli_status option_seconds(const given_option *option, double *seconds)
{
    const char *whole = option->value, *decimal = option->value;
    uint64_t count = 0;
    if (count_take(&whole, COUNT_GROUPED, &count) && !*whole)
        *seconds = (double)count;
    else if (!take_decimal(&decimal, seconds) || *decimal)
        *seconds = 0;
    return *seconds > 0 ? CLI_OK : refuse_value(option, "a number of seconds above 0, such as 90 or 0.5");
}

/* The bytes in a unit such as "", "B", "K", "kB" or "KiB"; 0 for any other text. */
static uint64_t bytes_in(const char *unit)
{
    static const char prefixes[] = "KMGT";
    if (!*unit || strcasecmp(unit, "B") == 0) return 1;
    const char *prefix = strchr(prefixes, toupper((unsigned char)*unit)), *rest = unit + 1;
    if (!prefix || (*rest && strcasecmp(rest, "B") != 0 && strcasecmp(rest, "iB") != 0)) return 0;
    return UINT64_C(1) << BITS_PER_UNIT * (prefix - prefixes + 1);
}

/* Reads a size such as 500M or 2^30 exactly. Gives 0 for any other text, and for too large a size. */
static uint64_t whole_bytes(const char *text)
{
    uint64_t count = 0, unit = count_take(&text, COUNT_GROUPED, &count) ? bytes_in(text) : 0;
    return unit && count <= UINT64_MAX / unit ? count * unit : 0;
}

/* The same for a size such as 1.5G, rounded down. */
static uint64_t fractional_bytes(const char *text)
{
    double count = 0, size = take_decimal(&text, &count) ? count * (double)bytes_in(text) : 0;
    return size < (double)UINT64_MAX ? (uint64_t)size : 0;
}

cli_status option_bytes(const given_option *option, uint64_t *bytes)
{
    *bytes = whole_bytes(option->value);
    if (!*bytes) *bytes = fractional_bytes(option->value);
    return *bytes ? CLI_OK : refuse_value(option, "a size such as 500M, 1.5G or 2^30");
}
