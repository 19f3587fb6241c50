# CPack reads this as it starts. It keeps all but the project's own files out of the source archive.

if(NOT CPACK_INSTALLED_DIRECTORIES)
    return()
endif()

set(strays .git build CMakeUserPresets.json)
file(GLOB caches RELATIVE "${CPACK_GRID_SOURCE_DIR}" "${CPACK_GRID_SOURCE_DIR}/*/CMakeCache.txt")
list(TRANSFORM caches REPLACE "/CMakeCache.txt$" "")
list(APPEND strays ${caches})
if(EXISTS "${CPACK_GRID_SOURCE_DIR}/.git")
    execute_process(COMMAND git ls-files --others --directory -z COMMAND tr "\\0" ";"
                    WORKING_DIRECTORY "${CPACK_GRID_SOURCE_DIR}" OUTPUT_VARIABLE untracked COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND strays ${untracked})
endif()

# Each path becomes a regular expression for itself and all below it.
list(TRANSFORM strays REPLACE "/$" "")
list(TRANSFORM strays PREPEND "${CPACK_GRID_SOURCE_DIR}/")
list(TRANSFORM strays REPLACE "[][\\^$.*+?|()]" "\\\\\\0")
list(TRANSFORM strays APPEND "(/|$)")
set(CPACK_IGNORE_FILES ${strays} "/(__pycache__|node_modules|_CPack_Packages)/" "/libgrid-[0-9.]+\\.tar\\.gz$" "\\.deb$")
