#include "arguments.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    OPTION_SEED = OPTIONS_FIRST_CODE,
    OPTION_TERMINAL,
    OPTION_HEADLESS,
    OPTION_AUTOPLAY,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_NAME,
    OPTION_JSON
};

static const struct option options[] = {
    {"seed", required_argument, NULL, OPTION_SEED},
    {"terminal", no_argument, NULL, OPTION_TERMINAL},
    {"headless", no_argument, NULL, OPTION_HEADLESS},
    {"autoplay", no_argument, NULL, OPTION_AUTOPLAY},
    {"record", required_argument, NULL, OPTION_RECORD},
    {"replay", required_argument, NULL, OPTION_REPLAY},
    {"name", required_argument, NULL, OPTION_NAME},
    {"json", no_argument, NULL, OPTION_JSON},
    OPTIONS_END,
};

static const char help[] = "Usage: grid-asterisk [options]\n"
                           "Climb and dive past the stars and trees, and leave by the gap in the right wall.\n"
                           "\n"
                           "      --seed N       make the levels from this number, such as 7 or 1e6\n"
                           "                     (default: new levels for each game)\n"
                           "      --terminal     play in the terminal, even if a window could be opened\n"
                           "      --autoplay     let the autopilot fly\n"
                           "      --record FILE  save the last game as a replay; - is standard output\n"
                           "      --replay FILE  show a saved game; - is standard input\n"
                           "      --headless     run --autoplay or --replay at full speed, showing nothing\n"
                           "      --name NAME    the name for a high score (default: your login name)\n"
                           "      --json         print the result as one JSON object\n"
                           "  -h, --help         show this help\n"
                           "      --version      show the version and the vector path\n"
                           "\n"
                           "Hold Space or the mouse button to climb; in a terminal, press Up and Down.\n"
                           "P pauses, R restarts and Q quits.\n"
                           "\n"
                           "Examples:\n"
                           "  grid-asterisk --seed 7 --record best.replay\n"
                           "  grid-asterisk --replay best.replay --terminal\n"
                           "  grid-asterisk --headless --autoplay --seed 7 --json\n";

static cli_status take_option(void *context, const given_option *option)
{
    arguments *args = context;
    switch (option->code) {
    case OPTION_SEED: args->play.keep_seed = true; return option_count(option, 0, UINT64_MAX, &args->play.seed);
    case OPTION_TERMINAL: args->terminal = true; break;
    case OPTION_HEADLESS: args->headless = true; break;
    case OPTION_AUTOPLAY: args->play.autoplay = true; break;
    case OPTION_RECORD: return option_path(option, &args->record);
    case OPTION_REPLAY: return option_path(option, &args->replay);
    case OPTION_NAME: args->play.name = option->value; break;
    case OPTION_JSON: args->json = true; break;
    default: break;
    }
    return CLI_OK;
}

static cli_status check(const arguments *args)
{
    const play_options *play = &args->play;
    if (args->headless && args->terminal) return cli_bad_usage("give --headless or --terminal, not both");
    if (args->headless && !play->autoplay && !args->replay)
        return cli_bad_usage("--headless needs --autoplay or --replay");
    if (args->replay && (play->autoplay || play->keep_seed))
        return cli_bad_usage("a replay has its own seed and moves, so it takes neither --seed nor --autoplay");
    if (play->name && !score_name_is_valid(play->name, strlen(play->name)))
        return cli_bad_usage("--name takes up to %d bytes, with no control characters", LONGEST_NAME);
    return CLI_OK;
}

static void fill_defaults(play_options *play)
{
    const char *user = getenv("USER");
    if (!play->name && user && score_name_is_valid(user, strlen(user))) play->name = user;
    if (!play->keep_seed) play->seed = (uint32_t)level_random((uint64_t)time(NULL), (uint64_t)getpid());
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){0};
    const char *file = NULL;
    cli_status status = options_read(argc, argv, &(options_syntax){help, options, take_option}, args, &file);
    if (status != CLI_OK) return status;
    if (file) return cli_bad_usage("unexpected '%s'; to show a saved game, use --replay", file);
    status = check(args);
    fill_defaults(&args->play);
    return status;
}
