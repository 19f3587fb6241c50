grid_add_test(rules_spelling SOURCES test_spelling.c)
grid_add_test(rules_step SOURCES test_step.c reference.c EACH_SIMD)
grid_add_test(rules_guide SOURCES test_guide.c)
