/* Making a rule from a rule file: finding its sections, and filling in what every rule has. */
#include "core/memory.h"
#include "rule/reading.h"
#include "rule/table/lookup.h"
#include "rule/table/sections.h"

#include <string.h>

/* Whether the current line is this heading and nothing more, since a description may well mention one. */
static bool is_heading(grid_words words, const char *heading)
{
    return *words.at == '@' && grid_word_is(grid_words_take(&words, ""), heading) &&
           grid_words_take(&words, "").length == 0;
}

/* The first @TABLE or @TREE counts, whichever it is, and so does the first @COLORS. */
static grid_status read_sections(const char *text, grid_rule *rule, grid_error *error)
{
    grid_words words = grid_words_start(text, error), colors = words;
    while (grid_words_next_line(&words)) {
        grid_status status = GRID_OK;
        if (!colors.line_number && is_heading(words, "@COLORS"))
            colors = words;
        else if (!rule->states && is_heading(words, "@TABLE"))
            status = grid_read_table(&words, rule);
        else if (!rule->states && is_heading(words, "@TREE"))
            status = grid_read_tree(&words, rule);
        if (status != GRID_OK) return status;
    }
    if (!rule->states)
        return grid_fail(error, GRID_ERR_SYNTAX, 1, 1,
                         "the rule file has no @TABLE or @TREE section, so it does not say how cells change");
    return colors.line_number ? grid_read_colors(&colors, rule) : GRID_OK;
}

static void set_table_bit(grid_rule *rule, unsigned block)
{
    uint8_t cells[GRID_MOST_INPUTS], next;
    for (int place = 0; place < GRID_MOST_INPUTS; place++) cells[place] = block >> (GRID_MOST_INPUTS - 1 - place) & 1;
    (void)grid_lookup_cells(rule->parts[GRID_PART_DETAIL].bytes, &cells[4], 3, 1, &next);
    grid_rule_set_next_state(rule, block, next != 0);
}

/* A rule with two states is a plain one, which has faster engines. */
static void choose_family(grid_rule *rule)
{
    const grid_lookup *lookup = rule->parts[GRID_PART_DETAIL].bytes;
    rule->neighborhood = grid_inputs_of(lookup->inputs)->neighborhood;
    if (rule->states > 2) {
        rule->family = &GRID_TABLE_FAMILY;
        set_table_bit(rule, 0);
        return;
    }
    for (unsigned block = 0; block < GRID_TABLE_BITS; block++) set_table_bit(rule, block);
    grid_rule_make_circuit(rule);
}

static grid_status set_name(grid_rule *rule, const char *name)
{
    size_t size = strlen(name) + 1;
    char *text = grid_rule_room_for_text(rule, size);
    if (!text) return GRID_ERR_MEMORY;
    memcpy(text, name, size);
    return GRID_OK;
}

grid_status grid_rule_parse_file(const char *name, const char *text, const grid_allocator *allocator, grid_rule **rule,
                                 grid_error *error)
{
    grid_allocator source = grid_allocator_or_default(allocator);
    *rule = GRID_NEW(&source, grid_rule, 1);
    if (!*rule) return grid_fail_plainly(error, GRID_ERR_MEMORY);
    **rule = (grid_rule){.reach = 1, .from_reader = true, .allocator = source};
    grid_status status = read_sections(text, *rule, error);
    if (status == GRID_OK) status = set_name(*rule, name);
    if (status == GRID_OK) {
        choose_family(*rule);
        return GRID_OK;
    }
    grid_rule_destroy(*rule);
    *rule = NULL;
    return status == GRID_ERR_MEMORY ? grid_fail_plainly(error, status) : status;
}
