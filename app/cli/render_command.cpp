#include "app/cli/command.h"
#include "engine/io/level_alone.h"
#include "engine/io/translate.h"
#include "engine/render/level_card.h"

namespace mw {
namespace {

ExitCode runRender(const Arguments& arguments) {
    const std::optional<int> tileSize = arguments.tilePixels();
    const LoadedFile file = arguments.load();
    const QString output = arguments.output(file);
    if (!output.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError{tr("The picture is a PNG, so its name must end in .png.")};

    const std::size_t index = file.indexForRound(arguments.round());
    const auto alone = textTakenFromSlot(file.textOfLevel(index), index);
    if (!alone)
        throw FileError{alone.error().cause, {0, 0}, output};
    startFontsWithoutDisplay(arguments);
    const QByteArray png = cardPng(alone->level(), alone->text(), tileSize);
    if (png.isEmpty())
        throw FileError{tr("There is not enough memory for a picture of this size."), {0, 0}, output};
    saveOutput(output, png);
    return ExitCode::Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            tr("Draw a level card: a PNG picture that also carries the level."),
            FileCount::One,
            {{{"o", "output"}, tr("The picture to write."), "OUT.png"},
             roundOption(),
             {"tile", tr("A tile's size in pixels. The default suits the size of the maze."), "N"}},
            runRender};
}

} // namespace mw
