#include "engine/formats/level_reader.h"
#include "engine/formats/level_writer.h"
#include "engine/level/aim_rule.h"
#include "engine/level/file_keys.h"
#include "engine/level/placement.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mw {
namespace {

QJsonObject withEntry(QJsonObject schema, const QString& key, const QJsonValue& value) {
    schema.insert(key, value);
    return schema;
}

QJsonObject schemaNamed(const QString& definition) {
    return {{"$ref", "#/definitions/" + definition}};
}

QJsonObject enumSchema(std::span<const std::string_view> choices) {
    QJsonArray words;
    for (const std::string_view choice : choices)
        words << QString::fromUtf8(choice);
    return {{"type", "string"}, {"enum", words}};
}

QJsonObject rangeSchema(const QString& type, const QJsonValue& least, const QJsonValue& most) {
    return {{"type", type}, {"minimum", least}, {"maximum", most}};
}

/// A bound of 0 is left out.
QJsonObject listSchema(const QJsonObject& item, int least = 0, int most = 0) {
    QJsonObject schema{{"type", "array"}, {"items", item}};
    if (least > 0)
        schema["minItems"] = least;
    return most > 0 ? withEntry(schema, "maxItems", most) : schema;
}

QJsonObject pairSchema(const QJsonObject& item) {
    return listSchema(item, 2, 2);
}

QJsonObject mapSchema(const QJsonObject& properties, const QJsonArray& required = {}) {
    const QJsonObject schema{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    return required.isEmpty() ? schema : withEntry(schema, "required", required);
}

QJsonValue jsonValueOf(const Field& field, int stored) {
    if (field.unit == Unit::Switch)
        return stored != 0;
    if (field.unit == Unit::Choice)
        return QString::fromUtf8(field.choices[stored]);
    return field.hasDecimals() ? QJsonValue(static_cast<double>(stored) / thousandths) : QJsonValue(stored);
}

QJsonObject singleValueSchema(const Field& field) {
    if (field.unit == Unit::Switch)
        return {{"type", "boolean"}};
    if (field.unit == Unit::Choice)
        return enumSchema(field.choices);
    return rangeSchema(field.hasDecimals() ? "number" : "integer", jsonValueOf(field, field.least),
                       jsonValueOf(field, field.most));
}

/// For a Field or a FileKey.
template <typename Description>
QString schemaHelp(const Description& key) {
    const QString help = QString::fromUtf8(key.help);
    return key.format == 1 ? help : help + QString(" Needs format: %1.").arg(key.format);
}

QJsonObject fieldSchema(const Field& field) {
    QJsonObject schema = singleValueSchema(field);
    if (field.shape != Shape::Single)
        schema = field.shape == Shape::Pair ? pairSchema(schema) : listSchema(schema);
    return withEntry(schema, "description", schemaHelp(field));
}

QJsonObject presetSchema() {
    QStringList lines{"The values of all options that are not set. The defaults shown are those of the first."};
    for (const PresetInfo& preset : presetInfos())
        lines << QString::fromUtf8(preset.key) + ": " + preset.help;
    return withEntry(withEntry(enumSchema(keysOf(presetInfos())), "description", lines.join('\n')), "default",
                     QString::fromUtf8(presetInfos()[ordinal(RuleSettings{}.preset)].key));
}

QJsonObject rulesSchema() {
    QJsonObject properties{{QString::fromUtf8(presetKey), presetSchema()}};
    for (std::size_t option = 0; option < optionFields().size(); ++option) {
        const Field& field = optionFields()[option];
        const QJsonValue usual = jsonValueOf(field, optionValue({}, static_cast<Option>(option)));
        properties.insert(QString::fromUtf8(field.key), withEntry(fieldSchema(field), "default", usual));
    }
    QJsonObject periods;
    for (const std::string_view letter : signalKeys)
        periods.insert(QString::fromUtf8(letter), fieldSchema(pulseField));
    properties.insert(QString::fromUtf8(pulseField.key),
                      withEntry(mapSchema(periods), "description", schemaHelp(pulseField)));
    return mapSchema(properties);
}

QJsonObject tableRowSchema() {
    QJsonObject properties{{QString::fromUtf8(roundField.key), fieldSchema(roundField)}};
    for (const Field& field : columnFields())
        properties.insert(QString::fromUtf8(field.key), fieldSchema(field));
    return mapSchema(properties, {QString::fromUtf8(roundField.key)});
}

QJsonObject keysSchema(std::span<const FileKey> keys);

QJsonObject valueSchema(const FileKey& key) {
    constexpr int lastTile = maxMazeSide - 1;
    QJsonObject tile = pairSchema(rangeSchema("integer", 0, lastTile));
    switch (key.kind) {
    case KeyKind::Format:
        return withEntry(rangeSchema("integer", 1, levelFormat), "default", 1);
    // To YAML, a name such as 1980 is a number.
    case KeyKind::Text:
        return {{"type", QJsonArray{"string", "number"}}};
    case KeyKind::Maze:
        return {{"type", "string"},
                {"pattern", "^[" + QString::fromUtf8(tileGlyphs).replace('-', "\\-") + "_\\r\\n]+$"}};
    case KeyKind::Facing:
        return withEntry(enumSchema(std::span(directionKeys).first(allDirections.size())), "default",
                         QString::fromUtf8(directionKeys[ordinal(GhostSpec{}.facing)]));
    case KeyKind::Tile:
        return tile;
    case KeyKind::Marks:
        return listSchema(tile);
    case KeyKind::Props:
        return listSchema(keysSchema(propKeys), 0, maxOrnaments);
    case KeyKind::Signs:
        return listSchema(keysSchema(signKeys), 0, maxOrnaments);
    case KeyKind::Ghosts:
        return listSchema(keysSchema(ghostKeys), 0, maxGhosts);
    case KeyKind::Rules:
        return rulesSchema();
    case KeyKind::Table:
        return listSchema(tableRowSchema(), 0, maxTableRows);
    case KeyKind::Colors:
        return keysSchema(colorKeys);
    case KeyKind::Personality:
        return enumSchema(personalityKeys);
    case KeyKind::Start:
        return pairSchema(withEntry(rangeSchema("number", 0, lastTile), "multipleOf", 0.5));
    case KeyKind::Corner:
        return pairSchema(rangeSchema("integer", -maxCornerReach, lastTile + maxCornerReach));
    case KeyKind::Color:
        return {{"type", "string"}, {"pattern", colorPattern}};
    case KeyKind::Levels:
        return listSchema({{"if", QJsonObject{{"type", "string"}}}, {"else", schemaNamed("level")}}, 1,
                          maxCampaignLevels);
    case KeyKind::Number:
        return singleValueSchema(*key.field);
    // To YAML, the rule [13, 23] is a list.
    case KeyKind::Rule:
        return {{"anyOf", QJsonArray{QJsonObject{{"type", "string"}, {"maxLength", static_cast<int>(maxAimLength)}},
                                     pairSchema({{"type", "integer"}})}}};
    case KeyKind::Patrol:
        return listSchema(tile, leastPatrolStops, mostPatrolStops);
    }
    return {};
}

QJsonObject keysSchema(std::span<const FileKey> keys) {
    QJsonObject properties;
    QJsonArray required;
    for (const FileKey& each : keys) {
        properties.insert(QString::fromUtf8(each.key), withEntry(valueSchema(each), "description", schemaHelp(each)));
        if (each.need == Need::Required)
            required << QString::fromUtf8(each.key);
    }
    return mapSchema(properties, required);
}

} // namespace

QByteArray levelSchema() {
    const QJsonObject hasMaze{{"required", QJsonArray{"maze"}}};
    const QJsonObject schema{
        {"$schema", "http://json-schema.org/draft-07/schema#"},
        {"$comment", "Written by: mazewright schema"},
        {"title", "Mazewright level or campaign"},
        {"if", QJsonObject{{"required", QJsonArray{"levels"}}, {"not", hasMaze}}},
        {"then", schemaNamed("campaign")},
        {"else", schemaNamed("level")},
        {"definitions", QJsonObject{{"level", keysSchema(levelKeys)}, {"campaign", keysSchema(campaignKeys)}}}};
    return QJsonDocument(schema).toJson();
}

} // namespace mw
