# The zip and the installer. windows.sh fills the folder "extras".

if(NOT MAZEWRIGHT_TYPEFACE)
    message(FATAL_ERROR "A download must carry our typeface.")
endif()

# Windows opens a console for a program or never does. So the same program is linked twice, and a terminal, which
# tries .com before .exe, finds the one that prints.
add_executable(mazewright_console ../app/main.cpp)
target_link_libraries(mazewright_console PRIVATE mazewright_app mazewright_resources)
set_target_properties(mazewright_console PROPERTIES OUTPUT_NAME mazewright SUFFIX .com
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(mazewright mazewright-speaker PROPERTIES WIN32_EXECUTABLE ON)

set(icon ${CMAKE_CURRENT_BINARY_DIR}/mazewright.ico)
foreach(side 16 24 32 48 64 256)
    execute_process(COMMAND rsvg-convert -w ${side} -h ${side} ${PROJECT_SOURCE_DIR}/resources/icons/mazewright.svg
                            -o ${CMAKE_CURRENT_BINARY_DIR}/${side}.png COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool --create --output ${icon} 16.png 24.png 32.png 48.png 64.png --raw=256.png
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
configure_file(windows/mazewright.rc.in mazewright.rc @ONLY)
add_library(mazewright_identity OBJECT ${CMAKE_CURRENT_BINARY_DIR}/mazewright.rc)
foreach(program mazewright mazewright_console)
    target_link_libraries(${program} PRIVATE mazewright_identity)
endforeach()

install(TARGETS mazewright_console)
install(FILES $<TARGET_RUNTIME_DLLS:mazewright> DESTINATION .)
install(FILES $<TARGET_RUNTIME_DLLS:mazewright-speaker> DESTINATION .)
foreach(plugin platforms/qwindows imageformats/qsvg imageformats/qgif iconengines/qsvgicon)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll DESTINATION ${kind})
endforeach()
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPlugins=.\nData=.\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/extras/ DESTINATION .)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME mazewright-${PROJECT_VERSION}-win64)
# CPack's own template needs an administrator, so it is given ours, NSIS.template.in.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CPACK_MAZEWRIGHT_ICON ${icon})
