/* Walking through a command line with getopt_long(). option_values.c reads each option's value. */
#include "common/options.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

enum { LONGEST_LETTERS = 2 * UCHAR_MAX };

/* Builds the string of short options for getopt_long(). The leading colon stops it from printing its own messages. */
static void list_letters(const struct option *table, char *letters)
{
    *letters++ = ':';
    for (; table->name; table++) {
        if (table->val > UCHAR_MAX) continue;
        *letters++ = (char)table->val;
        if (table->has_arg) *letters++ = ':';
    }
    *letters = '\0';
}

/* NULL if no option has the code. */
static const char *name_of(const struct option *table, int code)
{
    while (table->name && table->val != code) table++;
    return table->name;
}

static cli_status refuse_option(int result, const struct option *table, const char *last_word)
{
    if (result == ':') return cli_bad_usage("%s needs a value", last_word);
    if (!optopt) return cli_bad_usage("unknown or ambiguous option %s", last_word);
    if (name_of(table, optopt)) return cli_bad_usage("--%s takes no value", name_of(table, optopt));
    return cli_bad_usage("unknown option -%c", isgraph((unsigned char)optopt) ? optopt : '?');
}

static cli_status print_help(const char *help)
{
    printf("%s\nExit status: 0 done, 1 failed, as on bad input or a full disk, 2 bad usage.\n", help);
    return CLI_ANSWERED;
}

cli_status options_read_many(int argc, char **argv, const options_syntax *syntax, void *args, char ***files)
{
    char letters[LONGEST_LETTERS];
    list_letters(syntax->table, letters);
    for (int code; (code = getopt_long(argc, argv, letters, syntax->table, NULL)) != -1;) {
        if (code == 'h') return print_help(syntax->help);
        if (code == OPTION_VERSION) return cli_print_version();
        if (code == ':' || code == '?') return refuse_option(code, syntax->table, argv[optind - 1]);
        cli_status status = syntax->take(args, &(given_option){code, name_of(syntax->table, code), optarg});
        if (status != CLI_OK) return status;
    }
    *files = argv + optind;
    return CLI_OK;
}

cli_status options_read(int argc, char **argv, const options_syntax *syntax, void *args, const char **file)
{
    char **files = argv + argc;
    cli_status status = options_read_many(argc, argv, syntax, args, &files);
    if (status != CLI_OK) return status;
    if (files[0] && files[1]) return cli_bad_usage("unexpected '%s' after '%s'", files[1], files[0]);
    *file = files[0];
    return CLI_OK;
}
