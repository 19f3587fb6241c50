/* grid-asterisk: a line that can only climb or dive, among stars and trees. */
#include "arguments.h"
#include "common/input_file.h"
#include "common/output_file.h"
#include "common/path.h"
#include "files.h"
#include "front_ends.h"

#include <inttypes.h>
#include <unistd.h>

static play_state play;
static replay_log replay;

/* Loads a replay and runs it once, unseen. If its moves go on after a crash, it cannot be a real game, and is
   refused. */
static cli_status load_replay(const char *path)
{
    cli_status status = replay_load(path, &replay);
    if (status != CLI_OK) return status;
    play_start(&play, &(play_options){.replay = &replay});
    play_finish(&play);
    if (play.game.ticks == replay.ticks) return CLI_OK;
    return cli_fail("%s: the moves go on after a crash at tick %" PRId32, input_file_name(path), play.game.ticks);
}

/* Saves a new high score at once, since losing the display ends the program without warning. An error message would
   spoil the screen, so none is printed here. run() saves again at the end, and reports a failure then. */
static void keep_record(const high_score *record)
{
    cli_mute(true);
    (void)score_save(record);
    cli_mute(false);
}

static cli_status show(const arguments *args)
{
    if (args->headless) {
        play_finish(&play);
        return CLI_OK;
    }
#if HAVE_WINDOW
    if (!args->terminal && window_find_display()) return window_run(&play);
#endif
#if HAVE_TERMINAL
    return braille_run(&play);
#else
    if (args->terminal) return cli_fail("this build has no terminal view: it needs ncursesw");
    return cli_fail("%s, and it has no terminal view, which needs ncursesw; --headless still works",
                    HAVE_WINDOW ? "this program found no display" : "this build has no window, which needs SDL2");
#endif
}

static void print_result(const arguments *args)
{
    static const char *const causes[] = {[CRASH_NONE] = "quit",
                                         [CRASH_CEILING] = "ceiling",
                                         [CRASH_FLOOR] = "floor",
                                         [CRASH_WALL] = "wall",
                                         [CRASH_OBSTACLE] = "obstacle"};
    const game_state *game = &play.logged;
    level_generate(&play.map, play.log.seed, game->level);
    pilot_plan_level(&play.plan, &play.map);
    FILE *stream = args->record && path_output_descriptor(args->record) == STDOUT_FILENO ? stderr : stdout;
    if (args->json)
        fprintf(stream,
                "{\"level\": %" PRId32 ", \"ticks\": %" PRId32 ", \"cause\": \"%s\", \"winnable\": %s, "
                "\"seed\": %" PRIu64 "}\n",
                game->level, game->ticks, causes[game->crash], play.plan.winnable ? "true" : "false", play.log.seed);
    else
        fprintf(stream, "level %" PRId32 "%s, ticks %" PRId32 ", cause %s, seed %" PRIu64 "\n", game->level,
                play.plan.winnable ? "" : " (no way through)", game->ticks, causes[game->crash], play.log.seed);
}

static cli_status run(arguments *args)
{
    if (args->record && output_file_check(args->record) != CLI_OK) return CLI_FAILED;
    if (args->replay && load_replay(args->replay) != CLI_OK) return CLI_FAILED;
    if (args->replay) args->play.replay = &replay;
    if (!args->headless) args->play.record = score_load();
    args->play.on_record = keep_record;
    play_start(&play, &args->play);
    cli_status status = show(args);
    if (status != CLI_OK) return status;
    if (args->record && play.log.ticks)
        status = replay_save(args->record, &play.log);
    else if (args->record)
        cli_note("no game was played, so %s was not written", args->record);
    if (play.record.level > args->play.record.level && score_save(&play.record) != CLI_OK) status = CLI_FAILED;
    print_result(args);
    return status;
}

int main(int argc, char **argv)
{
    cli_start("grid-asterisk");
    arguments args;
    cli_status status = arguments_parse(argc, argv, &args);
    return cli_finish(status == CLI_OK ? run(&args) : status);
}
