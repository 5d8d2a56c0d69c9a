mazewright_library(mazewright_level FOLDERS level)
mazewright_library(mazewright_sim FOLDERS sim PUBLIC mazewright_level)
# One unit in a unity build, however many files it has, so that a tick is inlined across them.
set_target_properties(mazewright_sim PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
find_package(Threads REQUIRED)
mazewright_library(mazewright_bots FOLDERS bots PUBLIC mazewright_sim PRIVATE Threads::Threads)
mazewright_library(mazewright_run FOLDERS run PUBLIC mazewright_bots)

# yaml-cpp names its target differently from 0.8 on.
mazewright_library(mazewright_io FOLDERS formats text_edit import words
    PUBLIC mazewright_scene Qt6::Core
    PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> ZLIB::ZLIB Qt6::Gui
    PRECOMPILE <QCoreApplication> <QString> <QStringList> <variant>)

mazewright_library(mazewright_scene FOLDERS scene PUBLIC mazewright_run)
mazewright_library(mazewright_render FOLDERS render
    PUBLIC mazewright_scene Qt6::Gui
    PRIVATE Qt6::Svg
    PRECOMPILE <QImage> <QPainter> <QPainterPath>)
