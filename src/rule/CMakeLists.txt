target_sources(grid PRIVATE
    aging.c block.c circuit.c copy.c format.c hensel.c layers.c notation.c parse.c rule.c spelling.c step.c step_any.c
    topology.c)
grid_add_vector_template(rule/aging_template.h)
grid_add_vector_template(rule/step_template.h)
add_subdirectory(derived)
add_subdirectory(larger)
add_subdirectory(table)
