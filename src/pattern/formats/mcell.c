/* Reading an MCell file. It gives the same cells, in the same places, as it does in Golly. */
#include "pattern/formats/extras.h"
#include "pattern/scan.h"

#include <string.h>

/* The rule tables that have a rule of the same effect. Each has three settings, then ten next states for each state. */
#define LIFE_TABLE "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1"
#define WIREWORLD_TABLE "1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3"
#define HISTORY_TABLE "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"

/* Takes a whole word, and the spaces after it. */
static bool take_keyword(const char **text, const char *keyword)
{
    const char *at = *text;
    if (!grid_take_word(&at, keyword) || (*at && at == grid_skip_spaces(at))) return false;
    *text = grid_skip_spaces(at);
    return true;
}

static bool is_game(const char *text, const char *name)
{
    return take_keyword(&text, name) && !*text;
}

static void read_game(grid_reading *reading, const char *text)
{
    grid_mcell *file = &reading->mcell;
    bool is_spelled = is_game(text, "life") || is_game(text, "generations") || is_game(text, "larger than life");
    file->game = is_spelled ? GRID_MCELL_SPELLED : is_game(text, "rules table") ? GRID_MCELL_TABLE : GRID_MCELL_OTHER;
    file->game_line = reading->source->line_number;
    size_t size = 0;
    for (; size + 1 < sizeof file->game_name && text[size]; size++)
        file->game_name[size] = (char)(text[size] >= ' ' && text[size] <= '~' ? text[size] : '?');
    file->game_name[size] = '\0';
}

static grid_status read_rule(grid_reading *reading, const char *text)
{
    grid_mcell *file = &reading->mcell;
    if (reading->has_rule || file->game == GRID_MCELL_OTHER) return GRID_OK;
    if (!file->game_line && strncmp(text, "1,0,", strlen("1,0,")) == 0) file->game = GRID_MCELL_TABLE;
    if (file->game == GRID_MCELL_SPELLED) return grid_read_rule(reading, text, strlen(text));
    if (!file->table_line) file->table_line = reading->source->line_number;
    size_t size = strlen(file->table);
    for (; *text && size + 1 < sizeof file->table; text++)
        if (*text != ' ' && *text != '\t') file->table[size++] = *text;
    return GRID_OK;
}

static grid_status read_board(grid_reading *reading, const char *text)
{
    uint64_t width = 0, height = 0;
    grid_status status = grid_take_number(&text, INT32_MAX, &width);
    if (status == GRID_OK)
        status = grid_take_word(&text, "x") ? grid_take_number(&text, INT32_MAX, &height) : GRID_ERR_SYNTAX;
    if (status == GRID_OK && !grid_is_blank(text)) status = GRID_ERR_SYNTAX;
    if (status != GRID_OK)
        return GRID_FAIL_AT(reading->source, text, status,
                            "expected a board's size, as in 60x40, with each side at most 2147483647");
    reading->mcell.width = (int32_t)width;
    reading->mcell.height = (int32_t)height;
    return GRID_OK;
}

static grid_status read_wrap(grid_reading *reading, const char *text)
{
    reading->mcell.wraps = *text == '1';
    if ((*text == '0' || *text == '1') && grid_is_blank(text + 1)) return GRID_OK;
    return GRID_FAIL_AT(reading->source, text, GRID_ERR_SYNTAX, "expected 0 or 1 after #WRAP");
}

static const char *rule_of_table(grid_mcell *file)
{
    if (strcmp(file->table, LIFE_TABLE) == 0) return "B3/S23";
    if (strcmp(file->table, WIREWORLD_TABLE) == 0) return "WireWorld";
    if (strncmp(file->table, HISTORY_TABLE, strlen(HISTORY_TABLE)) != 0) return NULL;
    file->has_extended_history = file->table[strlen(HISTORY_TABLE)] == ',';
    return "LifeHistory";
}

/* A game that libgrid lacks is no fault if a #GOLLY line, or the reader, gives a rule in its place. */
static grid_status take_game(grid_reading *reading)
{
    grid_mcell *file = &reading->mcell;
    grid_error *error = reading->source->error;
    if (reading->has_rule || file->game == GRID_MCELL_SPELLED) return GRID_OK;
    const char *rule = file->game == GRID_MCELL_TABLE ? rule_of_table(file) : NULL;
    if (rule) {
        grid_status status = grid_note_rule(reading, rule, strlen(rule), error);
        reading->own_rule.line = file->table_line;
        reading->own_rule.column = 1;
        return status;
    }
    if (reading->choices->rule.size) return GRID_OK;
    if (file->game == GRID_MCELL_TABLE)
        return grid_fail(error, GRID_ERR_UNSUPPORTED, grid_max(file->table_line, file->game_line), 1,
                         "an MCell rule table is supported only for Life, HistoricalLife and WireWorld: name a rule "
                         "file in a line '#GOLLY Name'");
    return grid_fail(error, GRID_ERR_UNSUPPORTED, file->game_line, 1,
                     "MCell's game '%s' is not supported: expected Life, Generations, Larger than Life or Rules table",
                     file->game_name);
}

/* A rule file's states are not known yet, so the cells are checked against it later. */
static int count_states(const grid_reading *reading)
{
    const grid_reader *choices = reading->choices;
    int own = reading->own_rule.is_name ? GRID_MOST_STATES : grid_pattern_rule(reading->pattern)->states;
    return (int)grid_max(choices->rule.size ? choices->rule_states : own,
                         grid_marks_state_count(grid_reading_marks(reading)));
}

static int renumber(grid_reading *reading, int state)
{
    static const uint8_t history_states[] = {0, 1, 2, 5, 4, 3, 6, 7, 4};
    if (reading->mcell.has_extended_history && state < (int)sizeof history_states) state = history_states[state];
    if (state < reading->mcell.states) return state;
    reading->pattern->notes[GRID_NOTE_STATES_AS_ONE] = true;
    return 1;
}

static grid_status read_tag(grid_reading *reading, const char *at)
{
    grid_mcell *file = &reading->mcell;
    const grid_source *source = reading->source;
    bool is_state = *at >= 'A' && *at <= 'X';
    if (!is_state && (file->page || (*at != '.' && *at != '$')))
        return grid_source_refuse_character(source, at,
                                            file->page ? "A to X" : "a state from . and A to X or aA to jO, or $");
    int64_t count = grid_max(file->count, 1);
    int state = is_state ? renumber(reading, file->page * GRID_STATE_LETTERS + *at - 'A' + 1) : 0;
    file->count = file->page = 0;
    grid_cell start = file->next;
    if (!grid_cells_in_range(*at == '$' ? start.y + 1 : start.x, count)) return grid_source_refuse_distance(source, at);
    file->next = *at == '$' ? (grid_cell){0, start.y + count} : (grid_cell){start.x + count, start.y};
    grid_see_state(&reading->seen, state, source, at);
    return grid_layered_add_run(reading->pattern->layers, &reading->pattern->allocator, start, count, state);
}

static grid_status read_runs(grid_reading *reading, const char *text)
{
    grid_mcell *file = &reading->mcell;
    grid_status status = reading->started ? grid_reading_check_unbroken(reading) : take_game(reading);
    file->states = count_states(reading);
    reading->started = true;
    for (; status == GRID_OK && *(text = grid_skip_spaces(text)); text++) {
        if (!file->page && grid_is_digit(*text)) {
            if (file->count > GRID_CELLS_LIMIT / 10) return grid_source_refuse_distance(reading->source, text);
            file->count = file->count * 10 + (*text - '0');
        } else if (!file->page && *text >= 'a' && *text <= 'j') {
            file->page = *text - 'a' + 1;
        } else {
            status = read_tag(reading, text);
        }
    }
    return status;
}

static grid_status read_setting(grid_reading *reading, const char *text)
{
    static const char *const only_for_display[] = {"speed", "ccolors", "coloring", "palette"};
    const char *value = text;
    if (take_keyword(&value, "board")) return read_board(reading, value);
    if (take_keyword(&value, "wrap")) return read_wrap(reading, value);
    for (size_t i = 0; i < sizeof only_for_display / sizeof *only_for_display; i++)
        if (take_keyword(&value, only_for_display[i])) return GRID_OK;
    if (take_keyword(&value, "d") || take_keyword(&value, "n")) return grid_read_description(reading, text);

    bool names_game = take_keyword(&value, "game"), names_rule = !names_game && take_keyword(&value, "rule");
    if (!names_game && !names_rule && !take_keyword(&value, "golly")) return grid_read_remark(reading, text);
    if (reading->started)
        return GRID_FAIL_AT(reading->source, text, GRID_ERR_SYNTAX, "the game and the rule must come before the cells");
    if (names_rule) return read_rule(reading, value);
    if (names_game) read_game(reading, value);
    return names_game || reading->has_rule ? GRID_OK : grid_read_rule(reading, value, strlen(value));
}

grid_status grid_mcell_read_line(grid_reading *reading, const char *text)
{
    if (!*text) return GRID_OK;
    if (*text++ != '#') return grid_reading_skip_prose(reading);
    if (take_keyword(&text, "l")) return read_runs(reading, text);
    if (!take_keyword(&text, "mcell")) return read_setting(reading, text);
    reading->pattern->notes[GRID_NOTE_MORE_PATTERNS] = reading->started;
    return GRID_OK;
}

/* From the first row or column of the cells, to where they go in the middle of a side. */
static int64_t centering_shift(int64_t side, int64_t length)
{
    return (side + 1 - length) / 2 - side / 2;
}

grid_status grid_mcell_finish(grid_reading *reading)
{
    const grid_mcell *file = &reading->mcell;
    grid_pattern *pattern = reading->pattern;
    grid_status status = reading->started ? GRID_OK : take_game(reading);
    pattern->notes[GRID_NOTE_CUT_RUN] = !reading->started || file->count || file->page;
    if (status == GRID_OK) status = grid_layered_finish(pattern->layers, &pattern->allocator);
    if (status != GRID_OK || (!file->width && !file->height)) return status;

    grid_topology board = {file->wraps ? GRID_SURFACE_TORUS : GRID_SURFACE_RECTANGLE, file->width, file->height, false,
                           0};
    if (!grid_topology_is_bounded(board)) board.surface = file->wraps ? GRID_SURFACE_TUBE : GRID_SURFACE_STRIP;
    grid_pattern_set_topology(pattern, board);
    grid_rect bounds = pattern->cells.bounds;
    reading->has_position = true;
    reading->late_shift =
        (grid_cell){centering_shift(file->width, bounds.width), centering_shift(file->height, bounds.height)};
    return GRID_OK;
}
