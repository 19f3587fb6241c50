#include "arguments.h"

#include "search.h"
#include "soup.h"

#include "common/options.h"

#include <jansson.h>

enum { OPTION_SEED = OPTIONS_FIRST_CODE, OPTION_SOUPS, OPTION_FIRST, OPTION_SYMMETRY, OPTION_JSON, OPTION_SHOW };

static const struct option options[] = {
    {"seed", required_argument, NULL, OPTION_SEED},   {"soups", required_argument, NULL, OPTION_SOUPS},
    {"first", required_argument, NULL, OPTION_FIRST}, {"symmetry", required_argument, NULL, OPTION_SYMMETRY},
    {"rule", required_argument, NULL, 'r'},           {"threads", required_argument, NULL, 'j'},
    {"json", no_argument, NULL, OPTION_JSON},         {"output", required_argument, NULL, 'o'},
    {"show", required_argument, NULL, OPTION_SHOW},   OPTIONS_END,
};

static const char help[] = "Usage: grid-census [SAVED.json ...] [options]\n"
                           "Runs soups, which are small random patterns, until they settle, and counts the\n"
                           "objects that they leave. The soups are those of the Catagolue project. Saved\n"
                           "files are added up first, and their soups are not run again.\n"
                           "\n"
                           "      --seed TEXT      make the soups from this text (default libgrid)\n"
                           "      --soups N        cover N soups, including any that the files already hold\n"
                           "      --first K        start at soup K (default 0)\n"
                           "      --symmetry NAME  C1 (the default), C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1,\n"
                           "                       D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1\n"
                           "                       or D8_4\n"
                           "  -r, --rule RULE      use this rule (default B3/S23). It must have two states,\n"
                           "                       look only at a cell's 3x3 block, and not have B0\n"
                           "  -j, --threads N      use N threads (default 0: one for each usable core)\n"
                           "      --json           print the census as JSON instead of a table\n"
                           "  -o, --output FILE    save the census as JSON at the end, or on Ctrl-C\n"
                           "      --show K         print soup K as RLE, and do nothing else\n"
                           "  -h, --help           show this help\n"
                           "      --version        show the version and the vector path\n"
                           "\n"
                           "The seed, the symmetry and the rule default to those of the saved files.\n"
                           "\n"
                           "Examples:\n"
                           "  grid-census --seed mine --soups 1e5 -o mine.json\n"
                           "  grid-census mine.json --soups 1e6 -o mine.json        # resume or extend\n"
                           "  grid-census part-*.json -o all.json                   # merge\n"
                           "  grid-census mine.json --show 42 | grid-life - --watch\n";

static cli_status take_seed(const given_option *option, const char **seed)
{
    *seed = option->value;
    json_t *text = json_string(*seed);
    cli_status status = text ? CLI_OK : cli_bad_usage("--seed takes text in UTF-8");
    json_decref(text);
    return status;
}

static cli_status take_symmetry(const given_option *option, int *symmetry)
{
    const char *names[SOUP_SYMMETRY_COUNT];
    for (int i = 0; i < SOUP_SYMMETRY_COUNT; i++) names[i] = soup_symmetry_name(i);
    return option_choice(option, names, SOUP_SYMMETRY_COUNT, symmetry);
}

static cli_status take_threads(const given_option *option, int *threads)
{
    uint64_t count = 0;
    cli_status status = option_count(option, 0, SEARCH_MAX_THREADS, &count);
    *threads = (int)count;
    return status;
}

static cli_status take_option(void *context, const given_option *option)
{
    arguments *args = context;
    switch (option->code) {
    case OPTION_SEED: return take_seed(option, &args->terms.seed);
    case OPTION_SYMMETRY: return take_symmetry(option, &args->terms.symmetry);
    case OPTION_SOUPS: args->has_soups = true; return option_count(option, 0, RANGES_LIMIT, &args->soups);
    case OPTION_FIRST: args->has_first = true; return option_count(option, 0, RANGES_LIMIT, &args->first);
    case OPTION_SHOW: args->has_show = true; return option_count(option, 0, UINT64_MAX, &args->show);
    case OPTION_JSON: args->json = true; break;
    case 'r': args->terms.rule = option->value; break;
    case 'j': return take_threads(option, &args->threads);
    case 'o': return option_path(option, &args->output);
    default: break;
    }
    return CLI_OK;
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){.terms.symmetry = -1};
    cli_status status =
        options_read_many(argc, argv, &(options_syntax){help, options, take_option}, args, &args->files);
    if (status != CLI_OK || args->has_show) return status;
    if (args->has_first && !args->has_soups) return cli_bad_usage("--first needs --soups");
    if (!args->has_soups && !args->files[0]) return cli_bad_usage("give a count, such as --soups 1e5, or saved files");
    if (args->soups > RANGES_LIMIT - args->first) return cli_bad_usage("--first plus --soups must be below 2^63");
    return CLI_OK;
}

haul_terms arguments_terms(const arguments *args, haul_terms others)
{
    return (haul_terms){.seed = args->terms.seed ? args->terms.seed : others.seed,
                        .rule = args->terms.rule ? args->terms.rule : others.rule,
                        .symmetry = args->terms.symmetry >= 0 ? args->terms.symmetry : others.symmetry};
}
