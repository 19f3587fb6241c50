/* Reading a @TREE: three settings, then a line for each node of a decision diagram, with the root last. */
#include "rule/table/lookup.h"
#include "rule/table/sections.h"

enum { MOST_NODES_TIMES_STATES = 1 << 24 };

typedef struct numbered_node {
    uint32_t id;
    int32_t level; /* 1 if its entries are states */
} numbered_node;

typedef struct tree_reader {
    grid_words *words;
    int32_t states, neighbors, node_count; /* as the settings give them, or 0 */
    grid_interned nodes;
    grid_stack numbered; /* a numbered_node for each line so far */
    numbered_node last;
    int32_t nodes_read;
    bool has_births;
} tree_reader;

static grid_status read_setting(tree_reader *reader, grid_word key)
{
    grid_words *words = reader->words;
    if (reader->nodes_read == 0 && grid_word_is(key, "num_states"))
        return grid_words_take_number(words, "num_states", 2, GRID_MOST_STATES, &reader->states);
    if (reader->nodes_read == 0 && grid_word_is(key, "num_nodes"))
        return grid_words_take_number(words, "num_nodes", 1, INT32_MAX, &reader->node_count);
    if (reader->nodes_read == 0 && (grid_word_is(key, "num_neighbors") || grid_word_is(key, "num_neighbours"))) {
        grid_word word = grid_words_take(words, ":=;");
        reader->neighbors = grid_word_number(word);
        if (reader->neighbors == 4 || reader->neighbors == 8) return GRID_OK;
        return GRID_FAIL_AT_WORD(words, word, GRID_ERR_SYNTAX, "num_neighbors must be 4 or 8, not '%.*s'",
                                 GRID_QUOTE(word));
    }
    return GRID_FAIL_AT_WORD(words, key, GRID_ERR_SYNTAX, "expected %s, not '%.*s'",
                             reader->nodes_read ? "a node" : "num_states, num_neighbors, num_nodes or a node",
                             GRID_QUOTE(key));
}

static grid_status check_settings(const tree_reader *reader)
{
    const char *missing = reader->node_count ? NULL : "num_nodes";
    if (!reader->neighbors) missing = "num_neighbors";
    if (!reader->states) missing = "num_states";
    if (missing)
        return GRID_FAIL_LINE(reader->words, GRID_ERR_SYNTAX, "the tree needs a line that gives '%s=', before any node",
                              missing);
    if (reader->node_count > MOST_NODES_TIMES_STATES / reader->states)
        return GRID_FAIL_LINE(reader->words, GRID_ERR_LIMIT,
                              "the tree is too large: num_nodes passes the limit of %ld for %d states",
                              (long)(MOST_NODES_TIMES_STATES / reader->states), (int)reader->states);
    return GRID_OK;
}

static grid_status read_entry(tree_reader *reader, int32_t level, uint32_t *entry)
{
    const numbered_node *numbered = reader->numbered.bytes;
    int32_t number, most = (level == 1 ? reader->states : reader->nodes_read) - 1;
    grid_status status =
        grid_words_take_number(reader->words, level == 1 ? "a state" : "an earlier node", 0, most, &number);
    if (status != GRID_OK) return status;
    *entry = level == 1 ? (uint32_t)number : numbered[number].id;
    if (level == 1 || numbered[number].level == level - 1) return GRID_OK;
    return GRID_FAIL_LINE(reader->words, GRID_ERR_SYNTAX, "a node of level %d cannot lead to node %ld, of level %d",
                          (int)level, (long)number, (int)numbered[number].level);
}

static grid_status read_node(tree_reader *reader)
{
    grid_words *words = reader->words;
    grid_status status = check_settings(reader);
    if (status != GRID_OK) return status;
    if (reader->nodes_read == reader->node_count)
        return GRID_FAIL_LINE(words, GRID_ERR_SYNTAX, "the tree has more nodes than the %ld that num_nodes gives",
                              (long)reader->node_count);
    int32_t level;
    uint32_t entries[GRID_MOST_STATES] = {0};
    status = reader->nodes_read ? grid_words_take_number(words, "a node's level", 1, reader->neighbors + 1, &level)
                                : grid_words_take_number(words, "the first node's level", 1, 1, &level);
    for (int32_t i = 0; status == GRID_OK && i < reader->states; i++) status = read_entry(reader, level, &entries[i]);
    if (status != GRID_OK) return status;
    grid_word extra = grid_words_take(words, ",;");
    if (extra.length)
        return GRID_FAIL_AT_WORD(words, extra, GRID_ERR_SYNTAX, "too many entries: a node has its level and %d more",
                                 (int)reader->states);

    uint32_t id = grid_interned_add(&reader->nodes, entries, (size_t)reader->states * sizeof *entries);
    numbered_node *node = id ? grid_stack_push(&reader->numbered, sizeof *node) : NULL;
    if (!node) return GRID_ERR_MEMORY;
    *node = reader->last = (numbered_node){id, level};
    reader->nodes_read++;
    reader->has_births |= level == 1 && entries[0] != 0;
    return GRID_OK;
}

static grid_status finish(const tree_reader *reader, grid_rule *rule)
{
    grid_status status = check_settings(reader);
    if (status != GRID_OK) return status;
    if (reader->nodes_read != reader->node_count)
        return GRID_FAIL_LINE(reader->words, GRID_ERR_SYNTAX, "the tree ends after %ld of its %ld nodes",
                              (long)reader->nodes_read, (long)reader->node_count);
    if (reader->last.level != reader->neighbors + 1)
        return GRID_FAIL_LINE(reader->words, GRID_ERR_SYNTAX, "the last node is the root, so its level must be %d",
                              (int)reader->neighbors + 1);
    rule->states = reader->states;
    return grid_lookup_from_nodes(rule, reader->neighbors == 8 ? GRID_INPUTS_TREE_OF_8 : GRID_INPUTS_TREE_OF_4,
                                  &reader->nodes, reader->last.id, reader->has_births);
}

grid_status grid_read_tree(grid_words *words, grid_rule *rule)
{
    grid_interned empty = grid_interned_start(&rule->allocator);
    tree_reader reader = {.words = words, .nodes = empty, .numbered = empty.words};
    grid_status status = GRID_OK;
    while (status == GRID_OK && grid_words_next_in_section(words)) {
        grid_words ahead = *words;
        grid_word key = grid_words_take(&ahead, ":=,");
        bool is_node = grid_word_number(key) >= 0;
        if (!is_node) *words = ahead;
        status = is_node ? read_node(&reader) : read_setting(&reader, key);
    }
    if (status == GRID_OK) status = finish(&reader, rule);
    grid_interned_release(&reader.nodes);
    grid_stack_release(&reader.numbered);
    return status;
}
