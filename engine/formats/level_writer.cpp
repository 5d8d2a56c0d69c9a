#include "engine/formats/level_writer.h"

#include "engine/level/format.h"

#include <cstdlib>

namespace mw {
namespace {

YamlValue flowList(std::vector<YamlValue> items) {
    return {YamlValue::Kind::List, true, "", std::move(items)};
}

YamlValue wordValue(std::string_view word) {
    return YamlValue::literal(std::string(word));
}

/// Leaves the key out if there is no text.
void setText(YamlValue& map, std::string_view key, const std::string& text) {
    if (!text.empty())
        map.set(key, YamlValue::string(text));
}

YamlValue cellValue(Cell cell) {
    return flowList({wordValue(std::to_string(cell.x)), wordValue(std::to_string(cell.y))});
}

YamlValue halvesValue(int halves) {
    const std::string sign = halves < 0 ? "-" : "";
    return wordValue(sign + std::to_string(std::abs(halves) / 2) + (halves % 2 != 0 ? ".5" : ""));
}

YamlValue colorValue(Rgb color) {
    const QByteArray digits = QByteArray::number(static_cast<std::uint32_t>(color), 16).rightJustified(6, '0');
    return YamlValue::string('#' + digits.toStdString());
}

template <typename Items, typename Convert>
YamlValue valueOfEach(YamlValue list, const Items& items, Convert convert) {
    for (const auto& item : items)
        list.items.push_back(convert(item));
    return list;
}

YamlValue ghostValue(const GhostSpec& ghost) {
    const bool fitsOneLine = !ghost.chase && !ghost.scatter && ghost.patrol.empty();
    YamlValue map{YamlValue::Kind::Map, fitsOneLine};
    map.set("personality", wordValue(personalityKeys[ordinal(ghost.personality)]));
    setText(map, "name", ghost.name);
    if (ghost.start)
        map.set("start", flowList({halvesValue(ghost.start->halfX), halvesValue(ghost.start->halfY)}));
    if (ghost.facing != GhostSpec{}.facing)
        map.set("facing", wordValue(directionKeys[ordinal(ghost.facing)]));
    if (ghost.corner)
        map.set("corner", cellValue(*ghost.corner));
    if (ghost.color)
        map.set("color", colorValue(*ghost.color));
    if (ghost.speed)
        map.set("speed", wordValue(std::to_string(*ghost.speed)));
    if (ghost.chase)
        map.set("chase", YamlValue::string(*ghost.chase));
    if (ghost.scatter)
        map.set("scatter", YamlValue::string(*ghost.scatter));
    if (!ghost.patrol.empty())
        map.set("patrol", valueOfEach(flowList({}), ghost.patrol, cellValue));
    if (ghost.wakesWithin)
        map.set("wakes_within", wordValue(std::to_string(*ghost.wakesWithin)));
    if (ghost.sight)
        map.set("sight", wordValue(std::to_string(*ghost.sight)));
    return map;
}

YamlValue rulesValue(const RuleSettings& rules) {
    YamlValue map{YamlValue::Kind::Map};
    if (rules.preset != RuleSettings{}.preset)
        map.set("preset", wordValue(presetInfos()[ordinal(rules.preset)].key));
    for (const auto& [option, value] : rules.overrides)
        map.set(fieldOf(option).key, wordValue(spell(fieldOf(option), value)));
    YamlValue pulse{YamlValue::Kind::Map, true};
    for (const auto& [signal, period] : rules.pulse)
        pulse.set(signalKeys[ordinal(signal)], wordValue(spell(pulseField, period)));
    if (!pulse.items.empty())
        map.set(pulseField.key, std::move(pulse));
    return map;
}

YamlValue tableRowValue(const TableRow& row) {
    YamlValue map{YamlValue::Kind::Map, true};
    map.set("round", wordValue(std::to_string(row.round)));
    for (const auto& [column, values] : row.cells) {
        const Field& field = fieldOf(column);
        YamlValue list = flowList({});
        for (const int value : values)
            list.items.push_back(wordValue(spell(field, value)));
        map.set(field.key, field.shape == Shape::Single && values.size() == 1 ? list.items.front() : list);
    }
    return map;
}

YamlValue colorsValue(const std::map<ColorRole, Rgb>& colors) {
    YamlValue map{YamlValue::Kind::Map};
    for (const auto& [role, color] : colors)
        map.set(colorRoleKeys[ordinal(role)], colorValue(color));
    return map;
}

YamlValue ornamentsValue(const std::vector<Ornament>& ornaments, std::string_view key) {
    return valueOfEach({YamlValue::Kind::List}, ornaments, [&](const Ornament& ornament) {
        YamlValue map{YamlValue::Kind::Map, true};
        map.set("at", cellValue(ornament.at));
        map.set(key, YamlValue::string(ornament.what));
        return map;
    });
}

QByteArray writeFileOf(const YamlValue& map, int format) {
    std::string text = "format: " + std::to_string(format) + '\n';
    for (const YamlValue& entry : map.items)
        text += blockEntry(entry, 0, {}) + '\n';
    return QByteArray::fromStdString(text);
}

} // namespace

YamlValue campaignHeadValue(const Campaign& campaign) {
    YamlValue map{YamlValue::Kind::Map};
    map.set("name", YamlValue::string(campaign.name));
    setText(map, "author", campaign.author);
    setText(map, "notes", campaign.notes);
    return map;
}

YamlValue levelValue(const Level& level) {
    YamlValue map{YamlValue::Kind::Map};
    const auto setSection = [&](std::string_view key, YamlValue section) {
        if (!section.items.empty())
            map.set(key, std::move(section));
    };
    setText(map, "name", level.name);
    setText(map, "author", level.author);
    setText(map, "remix_of", level.remixOf);
    setText(map, "notes", level.notes);
    if (level.firstRound)
        map.set("first_round", wordValue(std::to_string(*level.firstRound)));
    map.set("maze", valueOfEach({YamlValue::Kind::Rows}, mazeRows(level.maze), wordValue));
    if (level.playerFacing != Level{}.playerFacing)
        map.set("player_facing", wordValue(directionKeys[ordinal(level.playerFacing)]));
    setSection("no_up", valueOfEach(flowList({}), level.noUp, cellValue));
    if (level.ghosts)
        map.set("ghosts", valueOfEach({YamlValue::Kind::List}, *level.ghosts, ghostValue));
    setSection("rules", rulesValue(level.rules));
    setSection("table", valueOfEach({YamlValue::Kind::List}, level.table, tableRowValue));
    setSection("colors", colorsValue(level.colors));
    setText(map, "scenery", level.scenery);
    setSection("props", ornamentsValue(level.props, "kind"));
    setSection("signs", ornamentsValue(level.signs, "text"));
    setText(map, "proof", level.proof);
    return map;
}

QByteArray writeLevel(const Level& level) {
    return writeFileOf(levelValue(level), formatNeededBy(level));
}

QByteArray writeCampaign(const Campaign& campaign) {
    YamlValue levels{YamlValue::Kind::List};
    for (const Level& level : campaign.levels)
        levels.items.push_back(levelValue(level));
    YamlValue map = campaignHeadValue(campaign);
    map.set("levels", std::move(levels));
    return writeFileOf(map, formatNeededBy(campaign));
}

} // namespace mw
