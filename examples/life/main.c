/* grid-life: runs a Life pattern or a soup. */
#include "common/clock.h"
#include "common/interrupt.h"
#include "common/life_setup.h"
#include "load.h"
#include "record.h"
#include "report.h"
#include "run.h"
#include "save.h"
#include "watch.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

/* The bytes allowed beyond --max-memory. A board's own struct grows a little between releases, and a run that fitted
   its cap in one release must fit it in the next. */
enum { BOOKKEEPING_BYTES = 4096 };

typedef struct job {
    const arguments *args;
    memory_cap memory;
    grid_pattern *pattern;
    grid_life *life;
    recorder record;
    saver saving;
    survey found;
    double deadline; /* of --max-time; 0 for none */
} job;

static cli_status check_outputs(const arguments *args)
{
    cli_status status = arguments_ask_for(args, OUTPUT_PNG) ? picture_check(PICTURE_PNG) : CLI_OK;
    if (status == CLI_OK && arguments_ask_for(args, OUTPUT_GIF)) status = picture_check(PICTURE_GIF);
    for (int i = 0; i < args->output_count && status == CLI_OK; i++) status = output_file_check(args->outputs[i].path);
    return status;
}

/* Finds every fault that can be found before the run. */
static cli_status prepare(job *work)
{
    const arguments *args = work->args;
    cli_status status = check_outputs(args);
    if (status == CLI_OK) status = load(args, &work->memory, &work->pattern, &work->life);
    if (status == CLI_OK) status = save_check_formats(args, grid_life_rule(work->life));
    if (status == CLI_OK) status = survey_check(args, work->life);
    if (status != CLI_OK) return status;
    work->saving = (saver){.args = args, .pattern = work->pattern};
    if (args->output_count) (void)signal(SIGPIPE, SIG_IGN); /* a reader that leaves must not cost the files */
    interrupt_catch();
    return recorder_open(&work->record, args, &work->memory, work->life);
}

static cli_status watch(job *work)
{
#if HAVE_TERMINAL
    const arguments *args = work->args;
    const char *name = grid_pattern_text(work->pattern, GRID_PATTERN_NAME);
    watch_options options = {.name = *name ? name : life_source_name(args->file),
                             .limit = args->has_generations ? grid_life_generation(work->life) + args->life.generations
                                                            : UINT64_MAX,
                             .view = args->view,
                             .every = args->every,
                             .delay_ms = (uint32_t)args->delay_ms,
                             .deadline = work->deadline,
                             .threads = args->life.threads};
    cli_status status = watch_run(&work->life, &options, &work->memory);
    if (interrupt_pending()) save_hurry(&work->saving);
    interrupt_forget(); /* a signal is as good a way to leave the view as a key */
    return status;
#else
    (void)work;
    return cli_fail("cannot --watch: this program was built without ncursesw");
#endif
}

static cli_status checkpoint(void *context, const grid_life *life)
{
    job *work = context;
    work->memory.lifted = true;
    cli_status status = save_checkpoint(&work->saving, life);
    work->memory.lifted = false;
    return status;
}

static cli_status advance(job *work)
{
    const arguments *args = work->args;
    cli_status status =
        args->until_stable ? survey_start(&work->found, work->life, work->deadline, &work->memory) : CLI_OK;
    if (status != CLI_OK) return status;
    run_plan plan = {.generations = args->life.generations,
                     .sample = {recorder_interval(&work->record), recorder_sample, &work->record},
                     .checkpoint = {args->checkpoint_every, checkpoint, work},
                     .deadline = work->deadline,
                     .observer = work->found.observer,
                     .fate = &work->found.fate,
                     .quiet = args->print && args->every && isatty(fileno(arguments_text_stream(args)))};
    status = run_board(work->life, &plan, &work->memory);
    return status == CLI_OK && args->until_stable ? survey_finish(&work->found, args, work->life, &work->memory)
                                                  : status;
}

static bool ran_out_of_time(const job *work)
{
    uint64_t done = grid_life_generation(work->life) - grid_pattern_generation(work->pattern);
    bool unfinished = work->args->until_stable ? work->found.stopped : done != work->args->life.generations;
    return run_is_past(work->deadline) && unfinished;
}

/* Keeps the generation reached, however the run ended. The cells come first, so that no other failure loses them. */
static cli_status conclude(job *work, cli_status ran)
{
    const arguments *args = work->args;
    uint64_t generation = grid_life_generation(work->life);
    bool late = ran == CLI_OK && ran_out_of_time(work);
    if (interrupt_pending())
        cli_note("interrupted at generation %" PRIu64, generation);
    else if (late)
        cli_note("stopped by --max-time at generation %" PRIu64, generation);
    work->memory.lifted = true;
    cli_status status = save_result(&work->saving, work->life);
    if (status == CLI_OK && arguments_ask_for(args, OUTPUT_PATTERN) && (ran != CLI_OK || late || interrupt_pending()))
        cli_note("saved generation %" PRIu64 "; run that file to continue", generation);
    status = cli_worse(cli_worse(ran, status), recorder_finish(&work->record, work->life));
    return status == CLI_OK ? report_print(args, work->life, &work->found) : status;
}

static cli_status run(const arguments *args)
{
    job work = {.args = args, .deadline = args->max_seconds > 0 ? clock_seconds() + args->max_seconds : 0};
    memory_cap_start(&work.memory, args->max_memory);
    work.memory.allowance = BOOKKEEPING_BYTES;
    cli_status status = prepare(&work);
    if (status == CLI_OK) {
        uint64_t first = grid_life_generation(work.life);
        status = args->watch ? watch(&work) : advance(&work);
        bool never_opened = args->watch && status != CLI_OK && grid_life_generation(work.life) == first;
        if (!never_opened) status = conclude(&work, status);
    } else if (status == CLI_BLOCKED) {
        status = conclude(&work, status); /* stopped while an output waited for its reader */
    }
    recorder_discard(&work.record);
    survey_discard(&work.found);
    grid_life_destroy(work.life);
    grid_pattern_destroy(work.pattern);
    return status;
}

int main(int argc, char **argv)
{
    cli_start("grid-life");
    arguments args;
    cli_status status = arguments_parse(argc, argv, &args);
    if (status == CLI_OK) status = run(&args);
    arguments_free(&args);
    status = cli_flush(status);
    if (status == CLI_OK || status == CLI_BLOCKED) interrupt_pass_on();
    return cli_finish(status);
}
