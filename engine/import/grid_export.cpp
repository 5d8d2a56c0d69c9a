#include "engine/import/grid_export.h"

#include "engine/formats/translate.h"
#include "engine/level/placement.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QVariant>
#include <QXmlStreamWriter>

#include <algorithm>
#include <set>

namespace mw {
namespace {

/// Both in the order of Meaning.
constexpr std::string_view usualSymbols = "#_.oPG-HTF~";
constexpr std::array usualNumbers{1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10};
constexpr int meaningCount = meaningKeys.size();
constexpr int tilesetTilePixels = 16;

QString nameOfMeaning(Meaning meaning) {
    return QString::fromUtf8(meaningKeys[ordinal(meaning)]);
}

Meaning meaningOfTile(Tile tile) {
    // In the order of Tile. A door that leads to no house is read as a gate.
    constexpr std::array meanings{Meaning::Wall,      Meaning::Void,   Meaning::Floor, Meaning::Dot,
                                  Meaning::Energizer, Meaning::Tunnel, Meaning::House, Meaning::Door,
                                  Meaning::Door,      Meaning::Player, Meaning::Fruit};
    return isPiece(tile) ? Meaning::Floor : meanings[ordinal(tile)];
}

/// The default ghosts get no marks, since a house without any brings them back.
Grid<Meaning> meaningsOf(const Level& level) {
    Grid<Meaning> meanings(level.maze.width(), level.maze.height());
    meanings.forEachCell([&](Cell cell) { meanings[cell] = meaningOfTile(level.maze[cell]); });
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
                                           : QString(QLatin1Char(usualSymbols[ordinal(meaning)]));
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
QStringList lostInAnyGrid(const Level& level) {
    QStringList lost;
    const auto note = [&](bool isLost, const QString& what) {
        if (isLost)
            lost << what;
    };
    const auto pieces = std::ranges::count_if(level.maze.values(), isPiece);
    note(pieces > 0, tr("Arrows, portals, keys and locks, which became floor: %1.").arg(pieces));
    note(!level.noUp.empty(), tr("No-up marks left out: %1.").arg(level.noUp.size()));
    note(level.playerFacing != Level().playerFacing, tr("The way that the player faces is left out."));
    note(level.rules != RuleSettings() || !level.table.empty() || level.firstRound,
         tr("The level's rules and speeds are left out."));
    note(!level.colors.empty(), tr("The colors are left out."));
    note(!level.author.empty() || !level.notes.empty(), tr("The author and the notes are left out."));
    note(!level.proof.empty(), tr("The proof is left out."));

    const QByteArray text = gridTextOf(inUsualSymbols(meaningsOf(level), GridStyle::Text), GridStyle::Text);
    const auto back = importMaze(text, MazeFormat::PlainText);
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
    const auto original = importGrid(imported.grid, imported.legend, {});
    if (!original || !source.suitStyle())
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

void startElement(QXmlStreamWriter& xml, const QString& name,
                  const std::vector<std::pair<QString, QVariant>>& attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, value.toString());
}

void writeTileset(QXmlStreamWriter& xml) {
    constexpr int side = tilesetTilePixels;
    startElement(xml, "tileset",
                 {{"firstgid", 1},
                  {"name", "Mazewright"},
                  {"tilewidth", side},
                  {"tileheight", side},
                  {"tilecount", meaningCount},
                  {"columns", meaningCount}});
    startElement(xml, "image", {{"source", tilesetPictureName}, {"width", side * meaningCount}, {"height", side}});
    xml.writeEndElement();
    for (int id = 0; id < meaningCount; ++id) {
        startElement(xml, "tile", {{"id", id}, {"type", nameOfMeaning(static_cast<Meaning>(id))}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

ExportedGrid exportGrid(const Level& level, GridStyle style, const std::optional<ImportedSymbols>& imported) {
    const Grid<Meaning> meanings = meaningsOf(level);
    QStringList notes = lostInAnyGrid(level);
    if (imported) {
        if (const auto cells = inImportedSymbols(meanings, *imported, style, notes))
            return {gridTextOf(*cells, style), notes};
        notes << tr("The symbols that the maze came with do not suit this form, so it has the usual ones.");
    }
    if (style == GridStyle::NumberArray)
        notes << numbersLegendOf(meanings);
    return {gridTextOf(inUsualSymbols(meanings, style), style), notes};
}

ExportedGrid exportTiledMap(const Level& level) {
    const Grid<Meaning> meanings = meaningsOf(level);
    const int width = meanings.width();
    const int height = meanings.height();
    Grid<QString> numbers(width, height);
    numbers.forEachCell([&](Cell cell) { numbers[cell] = QString::number(ordinal(meanings[cell]) + 1); });

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map",
                 {{"version", "1.8"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", width},
                  {"height", height},
                  {"tilewidth", tilesetTilePixels},
                  {"tileheight", tilesetTilePixels},
                  {"infinite", 0},
                  {"nextlayerid", 2},
                  {"nextobjectid", 1}});
    writeTileset(xml);
    startElement(xml, "layer", {{"id", 1}, {"name", "Maze"}, {"width", width}, {"height", height}});
    startElement(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters('\n' + joinedRows(numbers, ",").join(",\n") + '\n');
    xml.writeEndDocument();
    return {bytes, lostInAnyGrid(level)};
}

QByteArray tilesetPicture() {
    struct Look {
        QRgb ground = 0;
        QRgb ink = 0;
        /// A box with rounded corners.
        QSizeF mark{};
        qreal radius = 0;
    };
    constexpr QRgb dark = 0x10131c;
    constexpr QRgb cream = 0xf4e6c3;
    // In the order of Meaning.
    constexpr std::array<Look, meaningCount> looks{{{0x3b62d9},
                                                    {dark},
                                                    {dark, cream, {4, 4}, 2},
                                                    {dark, cream, {10, 10}, 5},
                                                    {dark, 0xffc933, {14, 14}, 7},
                                                    {dark, 0xf0566a, {12, 12}, 3},
                                                    {dark, 0xf29ad0, {16, 4}},
                                                    {0x3d2a4d},
                                                    {0x1b4a4a},
                                                    {dark, 0x5fd068, {9, 9}, 3},
                                                    {0x3a3d45}}};
    constexpr int side = tilesetTilePixels;
    QImage picture(side * meaningCount, side, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Look& look : looks) {
        painter.fillRect(0, 0, side, side, QColor(look.ground));
        painter.setBrush(QColor(look.ink));
        const QPointF corner((side - look.mark.width()) / 2, (side - look.mark.height()) / 2);
        if (!look.mark.isEmpty())
            painter.drawRoundedRect(QRectF(corner, look.mark), look.radius, look.radius);
        painter.translate(side, 0);
    }
    painter.end();
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data();
}

} // namespace mw
