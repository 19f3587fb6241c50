target_sources(grid PRIVATE make.c parse.c planner.c shapes.c spell.c step.c)
grid_add_vector_template(rule/larger/sums_template.h)
