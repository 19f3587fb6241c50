#include "arguments.h"

#include "common/classics.h"
#include "help.h"
#include "picture.h"
#include "rule_search.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_STABLE_LIMIT = 100000 };

/* How far --max-time may run without -g. A pattern that starts near the middle of the plane cannot reach the end of
   the plane in this many generations. */
static const uint64_t DEFAULT_TIMED_LIMIT = UINT64_C(1) << 61;

enum {
    OPTION_EDGES = LIFE_OPTION_END,
    OPTION_RULES,
    OPTION_KEEP_MARKS,
    OPTION_PRINT,
    OPTION_EVERY,
    OPTION_VIEW,
    OPTION_SCALE,
    OPTION_DELAY,
    OPTION_LOOP,
    OPTION_UNTIL_STABLE,
    OPTION_IDENTIFY,
    OPTION_CENSUS,
    OPTION_TRANSFORM,
    OPTION_PASTE,
    OPTION_CROP,
    OPTION_WATCH,
    OPTION_MAX_MEMORY,
    OPTION_MAX_TIME,
    OPTION_CHECKPOINT_EVERY,
    OPTION_ALGORITHM,
    OPTION_LIST
};

static const struct option options[] = {
    LIFE_OPTIONS,
    {"output", required_argument, NULL, 'o'},
    {"edges", required_argument, NULL, OPTION_EDGES},
    {"rules", required_argument, NULL, OPTION_RULES},
    {"keep-marks", no_argument, NULL, OPTION_KEEP_MARKS},
    {"print", no_argument, NULL, OPTION_PRINT},
    {"every", required_argument, NULL, OPTION_EVERY},
    {"view", required_argument, NULL, OPTION_VIEW},
    {"scale", required_argument, NULL, OPTION_SCALE},
    {"delay", required_argument, NULL, OPTION_DELAY},
    {"loop", no_argument, NULL, OPTION_LOOP},
    {"until-stable", no_argument, NULL, OPTION_UNTIL_STABLE},
    {"identify", no_argument, NULL, OPTION_IDENTIFY},
    {"census", no_argument, NULL, OPTION_CENSUS},
    {"transform", required_argument, NULL, OPTION_TRANSFORM},
    {"paste", required_argument, NULL, OPTION_PASTE},
    {"crop", required_argument, NULL, OPTION_CROP},
    {"watch", no_argument, NULL, OPTION_WATCH},
    {"max-memory", required_argument, NULL, OPTION_MAX_MEMORY},
    {"max-time", required_argument, NULL, OPTION_MAX_TIME},
    {"checkpoint-every", required_argument, NULL, OPTION_CHECKPOINT_EVERY},
    {"algorithm", required_argument, NULL, OPTION_ALGORITHM},
    {"list", no_argument, NULL, OPTION_LIST},
    OPTIONS_END,
};

static cli_status take_edges(arguments *args, const given_option *option)
{
    static const char *const names[] = {"torus", "dead", "none"};
    int index = 0;
    cli_status status = option_choice(option, names, sizeof names / sizeof *names, &index);
    args->edges = (edges_choice)(EDGES_TORUS + index);
    return status;
}

static cli_status take_algorithm(arguments *args, const given_option *option)
{
    static const char *const names[] = {"auto", "direct", "hashlife"};
    static const grid_algorithm algorithms[] = {GRID_ALGORITHM_AUTO, GRID_ALGORITHM_DIRECT, GRID_ALGORITHM_HASHLIFE};
    int index = 0;
    cli_status status = option_choice(option, names, sizeof names / sizeof *names, &index);
    args->algorithm = algorithms[index];
    return status;
}

static cli_status take_view(arguments *args, const given_option *option)
{
    args->view = (grid_rect){0};
    args->view_all = strcasecmp(option->value, "all") == 0;
    return args->view_all ? CLI_OK : option_rect(option, &args->view);
}

static bool writes_to(const arguments *args, const char *path)
{
    for (int i = 0; i < args->output_count; i++)
        if (strcmp(path, args->outputs[i].path) == 0) return true;
    return false;
}

static cli_status take_output(arguments *args, const given_option *option)
{
    if (args->output_count == MOST_OUTPUTS) return cli_bad_usage("give --output at most %d times", MOST_OUTPUTS);
    if (writes_to(args, option->value)) return cli_bad_usage("--output names %s twice", option->value);
    const char *path = NULL;
    cli_status status = option_path(option, &path);
    return status == CLI_OK ? output_parse(path, &args->outputs[args->output_count++]) : status;
}

static cli_status take_edit(arguments *args, edit_kind kind, const given_option *option)
{
    edit *edits = realloc(args->edits, (args->edit_count + 1) * sizeof *edits);
    if (!edits) return cli_fail("%s", grid_status_text(GRID_ERR_MEMORY));
    args->edits = edits;
    return edit_parse(kind, option, &edits[args->edit_count++]);
}

static cli_status take_rule_folder(arguments *args, const given_option *option)
{
    const char **folders = realloc(args->rule_folders, (args->rule_folder_count + 1) * sizeof *folders);
    if (!folders) return cli_fail("%s", grid_status_text(GRID_ERR_MEMORY));
    args->rule_folders = folders;
    cli_status status = option_path(option, &folders[args->rule_folder_count++]);
    return status == CLI_OK ? rule_search_check_folder(option->value) : status;
}

static cli_status take_option(void *context, const given_option *option)
{
    arguments *args = context;
    args->has_generations |= option->code == 'g';
    switch (option->code) {
    case 'o': return take_output(args, option);
    case OPTION_LIST: classics_list(); return CLI_ANSWERED;
    case OPTION_EDGES: return take_edges(args, option);
    case OPTION_RULES: return take_rule_folder(args, option);
    case OPTION_KEEP_MARKS: args->keep_marks = true; return CLI_OK;
    case OPTION_PRINT: args->print = true; return CLI_OK;
    case OPTION_UNTIL_STABLE: args->until_stable = true; return CLI_OK;
    case OPTION_IDENTIFY: args->until_stable = args->identify = true; return CLI_OK;
    case OPTION_CENSUS: args->until_stable = args->census = true; return CLI_OK;
    case OPTION_TRANSFORM: return take_edit(args, EDIT_TRANSFORM, option);
    case OPTION_PASTE: return take_edit(args, EDIT_PASTE, option);
    case OPTION_CROP: return take_edit(args, EDIT_CROP, option);
    case OPTION_WATCH: args->watch = true; return CLI_OK;
    case OPTION_EVERY: return option_count(option, 1, UINT64_MAX, &args->every);
    case OPTION_VIEW: return take_view(args, option);
    case OPTION_LOOP: args->loop = true; return CLI_OK;
    case OPTION_SCALE: return option_count(option, 1, PICTURE_MAX_SCALE, &args->scale);
    case OPTION_DELAY: return option_count(option, 1, PICTURE_MAX_DELAY_MS, &args->delay_ms);
    case OPTION_MAX_MEMORY: return option_bytes(option, &args->max_memory);
    case OPTION_MAX_TIME: return option_seconds(option, &args->max_seconds);
    case OPTION_CHECKPOINT_EVERY: return option_count(option, 1, UINT64_MAX, &args->checkpoint_every);
    case OPTION_ALGORITHM: return take_algorithm(args, option);
    default: return life_options_take(&args->life, option);
    }
}

FILE *arguments_text_stream(const arguments *args)
{
    for (int i = 0; i < args->output_count; i++)
        if (args->outputs[i].is_standard_output) return stderr;
    return stdout;
}

bool arguments_ask_for(const arguments *args, output_kind kind)
{
    for (int i = 0; i < args->output_count; i++)
        if (args->outputs[i].kind == kind) return true;
    return false;
}

/* Refuses a display option that no output would use, since the user must have meant something else. */
static cli_status check_display(const arguments *args)
{
    bool gif = arguments_ask_for(args, OUTPUT_GIF), csv = arguments_ask_for(args, OUTPUT_CSV);
    bool pictures = gif || arguments_ask_for(args, OUTPUT_PNG), on_screen = args->print || args->watch;
    if (args->watch && (args->until_stable || args->print || gif || csv))
        return cli_bad_usage(
            "--watch does not go with --until-stable, --identify, --census, --print, a GIF or a CSV file");
    if (args->every && !on_screen && !gif && !csv)
        return cli_bad_usage("--every needs --print, --watch, a GIF or a CSV file");
    if ((args->view.width || args->view_all) && !on_screen && !pictures)
        return cli_bad_usage("--view needs --print, --watch, a PNG or a GIF");
    if (args->scale && !pictures) return cli_bad_usage("--scale needs a PNG or a GIF, such as -o life.png");
    if (args->loop && !gif) return cli_bad_usage("--loop needs a GIF, such as -o life.gif");
    if (args->delay_ms && !gif && !args->watch) return cli_bad_usage("--delay needs --watch or a GIF");
    return CLI_OK;
}

static cli_status check_checkpoints(const arguments *args)
{
    if (!args->checkpoint_every) return CLI_OK;
    if (args->watch) return cli_bad_usage("--watch does not go with --checkpoint-every");
    for (int i = 0; i < args->output_count; i++)
        if (args->outputs[i].kind == OUTPUT_PATTERN && output_is_file(&args->outputs[i])) return CLI_OK;
    return cli_bad_usage("--checkpoint-every needs a pattern file to write, such as -o run.mc");
}

static cli_status check_input(const arguments *args)
{
    int readers = args->file && strcmp(args->file, "-") == 0;
    for (size_t i = 0; i < args->edit_count; i++) readers += edit_reads_input(&args->edits[i]);
    return readers > 1 ? cli_bad_usage("standard input can be read only once") : CLI_OK;
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){.algorithm = GRID_ALGORITHM_AUTO};
    cli_status status =
        options_read(argc, argv, &(options_syntax){help_text(), options, take_option}, args, &args->file);
    if (status != CLI_OK) return status;
    if (!args->file && !args->life.soup)
        return cli_bad_usage("give a pattern file, - for standard input, a name from --list, or --soup");
    if (args->max_seconds > 0 && !args->has_generations) args->life.generations = DEFAULT_TIMED_LIMIT;
    if (args->until_stable && !args->has_generations) args->life.generations = DEFAULT_STABLE_LIMIT;
    status = check_display(args);
    if (status == CLI_OK) status = check_checkpoints(args);
    if (status == CLI_OK) status = check_input(args);
    return status == CLI_OK ? life_options_finish(&args->life, args->file) : status;
}

void arguments_free(arguments *args)
{
    free(args->edits);
    free(args->rule_folders);
}
