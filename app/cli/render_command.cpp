#include "app/cli/command.h"
#include "app/shell/language.h"
#include "engine/io/level_alone.h"
#include "engine/io/translate.h"
#include "engine/render/level_card.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace mw {
namespace {

/// Fonts need an application object, and this one needs no display.
void startFontsWithoutDisplay(const Arguments& arguments) {
    arguments.application.reset();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plugin would look for its display.
    QGuiApplication::setDesktopSettingsAware(false);
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would warn that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
    arguments.argc = 1; // Qt is to take none of our options for its own.
    arguments.application = std::make_unique<QGuiApplication>(arguments.argc, arguments.argv);
    useUsersLanguage();
}

ExitCode runRender(const Arguments& arguments) {
    constexpr int smallestTile = 4;
    constexpr int largestTile = 64;
    const std::optional<int> tileSize = arguments.number("tile", smallestTile, largestTile);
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
