#include "app/cli/command.h"
#include "app/web/export/web_page.h"
#include "engine/io/translate.h"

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

QList<ExportFormat> exportFormats() {
    return {
        {"html", exportWebPage},
        {"gif", exportGif},
        {"png", renderCommand().run},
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
