#include "engine/formats/level_reader.h"

#include "engine/formats/looks.h"
#include "engine/formats/maze_reader.h"
#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/level/file_keys.h"
#include "engine/level/ornaments.h"

#include <algorithm>
#include <iterator>

namespace mw {
namespace {

Direction readFacing(const YamlNode& node) {
    return static_cast<Direction>(ValueReader::choice(node, std::span(directionKeys).first(allDirections.size())));
}

const YamlNode& requiredKey(const ValueReader& reader, const YamlNode& map, std::string_view key) {
    const YamlNode* node = reader.given(map, key);
    if (node == nullptr)
        throw ReadFault{map.begin, tr("This entry needs a “%1”.").arg(excerpt(key))};
    return *node;
}

void readBehavior(const ValueReader& reader, const YamlNode& map, GhostSpec& ghost) {
    if (const YamlNode* node = reader.given(map, ghostSpeedField.key))
        ghost.speed = ValueReader::number(*node, ghostSpeedField);
    ghost.chase = reader.rule(map, "chase");
    ghost.scatter = reader.rule(map, "scatter");
    if (const YamlNode* node = reader.given(map, "patrol"))
        for (const YamlNode& item : ValueReader::list(*node))
            ghost.patrol.push_back(ValueReader::cell(item));
    if (const YamlNode* node = reader.given(map, wakeRadiusField.key))
        ghost.wakesWithin = ValueReader::number(*node, wakeRadiusField);
    if (const YamlNode* node = reader.given(map, sightField.key))
        ghost.sight = ValueReader::number(*node, sightField);
}

GhostSpec readGhost(ValueReader& reader, const YamlNode& map, std::size_t index) {
    reader.expectKeys(map, knownKeysOf(ghostKeys), {"ghosts", std::to_string(index)});
    GhostSpec ghost;
    ghost.personality =
        static_cast<Personality>(ValueReader::choice(requiredKey(reader, map, "personality"), personalityKeys));
    if (const YamlNode* node = reader.given(map, "start"))
        ghost.start = ValueReader::spot(*node);
    if (const YamlNode* node = reader.given(map, "facing"))
        ghost.facing = readFacing(*node);
    if (const YamlNode* node = reader.given(map, "corner"))
        ghost.corner = ValueReader::cell(*node);
    if (const YamlNode* node = reader.given(map, "color"))
        ghost.color = ValueReader::color(*node);
    ghost.name = reader.freeText(map, "name", {"ghosts", std::to_string(index)});
    readBehavior(reader, map, ghost);
    reader.checkWords(ghost.chase, {"ghosts", std::to_string(index), "chase"});
    reader.checkWords(ghost.scatter, {"ghosts", std::to_string(index), "scatter"});
    return ghost;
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
        pulse[static_cast<Signal>(letter - signalKeys.begin())] = ValueReader::number(entry, pulseField);
    }
    return pulse;
}

RuleSettings readRules(ValueReader& reader, const YamlNode& map) {
    reader.expectKeys(map, knownKeysOf(optionFields(), {{presetKey}, {pulseField.key, pulseField.format}}), {"rules"});
    RuleSettings rules;
    if (const YamlNode* node = reader.given(map, presetKey))
        rules.preset = static_cast<Preset>(ValueReader::choice(*node, keysOf(presetInfos())));
    for (std::size_t option = 0; option < optionFields().size(); ++option)
        if (const YamlNode* node = reader.given(map, optionFields()[option].key))
            rules.overrides[static_cast<Option>(option)] = ValueReader::number(*node, optionFields()[option]);
    if (const YamlNode* node = reader.given(map, pulseField.key))
        rules.pulse = readPulse(*node);
    return rules;
}

TableRow readTableRow(ValueReader& reader, const YamlNode& map, std::size_t index) {
    reader.expectKeys(map, knownKeysOf(columnFields(), {KnownKey{roundField.key}}), {"table", std::to_string(index)});
    TableRow row{TableRound(ValueReader::whole(requiredKey(reader, map, roundField.key)))};
    for (std::size_t column = 0; column < columnFields().size(); ++column)
        if (const YamlNode* node = reader.given(map, columnFields()[column].key))
            row.cells[static_cast<Column>(column)] = ValueReader::numbers(*node, columnFields()[column]);
    return row;
}

std::map<ColorRole, Rgb> readColors(ValueReader& reader, const YamlNode& map) {
    reader.expectKeys(map, colorRoleKeys, {"colors"});
    std::map<ColorRole, Rgb> colors;
    for (std::size_t role = 0; role < colorRoleKeys.size(); ++role)
        if (const YamlNode* node = reader.given(map, colorRoleKeys[role]))
            colors[static_cast<ColorRole>(role)] = ValueReader::color(*node);
    return colors;
}

/// `keys` are the place and what is there.
std::vector<Ornament> readOrnaments(ValueReader& reader, const YamlNode& level, const std::string& listKey,
                                    const std::array<FileKey, 2>& keys) {
    std::vector<Ornament> ornaments;
    if (const YamlNode* list = reader.given(level, listKey))
        for (const YamlNode& map : ValueReader::list(*list, maxOrnaments)) {
            const KeyPath path{listKey, std::to_string(ornaments.size())};
            reader.expectKeys(map, knownKeysOf(keys), path);
            const Cell at = ValueReader::cell(requiredKey(reader, map, keys[0].key));
            ornaments.push_back({at, reader.freeText(map, requiredKey(reader, map, keys[1].key).key, path)});
        }
    return ornaments;
}

Level readAllButMaze(ValueReader& reader, const YamlNode& map) {
    Level level{reader.freeText(map, "name"), reader.freeText(map, "author"), reader.freeText(map, "notes")};
    if (const YamlNode* node = reader.given(map, "player_facing"))
        level.playerFacing = readFacing(*node);
    if (const YamlNode* node = reader.given(map, "no_up"))
        for (const YamlNode& item : ValueReader::list(*node))
            level.noUp.push_back(ValueReader::cell(item));
    if (const YamlNode* node = reader.given(map, "ghosts")) {
        std::vector<GhostSpec>& ghosts = level.ghosts.emplace();
        for (const YamlNode& item : ValueReader::list(*node, maxGhosts))
            ghosts.push_back(readGhost(reader, item, ghosts.size()));
    }
    if (const YamlNode* node = reader.given(map, "rules"))
        level.rules = readRules(reader, *node);
    if (const YamlNode* node = reader.given(map, "table"))
        for (const YamlNode& item : ValueReader::list(*node, maxTableRows))
            level.table.push_back(readTableRow(reader, item, level.table.size()));
    if (const YamlNode* node = reader.given(map, "colors"))
        level.colors = readColors(reader, *node);
    level.proof = reader.text(map, "proof");
    if (const YamlNode* node = reader.given(map, firstRoundField.key))
        level.firstRound = TableRound(ValueReader::whole(*node));
    level.scenery = reader.text(map, sceneryKey.key);
    level.props = readOrnaments(reader, map, "props", propKeys);
    level.signs = readOrnaments(reader, map, "signs", signKeys);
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

bool isCampaignNode(const YamlNode& node) {
    return node.find("levels") != nullptr && node.find("maze") == nullptr;
}

Result<ParsedLevel, FileError> readLevel(const std::shared_ptr<const YamlDocument>& document, const YamlNode& node,
                                         int campaignFormat) {
    try {
        const int format = std::max(campaignFormat, ValueReader(*document).checkFormat(node));
        ValueReader reader(*document, format);
        ParsedMaze maze = readMaze(*document, mazeNodeOf(node), format);
        reader.expectKeys(node, knownKeysOf(levelKeys), {});
        Level level = readAllButMaze(reader, node);
        level.maze = std::move(maze.maze);
        std::vector<Problem> warnings = reader.takeWarnings();
        std::ranges::move(unknownLooks(level), std::back_inserter(warnings));
        return ParsedLevel{
            std::move(level), std::move(warnings), {document, node, maze.block}, format, reader.takeNewerKeys()};
    } catch (const ReadFault& fault) {
        return document->errorFrom(fault);
    }
}

Result<ParsedLevel, FileError> readLevel(const QByteArray& text) {
    const auto document = YamlDocument::parse(text);
    return document ? readLevel(*document, (*document)->root()) : document.error();
}

} // namespace mw
