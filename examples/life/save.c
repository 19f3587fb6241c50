#include "save.h"

#include "common/board.h"
#include "common/clock.h"
#include "common/interrupt.h"
#include "common/life_setup.h"
#include "memory_cap.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_SUFFIX = 64 };

/* How one write of one file went. */
typedef struct attempt {
    saver *to;
    const grid_life *life;
    output_stream stream;
    bool may_be_dropped; /* whether a hurry may stop this write */
    bool too_large;      /* for the format, the disk or the time, so another format may do */
} attempt;

cli_status save_check_formats(const arguments *args, const grid_rule *rule)
{
    for (int i = 0; i < args->output_count && grid_rule_state_count(rule) > 2; i++) {
        const output *target = &args->outputs[i];
        if (target->format == GRID_FORMAT_PLAINTEXT || target->format == GRID_FORMAT_LIFE_106)
            return cli_fail("%s can hold only two states, and %s has %d: use .rle or .mc", target->path,
                            grid_rule_text(rule), grid_rule_state_count(rule));
    }
    return CLI_OK;
}

/* Golly keeps a position from any format but macrocell in 32 bits. */
static bool is_too_far_for_golly(const grid_life *life)
{
    grid_rect bounds;
    return grid_life_bounds(life, &bounds) && (bounds.x < INT32_MIN || bounds.x + bounds.width - 1 > INT32_MAX ||
                                               bounds.y < INT32_MIN || bounds.y + bounds.height - 1 > INT32_MAX);
}

/* The library gives the same warnings when it reads such a file, as notes on the pattern, but its writers give none.
   tests/cli/test_saving.py checks that the two agree. */
static void note_what_golly_would_misread(const output *target, const grid_life *life)
{
    enum { ALL_DEAD = 0, ALL_ALIVE = 511 };
    const grid_rule *rule = grid_life_rule(life);
    bool has_b0 = grid_rule_next_state(rule, ALL_DEAD), has_s8 = grid_rule_next_state(rule, ALL_ALIVE);
    bool holds_true_states = board_is_bounded(grid_life_board(life));
    if (has_b0 && holds_true_states && grid_rule_is_plain(rule) && (has_s8 || grid_life_generation(life) % 2))
        cli_note("%s holds the cells' true states; Golly inverts them under %s", target->path,
                 has_s8 ? "a rule with B0 and S8" : "a rule with B0 at an odd generation");
    if (target->format != GRID_FORMAT_MACROCELL && is_too_far_for_golly(life))
        cli_note("%s has cells past 32-bit coordinates, which Golly misplaces; a .mc file keeps them right there",
                 target->path);
}

/* Whether the board is a tree that repeats so much that macrocell is far shorter than any other format. Cells that are
   held one by one take two bits each, so only such a tree can be copied into less than that. */
static bool is_compact(const grid_life *life)
{
    if (!board_is_plane(grid_life_board(life))) return false;
    memory_cap room;
    memory_cap_start(&room, grid_life_population(life) / 4 + 1);
    grid_life *copy = NULL;
    bool fits = grid_life_copy(life, &room.allocator, &copy) == GRID_OK;
    grid_life_destroy(copy);
    return fits;
}

void save_hurry(saver *to)
{
    const double grace_seconds = 0.4;
    if (to->deadline == 0) to->deadline = clock_seconds() + grace_seconds;
}

/* A small tree may take hours to write as RLE, so a hurry stops that. Any other board is written to the end. */
static grid_status write_unless_late(void *context, const void *bytes, size_t size)
{
    attempt *writing = context;
    if (interrupt_pending()) save_hurry(writing->to);
    if (writing->may_be_dropped && writing->to->deadline > 0 && clock_seconds() > writing->to->deadline) {
        writing->too_large = is_compact(writing->life);
        if (writing->too_large) return GRID_ERR_IO;
        writing->may_be_dropped = false;
    }
    return output_stream_write(&writing->stream, bytes, size);
}

static cli_status write_file(saver *to, const output *target, const grid_life *life, bool *too_large)
{
    attempt writing = {.to = to, .life = life, .may_be_dropped = target->format != GRID_FORMAT_MACROCELL};
    *too_large = false;
    cli_status status = output_stream_open(&writing.stream, target);
    if (status != CLI_OK) return status;
    grid_error error;
    grid_status written =
        grid_pattern_write_life(to->pattern, life, target->format, write_unless_late, &writing, &error);
    if (writing.too_large || (written != GRID_OK && written != GRID_ERR_IO)) {
        output_stream_discard(&writing.stream);
        *too_large = true;
        if (!writing.too_large) return cli_fail_in(target->path, &error);
        cli_note("gave up on %s, which would take too long to write", target->path);
        return CLI_BLOCKED;
    }
    int fault = writing.stream.file.fault;
    *too_large = (fault == ENOSPC || fault == EDQUOT || fault == EFBIG) && writing.may_be_dropped && is_compact(life);
    status = output_stream_commit(&writing.stream);
    if (status == CLI_OK) note_what_golly_would_misread(target, life);
    return status;
}

/* Returns a name that no file has, beside the one asked for, or NULL if memory runs out. The caller frees it. */
static char *unused_name(const output *target, const grid_life *life, const char *extension)
{
    size_t size = strlen(target->path) + LONGEST_SUFFIX;
    char *name = malloc(size);
    if (!name) return NULL;
    size_t stem =
        (size_t)(output_is_file(target) ? snprintf(name, size, "%s", target->path)
                                        : snprintf(name, size, "generation-%" PRIu64, grid_life_generation(life)));
    snprintf(name + stem, size - stem, ".%s", extension);
    for (unsigned number = 2; access(name, F_OK) == 0; number++)
        snprintf(name + stem, size - stem, ".%u.%s", number, extension);
    return name;
}

/* Returns whether the result was too large for this format too. */
static bool rescue_as(grid_format format, saver *to, const output *target, const grid_life *life)
{
    char *name = unused_name(target, life, format == GRID_FORMAT_RLE ? "rle" : "mc");
    bool too_large = false;
    if (name && write_file(to, &(output){.path = name, .format = format}, life, &too_large) == CLI_OK)
        cli_note("saved the result as %s instead", name);
    free(name);
    return too_large;
}

/* More programs read RLE, so that comes first, unless it would be huge where macrocell is small. */
static void rescue(saver *to, const output *target, const grid_life *life)
{
    const uint64_t many_cells = 100000000;
    bool suits_rle =
        target->format != GRID_FORMAT_RLE && (grid_life_population(life) < many_cells || !is_compact(life));
    if (!suits_rle || rescue_as(GRID_FORMAT_RLE, to, target, life))
        (void)rescue_as(GRID_FORMAT_MACROCELL, to, target, life);
}

cli_status save_result(saver *to, const grid_life *life)
{
    bool advanced = grid_life_generation(life) != grid_pattern_generation(to->pattern);
    cli_status status = CLI_OK;
    for (int i = 0; i < to->args->output_count; i++) {
        const output *target = &to->args->outputs[i];
        bool too_large = false;
        if (target->kind == OUTPUT_PATTERN) status = cli_worse(status, write_file(to, target, life, &too_large));
        if (too_large && advanced) rescue(to, target, life);
    }
    return status;
}

/* The last save gives the notes and the faults, so they are not repeated for each checkpoint. */
cli_status save_checkpoint(saver *to, const grid_life *life)
{
    for (int i = 0; i < to->args->output_count && !interrupt_pending(); i++) {
        const output *target = &to->args->outputs[i];
        if (target->kind != OUTPUT_PATTERN || !output_is_file(target)) continue;
        bool too_large = false;
        cli_mute(true);
        cli_status status = write_file(to, target, life, &too_large);
        cli_mute(false);
        if (status != CLI_OK && !interrupt_pending())
            return cli_fail("stopped at generation %" PRIu64 ", whose checkpoint could not be written to %s",
                            grid_life_generation(life), target->path);
    }
    return CLI_OK;
}
