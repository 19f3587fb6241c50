#include "save.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Golly keeps a position from any format but macrocell in 32 bits. */
static bool is_too_far_for_golly(const grid_life *life)
{
    grid_rect bounds;
    return grid_life_bounds(life, &bounds) && (bounds.x < INT32_MIN || bounds.x + bounds.width - 1 > INT32_MAX ||
                                               bounds.y < INT32_MIN || bounds.y + bounds.height - 1 > INT32_MAX);
}

static void note_what_golly_would_misread(const output *target, const grid_life *life)
{
    enum { ALL_DEAD = 0, ALL_ALIVE = 511 };
    const grid_rule *rule = grid_life_rule(life);
    bool has_b0 = grid_rule_next_state(rule, ALL_DEAD), has_s8 = grid_rule_next_state(rule, ALL_ALIVE);
    if (has_b0 && (has_s8 || grid_life_generation(life) % 2))
        cli_note("%s holds the cells' true states; Golly inverts them under %s", target->path,
                 has_s8 ? "a rule with B0 and S8" : "a rule with B0 at an odd generation");
    if (target->format != GRID_FORMAT_MACROCELL && is_too_far_for_golly(life))
        cli_note("%s has cells past 32-bit coordinates, which Golly misplaces; a .mc file keeps them right there",
                 target->path);
}

static cli_status write_file(const output *target, const grid_pattern *pattern, const grid_life *life, bool *refused)
{
    output_stream stream;
    cli_status status = output_stream_open(&stream, target);
    if (status != CLI_OK) return status;
    grid_error error;
    grid_status written = grid_pattern_write_life(pattern, life, target->format, output_stream_write, &stream, &error);
    if (written != GRID_OK && written != GRID_ERR_IO) {
        output_stream_discard(&stream);
        *refused = true;
        return cli_fail_in(target->path, &error);
    }
    status = output_stream_commit(&stream);
    if (status == CLI_OK) note_what_golly_would_misread(target, life);
    return status;
}

/* RLE holds any pattern, so a result that outgrew its format is kept beside the name asked for. */
static void rescue(const char *path, const grid_pattern *pattern, const grid_life *life)
{
    size_t size = strlen(path) + sizeof ".rle";
    char *name = malloc(size);
    if (!name) return;
    snprintf(name, size, "%s.rle", path);
    bool refused = false;
    if (access(name, F_OK) != 0 && write_file(&(output){.path = name}, pattern, life, &refused) == CLI_OK)
        cli_note("saved the result as %s instead", name);
    free(name);
}

cli_status save(const arguments *args, const grid_pattern *pattern, const grid_life *life)
{
    bool advanced = grid_life_generation(life) != grid_pattern_generation(pattern);
    cli_status status = CLI_OK;
    for (int i = 0; i < args->output_count; i++) {
        const output *target = &args->outputs[i];
        bool refused = false;
        if (target->kind == OUTPUT_PATTERN) status = cli_worse(status, write_file(target, pattern, life, &refused));
        if (refused && advanced) rescue(target->path, pattern, life);
    }
    return status;
}
