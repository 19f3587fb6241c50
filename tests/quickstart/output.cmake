# Fails unless PROGRAM, with any ARGUMENTS and under any EMULATOR, succeeds and prints the file EXPECTED.
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" ${ARGUMENTS} OUTPUT_VARIABLE actual COMMAND_ERROR_IS_FATAL ANY)
file(READ "${EXPECTED}" expected)
if(NOT actual STREQUAL expected)
    message(NOTICE "${actual}")
    message(FATAL_ERROR "That output differs from ${EXPECTED}")
endif()
