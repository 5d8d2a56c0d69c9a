#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/import/guess.h"
#include "engine/import/import.h"
#include "engine/level/format.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/text_edit/format_edits.h"

#include <algorithm>

namespace mw {
namespace {

CellLegend legendOption(const Arguments& arguments) {
    const auto legend = parseCellLegend(arguments.parser.values("legend").join(','));
    if (!legend)
        throw UsageError{"--legend: " + legend.error()};
    return *legend;
}

/// As it is typed in a shell.
QString legendArgument(const CellLegend& legend) {
    return "--legend '" + legendText(legend).replace('\'', R"('\'')") + '\'';
}

SymbolGrid chosenGrid(const Arguments& arguments, const QByteArray& bytes) {
    const std::vector<SymbolGrid> grids = valueOrThrow(gridsIn(bytes, arguments.file()));
    const std::optional<int> number = arguments.number("grid", 1, static_cast<int>(grids.size()));
    if (!number && grids.size() > 1) {
        printNote(arguments.file(),
                  tr("This file holds several grids, and the first is read. Choose another with --grid:"));
        int listed = 0;
        for (const SymbolGrid& grid : grids)
            printError(tr("  %1: %2 × %3, %4").arg(++listed).arg(grid.width).arg(grid.height).arg(grid.name));
    }
    return grids[number.value_or(1) - 1];
}

/// What a person needs in order to write the legend.
QString legendAdvice(const SymbolGrid& grid, const CellLegend& legend) {
    QStringList counts;
    for (const FoundCell& found : cellsIn(grid))
        counts << tr("“%1” × %2").arg(cellText(found.symbol), QString::number(found.count));
    return tr("The symbols are: %1. With --guess, they would be read as: %2")
        .arg(counts.join(", "), legendArgument(guessLegend(grid, legend)));
}

ImportedLevel importChosenGrid(const Arguments& arguments, const QByteArray& bytes, CellLegend legend) {
    const SymbolGrid grid = chosenGrid(arguments, bytes);
    if (arguments.parser.isSet("guess")) {
        legend = guessLegend(grid, legend);
        printNote(arguments.file(), tr("Guessed: %1").arg(legendArgument(legend)));
    }
    const auto imported = importGrid(grid, legend, arguments.file());
    if (imported)
        return *imported;
    FileError error = imported.error();
    if (std::ranges::any_of(grid.symbols, [&](const QString& symbol) { return !meaningOf(symbol, grid, legend); }))
        error.cause += ' ' + legendAdvice(grid, legend);
    throw FileError(error);
}

/// Other games use the suffixes of the fixed formats too, so a file that is not in its format may still be a grid.
ImportedLevel importForeignFile(const Arguments& arguments, const QByteArray& bytes, const CellLegend& legend,
                                bool hasGridOptions) {
    const QString path = arguments.file();
    const MazeFormat format = mazeFormatOf(path).value_or(MazeFormat::PlainText);
    if (format == MazeFormat::PlainText)
        return importChosenGrid(arguments, bytes, legend);
    const auto fixed = importMaze(bytes, format, path);
    if (fixed && !legend.empty())
        throw UsageError{tr("--legend is only for grids, and this file's symbols have fixed meanings.")};
    if (fixed)
        return *fixed;
    FileError error = fixed.error();
    if (gridsIn(bytes, path)) {
        if (hasGridOptions)
            return importChosenGrid(arguments, bytes, legend);
        error.cause += ' ' + tr("If this is another game's grid, add --guess or --legend.");
    }
    throw FileError(error);
}

ExitCode runImport(const Arguments& arguments) {
    const QString path = arguments.file();
    const CellLegend legend = legendOption(arguments);
    const OutputFile output = arguments.output({.path = path});
    const bool hasGridOptions = !legend.empty() || arguments.parser.isSet("guess") || arguments.parser.isSet("grid");
    const Identified input = identifyFile(path);
    // Other games write YAML too. A level that opens is never read as a grid, which would lose all but its maze.
    const bool isOthersYaml = input.type == FileType::Level && hasGridOptions && !loadLevels(input);
    if (!input.isForImporter() && !isOthersYaml) {
        const LoadedFile file = valueOrThrow(loadLevels(input));
        const LevelText whole = valueOrThrow(selfContained(file));
        arguments.output(file).save(valueOrThrow(withFormatAtLeast(whole, formatNeededBy(whole.campaign()))).text());
        return ExitCode::Done;
    }
    const ImportedLevel imported = importForeignFile(arguments, input.content, legend, hasGridOptions);
    output.save(writeLevel(imported.level));
    for (const QString& note : imported.notes)
        printNote(path, note);
    return ExitCode::Done;
}

} // namespace

Command importCommand() {
    return {"import",
            tr("Turn another game's maze, a share code, a level card or a web page into a level file."),
            FileCount::One,
            {{{"o", "output"}, tr("The level file to write."), "OUT"},
             forceOption(),
             {"legend",
              tr("What a grid's symbols mean, as in '+=energizer,30=dot,else=wall'. The meanings are wall, floor, dot, "
                 "energizer, player, ghost, door, house, tunnel, fruit and void."),
              "LIST"},
             {"guess", tr("Guess from the maze's shape what the legend leaves open, and print the guess.")},
             {"grid", tr("Which of a file's grids to read. The largest is 1."), "N"}},
            runImport};
}

} // namespace mw
