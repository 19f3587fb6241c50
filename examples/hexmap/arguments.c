#include "arguments.h"

#include "terrain.h"

static const char help[] = "Usage: hexmap [FILE | -] [options]\n"
                           "Draws a hex map as SVG, with a path, a movement range and a field of view.\n"
                           "\n"
                           "A map has a line for each row and a symbol for each hex; blanks are skipped.\n"
                           "  . grass (costs 1)   f forest (2)   h hills (3)   ~ water\n"
                           "  # mountain (blocks sight)\n"
                           "\n"
                           "      --seed N            with no file, make a map from this seed (default 1)\n"
                           "  -s, --size WxH          with no file, make a map of this size (default 24x16)\n"
                           "      --offset KIND       shift the odd or even rows of pointy hexes (odd-r, the\n"
                           "                          default, or even-r), or the columns of flat hexes\n"
                           "                          (odd-q or even-q)\n"
                           "      --from COL,ROW      put the unit here; the top-left hex is 0,0\n"
                           "      --to COL,ROW        draw the unit's cheapest path to this hex\n"
                           "      --range COST        draw where the unit can go for this cost\n"
                           "      --sight RADIUS      draw what the unit sees within this distance\n"
                           "      --coordinates KIND  label each hex with its axial or offset coordinates\n"
                           "  -o, --output FILE       write the SVG to this file (default: standard output)\n"
                           "  -h, --help              show this help\n"
                           "      --version           show the version and the vector path\n"
                           "\n"
                           "Examples:\n"
                           "  hexmap --seed 7 --coordinates offset -o map.svg\n"
                           "  hexmap examples/hexmap/valley.txt --from 4,4 --to 14,3 --range 4 -o path.svg\n";

enum {
    OPTION_SEED = OPTIONS_FIRST_CODE,
    OPTION_OFFSET,
    OPTION_FROM,
    OPTION_TO,
    OPTION_RANGE,
    OPTION_SIGHT,
    OPTION_COORDINATES
};

static const struct option options[] = {
    {"seed", required_argument, NULL, OPTION_SEED},     {"size", required_argument, NULL, 's'},
    {"offset", required_argument, NULL, OPTION_OFFSET}, {"from", required_argument, NULL, OPTION_FROM},
    {"to", required_argument, NULL, OPTION_TO},         {"range", required_argument, NULL, OPTION_RANGE},
    {"sight", required_argument, NULL, OPTION_SIGHT},   {"coordinates", required_argument, NULL, OPTION_COORDINATES},
    {"output", required_argument, NULL, 'o'},           OPTIONS_END,
};

static cli_status take_kind(arguments *args, const given_option *option)
{
    static const char *const names[] = {[GRID_HEX_ODD_R] = "odd-r",
                                        [GRID_HEX_EVEN_R] = "even-r",
                                        [GRID_HEX_ODD_Q] = "odd-q",
                                        [GRID_HEX_EVEN_Q] = "even-q"};
    int index = 0;
    cli_status status = option_choice(option, names, sizeof names / sizeof *names, &index);
    args->kind = (grid_hex_offset_kind)index;
    return status;
}

static cli_status take_labels(arguments *args, const given_option *option)
{
    static const char *const names[] = {"axial", "offset"};
    int index = 0;
    cli_status status = option_choice(option, names, sizeof names / sizeof *names, &index);
    args->labels = (labels)(LABELS_AXIAL + index);
    return status;
}

static cli_status take_option(void *context, const given_option *option)
{
    arguments *args = context;
    args->has_seed_or_size |= option->code == OPTION_SEED || option->code == 's';
    switch (option->code) {
    case OPTION_SEED: return option_count(option, 0, UINT64_MAX, &args->seed);
    case 's': return option_size(option, TERRAIN_MAX_SIDE, &args->width, &args->height);
    case OPTION_OFFSET: return take_kind(args, option);
    case OPTION_FROM: args->has_from = true; return option_place(option, &args->from.col, &args->from.row);
    case OPTION_TO: args->has_to = true; return option_place(option, &args->to.col, &args->to.row);
    case OPTION_RANGE: args->has_range = true; return option_count(option, 0, INT32_MAX, &args->range);
    case OPTION_SIGHT: args->has_sight = true; return option_count(option, 0, 2 * TERRAIN_MAX_SIDE, &args->sight);
    case OPTION_COORDINATES: return take_labels(args, option);
    case 'o': return option_path(option, &args->output);
    default: return CLI_OK;
    }
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){.output = "-", .seed = 1, .width = 24, .height = 16};
    cli_status status = options_read(argc, argv, &(options_syntax){help, options, take_option}, args, &args->input);
    if (status != CLI_OK) return status;
    if (args->input && args->has_seed_or_size) return cli_bad_usage("--seed and --size make a map in place of a file");
    if (!args->has_from && (args->has_to || args->has_range || args->has_sight))
        return cli_bad_usage("--to, --range and --sight need --from");
    return CLI_OK;
}
