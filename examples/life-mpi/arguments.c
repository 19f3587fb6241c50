#include "arguments.h"

#include "team.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { OPTION_CHECKPOINT_EVERY = LIFE_OPTION_END, OPTION_VERSION };

static const struct option long_options[] = {
    LIFE_LONG_OPTIONS,
    {"checkpoint-every", required_argument, NULL, OPTION_CHECKPOINT_EVERY},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

static const char help[] = "Usage: mpirun -n RANKS grid-life-mpi [FILE] [options]\n"
                           "Runs the Game of Life, or another rule, on a torus cut into a band for each rank.\n"
                           "FILE is a checkpoint, any other PBM image, or a pattern file such as RLE.\n"
                           "\n"
                           "      --soup PERCENT        start from random cells in place of a file\n"
                           "      --seed N              which soup (default 1)\n"
                           "  -r, --rule RULE           in place of the file's\n"
                           "  -s, --size WxH            the torus, for a soup or a pattern file\n"
                           "  -g, --generations N       advance N generations from the file's own (default 0)\n"
                           "  -j, --threads N           the most for each rank (default: every usable core)\n"
                           "  -o, --output FILE.pbm     write a checkpoint at the end\n"
                           "      --checkpoint-every N  write it after every N generations too\n"
                           "      --json                print the summary as one JSON object\n"
                           "  -h, --help                show this help\n"
                           "      --version             show the version and the vector path\n"
                           "\n"
                           "Examples:\n"
                           "  mpirun -n 2 grid-life-mpi --soup 50 -s 16384x16384 -g 1000 -j 1 -o run.pbm\n"
                           "  mpirun -n 8 grid-life-mpi run.pbm -g 90000 -o run.pbm --checkpoint-every 6400\n"
                           "\n"
                           "Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.\n";

typedef struct command_line {
    int count;
    char **words;
    arguments *args;
} command_line;

static cli_status take_option(arguments *args, int code, char **argv)
{
    args->answered = code == 'h' || code == OPTION_VERSION;
    if (args->answered && !team_is_leader()) return CLI_OK;
    if (code == 'o' && args->life.output) return cli_bad_usage("give --output once");
    switch (code) {
    case 'h': fputs(help, stdout); return CLI_OK;
    case OPTION_VERSION: cli_print_version(); return CLI_OK;
    case OPTION_CHECKPOINT_EVERY:
        return cli_parse_count("--checkpoint-every", optarg, 1, UINT64_MAX, &args->checkpoint_every);
    default: return life_options_take(&args->life, code, argv);
    }
}

static cli_status check_files(const arguments *args)
{
    if (args->file && args->life.soup) return cli_bad_usage("give a file or --soup, not both");
    if (!args->file && !args->life.soup) return cli_bad_usage("give a checkpoint, a pattern file or --soup");
    if (args->file && strcmp(args->file, "-") == 0)
        return cli_bad_usage("give a file that every rank can open, not standard input");
    const char *output = args->life.output;
    if (!output) return args->checkpoint_every ? cli_bad_usage("--checkpoint-every needs --output") : CLI_OK;
    const char *extension = strrchr(output, '.');
    if (extension && strcasecmp(extension, ".pbm") == 0) return CLI_OK;
    return cli_bad_usage("--output writes a PBM image, so its name must end in .pbm, unlike '%s'", output);
}

static cli_status parse(void *context)
{
    const command_line *line = context;
    arguments *args = line->args;
    for (int code; (code = getopt_long(line->count, line->words, LIFE_SHORT_OPTIONS "h", long_options, NULL)) != -1;) {
        cli_status status = take_option(args, code, line->words);
        if (status != CLI_OK || args->answered) return status;
    }
    char **files = line->words + optind;
    if (files[0] && files[1]) return cli_bad_usage("give one file, not both %s and %s", files[0], files[1]);
    args->file = files[0];
    cli_status status = check_files(args);
    return status == CLI_OK ? life_options_finish(&args->life) : status;
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){0};
    return team_follow_leader(parse, &(command_line){argc, argv, args});
}
