target_sources(grid PRIVATE
    builtin.c colors.c diagram.c intern.c lookup.c masks.c parse.c read_table.c read_tree.c step.c transitions.c words.c)
