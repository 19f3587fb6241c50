#include "common/life_summary.h"

#include <grid/pattern.h>

#include <inttypes.h>

life_summary life_summary_of(const grid_life *life)
{
    life_summary summary = {
        .generation = grid_life_generation(life), .rule = grid_life_rule(life), .board = grid_life_board(life)};
    if (summary.board.edges == GRID_EDGES_OTHER) grid_life_board_suffix(life, summary.suffix);
    grid_life_population_text(life, summary.population);
    (void)grid_life_bounds(life, &summary.bounds);
    return summary;
}

/* No rule's spelling or name has a character that JSON would need escaped. */
static void print_json(FILE *out, const life_summary *summary, grid_rect bounds)
{
    fprintf(out,
            "{\"generation\": %" PRIu64 ", \"population\": %s, \"rule\": \"%s\", \"bounds\": ", summary->generation,
            summary->population, grid_rule_text(summary->rule));
    if (bounds.width)
        fprintf(out, "{\"x\": %" PRId64 ", \"y\": %" PRId64 ", \"width\": %" PRId64 ", \"height\": %" PRId64 "}",
                bounds.x, bounds.y, bounds.width, bounds.height);
    else
        fputs("null", out);
    if (*summary->suffix) fprintf(out, ", \"board\": \"%s\"", summary->suffix);
    if (summary->addition) fprintf(out, ", %s", summary->addition);
    fputs("}\n", out);
}

static void print_text(FILE *out, const life_summary *summary, grid_rect bounds)
{
    fprintf(out, "generation %" PRIu64 ", population %s", summary->generation, summary->population);
    if (bounds.width)
        fprintf(out, ", bounds %" PRId64 "x%" PRId64 " at %" PRId64 ",%" PRId64, bounds.width, bounds.height, bounds.x,
                bounds.y);
    fprintf(out, ", rule %s", grid_rule_text(summary->rule));
    grid_board board = summary->board;
    if (*summary->suffix)
        fprintf(out, ", board %s", summary->suffix);
    else if (board.width)
        fprintf(out, ", %" PRId32 "x%" PRId32 " %s", board.width, board.height,
                board.edges == GRID_EDGES_TORUS ? "torus" : "with dead edges");
    fputc('\n', out);
    if (summary->addition) fprintf(out, "%s\n", summary->addition);
}

void life_summary_print(FILE *out, const life_summary *summary, bool json)
{
    grid_cell corner = grid_pattern_board_corner(summary->board);
    grid_rect bounds = summary->bounds;
    bounds.x += corner.x;
    bounds.y += corner.y;
    (json ? print_json : print_text)(out, summary, bounds);
}
