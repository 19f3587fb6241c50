/* Reading a @TABLE: three settings, then variables and transitions. */
#include "rule/table/sections.h"
#include "rule/table/transitions.h"

#include <string.h>

/* The limits on a table, once its bound variables are expanded. The second keeps its masks within 72 MiB. */
enum { MOST_TRANSITIONS = 1 << 20, MOST_TRANSITIONS_TIMES_STATES = 1 << 26, MOST_VARIABLES = 1 << 16 };

static const char *const NEIGHBORHOODS[] = {[GRID_INPUTS_MOORE] = "Moore",
                                            [GRID_INPUTS_VON_NEUMANN] = "vonNeumann",
                                            [GRID_INPUTS_HEX] = "hexagonal",
                                            [GRID_INPUTS_LINE] = "oneDimensional"};

enum {
    MOORE = 1 << GRID_INPUTS_MOORE,
    SQUARE = MOORE | 1 << GRID_INPUTS_VON_NEUMANN,
    HEX = 1 << GRID_INPUTS_HEX,
    LINE = 1 << GRID_INPUTS_LINE
};

typedef struct named_symmetry {
    const char *name;
    unsigned neighborhoods;
    grid_symmetry symmetry;
} named_symmetry;

static const named_symmetry SYMMETRIES[] = {
    {"none", SQUARE | HEX | LINE, {1, false, false}},
    {"permute", SQUARE | HEX | LINE, {1, false, true}},
    {"reflect_horizontal", SQUARE, {1, true, false}},
    {"rotate4", SQUARE, {4, false, false}},
    {"rotate4reflect", SQUARE, {4, true, false}},
    {"rotate8", MOORE, {8, false, false}},
    {"rotate8reflect", MOORE, {8, true, false}},
    {"rotate2", HEX, {2, false, false}},
    {"rotate3", HEX, {3, false, false}},
    {"rotate6", HEX, {6, false, false}},
    {"rotate6reflect", HEX, {6, true, false}},
    {"reflect", LINE, {2, false, false}}, /* half a turn swaps west and east */
};

typedef struct table_reader {
    grid_words *words;
    grid_table table;
    bool has_neighborhood;
    const named_symmetry *symmetry;
    grid_interned names; /* of the variables. Each one's note is its list */
    int32_t variable_count;
} table_reader;

/* What a word of a variable or a transition stands for. */
typedef struct entry {
    grid_word word;
    uint32_t name; /* an id in `names`, or 0 for a state */
    uint8_t state;
} entry;

static grid_status read_state_count(table_reader *reader)
{
    grid_table *table = &reader->table;
    int32_t states;
    grid_status status = grid_words_take_number(reader->words, "n_states", 2, GRID_MOST_STATES, &states);
    if (status != GRID_OK) return status;
    if (states != table->states && (reader->variable_count || table->lines.size))
        return GRID_FAIL_LINE(reader->words, GRID_ERR_SYNTAX,
                              "n_states cannot change after the first variable or transition");
    table->states = states;
    for (int32_t state = 0; state < states; state++) {
        if (table->set_of_state[state]) continue;
        grid_state_set set = {{0}};
        grid_set_add(&set, (unsigned)state);
        table->set_of_state[state] = grid_interned_add(&table->sets, &set, sizeof set);
        if (!table->set_of_state[state]) return GRID_ERR_MEMORY;
    }
    return GRID_OK;
}

static grid_status check_symmetry(const table_reader *reader)
{
    if (!reader->has_neighborhood || !reader->symmetry || reader->symmetry->neighborhoods >> reader->table.inputs & 1)
        return GRID_OK;
    return GRID_FAIL_LINE(reader->words, GRID_ERR_SYNTAX, "the %s neighborhood has no symmetry called %s",
                          NEIGHBORHOODS[reader->table.inputs], reader->symmetry->name);
}

static grid_status read_neighborhood(table_reader *reader)
{
    grid_word word = grid_words_take(reader->words, ":=;");
    for (size_t i = 0; i < sizeof NEIGHBORHOODS / sizeof *NEIGHBORHOODS; i++) {
        if (!grid_word_is(word, NEIGHBORHOODS[i])) continue;
        if (reader->table.lines.size && reader->table.inputs != (grid_inputs_kind)i)
            return GRID_FAIL_AT_WORD(reader->words, word, GRID_ERR_SYNTAX,
                                     "the neighborhood cannot change after the first transition");
        reader->table.inputs = (grid_inputs_kind)i;
        reader->has_neighborhood = true;
        return check_symmetry(reader);
    }
    return GRID_FAIL_AT_WORD(reader->words, word, GRID_ERR_UNSUPPORTED,
                             "the neighborhood must be Moore, vonNeumann, hexagonal or oneDimensional, not '%.*s'",
                             GRID_QUOTE(word));
}

/* As in Golly, a table's last symmetry holds for all its lines. */
static grid_status read_symmetry(table_reader *reader)
{
    grid_word word = grid_words_take(reader->words, ":=;");
    for (size_t i = 0; i < sizeof SYMMETRIES / sizeof *SYMMETRIES; i++) {
        if (!grid_word_is(word, SYMMETRIES[i].name)) continue;
        reader->symmetry = &SYMMETRIES[i];
        reader->table.symmetry = SYMMETRIES[i].symmetry;
        return check_symmetry(reader);
    }
    return GRID_FAIL_AT_WORD(reader->words, word, GRID_ERR_UNSUPPORTED,
                             "'%.*s' is not a symmetry, such as none, rotate4, rotate4reflect or permute",
                             GRID_QUOTE(word));
}

static grid_status check_settings(const table_reader *reader)
{
    const char *missing = reader->symmetry ? NULL : "symmetries";
    if (!reader->has_neighborhood) missing = "neighborhood";
    if (!reader->table.states) missing = "n_states";
    if (!missing) return GRID_OK;
    return GRID_FAIL_LINE(reader->words, GRID_ERR_SYNTAX,
                          "the table needs a line that gives '%s:', before any variable or transition", missing);
}

/* A variable may be named by digits, and then it hides the state. */
static grid_status read_entry(const table_reader *reader, grid_word word, entry *found)
{
    int32_t state = grid_word_number(word);
    *found = (entry){word, grid_interned_find(&reader->names, word.start, word.length), (uint8_t)state};
    if (found->name || (state >= 0 && state < reader->table.states)) return GRID_OK;
    if (state < 0)
        return GRID_FAIL_AT_WORD(reader->words, word, GRID_ERR_SYNTAX,
                                 "'%.*s' is neither a state nor a variable that an earlier line defines",
                                 GRID_QUOTE(word));
    return GRID_FAIL_AT_WORD(reader->words, word, GRID_ERR_SYNTAX, "state %.*s is out of range: the states are 0 to %d",
                             GRID_QUOTE(word), reader->table.states - 1);
}

static uint32_t list_of(const table_reader *reader, const entry *variable)
{
    return *grid_interned_note(&reader->names, variable->name);
}

static uint32_t count_states(const table_reader *reader, const entry *item)
{
    return item->name ? grid_interned_size(&reader->table.lists, list_of(reader, item)) : 1;
}

static const uint8_t *states_of(const table_reader *reader, const entry *item)
{
    return item->name ? (const uint8_t *)grid_interned_at(&reader->table.lists, list_of(reader, item)) : &item->state;
}

static uint32_t set_of(const table_reader *reader, const entry *item)
{
    return item->name ? *grid_interned_note(&reader->table.lists, list_of(reader, item))
                      : reader->table.set_of_state[item->state];
}

static grid_status read_variable(table_reader *reader)
{
    static const char SEPARATORS[] = "={},;";
    grid_words *words = reader->words;
    grid_word name = grid_words_take(words, SEPARATORS);
    grid_state_set set = {{0}};
    uint8_t states[GRID_MOST_STATES];
    size_t count = 0;
    for (grid_word word; (word = grid_words_take(words, SEPARATORS)).length > 0;) {
        entry item;
        grid_status status = read_entry(reader, word, &item);
        if (status != GRID_OK) return status;
        if (grid_set_is_within(grid_table_set(&reader->table, set_of(reader, &item)), &set)) continue;
        const uint8_t *state = states_of(reader, &item);
        for (uint32_t left = count_states(reader, &item); left > 0; left--, state++) {
            if (!grid_set_has(&set, *state)) states[count++] = *state;
            grid_set_add(&set, *state);
        }
    }
    if (!count) return GRID_FAIL_LINE(words, GRID_ERR_SYNTAX, "a variable needs a name and states, as in var a={0,1}");
    if (++reader->variable_count > MOST_VARIABLES)
        return GRID_FAIL_LINE(words, GRID_ERR_LIMIT, "the table has more than %d variables", MOST_VARIABLES);

    uint32_t set_id = grid_interned_add(&reader->table.sets, &set, sizeof set);
    uint32_t list_id = set_id ? grid_interned_add(&reader->table.lists, states, count) : 0;
    uint32_t name_id = list_id ? grid_interned_add(&reader->names, name.start, name.length) : 0;
    if (!name_id) return GRID_ERR_MEMORY;
    *grid_interned_note(&reader->table.lists, list_id) = set_id;
    *grid_interned_note(&reader->names, name_id) = list_id;
    return GRID_OK;
}

static bool is_entry(const table_reader *reader, grid_word word)
{
    return grid_word_number(word) >= 0 || grid_interned_find(&reader->names, word.start, word.length);
}

/* Reads the inputs and the result. With at most ten states, they may be digits with nothing between them. Words after
   them are taken as a comment, unless they look like more entries. */
static grid_status read_entries(const table_reader *reader, entry *entries, int count)
{
    static const char SEPARATORS[] = ",;";
    grid_words *words = reader->words;
    grid_word word = grid_words_take(words, SEPARATORS);
    grid_words ahead = *words;
    bool is_packed = reader->table.states <= 10 && grid_word_number(word) >= 0 && *words->at != ',' &&
                     (word.length == (size_t)count || !is_entry(reader, grid_words_take(&ahead, SEPARATORS)));
    const char *end_of_digits = is_packed ? words->at : word.start;
    size_t found = 0;
    for (; word.length > 0 && (found < (size_t)count || is_entry(reader, word)); found++) {
        if (word.start < end_of_digits) word.length = 1;
        grid_status status = found < (size_t)count ? read_entry(reader, word, &entries[found]) : GRID_OK;
        if (status != GRID_OK) return status;
        word = word.start + 1 < end_of_digits ? (grid_word){word.start + 1, 1} : grid_words_take(words, SEPARATORS);
    }
    if (found == (size_t)count) return GRID_OK;
    return GRID_FAIL_LINE(words, GRID_ERR_SYNTAX, "too %s entries: a %s transition has %d, and this one has %lu",
                          found < (size_t)count ? "few" : "many", NEIGHBORHOODS[reader->table.inputs], count,
                          (unsigned long)found);
}

static bool comes_before(grid_word a, grid_word b)
{
    int order = memcmp(a.start, b.start, a.length < b.length ? a.length : b.length);
    return order ? order < 0 : a.length < b.length;
}

/* Lists the variables that stand more than once among `count` entries, and returns how many transitions they make.
   They are sorted by name, since that order decides in Golly which of two symmetric matches gives the result. */
static uint64_t bind_variables(const table_reader *reader, const entry *entries, int count, grid_table_line *line)
{
    grid_word names[GRID_MOST_BOUND];
    uint64_t transitions = 1;
    for (int i = 0; i < count; i++) {
        unsigned uses = 0;
        for (int j = 0; entries[i].name && j < count; j++) uses |= (unsigned)(entries[j].name == entries[i].name) << j;
        if (grid_count_bits(uses) < 2 || grid_lowest_bit(uses) != i) continue;
        int at = line->bound_count++;
        for (; at > 0 && comes_before(entries[i].word, names[at - 1]); at--) {
            names[at] = names[at - 1];
            line->bound[at] = line->bound[at - 1];
        }
        names[at] = entries[i].word;
        line->bound[at].list = list_of(reader, &entries[i]);
        line->bound[at].entries = (uint16_t)uses;
        transitions *= count_states(reader, &entries[i]);
    }
    return transitions;
}

static grid_status read_transition(table_reader *reader)
{
    grid_table *table = &reader->table;
    int inputs = grid_inputs_of(table->inputs)->count;
    entry entries[GRID_MOST_INPUTS + 1] = {{{NULL, 0}, 0, 0}};
    grid_status status = read_entries(reader, entries, inputs + 1);
    if (status != GRID_OK) return status;

    const entry *result = &entries[inputs];
    bool is_definite = count_states(reader, result) == 1;
    bool is_unchanged = result->name == entries[0].name && (result->name || result->state == entries[0].state);
    grid_table_line line = {.pattern.result = is_unchanged ? GRID_UNCHANGED : *states_of(reader, result)};
    for (int i = 0; i < inputs; i++) {
        line.pattern.sets[i] = set_of(reader, &entries[i]);
        is_definite |= entries[i].name == result->name;
    }
    if (!is_definite)
        return GRID_FAIL_AT_WORD(reader->words, result->word, GRID_ERR_SYNTAX,
                                 "the result '%.*s' has several states, so it must also be one of the inputs",
                                 GRID_QUOTE(result->word));

    uint64_t total = table->transition_count + bind_variables(reader, entries, inputs + !is_unchanged, &line);
    int64_t most = grid_min(MOST_TRANSITIONS, MOST_TRANSITIONS_TIMES_STATES / table->states);
    if (total > (uint64_t)most)
        return GRID_FAIL_LINE(reader->words, GRID_ERR_LIMIT,
                              "the table is too large: with its repeated variables expanded, it passes the limit of "
                              "%ld transitions for %d states",
                              (long)most, table->states);
    grid_table_line *added = grid_stack_push(&table->lines, sizeof line);
    if (!added) return GRID_ERR_MEMORY;
    *added = line;
    table->transition_count = (uint32_t)total;
    return GRID_OK;
}

static grid_status read_line(table_reader *reader)
{
    const char *start = reader->words->at;
    grid_word key = grid_words_take(reader->words, ":=,");
    if (*reader->words->at == ',') key.length = 0; /* it starts a transition, whatever it is called */
    if (grid_word_is(key, "n_states")) return read_state_count(reader);
    if (grid_word_is(key, "neighborhood") || grid_word_is(key, "neighbourhood")) return read_neighborhood(reader);
    if (grid_word_is(key, "symmetries")) return read_symmetry(reader);
    if (*reader->words->at == ':' && start[strcspn(start, ",#\n")] != ',')
        return GRID_FAIL_AT_WORD(reader->words, key, GRID_ERR_SYNTAX,
                                 "'%.*s' is not one of the settings n_states, neighborhood and symmetries",
                                 GRID_QUOTE(key));
    grid_status status = check_settings(reader);
    if (status != GRID_OK) return status;
    if (grid_word_is(key, "var")) return read_variable(reader);
    reader->words->at = start;
    return read_transition(reader);
}

grid_status grid_read_table(grid_words *words, grid_rule *rule)
{
    grid_interned empty = grid_interned_start(&rule->allocator);
    table_reader reader = {words, {.sets = empty, .lists = empty, .lines = empty.words}, false, NULL, empty, 0};
    grid_status status = GRID_OK;
    while (status == GRID_OK && grid_words_next_in_section(words)) status = read_line(&reader);
    if (status == GRID_OK) status = check_settings(&reader);
    if (status == GRID_OK) {
        rule->states = reader.table.states;
        status = grid_table_make_diagram(&reader.table, rule);
        if (status == GRID_ERR_LIMIT) status = grid_table_make_masks(&reader.table, rule);
    }
    grid_interned_release(&reader.names);
    grid_interned_release(&reader.table.sets);
    grid_interned_release(&reader.table.lists);
    grid_stack_release(&reader.table.lines);
    return status;
}
