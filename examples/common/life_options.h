/* The options that every Life runner takes. */
#ifndef GRID_EXAMPLES_LIFE_OPTIONS_H
#define GRID_EXAMPLES_LIFE_OPTIONS_H

#include "common/cli.h"

/* Zeros are the defaults. */
typedef struct life_options {
    uint64_t generations;
    const char *rule;
    int32_t width, height; /* 0 without --size */
    bool soup;
    double density;
    bool has_seed;
    uint64_t seed;
    int threads; /* 0: every usable core */
    const char *output;
    bool json;
} life_options;

/* A program numbers its own long options from LIFE_OPTION_END. */
enum { LIFE_OPTION_SOUP = 256, LIFE_OPTION_SEED, LIFE_OPTION_JSON, LIFE_OPTION_END };

/* The start of getopt_long()'s option string, and entries for its table. */
#define LIFE_SHORT_OPTIONS ":g:r:s:j:o:"
// clang-format off
#define LIFE_LONG_OPTIONS                                \
    {"generations", required_argument, NULL, 'g'},       \
    {"rule", required_argument, NULL, 'r'},              \
    {"size", required_argument, NULL, 's'},              \
    {"soup", required_argument, NULL, LIFE_OPTION_SOUP}, \
    {"seed", required_argument, NULL, LIFE_OPTION_SEED}, \
    {"threads", required_argument, NULL, 'j'},           \
    {"output", required_argument, NULL, 'o'},            \
    {"json", no_argument, NULL, LIFE_OPTION_JSON}
// clang-format on

/* Takes a result of getopt_long() that the program has no case for. */
cli_status life_options_take(life_options *options, int code, char *const *argv);

/* Checks the options against each other, and fills in the seed, once all are taken. */
cli_status life_options_finish(life_options *options);

#endif
