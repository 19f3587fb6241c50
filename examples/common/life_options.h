/* The options that every Life runner takes. */
#ifndef GRID_EXAMPLES_LIFE_OPTIONS_H
#define GRID_EXAMPLES_LIFE_OPTIONS_H

#include "common/options.h"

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
    bool json;
} life_options;

/* A program numbers its own long options from LIFE_OPTION_END. */
enum { LIFE_OPTION_SOUP = OPTIONS_FIRST_CODE, LIFE_OPTION_SEED, LIFE_OPTION_JSON, LIFE_OPTION_END };

/* Entries for its table of options. */
// clang-format off
#define LIFE_OPTIONS                                     \
    {"generations", required_argument, NULL, 'g'},       \
    {"rule", required_argument, NULL, 'r'},              \
    {"size", required_argument, NULL, 's'},              \
    {"soup", required_argument, NULL, LIFE_OPTION_SOUP}, \
    {"seed", required_argument, NULL, LIFE_OPTION_SEED}, \
    {"threads", required_argument, NULL, 'j'},           \
    {"json", no_argument, NULL, LIFE_OPTION_JSON}
// clang-format on

/* Takes one of LIFE_OPTIONS. */
cli_status life_options_take(life_options *options, const given_option *option);

/* Checks the options against each other and the file, and fills in the seed, once all are taken. */
cli_status life_options_finish(life_options *options, const char *file);

#endif
