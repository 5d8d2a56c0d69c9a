# Since 6.9 the private headers are a component of their own.
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

# The look, controls and file handling that the editor and the game's screens share.
mazewright_library(mazewright_ui MOC FOLDERS ui
    PUBLIC mazewright_io mazewright_render Qt6::Widgets Qt6::Svg Qt6::Concurrent
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
target_link_libraries(mazewright_ui PRIVATE Qt6::GuiPrivate GIF::GIF)

mazewright_library(mazewright_editor MOC FOLDERS analysis canvas document files menus page panels source tools
    PUBLIC mazewright_ui
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
