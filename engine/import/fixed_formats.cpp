#include "engine/formats/translate.h"
#include "engine/formats/yaml/scan.h"
#include "engine/import/draft.h"
#include "engine/import/text_grids.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

// The readers of formats whose symbols have fixed meanings: Berkeley layouts, console grids, Kapman and worlds.

namespace mw {
namespace {

void readBerkeleySymbol(Draft& draft, Cell cell, char32_t symbol, TextPlace place) {
    if (symbol == '%')
        draft.maze[cell] = Tile::Wall;
    else if (symbol == '.')
        draft.maze[cell] = Tile::Dot;
    else if (symbol == 'o')
        draft.maze[cell] = Tile::Energizer;
    else if (symbol == 'P')
        draft.players.push_back(Spot::at(cell));
    else if (symbol == 'G' || (symbol >= '1' && symbol <= '4'))
        draft.addGhost(Spot::at(cell));
    else if (symbol != ' ')
        throw FileError{tr("The symbol “%1” has no meaning in a Berkeley layout.").arg(symbolText(symbol)), place};
}

Draft readBerkeley(const QByteArray& bytes) {
    const std::vector<SourceLine> lines = sourceLines(bytes);
    const qsizetype width = lines.empty() ? 0 : lines.front().text.trimmed().size();
    if (!lines.empty())
        requireMazeFits(width, std::ssize(lines), lines.front().start);
    Draft draft{.maze = blankMaze(width, std::ssize(lines)), .edgesWrap = false};
    int rowsCut = 0;
    for (int y = 0; y < draft.maze.height(); ++y) {
        const SourceLine line = lines[y].trimmed();
        const std::u32string row = line.text.toStdU32String();
        for (int x = 0; x < width; ++x) {
            if (x == std::ssize(row))
                throw FileError{tr("This row has %1 tiles, but the first has %2.").arg(x).arg(width), line.placeOf(x)};
            readBerkeleySymbol(draft, {x, y}, row[x], line.placeOf(x));
        }
        rowsCut += std::ssize(row) > width ? 1 : 0;
    }
    if (rowsCut > 0)
        draft.notes << tr("Rows cut to the width of the first: %1.").arg(rowsCut);
    return draft;
}

constexpr int consoleWidth = 28;
constexpr int consoleHeight = 29;
constexpr int consoleTiles = consoleWidth * consoleHeight;

/// The tiles, without the level number that may follow them.
std::vector<int> consoleNumbers(const QByteArray& bytes) {
    static const QRegularExpression word(R"(\S+)");
    std::vector<int> numbers;
    TextPlace end;
    for (const SourceLine& line : sourceLines(bytes)) {
        for (auto words = word.globalMatch(line.text); words.hasNext();) {
            const QRegularExpressionMatch match = words.next();
            const TextPlace place = line.placeOf(match.capturedStart());
            if (std::ssize(numbers) > consoleTiles)
                throw FileError{tr("Nothing may follow the 28 × 29 tiles and the level number."), place};
            bool isNumber = false;
            const int number = match.captured().toInt(&isNumber);
            if (!isNumber || (std::ssize(numbers) < consoleTiles && (number < 0 || number > 9)))
                throw FileError{tr("“%1” is not a number from 0 to 9.").arg(excerpt(match.captured().toStdString())),
                                place};
            numbers.push_back(number);
            end = line.placeOf(match.capturedEnd());
        }
    }
    if (std::ssize(numbers) < consoleTiles)
        throw FileError{
            tr("The file ends after %1 numbers. A maze of 28 × 29 needs %2.").arg(numbers.size()).arg(consoleTiles),
            end};
    numbers.resize(consoleTiles);
    return numbers;
}

Draft readConsole(const QByteArray& bytes) {
    constexpr std::array tiles{Tile::Floor, Tile::Wall, Tile::Dot, Tile::Energizer, Tile::Gate};
    // In the order of Personality, which is also the order in which they leave the house.
    constexpr std::array ghostNumbers{5, 8, 6, 7};
    constexpr int playerNumber = 9;

    const std::vector<int> numbers = consoleNumbers(bytes);
    Draft draft{blankMaze(consoleWidth, consoleHeight)};
    const auto numberAt = [&](Cell cell) { return numbers[draft.maze.indexOf(cell)]; };
    draft.maze.forEachCell([&](Cell cell) {
        if (numberAt(cell) < std::ssize(tiles))
            draft.maze[cell] = tiles[numberAt(cell)];
        else if (numberAt(cell) == playerNumber)
            draft.players.push_back(Spot::at(cell));
    });
    for (std::size_t kind = 0; kind < ghostNumbers.size(); ++kind)
        for (const Cell cell : draft.maze.cellsWhere([&](Cell at) { return numberAt(at) == ghostNumbers[kind]; }))
            draft.ghosts.push_back({static_cast<Personality>(kind), Spot::at(cell)});
    return draft;
}

int kapmanHalves(const QXmlStreamReader& xml, const QString& indexName, const QString& alignName) {
    const QXmlStreamAttributes attributes = xml.attributes();
    bool isNumber = false;
    const int index = attributes.value(indexName).toInt(&isNumber);
    if (!isNumber || index < 0 || index >= maxMazeSide)
        throw FileError{tr("%1 needs a whole number from 0 to %2.").arg(indexName).arg(maxMazeSide - 1),
                        placeInXml(xml)};
    const bool isOnEdge = attributes.hasAttribute(alignName) && attributes.value(alignName) != u"center";
    return 2 * index - (isOnEdge ? 1 : 0);
}

Spot kapmanSpot(const QXmlStreamReader& xml) {
    return {kapmanHalves(xml, "colIndex", "x-align"), kapmanHalves(xml, "rowIndex", "y-align")};
}

Tile kapmanTile(char32_t symbol, TextPlace place) {
    static const std::map<char32_t, Tile> tiles{{'|', Tile::Wall}, {'=', Tile::Wall},      {' ', Tile::Floor},
                                                {'.', Tile::Dot},  {'o', Tile::Energizer}, {'x', Tile::Gate},
                                                {'X', Tile::Gate}};
    if (!tiles.contains(symbol))
        throw FileError{tr("The symbol “%1” has no meaning in a Kapman maze.").arg(symbolText(symbol)), place};
    return tiles.at(symbol);
}

/// Puts the marks in the draft, and returns the rows.
std::vector<SourceLine> parseKapman(const QByteArray& bytes, Draft& draft) {
    std::vector<SourceLine> rows;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        const QString element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        const TextPlace place = placeInXml(xml);
        // Entities let a small file expand into a huge one.
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            throw FileError{tr("A maze may not declare XML entities."), place};
        if (element == u"Row") {
            rows.push_back({xml.readElementText(), place});
            requireMazeFits(rows.back().text.size(), std::ssize(rows), place);
        } else if (element == u"Kapman") {
            draft.players.push_back(kapmanSpot(xml));
        } else if (element == u"Ghost") {
            draft.addGhost(kapmanSpot(xml));
        } else if (element == u"Bonus") {
            draft.fruit = kapmanSpot(xml);
        }
    }
    if (xml.hasError())
        throw FileError{tr("This is not valid XML: %1").arg(xml.errorString()), placeInXml(xml)};
    if (rows.empty())
        throw FileError{tr("This is not a Kapman maze: it has no Row elements.")};
    return rows;
}

Draft readKapman(const QByteArray& bytes) {
    Draft draft;
    const std::vector<SourceLine> rows = parseKapman(bytes, draft);
    const auto widthOf = [](const SourceLine& row) { return row.text.size(); };
    draft.maze = blankMaze(widthOf(std::ranges::max(rows, {}, widthOf)), std::ssize(rows));
    for (int y = 0; y < draft.maze.height(); ++y) {
        const std::u32string row = rows[y].text.toStdU32String();
        for (int x = 0; x < std::ssize(row); ++x)
            draft.maze[{x, y}] = kapmanTile(row[x], rows[y].placeOf(x));
    }
    return draft;
}

enum WorldCode : std::uint8_t { WorldBlank = 0, WorldTunnel = 0x07, WorldDoor = 0x0E, WorldNoUp = 0x16 };

struct WorldValue {
    int code = WorldBlank;
    TextPlace place;
};

struct WorldLayer {
    std::map<QString, SourceLine> properties;
    std::vector<std::vector<WorldValue>> rows;
    bool isAtData = false;
};

struct WorldFile {
    WorldLayer terrain;
    WorldLayer food;
};

std::vector<WorldValue> worldRow(const SourceLine& line) {
    requireMazeFits(line.text.count(',') + 1, 0, line.start);
    std::vector<WorldValue> row;
    qsizetype at = 0;
    for (const QString& part : line.text.split(',')) {
        const QString word = part.trimmed();
        bool isNumber = false;
        const int code = word.startsWith('#') ? word.mid(1).toInt(&isNumber, 16) : word.toInt(&isNumber);
        if (!isNumber)
            throw FileError{mw::tr("“%1” is not a tile's number.").arg(excerpt(word.toStdString())), line.placeOf(at)};
        row.push_back({code, line.placeOf(at)});
        at += part.size() + 1;
    }
    return row;
}

void readWorldLine(WorldLayer& layer, const SourceLine& line) {
    if (line.text == "!data") {
        layer.isAtData = true;
    } else if (layer.isAtData) {
        layer.rows.push_back(worldRow(line));
        requireMazeFits(0, std::ssize(layer.rows), line.start);
    } else if (const qsizetype equals = line.text.indexOf('='); equals > 0) {
        const SourceLine value{line.text.mid(equals + 1), line.placeOf(equals + 1)};
        layer.properties[line.text.left(equals).trimmed()] = value.trimmed();
    } else if (!line.text.startsWith('#')) {
        throw FileError{tr("A key=value line or !data was expected here."), line.start};
    }
}

WorldFile parseWorld(const QByteArray& bytes) {
    WorldFile file;
    WorldLayer* layer = nullptr;
    for (const SourceLine& untrimmed : sourceLines(bytes)) {
        const SourceLine line = untrimmed.trimmed();
        if (line.text == "!terrain" || line.text == "!food")
            layer = line.text == "!food" ? &file.food : &file.terrain;
        else if (layer && !line.isBlank())
            readWorldLine(*layer, line);
    }
    if (file.terrain.rows.empty() || file.food.rows.empty())
        throw FileError{tr("A world needs a !terrain and a !food section, each with !data rows.")};
    const std::size_t width = file.terrain.rows.front().size();
    for (const WorldLayer* each : {&file.terrain, &file.food})
        for (const std::vector<WorldValue>& row : each->rows)
            if (row.size() != width)
                throw FileError{tr("This row has %1 tiles, but the first has %2.").arg(row.size()).arg(width),
                                row.front().place};
    if (file.food.rows.size() != file.terrain.rows.size())
        throw FileError{tr("The food has %1 rows, but the terrain has %2.")
                            .arg(file.food.rows.size())
                            .arg(file.terrain.rows.size()),
                        file.food.rows.back().front().place};
    return file;
}

Tile worldTerrain(const WorldValue& value) {
    const int code = value.code;
    if ((code >= 0x01 && code <= 0x06) || (code >= 0x10 && code <= 0x13))
        return Tile::Wall;
    if (code == WorldTunnel)
        return Tile::Tunnel;
    if (code == WorldDoor)
        return Tile::Door;
    // pacman-javafx treats these codes as floor.
    constexpr std::array floors{0x14, 0x15, 0x17};
    if (code != WorldBlank && code != WorldNoUp && std::ranges::find(floors, code) == floors.end())
        throw FileError{tr("The terrain #%1 is not known.").arg(code, 2, 16, QChar('0')), value.place};
    return Tile::Floor;
}

void readWorldTiles(const WorldFile& file, Draft& draft) {
    constexpr std::array foods{Tile::Floor, Tile::Dot, Tile::Energizer};
    int buried = 0;
    draft.maze.forEachCell([&](Cell cell) {
        const WorldValue& terrain = file.terrain.rows[cell.y][cell.x];
        const WorldValue& food = file.food.rows[cell.y][cell.x];
        if (food.code < 0 || food.code >= std::ssize(foods))
            throw FileError{tr("The food #%1 is not known.").arg(food.code, 2, 16, QChar('0')), food.place};
        Tile& tile = draft.maze[cell] = worldTerrain(terrain);
        if (food.code != WorldBlank && canWalk(Walker::Player, tile))
            tile = foods[food.code];
        else if (food.code != WorldBlank)
            ++buried;
        // The file marks the tile that may not be entered, and a level the one below it.
        if (terrain.code == WorldNoUp)
            draft.noUp.push_back(cell + offset(Direction::Down));
    });
    if (buried > 0)
        draft.notes << tr("Dots dropped from walls and doors: %1.").arg(buried);
}

std::optional<Cell> worldCell(const WorldLayer& layer, const QString& key) {
    static const QRegularExpression pair(R"(\A\(\s*(-?\d{1,3})\s*,\s*(-?\d{1,3})\s*\)\z)");
    if (!layer.properties.contains(key))
        return std::nullopt;
    const SourceLine& value = layer.properties.at(key);
    const QRegularExpressionMatch match = pair.match(value.text);
    if (!match.hasMatch())
        throw FileError{tr("%1 needs a column and a row, such as (13,26).").arg(excerpt(key.toStdString())),
                        value.start};
    return Cell{match.captured(1).toInt(), match.captured(2).toInt()};
}

std::optional<Spot> worldSpot(const WorldLayer& layer, const QString& key) {
    const std::optional<Cell> cell = worldCell(layer, key);
    return cell ? std::optional(Spot{2 * cell->x + 1, 2 * cell->y}) : std::nullopt;
}

void readWorldMarks(const WorldLayer& terrain, Draft& draft) {
    if (const std::optional<Spot> player = worldSpot(terrain, "pos_pac"))
        draft.players.push_back(*player);
    draft.fruit = worldSpot(terrain, "pos_bonus");
    for (const auto& [key, value] : terrain.properties) {
        if (!key.startsWith("pos_ghost_"))
            continue;
        draft.addGhost(*worldSpot(terrain, key));
        draft.ghosts.back().corner = worldCell(terrain, "pos_scatter_" + key.section('_', 1));
    }
}

void readWorldColor(const WorldLayer& layer, const QString& key, ColorRole role, Draft& draft) {
    static const QRegularExpression color(
        R"(\A(?:#([[:xdigit:]]{6})|rgba?\(\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*(\d{1,3})\s*(?:,\s*[\d.]+\s*)?\))\z)");
    if (!layer.properties.contains(key))
        return;
    const QRegularExpressionMatch match = color.match(layer.properties.at(key).text);
    const auto part = [&](int group) { return std::min(match.captured(group).toUInt(), 255U); };
    if (!match.hasMatch())
        draft.notes << tr("%1 is not rgb(R,G,B), rgba(R,G,B,A) or #RRGGBB, and was dropped.").arg(key);
    else if (match.capturedLength(1) > 0)
        draft.colors[role] = Rgb{match.captured(1).toUInt(nullptr, 16)};
    else
        draft.colors[role] = Rgb{part(2) << 16U | part(3) << 8U | part(4)};
}

void dropScoreRows(Draft& draft) {
    const std::vector<Cell> used = draft.maze.cellsWhere([&](Cell cell) { return draft.maze[cell] != Tile::Floor; });
    const int height = used.empty() ? draft.maze.height() : used.back().y - used.front().y + 1;
    if (height == draft.maze.height())
        return;
    draft.notes << tr("Blank rows dropped above and below the maze: %1.").arg(draft.maze.height() - height);
    draft.recut({0, used.front().y}, draft.maze.width(), height);
}

Draft readWorld(const QByteArray& bytes) {
    const WorldFile file = parseWorld(bytes);
    Draft draft{blankMaze(std::ssize(file.terrain.rows.front()), std::ssize(file.terrain.rows))};
    draft.edgesWrap = false;
    draft.wallsAreOutlines = true;
    readWorldTiles(file, draft);
    readWorldMarks(file.terrain, draft);
    readWorldColor(file.terrain, "color_wall_stroke", ColorRole::Wall, draft);
    readWorldColor(file.terrain, "color_wall_fill", ColorRole::WallFill, draft);
    readWorldColor(file.terrain, "color_door", ColorRole::Door, draft);
    readWorldColor(file.food, "color_food", ColorRole::Dot, draft);
    dropScoreRows(draft);
    return draft;
}

} // namespace

std::span<const FixedFormat> fixedFormats() {
    static constexpr std::array<FixedFormat, 4> formats{{
        {"lay", R"(\A\s*+%%%[%.oG1-4\s]*+P[%.oG1-4\s]*+\z)", readBerkeley},
        {"dat", R"(\A\s*+(?:\d\s++){812}\d++\s*+\z)", readConsole},
        {"xml", R"(<Kapman\s)", readKapman},
        {"world", R"(!terrain\s)", readWorld},
    }};
    return formats;
}

} // namespace mw
