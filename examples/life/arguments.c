#include "arguments.h"

#include <stdio.h>
#include <string.h>

enum { OPTION_EDGES = LIFE_OPTION_END, OPTION_PRINT, OPTION_EVERY, OPTION_VERSION };

static const struct option long_options[] = {
    LIFE_LONG_OPTIONS,
    {"edges", required_argument, NULL, OPTION_EDGES},
    {"print", no_argument, NULL, OPTION_PRINT},
    {"every", required_argument, NULL, OPTION_EVERY},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

static const char help[] = "Usage: grid-life [FILE | -] [options]\n"
                           "Runs the Game of Life, or another rule, on an RLE file or a random soup.\n"
                           "\n"
                           "  -g, --generations N  advance N generations from the file's own (default 0)\n"
                           "  -r, --rule RULE      in place of the file's; its board stays unless this\n"
                           "                       ends in :Tw,h (torus) or :Pw,h (dead edges)\n"
                           "  -s, --size WxH       run on a board of this size, whatever the file or rule\n"
                           "                       names; with no board, the plane is unbounded\n"
                           "      --edges KIND     torus (the default with -s), dead, or none: unbounded,\n"
                           "                       with -s sizing only the soup\n"
                           "      --soup PERCENT   start from random cells in place of a file\n"
                           "      --seed N         which soup (default 1)\n"
                           "  -j, --threads N      the most to use (default: every usable core)\n"
                           "  -o, --output FILE    save the result as .rle; - is standard output, and the\n"
                           "                       summary then goes to standard error\n"
                           "      --print          draw the board as text; if unbounded, the cells' bounds\n"
                           "      --every K        with --print, draw each K-th generation\n"
                           "      --json           print the summary as one JSON object\n"
                           "  -h, --help           show this help\n"
                           "      --version        show the version and the vector path\n"
                           "\n"
                           "Examples:\n"
                           "  echo 'bo$2bo$3o!' | grid-life - -s 8x8 -g 4 --print --every 1\n"
                           "  grid-life acorn.rle -g 5206\n"
                           "  grid-life gun.rle -s 200x100 --edges dead -g 1000 -o later.rle\n"
                           "  grid-life --soup 50 --seed 7 -s 4096x4096 -r B36/S23 -g 1000 --json\n"
                           "\n"
                           "Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.\n";

static cli_status parse_edges(const char *text, edges_choice *edges)
{
    static const char *const names[] = {[EDGES_TORUS] = "torus", [EDGES_DEAD] = "dead", [EDGES_NONE] = "none"};
    for (*edges = EDGES_TORUS; *edges <= EDGES_NONE; ++*edges)
        if (strcmp(text, names[*edges]) == 0) return CLI_OK;
    return cli_bad_usage("--edges takes torus, dead or none, not '%s'", text);
}

static cli_status take_option(arguments *args, int code, char **argv)
{
    args->answered = code == 'h' || code == OPTION_VERSION;
    switch (code) {
    case 'h': fputs(help, stdout); return CLI_OK;
    case OPTION_VERSION: cli_print_version(); return CLI_OK;
    case OPTION_EDGES: return parse_edges(optarg, &args->edges);
    case OPTION_PRINT: args->print = true; return CLI_OK;
    case OPTION_EVERY: return cli_parse_count("--every", optarg, 1, UINT64_MAX, &args->every);
    default: return life_options_take(&args->life, code, argv);
    }
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){0};
    for (int code; (code = getopt_long(argc, argv, LIFE_SHORT_OPTIONS "h", long_options, NULL)) != -1;) {
        cli_status status = take_option(args, code, argv);
        if (status != CLI_OK || args->answered) return status;
    }
    if (argc - optind > 1) return cli_bad_usage("give one file, not both %s and %s", argv[optind], argv[optind + 1]);
    args->file = argv[optind];
    if (args->file && args->life.soup) return cli_bad_usage("give a file or --soup, not both");
    if (!args->file && !args->life.soup) return cli_bad_usage("give a pattern file, - for standard input, or --soup");
    if (args->every && !args->print) return cli_bad_usage("--every needs --print");
    return life_options_finish(&args->life);
}
