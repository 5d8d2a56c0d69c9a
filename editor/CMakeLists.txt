mazewright_library(mazewright_editor MOC FOLDERS document tools widgets
    PUBLIC mazewright_io mazewright_render Qt6::Widgets Qt6::Svg Qt6::Concurrent
    PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS})
