add_subdirectory(platform)

# The look, controls and file handling that the editor and the game's screens share.
mazewright_library(mazewright_ui MOC FOLDERS ui
    PUBLIC mazewright_io mazewright_render mazewright_platform Qt6::Widgets Qt6::Svg Qt6::Concurrent
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
target_link_libraries(mazewright_ui PRIVATE GIF::GIF)

mazewright_library(mazewright_editor MOC FOLDERS analysis canvas document files menus page panels source tools
    PUBLIC mazewright_ui
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
