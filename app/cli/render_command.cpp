#include "app/cli/command.h"
#include "engine/io/translate.h"
#include "engine/render/snapshot.h"

#include <QBuffer>

#include <algorithm>

namespace mw {
namespace {

/// Large mazes get smaller tiles, so that the picture stays easy to open and send.
int renderedTileSize(const Maze& maze) {
    constexpr int usualSize = 32;
    constexpr int longestSide = 2100;
    return std::min(usualSize, longestSide / std::max(maze.width(), maze.height()));
}

ExitCode runRender(const Arguments& arguments) {
    constexpr int smallestTile = 4;
    constexpr int largestTile = 64;
    const std::optional<int> tileSize = arguments.number("tile", smallestTile, largestTile);
    const LoadedFile file = arguments.load();
    const QString output = arguments.output(file);
    if (!output.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError{tr("The picture is a PNG, so its name must end in .png.")};

    const Level& level = file.levelForRound(arguments.round()).level;
    const QSize tilesWithMargin(level.maze.width() + 1, level.maze.height() + 1);
    const QImage image = renderLevel(level, tilesWithMargin * tileSize.value_or(renderedTileSize(level.maze)));
    QBuffer png;
    if (!image.save(&png, "PNG"))
        throw FileError{tr("There is not enough memory for a picture of this size."), {0, 0}, output};
    saveOutput(output, png.data());
    return ExitCode::Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            tr("Draw a level as a PNG picture."),
            FileCount::One,
            {{{"o", "output"}, tr("The picture to write."), "OUT.png"},
             roundOption(),
             {"tile", tr("A tile's size in pixels. The default is 32, and less for a large maze."), "N"}},
            runRender};
}

} // namespace mw
