# CPack runs this on the staged files. It adds what Debian asks of a package: a copyright file, and gzipped man pages.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

# CPack leaves this naming the last component's folder.
unset(ENV{DESTDIR})
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})

file(GLOB packages RELATIVE "${CPACK_TEMPORARY_DIRECTORY}" "${CPACK_TEMPORARY_DIRECTORY}/*")
foreach(package IN LISTS packages)
    set(share "${CPACK_TEMPORARY_DIRECTORY}/${package}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
    file(INSTALL "${CPACK_RESOURCE_FILE_LICENSE}" DESTINATION "${share}/doc/${package}" RENAME copyright
         MESSAGE_NEVER PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    file(REMOVE "${share}/doc/${package}/LICENSE")
    file(GLOB pages "${share}/man/man1/*.1")
    if(pages)
        execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
    endif()
endforeach()
