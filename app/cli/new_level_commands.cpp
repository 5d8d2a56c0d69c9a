#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/tuner.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/import/import.h"
#include "engine/level/format.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/text_edit/level_text.h"

#include <QRandomGenerator>

#include <algorithm>

// The commands that make a level file: generate and import.
namespace mw {
namespace {

QString sizeAsOption(Cell size) {
    return QString("%1x%2").arg(size.x).arg(size.y);
}

Cell generatedSize(const QCommandLineParser& parser, const SizeRange& range) {
    if (!parser.isSet("size"))
        return range.usual;
    const QStringList sides = parser.value("size").toLower().split('x');
    const Cell size{sides.value(0).toInt(), sides.value(1).toInt()};
    if (sides.size() != 2 || size.x < range.least.x || size.y < range.least.y || size.x > range.most.x ||
        size.y > range.most.y)
        throw UsageError{tr("--size needs a width and a height from %1 to %2, not “%3”.")
                             .arg(sizeAsOption(range.least), sizeAsOption(range.most), parser.value("size"))};
    return size;
}

void runGenerate(const Arguments& arguments) {
    const bool isVaried = arguments.has("varied");
    const Cell size = generatedSize(arguments.parser, isVaried ? variedSizes : plainSizes);
    const Seed seed = arguments.seed().value_or(QRandomGenerator::global()->generate());
    const OutputFile output = arguments.output({});
    const QString origin = QString("# mazewright generate%1 --seed %2 --size %3\n")
                               .arg(isVaried ? " --varied" : "", QString::number(seed), sizeAsOption(size));
    ProgressLine progress;
    const auto showProgress = [&, work = tr("Tuning and proving…")] {
        progress.show(work, 0, 0);
        return true;
    };
    const Level level = isVaried ? *generateVaried(seed, size, showProgress) : generateLevel(seed, size.x, size.y);
    output.save(origin.toUtf8() + writeLevel(level));
}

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

const SymbolGrid& chosenGrid(const Arguments& arguments, const ForeignFile& file) {
    const std::optional<int> number = arguments.number("grid", 1, static_cast<int>(file.grids.size()));
    if (!number && file.grids.size() > 1) {
        const QString note = tr("This file holds several grids, and number %1 is read. Choose another with --grid:");
        printNote(arguments.file(), note.arg(file.likeliest + 1));
        for (int listed = 0; const SymbolGrid& grid : file.grids)
            printError(tr("  %1: %2 × %3, %4").arg(++listed).arg(grid.width).arg(grid.height).arg(grid.name));
    }
    return file.grids[number ? *number - 1 : file.likeliest];
}

/// What a person needs in order to write the legend.
QString symbolCounts(const SymbolGrid& grid) {
    QStringList counts;
    for (const FoundCell& found : cellsIn(grid))
        counts << tr("“%1” × %2").arg(cellText(found.symbol), QString::number(found.count));
    return tr("The symbols are: %1.").arg(counts.join(", "));
}

ImportedLevel importGuessed(const SymbolGrid& grid, const CellLegend& given, const QString& path) {
    const CellLegend legend = guessLegend(grid, given);
    printNote(path, tr("Guessed: %1").arg(legendArgument(legend)));
    const auto imported = importGrid(grid, legend, path);
    const auto doubt = imported ? doubtAbout(grid, legend, imported->level.maze) : imported.error().cause;
    if (!doubt)
        return *imported;
    const QString refusal = tr("The guess makes no plausible maze of %1 × %2. %3 %4 Say what they mean with --legend.");
    throw FileError{refusal.arg(grid.width).arg(grid.height).arg(*doubt, symbolCounts(grid)), {0, 0}, path};
}

ImportedLevel importForeignFile(const Arguments& arguments, const ForeignFile& file, const CellLegend& legend) {
    if (file.level && !legend.empty())
        throw UsageError{tr("--legend is only for grids, and this file's symbols have fixed meanings.")};
    if (file.level)
        return *file.level;
    const SymbolGrid& grid = chosenGrid(arguments, file);
    if (arguments.has("guess"))
        return importGuessed(grid, legend, arguments.file());
    const auto imported = importGrid(grid, legend, arguments.file());
    if (imported)
        return *imported;
    FileError error = imported.error();
    if (std::ranges::any_of(grid.symbols, [&](const QString& symbol) { return !meaningOf(symbol, grid, legend); }))
        error.cause += ' ' + symbolCounts(grid) + ' ' +
                       tr("With --guess, they would be read as: %1").arg(legendArgument(guessLegend(grid, legend)));
    throw FileError(error);
}

void runImport(const Arguments& arguments) {
    const QString path = arguments.file();
    const CellLegend legend = legendOption(arguments);
    const OutputFile output = arguments.output({.path = path});
    const bool hasGridOptions = !legend.empty() || arguments.has("guess") || arguments.has("grid");
    const Identified input = identifyFile(path);
    // Other games write YAML too. A level that opens is never read as a grid, which would lose all but its maze.
    const bool isOthersYaml = input.type == FileType::Level && hasGridOptions && !loadLevels(input);
    if (!input.isForImporter() && !isOthersYaml) {
        const LoadedFile file = valueOrThrow(loadLevels(input));
        const LevelText whole = valueOrThrow(selfContained(file));
        arguments.output(file).save(valueOrThrow(withFormatAtLeast(whole, formatNeededBy(whole.campaign()))).text());
        return;
    }
    ForeignFile file = valueOrThrow(readForeign(input.content, path, legend));
    if (file.formatError && !hasGridOptions) {
        file.formatError->cause += ' ' + tr("If this is another game's grid, add --guess or --legend.");
        throw FileError(*file.formatError);
    }
    const ImportedLevel imported = importForeignFile(arguments, file, legend);
    output.save(writeLevel(imported.level));
    for (const QString& note : imported.notes)
        printNote(path, note);
}

} // namespace

Command generateCommand() {
    return {"generate",
            tr("Make a new playable maze."),
            FileCount::None,
            {{{"o", "output"}, tr("The level file to write."), "OUT"},
             forceOption(),
             {"seed", tr("The same seed and size give the same maze. The default is a random one, noted in the file."),
              "N"},
             {"varied", tr("Give it an outline, pieces, a goal and a scenery, and tune and prove it.")},
             {"size", tr("Width and height in tiles. The default is 28x31, or 36x33 with --varied."), "WxH"}},
            runGenerate};
}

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
             {"grid", tr("Which of a file's grids to read. The first is 1."), "N"}},
            runImport};
}

} // namespace mw
