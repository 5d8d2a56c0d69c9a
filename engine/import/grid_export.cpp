#include "engine/import/grid_export.h"

#include "engine/formats/translate.h"
#include "engine/import/import.h"
#include "engine/level/placement.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace mw {
namespace {

/// In the order of Meaning.
constexpr std::array usualNumbers{1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10};

QString nameOfMeaning(Meaning meaning) {
    return QString::fromUtf8(meaningKeys[ordinal(meaning)]);
}

/// The default ghosts get no marks, since a house without any brings them back. A door with no house is read as a gate.
Grid<Meaning> meaningsOf(const Level& level) {
    Grid<Meaning> meanings(level.maze.width(), level.maze.height());
    meanings.forEachCell([&](Cell cell) {
        meanings[cell] =
            meaningOfTile(level.maze[cell]).value_or(level.maze[cell] == Tile::Gate ? Meaning::Door : Meaning::Floor);
    });
    if (!level.ghosts)
        return meanings;
    for (const GhostSpec& ghost : placeGhosts(level)) {
        if (!ghost.start || !meanings.contains(ghost.start->cell()))
            continue;
        Meaning& under = meanings[ghost.start->cell()];
        if (under == Meaning::Floor || under == Meaning::House)
            under = Meaning::Ghost;
    }
    return meanings;
}

QString usualSymbolOf(Meaning meaning, GridStyle style) {
    return style == GridStyle::NumberArray ? QString::number(usualNumbers[ordinal(meaning)])
                                           : QString::fromUcs4(&usualSymbols[ordinal(meaning)], 1);
}

Grid<QString> inUsualSymbols(const Grid<Meaning>& meanings, GridStyle style) {
    Grid<QString> cells(meanings.width(), meanings.height());
    cells.forEachCell([&](Cell cell) {
        // A space reads best, but is lost at the end of a line and in a spreadsheet.
        const bool isInside = cell.x > 0 && cell.x < cells.width() - 1;
        const bool isSpace =
            meanings[cell] == Meaning::Floor && (style == GridStyle::Strings || (style == GridStyle::Text && isInside));
        cells[cell] = isSpace ? " " : usualSymbolOf(meanings[cell], style);
    });
    return cells;
}

QStringList joinedRows(const Grid<QString>& cells, const QString& separator) {
    QStringList rows;
    for (auto row = cells.values().begin(); row != cells.values().end(); row += cells.width())
        rows << QStringList(row, row + cells.width()).join(separator);
    return rows;
}

bool isOneCharacter(const QString& symbol) {
    return symbol.toUcs4().size() == 1;
}

QString csvCellOf(QString symbol) {
    static const QRegularExpression needsQuotes(R"([",;\t])");
    if (symbol == " ")
        return {};
    return symbol.contains(needsQuotes) ? '"' + symbol.replace('"', "\"\"") + '"' : symbol;
}

QByteArray gridTextOf(Grid<QString> cells, GridStyle style) {
    if (style == GridStyle::Csv) {
        cells.forEachCell([&](Cell cell) { cells[cell] = csvCellOf(cells[cell]); });
        return joinedRows(cells, ",").join('\n').toUtf8() + '\n';
    }
    if (style == GridStyle::NumberArray)
        return "[\n  [" + joinedRows(cells, ", ").join("],\n  [").toUtf8() + "]\n]\n";
    QStringList rows = joinedRows(cells, std::ranges::all_of(cells.values(), isOneCharacter) ? "" : " ");
    if (style == GridStyle::Text)
        return rows.join('\n').toUtf8() + '\n';
    rows.replaceInStrings("\\", "\\\\").replaceInStrings("\"", "\\\"");
    return "[\n  \"" + rows.join("\",\n  \"").toUtf8() + "\"\n]\n";
}

/// What no grid has room for. The ghosts and the tiles are judged by reading the grid back.
QStringList lostInAnyGrid(const Level& level, GridStyle style) {
    QStringList lost;
    const auto note = [&](bool isLost, const QString& what) {
        if (isLost)
            lost << what;
    };
    const auto pieces = std::ranges::count_if(level.maze.values(), isPiece);
    note(pieces > 0,
         tr("Pieces such as arrows, portals, keys and locks, which became floor: %1. A Tiled map holds them.")
             .arg(pieces));
    note(!level.noUp.empty(), tr("No-up marks left out: %1.").arg(level.noUp.size()));
    note(level.playerFacing != Level().playerFacing, tr("The way that the player faces is left out."));
    note(level.rules != RuleSettings() || !level.table.empty() || level.firstRound,
         tr("The level's rules and speeds are left out."));
    note(!level.colors.empty(), tr("The colors are left out."));
    note(!level.scenery.empty() || !level.props.empty() || !level.signs.empty(),
         tr("The scenery, props and signs are left out."));
    note(!level.author.empty() || !level.notes.empty(), tr("The author and the notes are left out."));
    note(!level.proof.empty(), tr("The proof is left out."));

    // Numbers need a legend, and then say what text does.
    const GridStyle read = style == GridStyle::NumberArray ? GridStyle::Text : style;
    const auto back = importMaze(gridTextOf(inUsualSymbols(meaningsOf(level), read), read));
    if (!back)
        return lost << tr("This maze will not import again. %1").arg(back.error().cause);
    note(placeGhosts(back->level) != placeGhosts(level),
         tr("The ghosts' own settings are left out. At most, the grid marks where they start."));
    const Maze& maze = back->level.maze;
    const auto changed = level.maze.cellsWhere([&](Cell cell) {
        return !isPiece(level.maze[cell]) && (!maze.contains(cell) || maze[cell] != level.maze[cell]);
    });
    note(!changed.empty(), tr("Other tiles that will differ when this is imported again: %1.").arg(changed.size()));
    return lost;
}

bool symbolSuits(const QString& symbol, GridStyle style) {
    static const QRegularExpression number(R"(\A-?(?:\d+|0x[[:xdigit:]]+)\z)");
    static const QRegularExpression formula(R"(\A[-+=@].)");
    if (style == GridStyle::NumberArray)
        return symbol.contains(number);
    if (style == GridStyle::Csv)
        return symbol.contains(number) || !symbol.contains(formula);
    return style == GridStyle::Text || isOneCharacter(symbol);
}

/// The symbols of an imported grid, by their meanings.
class SourceSymbols {
public:
    SourceSymbols(const ImportedSymbols& imported, GridStyle style) : m_style(style) {
        for (const FoundCell& found : cellsIn(imported.grid)) {
            m_taken.insert(found.symbol);
            if (const std::optional<Meaning> meaning = meaningOf(found.symbol, imported.grid, imported.legend))
                m_symbols[*meaning] << found.symbol;
        }
    }

    bool suitStyle() const {
        const auto suits = [&](const QString& symbol) { return symbolSuits(symbol, m_style); };
        // Spaces part whole cells in text, so they cannot be cells too.
        const bool isAmbiguous =
            m_style == GridStyle::Text && m_taken.contains(" ") && !std::ranges::all_of(m_taken, isOneCharacter);
        return !isAmbiguous && std::ranges::all_of(m_taken, suits);
    }

    /// For a tile that was changed. It notes whatever does not map back exactly.
    QString symbolFor(Meaning meaning, QStringList& notes) {
        const Meaning plainer = meaning == Meaning::Void ? Meaning::Wall : Meaning::Floor;
        const bool isNeeded = meaning == Meaning::Wall || meaning == Meaning::Dot || meaning == Meaning::Energizer;
        if (!m_symbols.contains(meaning) && !isNeeded && m_symbols.contains(plainer)) {
            notes << mw::tr("The source has no symbol for “%1”, so it is written as “%2”.")
                         .arg(nameOfMeaning(meaning), nameOfMeaning(plainer));
            return m_symbols[plainer].front();
        }
        QStringList& symbols = m_symbols[meaning];
        if (symbols.isEmpty()) {
            symbols << unusedSymbol(meaning);
            notes << mw::tr("The source has no symbol for “%1”, so it gets a new one: %2")
                         .arg(nameOfMeaning(meaning), symbols.front());
        } else if (symbols.size() > 1) {
            notes << mw::tr("The source has several symbols for “%1”. New tiles take the commonest: %2")
                         .arg(nameOfMeaning(meaning), symbols.front());
        }
        return symbols.front();
    }

private:
    QString unusedSymbol(Meaning meaning) {
        const bool areNumbers = std::ranges::all_of(
            m_taken, [](const QString& taken) { return symbolSuits(taken, GridStyle::NumberArray); });
        QString symbol = usualSymbolOf(meaning, areNumbers ? GridStyle::NumberArray : GridStyle::Text);
        for (char32_t next = 0; m_taken.contains(symbol); ++next) {
            const char32_t letter = U'a' + next;
            if (areNumbers)
                symbol = QString::number(next);
            else if (QChar::isLetter(letter))
                symbol = QString::fromUcs4(&letter, 1);
        }
        m_taken.insert(symbol);
        return symbol;
    }

    GridStyle m_style;
    std::set<QString> m_taken;
    /// The commonest first.
    std::map<Meaning, QStringList> m_symbols;
};

/// Nothing if the style cannot spell those symbols.
std::optional<Grid<QString>> inImportedSymbols(const Grid<Meaning>& meanings, const ImportedSymbols& imported,
                                               GridStyle style, QStringList& notes) {
    SourceSymbols source(imported, style);
    const auto original = importGrid(imported.grid, imported.legend);
    if (!original || !source.suitStyle() || !imported.grid.objects.empty())
        return std::nullopt;
    // Comparing with the import, not the legend, also undoes what the import guessed or dropped.
    const Grid<Meaning> before = meaningsOf(original->level);
    const SymbolGrid& grid = imported.grid;
    const bool isSameSize =
        before.width() == grid.width && grid.width == meanings.width() && grid.height == meanings.height();
    const auto keepsSymbol = [&](Cell cell) {
        if (!isSameSize || before[cell] != meanings[cell])
            return false;
        // In a layered map, the meaning may have come from under the top tile.
        return grid.layersBelow.empty() || meaningOf(grid.symbolAt(cell), grid, imported.legend) == meanings[cell];
    };
    Grid<QString> cells(meanings.width(), meanings.height());
    cells.forEachCell([&](Cell cell) {
        cells[cell] = keepsSymbol(cell) ? grid.symbolAt(cell) : source.symbolFor(meanings[cell], notes);
    });
    notes.removeDuplicates();
    return cells;
}

QString numbersLegendOf(const Grid<Meaning>& meanings) {
    QStringList entries;
    for (const Meaning meaning : std::set(meanings.values().begin(), meanings.values().end()))
        entries << usualSymbolOf(meaning, GridStyle::NumberArray) + '=' + nameOfMeaning(meaning);
    return tr("The array does not say what its numbers mean: %1.").arg(entries.join(", "));
}

} // namespace

std::optional<Meaning> meaningOfTile(Tile tile) {
    return tile == Tile::Gate || isPiece(tile) ? std::nullopt : usualMeaningOf(glyphOf(tile));
}

ExportedGrid exportGrid(const Level& level, GridStyle style, const std::optional<ImportedSymbols>& imported) {
    const Grid<Meaning> meanings = meaningsOf(level);
    QStringList notes = lostInAnyGrid(level, style);
    if (imported && !imported->grid.settings) {
        if (const auto cells = inImportedSymbols(meanings, *imported, style, notes))
            return {gridTextOf(*cells, style), notes};
        notes << tr("The symbols that the maze came with do not suit this form, so it has the usual ones.");
    }
    if (style == GridStyle::NumberArray)
        notes << numbersLegendOf(meanings);
    return {gridTextOf(inUsualSymbols(meanings, style), style), notes};
}

} // namespace mw
