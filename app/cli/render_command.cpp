#include "app/cli/command.h"
#include "engine/formats/translate.h"
#include "engine/render/level_card.h"
#include "engine/text_edit/level_alone.h"

#include <algorithm>

namespace mw {
namespace {

/// The whole picture is held in memory, at four bytes a pixel.
void refuseHugePicture(const Maze& maze, int tileSize) {
    constexpr int longestSide = 8192;
    const int largestTile = longestSide / std::max({maze.width(), maze.height(), 1});
    if (tileSize > largestTile)
        throw UsageError{tr("The picture would be too large. For a maze of %1 × %2, --tile can be at most %3.")
                             .arg(maze.width())
                             .arg(maze.height())
                             .arg(largestTile)};
}

ExitCode runRender(const Arguments& arguments) {
    const std::optional<int> tileSize = arguments.tilePixels();
    const LoadedFile file = arguments.load();
    if (const QString name = arguments.parser.value("output");
        !name.isEmpty() && !name.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError{tr("The picture is a PNG, so its name must end in .png.")};
    const OutputFile output = arguments.output(file, "output", "png");

    const Level level = levelAlone(file, arguments.round());
    const auto text = LevelText::of(level);
    if (!text)
        throw FileError{text.error().cause, {0, 0}, output.path()};
    if (tileSize)
        refuseHugePicture(level.maze, *tileSize);
    startFontsWithoutDisplay(arguments);
    const QByteArray png = cardPng(level, text->text(), tileSize);
    if (png.isEmpty())
        throw FileError{tr("There is not enough memory for a picture of this size."), {0, 0}, output.path()};
    output.save(png);
    return ExitCode::Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            tr("Draw a level card: a PNG picture that also carries the level."),
            FileCount::One,
            {{{"o", "output"}, tr("The picture to write."), "OUT.png"},
             forceOption(),
             roundOption(),
             {"tile", tr("A tile's size in pixels. The default suits the size of the maze."), "N"}},
            runRender};
}

} // namespace mw
