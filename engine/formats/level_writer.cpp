#include "engine/formats/level_writer.h"

#include "engine/level/format.h"

#include <QString>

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

template <typename Value, typename Convert>
void setIfGiven(YamlValue& map, std::string_view key, const std::optional<Value>& value, Convert convert) {
    if (value)
        map.set(key, convert(*value));
}

YamlValue wholeValue(int number) {
    return YamlValue::literal(std::to_string(number));
}

YamlValue cellValue(Cell cell) {
    return flowList({wholeValue(cell.x), wholeValue(cell.y)});
}

YamlValue halvesValue(int halves) {
    const std::string sign = halves < 0 ? "-" : "";
    return wordValue(sign + std::to_string(std::abs(halves) / 2) + (halves % 2 != 0 ? ".5" : ""));
}

YamlValue colorValue(Rgb color) {
    return YamlValue::string(QString::asprintf("#%06x", static_cast<unsigned>(color)).toStdString());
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
    setIfGiven(map, "corner", ghost.corner, cellValue);
    setIfGiven(map, "color", ghost.color, colorValue);
    setIfGiven(map, "speed", ghost.speed, wholeValue);
    setIfGiven(map, "chase", ghost.chase, YamlValue::string);
    setIfGiven(map, "scatter", ghost.scatter, YamlValue::string);
    if (!ghost.patrol.empty())
        map.set("patrol", valueOfEach(flowList({}), ghost.patrol, cellValue));
    setIfGiven(map, "wakes_within", ghost.wakesWithin, wholeValue);
    setIfGiven(map, "sight", ghost.sight, wholeValue);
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
    map.set("round", wholeValue(row.round));
    for (const auto& [column, values] : row.cells) {
        const Field& field = fieldOf(column);
        const auto list = valueOfEach(flowList({}), values, [&](int value) { return wordValue(spell(field, value)); });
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

YamlValue campaignValue(const Campaign& campaign) {
    YamlValue map{YamlValue::Kind::Map};
    map.set("name", YamlValue::string(campaign.name));
    setText(map, "author", campaign.author);
    setText(map, "notes", campaign.notes);
    map.set("levels", valueOfEach({YamlValue::Kind::List}, campaign.levels, levelValue));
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
    setIfGiven(map, "first_round", level.firstRound, wholeValue);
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
    return writeFileOf(campaignValue(campaign), formatNeededBy(campaign));
}

} // namespace mw
