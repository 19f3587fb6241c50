target_sources(grid PRIVATE circuit.c copy.c format.c hensel.c parse.c rule.c step.c)
grid_add_vector_template(rule/step_template.h)
