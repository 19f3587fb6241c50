/* grid-life-mpi: runs Life on a torus that is cut into a band for each rank. */
#include "checkpoint.h"
#include "load.h"
#include "team.h"

#include <mpi.h>

static cli_status advance_and_save(const arguments *args, band *part)
{
    uint64_t left = args->life.generations, every = args->checkpoint_every;
    cli_status status = CLI_OK;
    do {
        uint64_t now = every && every < left ? every : left;
        band_advance(part, now);
        left -= now;
        if (args->output) status = checkpoint_write(args->output, part);
    } while (left && status == CLI_OK);
    return status;
}

static cli_status run(const arguments *args)
{
    band part = {0};
    cli_status status = args->output ? checkpoint_check(args->output) : CLI_OK;
    if (status == CLI_OK) status = load(args, &part);
    if (status == CLI_OK) status = advance_and_save(args, &part);
    if (status == CLI_OK) {
        life_summary summary = band_summarize_board(&part);
        if (team_is_leader()) life_summary_print(stdout, &summary, args->life.json);
    }
    band_destroy(&part);
    return status;
}

int main(int argc, char **argv)
{
    int thread_support = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &thread_support);
    cli_start("grid-life-mpi");
    arguments args;
    cli_status status = arguments_parse(argc, argv, &args);
    if (thread_support < MPI_THREAD_FUNNELED) args.life.threads = 1;
    if (status == CLI_OK) status = run(&args);
    int exit_status = cli_finish(status);
    MPI_Finalize();
    return exit_status;
}
