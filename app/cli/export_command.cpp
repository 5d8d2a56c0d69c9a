#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/web/export/web_page.h"
#include "engine/io/grid_export.h"
#include "engine/io/translate.h"

#include <QDir>
#include <QFileInfo>

namespace mw {
namespace {

struct ExportFormat {
    QString suffix;
    ExitCode (*write)(const Arguments&);
};

ExitCode exportWebPage(const Arguments& arguments) {
    const LoadedFile file = arguments.load();
    const QString output = arguments.output(file);
    const int round = arguments.parser.isSet("round") ? arguments.round() : 0;
    const LevelText source = valueOrThrow(webPageSourceOf(file, round));
    startFontsWithoutDisplay(arguments);
    const auto page = webPageOf(source);
    if (!page)
        throw FileError{page.error().cause, {0, 0}, output};
    saveOutput(output, *page);
    return ExitCode::Done;
}

/// Returns the name of the file.
template <typename Export>
QString saveGridOfRound(const Arguments& arguments, Export exported) {
    const LoadedFile file = arguments.load();
    QString output = arguments.output(file);
    ExportedGrid grid = exported(file.levelForRound(arguments.round()).level);
    saveOutput(output, grid.bytes);
    if (file.levels.size() > 1 && !arguments.parser.isSet("round"))
        grid.notCarried.prepend(tr("Only the campaign's first level is written. Choose another with --round."));
    for (const QString& note : grid.notCarried)
        printError(tr("%1: note: %2").arg(output, note));
    return output;
}

template <GridStyle style>
ExitCode exportRows(const Arguments& arguments) {
    saveGridOfRound(arguments, [](const Level& level) { return exportGrid(level, style); });
    return ExitCode::Done;
}

ExitCode exportTmx(const Arguments& arguments) {
    const QString picture = QFileInfo(saveGridOfRound(arguments, exportTiledMap)).dir().filePath(tilesetPictureName);
    if (!QFileInfo::exists(picture))
        saveOutput(picture, tilesetPicture());
    return ExitCode::Done;
}

QList<ExportFormat> exportFormats() {
    return {
        {"html", exportWebPage},
        {"gif", exportGif},
        {"png", renderCommand().run},
        {"tmx", exportTmx},
        {"csv", exportRows<GridStyle::Csv>},
        {"txt", exportRows<GridStyle::Text>},
    };
}

QString exportSuffixes() {
    QStringList suffixes;
    for (const ExportFormat& format : exportFormats())
        suffixes << '.' + format.suffix;
    return suffixes.join(", ");
}

ExitCode runExport(const Arguments& arguments) {
    const QString output = arguments.parser.value("output");
    if (output.isEmpty())
        throw UsageError{tr("Name the file to write with %1.").arg("-o")};
    for (const ExportFormat& format : exportFormats())
        if (QFileInfo(output).suffix().toLower() == format.suffix)
            return format.write(arguments);
    throw UsageError{tr("The name “%1” must end in one of %2.").arg(output, exportSuffixes())};
}

} // namespace

Command exportCommand() {
    return {"export",
            tr("Write a level or a replay in a form that other programs open."),
            FileCount::One,
            {{{"o", "output"}, tr("The file to write. Its suffix chooses the form: %1.").arg(exportSuffixes()), "OUT"},
             roundOption(),
             {"from", tr("The second of the game at which a GIF starts. The default is 0."), "N"},
             {"to", tr("The second at which it ends. The default is the game's end."), "N"},
             {"tile", tr("A tile's size in a picture, in pixels. The default suits the size of the maze."), "N"}},
            runExport};
}

} // namespace mw
