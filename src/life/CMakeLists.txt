target_sources(grid PRIVATE
    board.c bounded.c bounded_advance.c bounded_window.c circuit.c crew.c hensel.c plane.c plane_advance.c
    plane_scan.c queries.c rule.c rule_format.c rule_parse.c step.c tile_set.c)
grid_add_vector_template(life/kernels_template.h)
