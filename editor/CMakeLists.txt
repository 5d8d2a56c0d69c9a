# The look, controls and file handling that the editor and the game's screens share.
mazewright_library(mazewright_ui MOC FOLDERS ui
    PUBLIC mazewright_io mazewright_render Qt6::Widgets Qt6::Svg Qt6::Concurrent
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})

mazewright_library(mazewright_editor MOC FOLDERS document tools widgets
    PUBLIC mazewright_ui
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
