# The `headers` and `no_heap` checks show what these link to. They are built here for the warnings and the linter.
foreach(name IN ITEMS inline_only no_heap one_engine plain_parse static_rule)
    grid_add_executable(linking_${name} SOURCES ${name}.c)
    add_test(NAME linking_${name} COMMAND linking_${name})
endforeach()

# This build's own objects, as a static library.
add_library(grid_archive STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:grid>)
