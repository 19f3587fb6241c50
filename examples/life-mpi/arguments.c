#include "arguments.h"

#include "common/classics.h"
#include "team.h"

#include <string.h>
#include <strings.h>

enum { OPTION_CHECKPOINT_EVERY = LIFE_OPTION_END, OPTION_LIST };

static const struct option options[] = {
    LIFE_OPTIONS,
    {"output", required_argument, NULL, 'o'},
    {"checkpoint-every", required_argument, NULL, OPTION_CHECKPOINT_EVERY},
    {"list", no_argument, NULL, OPTION_LIST},
    OPTIONS_END,
};

static const char help[] = "Usage: mpirun -n RANKS grid-life-mpi [FILE | NAME | APGCODE] [options]\n"
                           "Runs the Game of Life, or another rule, on a torus: a board whose edges wrap.\n"
                           "Each MPI rank computes one band of the board's rows.\n"
                           "FILE is a checkpoint, any other PBM image, or a pattern file such as RLE.\n"
                           "\n"
                           "      --list                show the NAMEs of the built-in patterns\n"
                           "      --soup PERCENT        start from random cells in place of a file\n"
                           "      --seed N              make the soup from this number (default 1)\n"
                           "  -r, --rule RULE           use this rule instead of the file's. It must have\n"
                           "                            two states, and look only at a cell's 3x3 block\n"
                           "  -s, --size WxH            use a torus of this size, for a soup or a pattern\n"
                           "  -g, --generations N       run N more generations (default 0)\n"
                           "  -j, --threads N           use at most N threads in each rank (default: one\n"
                           "                            for each usable core)\n"
                           "  -o, --output FILE.pbm     write a checkpoint at the end: a PBM image, which\n"
                           "                            this program and grid-life can continue\n"
                           "      --checkpoint-every N  also write the checkpoint every N generations\n"
                           "      --json                print the summary as one JSON object\n"
                           "  -h, --help                show this help\n"
                           "      --version             show the version and the vector path\n"
                           "\n"
                           "A count may be typed as 1000000, 1,000,000, 1e6 or 2^20.\n"
                           "\n"
                           "Examples:\n"
                           "  mpirun -n 4 grid-life-mpi acorn -s 4096x4096 -g 1e4 -j 1\n"
                           "  mpirun -n 2 grid-life-mpi --soup 50 -s 16384x16384 -g 1000 -j 1 -o run.pbm\n"
                           "  mpirun -n 8 grid-life-mpi run.pbm -g 90000 -o run.pbm --checkpoint-every 6400\n";

typedef struct command_line {
    int count;
    char **words;
    arguments *args;
} command_line;

static cli_status take_output(arguments *args, const char *path)
{
    if (args->output) return cli_bad_usage("give --output once");
    args->output = path;
    const char *extension = strrchr(path, '.');
    if (extension && strcasecmp(extension, ".pbm") == 0) return CLI_OK;
    return cli_bad_usage("--output must end in .pbm, unlike '%s': this program writes only PBM checkpoints, and "
                         "grid-life writes the other formats",
                         path);
}

static cli_status take_option(void *context, const given_option *option)
{
    arguments *args = context;
    switch (option->code) {
    case 'o': return take_output(args, option->value);
    case OPTION_CHECKPOINT_EVERY: return option_count(option, 1, UINT64_MAX, &args->checkpoint_every);
    case OPTION_LIST: classics_list(); return CLI_ANSWERED;
    default: return life_options_take(&args->life, option);
    }
}

static cli_status parse(void *context)
{
    const command_line *line = context;
    arguments *args = line->args;
    cli_status status =
        options_read(line->count, line->words, &(options_syntax){help, options, take_option}, args, &args->file);
    if (status != CLI_OK) return status;
    if (!args->file && !args->life.soup)
        return cli_bad_usage("give a checkpoint, a pattern file, a name from --list or --soup");
    if (args->file && strcmp(args->file, "-") == 0)
        return cli_bad_usage("give a file that every rank can open, not standard input");
    if (args->checkpoint_every && !args->output) return cli_bad_usage("--checkpoint-every needs --output");
    return life_options_finish(&args->life, args->file);
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){0};
    return team_follow_leader(parse, &(command_line){argc, argv, args});
}
