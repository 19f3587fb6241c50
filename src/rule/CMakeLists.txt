target_sources(grid PRIVATE
    block.c circuit.c copy.c format.c hensel.c layers.c parse.c rule.c step.c
    topology.c)
grid_add_vector_template(rule/step_template.h)
add_subdirectory(derived)
add_subdirectory(larger)
add_subdirectory(table)
