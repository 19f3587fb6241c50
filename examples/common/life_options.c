#include "common/life_options.h"

#include <limits.h>

enum { DEFAULT_SEED = 1 };

static cli_status take_threads(life_options *options)
{
    uint64_t threads = 0;
    cli_status status = cli_parse_count("--threads", optarg, 0, INT_MAX, &threads);
    if (status == CLI_OK) options->threads = (int)threads;
    return status;
}

cli_status life_options_take(life_options *options, int code, char *const *argv)
{
    switch (code) {
    case 'g': return cli_parse_count("--generations", optarg, 0, UINT64_MAX, &options->generations);
    case 'r': options->rule = optarg; return CLI_OK;
    case 's': return cli_parse_size("--size", optarg, &options->width, &options->height);
    case 'j': return take_threads(options);
    case 'o': options->output = optarg; return *optarg ? CLI_OK : cli_bad_usage("--output needs a file name");
    case LIFE_OPTION_SOUP: options->soup = true; return cli_parse_percent("--soup", optarg, &options->density);
    case LIFE_OPTION_SEED:
        options->has_seed = true;
        return cli_parse_count("--seed", optarg, 0, UINT64_MAX, &options->seed);
    case LIFE_OPTION_JSON: options->json = true; return CLI_OK;
    default: return cli_bad_option(code, argv);
    }
}

cli_status life_options_finish(life_options *options)
{
    if (options->has_seed && !options->soup) return cli_bad_usage("--seed needs --soup");
    if (!options->has_seed) options->seed = DEFAULT_SEED;
    return CLI_OK;
}
