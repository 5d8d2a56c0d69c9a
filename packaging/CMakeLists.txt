# What `cmake --install` copies, and how CPack wraps it. The program itself needs none of the other files.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/mazewright)

install(TARGETS mazewright)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
# The typeface is compiled into the program, and its license must go with it.
if(MAZEWRIGHT_TYPEFACE)
    install(FILES /usr/share/doc/fonts-dosis/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME LICENSE.Dosis OPTIONAL)
endif()
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../levels DESTINATION ${CMAKE_INSTALL_DATADIR}/mazewright)
install(FILES ../resources/level.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/mazewright)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_VENDOR "The Mazewright authors")
set(CPACK_PACKAGE_FILE_NAME mazewright-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    include(linux/desktop.cmake)
    include(linux/debian.cmake)
endif()
include(CPack)
