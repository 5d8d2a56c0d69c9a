mazewright_library(mazewright_app MOC FOLDERS cli play audio shell web/export
    PUBLIC mazewright_editor Qt6::OpenGLWidgets SDL2::SDL2
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
target_compile_definitions(mazewright_app PUBLIC MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
add_subdirectory(web/player)

add_executable(mazewright main.cpp)
target_link_libraries(mazewright PRIVATE mazewright_app mazewright_resources)

# A small program of its own, so that neither process loads the other's libraries.
add_executable(mazewright-speaker speaker.cpp audio/mixer.cpp)
target_link_libraries(mazewright-speaker PRIVATE mazewright_scene Qt6::Multimedia)
file(GLOB music CONFIGURE_DEPENDS ../resources/sceneries/*/music.json)
qt_add_resources(mazewright-speaker music PREFIX / BASE ../resources FILES ${music})
add_dependencies(mazewright mazewright-speaker)
set_target_properties(mazewright mazewright-speaker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
