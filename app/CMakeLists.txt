mazewright_library(mazewright_app MOC FOLDERS cli play audio shell web/export
    PUBLIC mazewright_editor Qt6::OpenGLWidgets Qt6::Multimedia SDL2::SDL2
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
target_compile_definitions(mazewright_app PUBLIC MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
add_subdirectory(web/player)

add_executable(mazewright main.cpp)
target_link_libraries(mazewright PRIVATE mazewright_app mazewright_resources)
set_target_properties(mazewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
