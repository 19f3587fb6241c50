#include "common/life_options.h"

#include <limits.h>

enum { DEFAULT_SEED = 1 };

static cli_status take_threads(life_options *options, const given_option *option)
{
    uint64_t threads = 0;
    cli_status status = option_count(option, 0, INT_MAX, &threads);
    if (status == CLI_OK) options->threads = (int)threads;
    return status;
}

cli_status life_options_take(life_options *options, const given_option *option)
{
    switch (option->code) {
    case 'g': return option_count(option, 0, UINT64_MAX, &options->generations);
    case 'r': options->rule = option->value; break;
    case 's': return option_size(option, INT32_MAX, &options->width, &options->height);
    case 'j': return take_threads(options, option);
    case LIFE_OPTION_SOUP: options->soup = true; return option_percent(option, &options->density);
    case LIFE_OPTION_SEED: options->has_seed = true; return option_count(option, 0, UINT64_MAX, &options->seed);
    case LIFE_OPTION_JSON: options->json = true; break;
    default: break;
    }
    return CLI_OK;
}

cli_status life_options_finish(life_options *options, const char *file)
{
    if (file && options->soup) return cli_bad_usage("give a file or --soup, not both");
    if (options->has_seed && !options->soup) return cli_bad_usage("--seed needs --soup");
    if (!options->has_seed) options->seed = DEFAULT_SEED;
    return CLI_OK;
}
