/* Expanding a table's bound variables. */
#include "rule/table/transitions.h"

bool grid_table_next(const grid_table *table, grid_table_cursor *cursor, grid_transition *transition)
{
    if (cursor->line == table->lines.size / sizeof(grid_table_line)) return false;
    const grid_table_line *line = (const grid_table_line *)table->lines.bytes + cursor->line;
    int inputs = grid_inputs_of(table->inputs)->count;
    uint32_t choices = 1;
    *transition = line->pattern;
    for (int i = 0; i < line->bound_count; i++) {
        const uint8_t *states = (const uint8_t *)grid_interned_at(&table->lists, line->bound[i].list);
        uint32_t count = grid_interned_size(&table->lists, line->bound[i].list);
        uint8_t state = states[cursor->choice / choices % count];
        choices *= count;
        for (int input = 0; input < inputs; input++)
            if (line->bound[i].entries >> input & 1) transition->sets[input] = table->set_of_state[state];
        if (line->bound[i].entries >> inputs) transition->result = state;
    }
    if (++cursor->choice == choices) *cursor = (grid_table_cursor){cursor->line + 1, 0};
    return true;
}
