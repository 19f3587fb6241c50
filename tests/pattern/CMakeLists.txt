foreach(topic read errors write transfer formats)
    grid_add_test(pattern_${topic} SOURCES test_${topic}.c files.c)
endforeach()
grid_add_test(pattern_guide SOURCES test_guide.c)
