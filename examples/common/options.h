/* Reading a command line, by the same rules in every program. */
#ifndef GRID_EXAMPLES_OPTIONS_H
#define GRID_EXAMPLES_OPTIONS_H

#include "common/cli.h"

#include <getopt.h>

/* An option's code is its letter. A program numbers those that have none from OPTIONS_FIRST_CODE. */
enum { OPTION_VERSION = 256, OPTIONS_FIRST_CODE };

/* The last entries of every table of options. */
// clang-format off
#define OPTIONS_END {"help", no_argument, NULL, 'h'}, {"version", no_argument, NULL, OPTION_VERSION}, {NULL, 0, NULL, 0}
// clang-format on

typedef struct given_option {
    int code;
    const char *name;  /* the long one, without its dashes */
    const char *value; /* NULL if it takes none */
} given_option;

typedef struct options_syntax {
    const char *help; /* the text for --help, without its last line, which gives the exit statuses */
    const struct option *table;
    cli_status (*take)(void *args, const given_option *option);
} options_syntax;

/* Answers --help and --version, and passes each other option to `take`, until one is not CLI_OK.
   `file` gets the one argument that is not an option, or NULL. */
cli_status options_read(int argc, char **argv, const options_syntax *syntax, void *args, const char **file);

/* The same for a program that takes any number of files. `files` gets their list, which ends with NULL. */
cli_status options_read_many(int argc, char **argv, const options_syntax *syntax, void *args, char ***files);

/* Each reads all of an option's value, or reports what it should have been. Whole numbers are as in count.h, and
   a choice may be in any letter case. */
cli_status option_path(const given_option *option, const char **path);
cli_status option_choice(const given_option *option, const char *const *names, int count, int *index);
cli_status option_count(const given_option *option, uint64_t least, uint64_t most, uint64_t *count);
cli_status option_size(const given_option *option, int32_t most, int32_t *width, int32_t *height);
cli_status option_place(const given_option *option, int32_t *column, int32_t *row);
cli_status option_rect(const given_option *option, grid_rect *rect);
cli_status option_percent(const given_option *option, double *fraction);
cli_status option_seconds(const given_option *option, double *seconds);
cli_status option_bytes(const given_option *option, uint64_t *bytes);

#endif
