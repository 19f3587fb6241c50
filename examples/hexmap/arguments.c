#include "arguments.h"

#include "terrain.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hexmap [FILE | -] [options]\n"
    "Draws a hex map as SVG, with a path, a movement range and a field of view.\n"
    "\n"
    "A map has a line for each row and a symbol for each hex; blanks are skipped.\n"
    "  . grass (costs 1)   f forest (2)   h hills (3)   ~ water   # mountain (blocks sight)\n"
    "\n"
    "      --seed N            with no file, make a map from this seed (default 1)\n"
    "      --size WxH          and of this size (default 24x16)\n"
    "      --offset KIND       odd-r (default) or even-r for pointy hexes, odd-q or even-q for flat\n"
    "      --from COL,ROW      where the unit stands, counted from 0,0\n"
    "      --to COL,ROW        draw its cheapest path to here\n"
    "      --range COST        draw where it can go for this cost\n"
    "      --sight RADIUS      draw what it sees\n"
    "      --coordinates KIND  label each hex: axial or offset\n"
    "  -o, --output FILE       default: standard output\n"
    "  -h, --help, --version\n"
    "\n"
    "Examples:\n"
    "  hexmap --seed 7 --coordinates offset -o map.svg\n"
    "  hexmap examples/hexmap/valley.txt --from 4,4 --to 14,3 --range 4 -o path.svg\n";

enum {
    OPTION_SEED = 256,
    OPTION_SIZE,
    OPTION_OFFSET,
    OPTION_FROM,
    OPTION_TO,
    OPTION_RANGE,
    OPTION_SIGHT,
    OPTION_COORDINATES,
    OPTION_VERSION
};

static const struct option options[] = {
    {"seed", required_argument, NULL, OPTION_SEED},     {"size", required_argument, NULL, OPTION_SIZE},
    {"offset", required_argument, NULL, OPTION_OFFSET}, {"from", required_argument, NULL, OPTION_FROM},
    {"to", required_argument, NULL, OPTION_TO},         {"range", required_argument, NULL, OPTION_RANGE},
    {"sight", required_argument, NULL, OPTION_SIGHT},   {"coordinates", required_argument, NULL, OPTION_COORDINATES},
    {"output", required_argument, NULL, 'o'},           {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},     {NULL, 0, NULL, 0},
};

/* Reads digits that `follower` ends, and moves past both. */
static bool take_number(const char **text, char follower, int32_t *value)
{
    char *end = NULL;
    if (!isdigit((unsigned char)**text)) return false;
    long number = strtol(*text, &end, 10);
    *value = (int32_t)number;
    *text = end + 1;
    return number < INT32_MAX && *end == follower;
}

static cli_status parse_place(const char *option, const char *text, grid_hex_offset *place)
{
    const char *rest = text;
    if (take_number(&rest, ',', &place->col) && take_number(&rest, '\0', &place->row)) return CLI_OK;
    return cli_bad_usage("%s takes a column and a row such as 4,2, not '%s'", option, text);
}

static cli_status parse_kind(const char *text, grid_hex_offset_kind *kind)
{
    static const char *const names[] = {"odd-r", "even-r", "odd-q", "even-q"};
    for (int i = GRID_HEX_ODD_R; i <= GRID_HEX_EVEN_Q; i++) {
        *kind = (grid_hex_offset_kind)i;
        if (strcmp(text, names[i]) == 0) return CLI_OK;
    }
    return cli_bad_usage("--offset takes odd-r, even-r, odd-q or even-q, not '%s'", text);
}

static cli_status parse_labels(const char *text, labels *kind)
{
    *kind = strcmp(text, "axial") == 0 ? LABELS_AXIAL : LABELS_OFFSET;
    if (*kind == LABELS_AXIAL || strcmp(text, "offset") == 0) return CLI_OK;
    return cli_bad_usage("--coordinates takes axial or offset, not '%s'", text);
}

static cli_status take_option(arguments *args, int code, char *const *argv)
{
    args->has_seed_or_size |= code == OPTION_SEED || code == OPTION_SIZE;
    args->has_from |= code == OPTION_FROM;
    args->has_to |= code == OPTION_TO;
    args->has_range |= code == OPTION_RANGE;
    args->has_sight |= code == OPTION_SIGHT;
    args->answered = code == 'h' || code == OPTION_VERSION;
    switch (code) {
    case OPTION_SEED: return cli_parse_count("--seed", optarg, 0, UINT64_MAX, &args->seed);
    case OPTION_SIZE: return cli_parse_size("--size", optarg, &args->width, &args->height);
    case OPTION_OFFSET: return parse_kind(optarg, &args->kind);
    case OPTION_FROM: return parse_place("--from", optarg, &args->from);
    case OPTION_TO: return parse_place("--to", optarg, &args->to);
    case OPTION_RANGE: return cli_parse_count("--range", optarg, 0, INT32_MAX, &args->range);
    case OPTION_SIGHT: return cli_parse_count("--sight", optarg, 0, 2 * TERRAIN_MAX_SIDE, &args->sight);
    case OPTION_COORDINATES: return parse_labels(optarg, &args->labels);
    case 'o': args->output = optarg; return CLI_OK;
    case 'h': fputs(help, stdout); return CLI_OK;
    case OPTION_VERSION: cli_print_version(); return CLI_OK;
    default: return cli_bad_option(code, argv);
    }
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){.output = "-", .seed = 1, .width = 24, .height = 16};
    for (int code; (code = getopt_long(argc, argv, ":o:h", options, NULL)) != -1;) {
        cli_status status = take_option(args, code, argv);
        if (status != CLI_OK || args->answered) return status;
    }
    if (argc - optind > 1) return cli_bad_usage("one map at a time: '%s' is a second", argv[optind + 1]);
    args->input = optind < argc ? argv[optind] : NULL;
    if (args->input && args->has_seed_or_size) return cli_bad_usage("--seed and --size make a map in place of a file");
    if (args->width > TERRAIN_MAX_SIDE || args->height > TERRAIN_MAX_SIDE) {
        return cli_bad_usage("--size is at most %dx%d", TERRAIN_MAX_SIDE, TERRAIN_MAX_SIDE);
    }
    if (!args->has_from && (args->has_to || args->has_range || args->has_sight)) {
        return cli_bad_usage("--to, --range and --sight need --from");
    }
    return CLI_OK;
}
