mazewright_library(mazewright_app MOC FOLDERS cli play audio shell web/export
    PUBLIC mazewright_editor Qt6::OpenGLWidgets SDL2::SDL2
    PRIVATE Qt6::DBus ${PULSEAUDIO_LIBRARY}
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
target_include_directories(mazewright_app SYSTEM PRIVATE ${PULSEAUDIO_INCLUDE_DIR})
target_compile_definitions(mazewright_app PUBLIC MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
add_subdirectory(web/player)

add_executable(mazewright main.cpp)
target_link_libraries(mazewright PRIVATE mazewright_app mazewright_resources)
set_target_properties(mazewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
