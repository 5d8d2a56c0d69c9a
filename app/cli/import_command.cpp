#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/io/campaign_edits.h"
#include "engine/io/files.h"
#include "engine/io/format_edits.h"
#include "engine/io/import/import.h"
#include "engine/io/level_writer.h"
#include "engine/io/share_code.h"
#include "engine/io/translate.h"
#include "engine/level/format.h"

namespace mw {
namespace {

Legend legendOption(const Arguments& arguments) {
    const auto legend = parseLegend(arguments.parser.values("legend").join(','));
    if (!legend)
        throw UsageError{"--legend: " + legend.error()};
    return *legend;
}

/// None for our own kinds of file.
std::optional<MazeFormat> formatToImport(const QString& path, const Legend& legend) {
    const std::optional<MazeFormat> format = mazeFormatOf(path);
    if (legend.empty())
        return format;
    if (format && format != MazeFormat::PlainText)
        throw UsageError{tr("--legend is only for plain text, and this file's symbols have fixed meanings.")};
    return MazeFormat::PlainText;
}

ExitCode runImport(const Arguments& arguments) {
    const QString path = arguments.file();
    const Legend legend = legendOption(arguments);
    const QString output = arguments.output({.path = path});
    const std::optional<MazeFormat> format = formatToImport(path, legend);
    const QByteArray bytes = format ? valueOrThrow(readFile(path)) : QByteArray();
    if (!format || holdsShareCode(QString::fromUtf8(bytes))) {
        const LoadedFile file = arguments.load();
        const LevelText whole = valueOrThrow(selfContained(file));
        saveOutput(arguments.output(file),
                   valueOrThrow(withFormatAtLeast(whole, formatNeededBy(whole.campaign()))).text());
        return ExitCode::Done;
    }
    const ImportedLevel imported = valueOrThrow(importMaze(bytes, *format, legend, path));
    saveOutput(output, writeLevel(imported.level));
    for (const QString& note : imported.notes)
        printError(tr("%1: note: %2").arg(path, note));
    return ExitCode::Done;
}

} // namespace

Command importCommand() {
    return {"import",
            tr("Turn another game's maze, a share code, a level card or a web page into a level file."),
            FileCount::One,
            {{{"o", "output"}, tr("The level file to write."), "OUT"},
             {"legend",
              tr("What a plain text's symbols mean, as in '+=energizer,o=player'. The meanings are wall, floor, dot, "
                 "energizer, player, ghost, door, house, tunnel, fruit and void."),
              "LIST"}},
            runImport};
}

} // namespace mw
