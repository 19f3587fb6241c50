/* grid-life: runs a Life pattern or a soup. */
#include "common/life_summary.h"
#include "draw.h"
#include "load.h"
#include "save.h"

#include <inttypes.h>

static cli_status show(const arguments *args, const grid_life *life)
{
    if (!args->print) return CLI_OK;
    FILE *out = life_summary_stream(&args->life);
    if (args->every) fprintf(out, "generation %" PRIu64 "\n", grid_life_generation(life));
    cli_status status = draw_board(out, life);
    if (args->every) fputc('\n', out);
    return status;
}

static cli_status advance(const arguments *args, grid_life *life)
{
    uint64_t left = args->life.generations;
    if (left > UINT64_MAX - grid_life_generation(life))
        return cli_fail("the generation count would pass its limit, %" PRIu64, UINT64_MAX);
    while (left > 0) {
        cli_status shown = args->every && !ferror(stdout) ? show(args, life) : CLI_OK;
        if (shown != CLI_OK) return shown;
        uint64_t step = args->every && args->every < left ? args->every : left;
        grid_status status = grid_life_advance(life, step);
        if (status != GRID_OK)
            return cli_fail("stopped at generation %" PRIu64 ": %s", grid_life_generation(life),
                            status == GRID_ERR_LIMIT ? "the cells reached the end of the plane, near 2^62"
                                                     : grid_status_text(status));
        left -= step;
    }
    return CLI_OK;
}

static cli_status run(const arguments *args)
{
    const char *output = args->life.output;
    memory_cap memory;
    memory_cap_start(&memory, 0);
    grid_pattern *pattern = NULL;
    grid_life *life = NULL;
    cli_status status = output ? save_check(output) : CLI_OK;
    if (status == CLI_OK) status = load(args, &memory, &pattern, &life);
    if (status == CLI_OK) status = advance(args, life);
    if (status == CLI_OK && output) status = save(output, pattern, life);
    if (status == CLI_OK) status = show(args, life); /* after saving, so that a refusal loses nothing */
    if (status == CLI_OK) {
        life_summary summary = life_summary_of(life);
        life_summary_print(&summary, &args->life);
    }
    grid_life_destroy(life);
    grid_pattern_destroy(pattern);
    return status;
}

int main(int argc, char **argv)
{
    cli_start("grid-life");
    arguments args;
    cli_status status = arguments_parse(argc, argv, &args);
    if (status == CLI_OK && !args.answered) status = run(&args);
    return cli_finish(status);
}
