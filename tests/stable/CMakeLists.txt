set(runner "${PROJECT_SOURCE_DIR}/examples/life")
grid_add_test(stable SOURCES test_stable.c "${runner}/shape.c" "${runner}/stable.c" LIBRARIES life_reference)
target_include_directories(test_stable PRIVATE "${runner}")
