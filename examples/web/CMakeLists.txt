# The page, which only the `web` preset builds. It lands in the build folder's `site`.
set(sources asterisk_tab.c canvas.c hex_tab.c life_board.c life_census.c life_clock.c life_history.c life_readings.c
    life_tab.c life_view.c page.c)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    # This target is never built. It puts the sources in compile_commands.json, for clang-tidy and for editors.
    add_library(grid_web_sources OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(grid_web_sources PRIVATE grid_asterisk_game)
    return()
endif()
grid_add_executable(grid_web
    SOURCES ${sources} ../common/classics.c ../common/count.c ../common/life_scene.c
    LIBRARIES grid_asterisk_game)

set(site "${PROJECT_BINARY_DIR}/site")
set_target_properties(grid_web PROPERTIES OUTPUT_NAME grid SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${site}")
math(EXPR stack_size "1 << 20")
math(EXPR most_memory "1 << 30")
# With the stack first, an overflow traps and cannot reach the data.
target_link_options(grid_web PRIVATE -mexec-model=reactor
    "LINKER:--export-dynamic,--strip-all,--stack-first,-z,stack-size=${stack_size},--max-memory=${most_memory}")

foreach(file asterisk.js census_worker.js hex.js index.html life.js life_census.js life_files.js main.js page.js
        pointer.js program.js style.css)
    configure_file(page/${file} "${site}/${file}" COPYONLY)
endforeach()
