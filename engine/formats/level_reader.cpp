#include "engine/formats/level_reader.h"

#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/formats/yaml/document.h"
#include "engine/level/file_keys.h"
#include "engine/level/maze.h"
#include "engine/level/placement.h"

#include <algorithm>
#include <iterator>

namespace mw {
namespace {

const YamlNode* childAtStep(const YamlDocument& document, const YamlNode& node, const std::string& step) {
    if (step == fileRootStep)
        return &document.root();
    if (node.kind != YamlNode::Kind::List)
        return node.find(step);
    bool isIndex = false;
    const std::size_t index = QByteArray::fromStdString(step).toUInt(&isIndex);
    return isIndex && index < node.items.size() ? &node.items[index] : nullptr;
}

struct ParsedMaze {
    Maze maze;
    std::optional<MazeBlock> block;
};

bool isMazeGlyph(char glyph) {
    return tileOf(glyph).has_value();
}

/// Editors add and strip trailing spaces unasked, so they count for nothing. Nor do blank lines around the maze.
std::vector<std::string> splitMazeRows(std::string_view value) {
    std::vector<std::string> rows;
    for (Offset start = 0; start < value.size(); start = nextLine(value, start)) {
        const std::string_view line = restOfLine(value, start);
        const std::string_view row = line.substr(0, line.find_last_not_of(' ') + 1);
        if (!row.empty() || !rows.empty())
            rows.emplace_back(row);
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    return rows;
}

MazeBlock locateMazeBlock(const YamlDocument& document, const YamlNode& node, std::string_view firstRow) {
    const std::string_view text = document.text();
    const Offset firstGlyph = skipAny(text, nextLine(text, node.begin), " \r\n");
    return {document.placeAt(firstGlyph - firstRow.find_first_not_of(' ')), lineStart(text, firstGlyph)};
}

QString unknownGlyphCause(std::string_view fromGlyph) {
    if (fromGlyph.front() == '\t')
        return tr("A tab in a maze row could be any number of tiles. Use spaces or “_” for floor.");
    const char32_t glyph = QString::fromUtf8(fromGlyph).toUcs4().value(0);
    const QString shown = QChar::isPrint(glyph) && !QChar::isSpace(glyph) ? tr("“%1”").arg(QString::fromUcs4(&glyph, 1))
                                                                          : QString::asprintf("U+%04X", uint{glyph});
    return tr("%1 is not a maze tile. The tiles are # . o _ ~ T H - = P F and the space. The pieces are ^ < v >, 1 to "
              "9, a to d, w to z, A to D, W to Z and E.")
        .arg(shown);
}

/// Spaces before a row are floor. But if a row sticks out past all others by just that much, its indent has slipped.
std::optional<std::size_t> overIndentedRow(const std::vector<std::string>& rows) {
    const auto widthWithoutIndent = [](const std::string& row) {
        return row.empty() ? 0 : row.size() - row.find_first_not_of(' ');
    };
    const std::size_t width = rows.front().size();
    const auto slipped = std::ranges::find_if(
        rows, [&](const std::string& row) { return row.size() > width && widthWithoutIndent(row) == width; });
    if (slipped == rows.end() || widthWithoutIndent(std::ranges::max(rows, {}, widthWithoutIndent)) > width)
        return std::nullopt;
    return slipped - rows.begin();
}

void checkMazeRows(std::string_view text, const std::vector<std::string>& rows, const YamlNode& node,
                   const std::optional<MazeBlock>& block) {
    const auto faultAt = [&](std::size_t x, std::size_t y, const QString& cause) {
        if (!block)
            return ReadFault{node.begin, cause};
        Offset line = block->begin;
        for (; y > 0; --y)
            line = nextLine(text, line);
        return ReadFault{std::min(line + block->indent() + x, lineEnd(text, line)), cause};
    };
    if (rows.size() > maxMazeSide)
        throw faultAt(0, maxMazeSide, tr("The maze has more rows than the limit of %1.").arg(maxMazeSide));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view row = rows[y];
        const std::size_t x = std::ranges::find_if_not(row, isMazeGlyph) - row.begin();
        if (x < row.size())
            throw faultAt(x, y, unknownGlyphCause(row.substr(x)));
        if (row.size() > maxMazeSide)
            throw faultAt(maxMazeSide, y, tr("This row is wider than the limit of %1 tiles.").arg(maxMazeSide));
    }
    if (const std::optional<std::size_t> y = overIndentedRow(rows))
        throw faultAt(0, *y, tr("This row is indented more than the others. Line it up, or write “_” for floor."));
}

/// A row that is indented too little ends the block, and if it starts with a wall, YAML takes it for a comment.
/// A ruled comment in the key's own column is let through, unless it touches the maze or is just as wide.
/// Digits and letters are common in comments, so they count only where pieces are expected, and in a whole row.
void refuseLostRows(std::string_view text, const YamlNode& node, std::size_t width, bool expectsPieces) {
    const std::size_t keyIndent = indentAt(text, node.lead);
    const Offset lineAfter = nextLine(text, node.end);
    for (Offset at = skipAny(text, lineAfter, yamlSpaces); charAt(text, at) == '#';
         at = skipAny(text, nextLine(text, at), yamlSpaces)) {
        std::string_view line = restOfLine(text, at);
        line = line.substr(0, line.find_last_not_of(' ') + 1);
        const bool touchesMaze = lineStart(text, at) == lineAfter && !line.starts_with("# ");
        const bool isUnderKey = indentAt(text, at) > keyIndent;
        const bool isLoneWall = line == "#" && isUnderKey && touchesMaze;
        const bool startsWithRow = line.find(' ') == width && looksLikeMazeRow(line.substr(0, width)) && touchesMaze;
        const bool isRowOfPieces = expectsPieces && line.size() == width && width > 1 && !line.starts_with("# ") &&
                                   std::ranges::all_of(line, isMazeGlyph);
        if (isLoneWall || startsWithRow || isRowOfPieces ||
            (looksLikeMazeRow(line) && (isUnderKey || touchesMaze || line.size() == width)))
            throw outdentedRowFault(at);
    }
}

/// Reads the value of `maze`, and notices rows that YAML took for comments. Throws ReadFault.
ParsedMaze readMaze(const YamlDocument& document, const YamlNode& node, int format) {
    const std::string_view text = document.text();
    const char style = node.kind == YamlNode::Kind::Scalar ? charAt(text, node.begin) : '\0';
    const std::vector<std::string> rows = splitMazeRows(node.value);
    const bool isQuoted = style == '"' || style == '\'';
    // Between quotes, YAML joins lines into one.
    const bool rowsWereJoined = isQuoted && rows.size() == 1 && lineEnd(text, node.begin) < node.end;
    if ((style != '|' && !isQuoted) || rows.empty() || rowsWereJoined)
        throw ReadFault{node.lead, tr("Write “maze: |”, and under it the rows of tiles, all indented alike.")};
    const auto block = style == '|' ? std::optional(locateMazeBlock(document, node, rows.front())) : std::nullopt;
    checkMazeRows(text, rows, node, block);
    Maze maze = mazeFromRows(rows).value_or(Maze{});
    if (block)
        refuseLostRows(text, node, maze.width(), format > 1 || std::ranges::any_of(maze.values(), isPiece));
    return {std::move(maze), block};
}

Direction readFacing(const YamlNode& node) {
    return static_cast<Direction>(readChoice(node, std::span(directionKeys).first(allDirections.size())));
}

std::vector<Cell> readCells(std::span<const YamlNode> items) {
    std::vector<Cell> cells;
    std::ranges::transform(items, std::back_inserter(cells), readCell);
    return cells;
}

GhostSpec readGhost(ReadContext& context, const YamlNode& node, std::size_t index) {
    const MapReader map(context, node, knownKeysOf(ghostKeys), {"ghosts", std::to_string(index)});
    return {.personality = static_cast<Personality>(readChoice(map.required("personality"), personalityKeys)),
            .start = map.value("start", readSpot),
            .facing = map.value("facing", readFacing).value_or(GhostSpec{}.facing),
            .corner = map.value("corner", readCell),
            .color = map.value("color", readColor),
            .name = map.freeText("name"),
            .speed = map.number(ghostSpeedField),
            .chase = map.rule("chase"),
            .scatter = map.rule("scatter"),
            .patrol = readCells(map.list("patrol")),
            .wakesWithin = map.number(wakeRadiusField),
            .sight = map.number(sightField)};
}

std::map<Signal, int> readPulse(const YamlNode& map) {
    if (map.kind != YamlNode::Kind::Map)
        throw ReadFault{map.begin, tr("“pulse” needs a signal's letter and its seconds, such as {B: 4}.")};
    std::map<Signal, int> pulse;
    for (const YamlNode& entry : map.items) {
        const auto letter = std::ranges::find(signalKeys, QByteArray::fromStdString(entry.key).toUpper().toStdString());
        if (letter == signalKeys.end())
            throw ReadFault{
                entry.lead,
                tr("“%1” is no signal. Write A, B, C or D and its seconds, such as {B: 4}.").arg(excerpt(entry.key))};
        pulse[static_cast<Signal>(letter - signalKeys.begin())] = readField(entry, pulseField);
    }
    return pulse;
}

RuleSettings readRules(ReadContext& context, const YamlNode& node) {
    const auto known = knownKeysOf(optionFields(), {{presetKey}, {pulseField.key, pulseField.format}});
    const MapReader map(context, node, known, {"rules"});
    RuleSettings rules;
    if (const YamlNode* preset = map.given(presetKey))
        rules.preset = static_cast<Preset>(readChoice(*preset, keysOf(presetInfos())));
    for (std::size_t option = 0; option < optionFields().size(); ++option)
        if (const std::optional<int> value = map.number(optionFields()[option]))
            rules.overrides[static_cast<Option>(option)] = *value;
    rules.pulse = map.value(pulseField.key, readPulse).value_or(rules.pulse);
    return rules;
}

TableRow readTableRow(ReadContext& context, const YamlNode& node, std::size_t index) {
    const auto known = knownKeysOf(columnFields(), {KnownKey{roundField.key}});
    const MapReader map(context, node, known, {"table", std::to_string(index)});
    TableRow row{TableRound(readWhole(map.required(roundField.key)))};
    for (std::size_t column = 0; column < columnFields().size(); ++column)
        if (const YamlNode* cell = map.given(columnFields()[column].key))
            row.cells[static_cast<Column>(column)] = readFieldValues(*cell, columnFields()[column]);
    return row;
}

std::map<ColorRole, Rgb> readColors(const MapReader& map) {
    std::map<ColorRole, Rgb> colors;
    for (std::size_t role = 0; role < colorRoleKeys.size(); ++role)
        if (const std::optional<Rgb> color = map.value(colorRoleKeys[role], readColor))
            colors[static_cast<ColorRole>(role)] = *color;
    return colors;
}

/// `keys` are the place and what is there.
std::vector<Ornament> readOrnaments(ReadContext& context, const MapReader& level, const std::string& listKey,
                                    const std::array<FileKey, 2>& keys) {
    std::vector<Ornament> ornaments;
    for (const YamlNode& item : level.list(listKey, maxOrnaments)) {
        const MapReader map(context, item, knownKeysOf(keys), {listKey, std::to_string(ornaments.size())});
        ornaments.push_back(
            {readCell(map.required(keys[0].key)), map.freeText(normalKey(map.required(keys[1].key).key))});
    }
    return ornaments;
}

Level readLevelKeys(ReadContext& context, const YamlNode& node, Maze maze) {
    const MapReader map(context, node, knownKeysOf(levelKeys), {});
    Level level{map.freeText("name"), map.freeText("author"), map.freeText("notes"), std::move(maze)};
    level.playerFacing = map.value("player_facing", readFacing).value_or(level.playerFacing);
    level.noUp = readCells(map.list("no_up"));
    if (map.given("ghosts") != nullptr)
        level.ghosts.emplace();
    for (const YamlNode& item : map.list("ghosts", maxGhosts))
        level.ghosts->push_back(readGhost(context, item, level.ghosts->size()));
    if (const YamlNode* rules = map.given("rules"))
        level.rules = readRules(context, *rules);
    for (const YamlNode& item : map.list("table", maxTableRows))
        level.table.push_back(readTableRow(context, item, level.table.size()));
    if (const YamlNode* colors = map.given("colors"))
        level.colors = readColors({context, *colors, knownKeysOf(colorKeys), {"colors"}});
    level.proof = map.text("proof");
    if (const std::optional<int> round = map.value(firstRoundField.key, readWhole))
        level.firstRound = TableRound(*round);
    level.scenery = map.text(sceneryKey.key);
    level.props = readOrnaments(context, map, "props", propKeys);
    level.signs = readOrnaments(context, map, "signs", signKeys);
    level.remixOf = map.freeText("remix_of");
    return level;
}

const YamlNode& mazeNodeOf(const YamlNode& map) {
    if (isCampaignNode(map))
        throw ReadFault{map.begin, tr("This is a campaign, where a single level is needed.")};
    const YamlNode* maze = map.find("maze");
    if (maze == nullptr)
        throw ReadFault{map.begin,
                        tr("There is no “maze” here. A level needs a line “maze: |” with its rows under it.")};
    return *maze;
}

} // namespace

SourceMap::SourceMap(std::shared_ptr<const YamlDocument> document, const YamlNode& level, std::optional<MazeBlock> maze)
    : m_document(std::move(document)), m_level(&level), m_maze(maze) {}

const YamlNode* SourceMap::nodeAt(const KeyPath& path) const {
    const YamlNode* node = m_level;
    for (auto step = path.begin(); node != nullptr && step != path.end(); ++step)
        node = childAtStep(*m_document, *node, *step);
    return node;
}

TextPlace SourceMap::placeOf(const Problem& problem) const {
    if (m_level == nullptr)
        return {};
    const YamlNode* nearest = m_level;
    bool hasKey = !problem.key.empty();
    for (auto step = problem.key.begin(); hasKey && step != problem.key.end(); ++step) {
        const YamlNode* child = childAtStep(*m_document, *nearest, *step);
        hasKey = child != nullptr;
        nearest = hasKey ? child : nearest;
    }
    if (hasKey && problem.offsetInValue)
        return m_document->placeAt(m_document->offsetInText(*nearest, *problem.offsetInValue));
    if (!hasKey && m_maze && !problem.tiles.empty())
        return {m_maze->firstTile.line + problem.tiles.front().y, m_maze->firstTile.column + problem.tiles.front().x};
    if (const YamlNode* maze = nearest == m_level ? m_level->find("maze") : nullptr)
        nearest = maze;
    return m_document->placeAt(nearest->lead);
}

std::vector<Problem> ParsedLevel::problems() const {
    std::vector<Problem> all = validate(level);
    all.insert(all.end(), warnings.begin(), warnings.end());
    return all;
}

bool isCampaignNode(const YamlNode& node) {
    return node.find("levels") != nullptr && node.find("maze") == nullptr;
}

Result<ParsedLevel, FileError> readLevel(const std::shared_ptr<const YamlDocument>& document, const YamlNode& node,
                                         int campaignFormat) try {
    ReadContext context{*document, std::max(campaignFormat, readFormat(*document, node))};
    ParsedMaze maze = readMaze(*document, mazeNodeOf(node), context.format);
    Level level = readLevelKeys(context, node, std::move(maze.maze));
    std::ranges::move(unknownLooks(level), std::back_inserter(context.warnings));
    return ParsedLevel{
        std::move(level), context.warnings, {document, node, maze.block}, context.format, context.newerKeys};
} catch (const ReadFault& fault) {
    return document->errorFrom(fault);
}

Result<ParsedLevel, FileError> readLevel(const QByteArray& text) {
    const auto document = YamlDocument::parse(text);
    return document ? readLevel(*document, (*document)->root()) : document.error();
}

} // namespace mw
