#include "life_readings.h"

#include "page.h"

#include "common/board.h"

static const char *shape_of(const grid_life *life)
{
    grid_board board = grid_life_board(life);
    char suffix[GRID_BOARD_SUFFIX_SIZE];
    grid_life_board_suffix(life, suffix);
    bool bounded = board_is_bounded(board);
    if (board.edges != GRID_EDGES_OTHER) return board.edges == GRID_EDGES_TORUS ? " torus" : "";
    switch (suffix[1]) {
    case 'T': return bounded ? " shifted torus" : " tube";
    case 'K': return " Klein bottle";
    case 'C': return " cross-surface";
    case 'S': return " sphere";
    default: return " strip";
    }
}

static void show_shape(const grid_life *life)
{
    grid_board board = grid_life_board(life);
    if (board_is_bounded(board))
        page_print("life-board", "%d × %d%s", board.width, board.height, shape_of(life));
    else if (!board_is_plane(board))
        page_print("life-board", board.width ? "%d × ∞%s" : "∞ × %d%s", board.width + board.height, shape_of(life));
    else
        page_show("life-board", "unbounded");
}

void life_show_setup(const life_board *board)
{
    const char *rule = grid_rule_text(grid_life_rule(board->life));
    page_show("life-rule", rule);
    page_show("life-rule-in-force", rule);
    show_shape(board->life);
    page_show("life-name", grid_pattern_text(board->about, GRID_PATTERN_NAME));
    page_show("life-author", grid_pattern_text(board->about, GRID_PATTERN_AUTHOR));
    page_show("life-comments", grid_pattern_text(board->about, GRID_PATTERN_COMMENTS));
}

void life_show_counts(const grid_life *life)
{
    char population[GRID_POPULATION_TEXT_SIZE];
    grid_life_population_text(life, population);
    page_show("life-population", population);
    page_print("life-generation", "%llu", (unsigned long long)grid_life_generation(life));
}
