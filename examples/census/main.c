/* grid-census: counts the objects that random soups leave. */
#include "arguments.h"
#include "load.h"
#include "report.h"
#include "save.h"
#include "search.h"

#include "common/input_file.h"
#include "common/interrupt.h"
#include "common/output_file.h"
#include "common/path.h"

#include <inttypes.h>
#include <unistd.h>

static cli_status open_haul(const arguments *args, haul *sum)
{
    static const haul_terms defaults = {.seed = "libgrid", .rule = "B3/S23"};
    if (!args->files[0]) return haul_start(sum, arguments_terms(args, defaults), "--rule");
    cli_status status = load_hauls(args->files, sum);
    if (status != CLI_OK) return status;
    haul_terms asked = arguments_terms(args, (haul_terms){sum->seed, grid_rule_text(sum->rule), sum->symmetry});
    return haul_check_terms(sum, input_file_name(args->files[0]), asked, "the command line");
}

/* A census that could not be saved is printed as JSON, so that the work can still be kept. */
static cli_status deliver(const arguments *args, const haul *sum, bool unfinished)
{
    cli_status saved = args->output ? save_haul(sum, args->output) : CLI_OK;
    if (args->output && path_output_descriptor(args->output) == STDOUT_FILENO) return saved;
    if (unfinished && args->output && saved == CLI_OK)
        cli_note("saved %" PRIu64 " soups; to continue, give %s with the same options", ranges_total(&sum->soups),
                 args->output);
    if (unfinished && !args->output) cli_note("stopped early; with --output, the census would have been saved");
    return cli_worse(saved, args->json || saved != CLI_OK ? save_haul(sum, "-") : report_table(sum));
}

static cli_status take_census(const arguments *args, haul *sum)
{
    cli_status status = args->output ? output_file_check(args->output) : CLI_OK, ended = CLI_OK;
    if (status != CLI_OK) return status;
    interrupt_catch();
    status = search_run(sum, (range){args->first, args->first + args->soups, "the search"}, args->threads, &ended);
    if (status != CLI_OK) return status;
    return cli_worse(ended, deliver(args, sum, ended != CLI_OK || interrupt_pending()));
}

int main(int argc, char **argv)
{
    cli_start("grid-census");
    arguments args;
    haul sum = {0};
    cli_status status = arguments_parse(argc, argv, &args);
    if (status == CLI_OK) status = open_haul(&args, &sum);
    if (status == CLI_OK) status = args.has_show ? report_soup(&sum, args.show) : take_census(&args, &sum);
    haul_free(&sum);
    status = cli_flush(status);
    if (status == CLI_OK || status == CLI_BLOCKED) interrupt_pass_on();
    return cli_finish(status);
}
