#include "engine/import/grid.h"

#include "engine/formats/translate.h"
#include "engine/formats/yaml/scan.h"
#include "engine/import/draft.h"
#include "engine/level/placement.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace mw {
namespace {

struct SymbolReading {
    std::optional<Meaning> meaning;
    Tile tile = Tile::Floor;
};

std::optional<Meaning> listedMeaningOf(const QString& symbol, const SymbolGrid& grid, const CellLegend& legend) {
    for (const CellLegend* source : {&legend, &grid.known})
        if (const auto found = source->meanings.find(symbol); found != source->meanings.end())
            return found->second;
    return std::nullopt;
}

SymbolReading readingOf(const QString& symbol, const SymbolGrid& grid, std::optional<Meaning> meaning) {
    const bool isOwnPiece = meaning == Meaning::Floor && grid.pieces.contains(symbol);
    return {meaning, isOwnPiece ? grid.pieces.at(symbol) : tilesOfMeanings[ordinal(meaning.value_or(Meaning::Floor))]};
}

/// Floor yields to what lies under it, and so does a tile with no meaning. Otherwise the top one wins.
SymbolReading readingThroughLayers(const SymbolGrid& grid, const std::vector<SymbolReading>& readings, int index) {
    SymbolReading top = readings[grid.cells[index]];
    for (auto layer = grid.layersBelow.rbegin(); layer != grid.layersBelow.rend(); ++layer) {
        const int symbol = (*layer)[index];
        const bool yields = top.tile == Tile::Floor && top.meaning != Meaning::Ghost;
        if (yields && readings[symbol].meaning && grid.symbols[symbol] != u" ")
            top = readings[symbol];
    }
    return top;
}

FileError meaninglessSymbol(const QString& symbol, TextPlace place) {
    return {tr("The symbol “%1” has no meaning. Give it one in the legend, as in --legend '%2=wall'.")
                .arg(cellText(symbol), symbol.size() > 2 ? cellText(symbol) : symbol),
            place};
}

Draft draftOfCells(const SymbolGrid& grid, const CellLegend& legend) {
    std::vector<SymbolReading> readings;
    QStringList meaningless;
    for (const QString& symbol : grid.symbols)
        if (!readings.emplace_back(readingOf(symbol, grid, meaningOf(symbol, grid, legend))).meaning)
            meaningless << cellText(symbol);
    const Meaning space = meaningOf(" ", grid, legend).value_or(Meaning::Floor);
    const bool hasMargins = space != Meaning::Floor && space != Meaning::Void;
    const int width = grid.width + (hasMargins ? grid.leftMargin + grid.rightMargin : 0);
    requireMazeFits(width, grid.height, grid.placeOf({}));
    Draft draft{.maze = blankMaze(width, grid.height, tilesOfMeanings[ordinal(space)]), .notes = grid.notes};
    for (int index = 0; index < std::ssize(grid.cells); ++index) {
        const Cell cell{index % grid.width, index / grid.width};
        const Cell place = cell + Cell{hasMargins ? grid.leftMargin : 0, 0};
        const SymbolReading reading = readingThroughLayers(grid, readings, index);
        if (!reading.meaning)
            throw meaninglessSymbol(grid.symbolAt(cell), grid.placeOf(cell));
        draft.maze[place] = reading.tile;
        if (reading.meaning == Meaning::Ghost)
            draft.addGhost(Spot::at(place));
    }
    if (!meaningless.isEmpty() && !grid.layersBelow.empty())
        draft.notes << tr("Tiles left out for having no meaning: %1.").arg(meaningless.join(", "));
    return draft;
}

/// An actor leaves the tile under it as it is.
void placeObjects(const SymbolGrid& grid, const CellLegend& legend, Draft& draft) {
    std::map<QString, int> leftOut;
    for (const MapObject& object : grid.objects) {
        SymbolReading reading;
        for (const QString& name : object.names)
            if (!reading.meaning)
                reading = readingOf(name, grid, listedMeaningOf(name, grid, legend));
        if (reading.meaning == Meaning::Ghost)
            draft.addGhost(object.middle);
        else if (reading.meaning == Meaning::Player)
            draft.players.push_back(object.middle);
        else if (reading.tile != Tile::Floor)
            fillBox(draft.maze, object.first, object.last, reading.tile);
        else
            ++leftOut[grid.symbols[object.symbol]];
    }
    for (const auto& [name, count] : leftOut)
        draft.notes << tr("Objects left out, as the legend gives them no meaning but floor: “%1” × %2.")
                           .arg(cellText(name), QString::number(count));
}

/// The marks that were added to a map of ours join the ghosts that it lists.
void applySettings(Level level, Draft& draft) {
    level.maze = draft.maze;
    level.ghosts->insert(level.ghosts->end(), draft.ghosts.begin(), draft.ghosts.end());
    if (level.ghosts == ghostSpecs({.maze = level.maze}))
        level.ghosts.reset();
    draft.ghosts = placeGhosts(level);
    if (const auto lost = std::erase_if(draft.ghosts, [](const GhostSpec& ghost) { return !ghost.start; }))
        draft.notes << tr("Ghosts dropped for having no house to start in: %1.").arg(lost);
    draft.noUp = level.noUp;
    draft.colors = level.colors;
    draft.written = std::move(level);
}

} // namespace

std::optional<Meaning> usualMeaningOf(char32_t symbol) {
    const auto found = std::ranges::find(usualSymbols, symbol == ' ' ? U'_' : symbol);
    return found == usualSymbols.end() ? std::nullopt
                                       : std::optional(static_cast<Meaning>(found - usualSymbols.begin()));
}

QString canonicalSymbol(const QString& symbol) {
    // A bare `1e1` or `1f` is left alone, as it may be a tile's code in hexadecimal.
    static const QRegularExpression number(
        R"(\A(?:(0x[\da-f]{1,12}|0b[01]{3,32})[ul]*|([-+]?\d{1,15})[ul]*|([-+]?\d{1,15}(?:\.\d*(?:e[-+]?\d\d?)?|e[-+]\d\d?))f?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = symbol.size() > 1 ? number.match(symbol) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return symbol;
    const QString digits = match.captured(match.lastCapturedIndex());
    if (match.lastCapturedIndex() == 1)
        return QString::number(digits.toLongLong(nullptr, 0));
    return QString::number(digits.toDouble() + 0.0, 'f', QLocale::FloatingPointShortest);
}

Result<CellLegend, QString> parseCellLegend(const QString& list) {
    // A symbol of one character may itself be a comma, an equals sign or a space.
    static const QRegularExpression entry(R"(\G *?(.|[^, ][^,]*?)=([^,=]+)(?:,|\z))");
    QStringList names;
    for (const std::string_view key : meaningKeys)
        names << QString::fromUtf8(key);

    CellLegend legend;
    for (qsizetype at = 0; at < list.size();) {
        const QRegularExpressionMatch match = entry.match(list, at);
        if (!match.hasMatch())
            return tr("“%1” is not one symbol and its meaning, as in X=wall.").arg(list.mid(at).section(',', 0, 0));
        const qsizetype meaning = names.indexOf(match.captured(2).trimmed().toLower());
        if (meaning < 0)
            return tr("“%1” is not a meaning. Choose from: %2.").arg(match.captured(2), names.join(", "));
        const QString symbol = match.capturedLength(1) > 1 ? match.captured(1).trimmed() : match.captured(1);
        const auto given = static_cast<Meaning>(meaning);
        if (legend.meanings.emplace(canonicalSymbol(symbol), given).first->second != given)
            return tr("“%1” is given a meaning twice.").arg(symbol);
        at = match.capturedEnd();
    }
    // Messages call a space by that name.
    if (legend.meanings.contains("space"))
        legend.meanings.emplace(" ", legend.meanings.at("space"));
    if (const auto rest = legend.meanings.extract("else"))
        legend.otherwise = rest.mapped();
    return legend;
}

QString legendText(const CellLegend& legend) {
    QStringList entries;
    for (const auto& [symbol, meaning] : legend.meanings)
        entries << symbol + '=' + QString::fromUtf8(meaningKeys[ordinal(meaning)]);
    if (legend.otherwise)
        entries << "else=" + QString::fromUtf8(meaningKeys[ordinal(*legend.otherwise)]);
    return entries.join(',');
}

QString cellText(const QString& symbol) {
    const auto characters = symbol.toUcs4();
    return characters.size() == 1 ? symbolText(characters.front()) : excerpt(symbol.toStdString());
}

QString symbolText(char32_t symbol) {
    if (symbol == ' ')
        return tr("space");
    if (QChar::isPrint(symbol) && !QChar::isSpace(symbol))
        return QString::fromUcs4(&symbol, 1);
    return QString::asprintf("U+%04X", uint{symbol});
}

int SymbolGrid::addSymbol(const QString& symbol) {
    if (!symbolIndexes.contains(symbol)) {
        symbolIndexes.insert(symbol, static_cast<int>(symbols.size()));
        symbols.push_back(symbol);
    }
    return symbolIndexes.value(symbol);
}

SymbolGrid SymbolGrid::fromRows(const std::vector<QStringList>& rows) {
    SymbolGrid grid;
    grid.height = static_cast<int>(rows.size());
    for (const QStringList& row : rows)
        grid.width = std::max(grid.width, static_cast<int>(row.size()));
    const QString space = " ";
    for (const QStringList& row : rows)
        for (int x = 0; x < grid.width; ++x)
            grid.cells.push_back(grid.addSymbol(x < row.size() && !row[x].isEmpty() ? row[x] : space));
    return grid;
}

Result<std::vector<SymbolGrid>, FileError> gridsIn(const QByteArray& bytes, const QString& path) try {
    for (const auto read : {pixelGridsIn, ldtkGridsIn})
        if (std::vector<SymbolGrid> grids = read(bytes); !grids.empty())
            return grids;
    if (const std::optional<SymbolGrid> map = tiledGridIn(bytes, path))
        return std::vector{*map};
    return textGridsIn(bytes);
} catch (const FileError& error) {
    return FileError{error.cause, error.place, path};
}

std::vector<FoundCell> cellsIn(const SymbolGrid& grid) {
    std::vector<FoundCell> found;
    found.reserve(grid.symbols.size());
    for (const QString& symbol : grid.symbols)
        found.push_back({symbol, 0});
    for (const int symbol : grid.cells)
        ++found[symbol].count;
    for (const std::vector<int>& layer : grid.layersBelow)
        for (const int symbol : layer)
            found[symbol].count += grid.symbols[symbol] == u" " ? 0 : 1;
    for (const MapObject& object : grid.objects)
        ++found[object.symbol].count;
    std::erase_if(found, [](const FoundCell& cell) { return cell.count == 0; });
    std::ranges::sort(found, {}, [](const FoundCell& cell) { return std::pair(-cell.count, cell.symbol); });
    return found;
}

std::optional<Meaning> meaningOf(const QString& symbol, const SymbolGrid& grid, const CellLegend& legend) {
    if (const std::optional<Meaning> listed = listedMeaningOf(symbol, grid, legend))
        return listed;
    if (grid.objectNames.contains(symbol))
        return Meaning::Floor;
    if (legend.otherwise)
        return legend.otherwise;
    return symbol.size() == 1 ? usualMeaningOf(symbol.front().unicode()) : std::nullopt;
}

Draft readGrid(const SymbolGrid& grid, const CellLegend& legend) {
    Draft draft = draftOfCells(grid, legend);
    draft.players = spotsOf(draft.maze, Tile::Start);
    placeObjects(grid, legend, draft);
    if (grid.settings)
        applySettings(*grid.settings, draft);
    setTiles(draft.maze, cellsOf(draft.maze, Tile::Start), Tile::Floor);
    return draft;
}

} // namespace mw
