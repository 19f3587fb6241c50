#include "arguments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SEED = 256, TERMINAL, HEADLESS, AUTOPLAY, RECORD, REPLAY, NAME, JSON, VERSION };

static const char help[] = "Usage: grid-asterisk [options]\n"
                           "Climb and dive past the stars and trees, and leave by the gap in the right wall.\n"
                           "\n"
                           "      --seed N       which levels (default: new ones for each game)\n"
                           "      --terminal     play in the terminal, as when there is no display\n"
                           "      --autoplay     let the autopilot fly\n"
                           "      --record FILE  save the last game as a replay\n"
                           "      --replay FILE  show a saved game\n"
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
                           "  grid-asterisk --headless --autoplay --seed 7 --json\n"
                           "\n"
                           "Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.\n";

static cli_status take_option(game_arguments *args, int code, char **argv)
{
    switch (code) {
    case SEED: args->play.keep_seed = true; return cli_parse_count("--seed", optarg, 0, UINT64_MAX, &args->play.seed);
    case TERMINAL: args->terminal = true; break;
    case HEADLESS: args->headless = true; break;
    case AUTOPLAY: args->play.autoplay = true; break;
    case RECORD: args->record = optarg; break;
    case REPLAY: args->replay = optarg; break;
    case NAME: args->play.name = optarg; break;
    case JSON: args->json = true; break;
    case 'h': fputs(help, stdout); break;
    case VERSION: cli_print_version(); break;
    default: return cli_bad_option(code, argv);
    }
    args->answered = code == 'h' || code == VERSION;
    return CLI_OK;
}

static cli_status check(const game_arguments *args)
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

cli_status game_arguments_parse(int argc, char **argv, game_arguments *args)
{
    static const struct option options[] = {
        {"seed", required_argument, NULL, SEED},
        {"terminal", no_argument, NULL, TERMINAL},
        {"headless", no_argument, NULL, HEADLESS},
        {"autoplay", no_argument, NULL, AUTOPLAY},
        {"record", required_argument, NULL, RECORD},
        {"replay", required_argument, NULL, REPLAY},
        {"name", required_argument, NULL, NAME},
        {"json", no_argument, NULL, JSON},
        {"version", no_argument, NULL, VERSION},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    *args = (game_arguments){0};
    cli_status status = CLI_OK;
    for (int code; status == CLI_OK && !args->answered && (code = getopt_long(argc, argv, ":h", options, NULL)) != -1;)
        status = take_option(args, code, argv);
    if (status != CLI_OK || args->answered) return status;
    if (optind < argc) return cli_bad_usage("unexpected '%s'; to show a saved game, use --replay", argv[optind]);
    status = check(args);
    fill_defaults(&args->play);
    return status;
}
