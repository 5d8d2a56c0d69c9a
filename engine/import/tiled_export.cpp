#include "engine/import/grid_export.h"

#include "engine/formats/level_reader.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"

#include <QVariant>
#include <QXmlStreamWriter>

namespace mw {
namespace {

/// The tileset is every Tile in order, and then every Personality.
constexpr int tilesetTileCount = tileGlyphs.size() + personalityKeys.size();

using XmlAttributes = std::vector<std::pair<QString, QVariant>>;

void startElement(QXmlStreamWriter& xml, const QString& name, const XmlAttributes& attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, value.toString());
}

void writeElement(QXmlStreamWriter& xml, const QString& name, const XmlAttributes& attributes) {
    startElement(xml, name, attributes);
    xml.writeEndElement();
}

/// Each entry of the map as a level file spells it, but for those that the map holds in another way.
void writeProperties(QXmlStreamWriter& xml, const YamlValue& map, const QStringList& heldElsewhere) {
    xml.writeStartElement("properties");
    for (const YamlValue& entry : map.items)
        if (const QString key = QString::fromStdString(entry.key); !heldElsewhere.contains(key))
            writeElement(xml, "property", {{"name", key}, {"value", QString::fromStdString(flowText(entry))}});
    xml.writeEndElement();
}

QString tilesetClassOf(std::size_t id) {
    if (id >= tileGlyphs.size())
        return QString::fromUtf8(personalityKeys[id - tileGlyphs.size()]);
    const std::optional<Meaning> meaning = meaningOfTile(static_cast<Tile>(id));
    return meaning ? QString::fromUtf8(meaningKeys[ordinal(*meaning)]) : QString(tiledPieceClass) + tileGlyphs[id];
}

void writeTileset(QXmlStreamWriter& xml) {
    constexpr int side = tilesetTilePixels;
    startElement(xml, "tileset",
                 {{"firstgid", 1},
                  {"name", "Mazewright"},
                  {"tilewidth", side},
                  {"tileheight", side},
                  {"tilecount", tilesetTileCount},
                  {"columns", tilesetTileCount}});
    writeElement(xml, "image",
                 {{"source", tilesetPictureName()}, {"width", side * tilesetTileCount}, {"height", side}});
    for (int id = 0; id < tilesetTileCount; ++id)
        writeElement(xml, "tile", {{"id", id}, {"type", tilesetClassOf(id)}});
    xml.writeEndElement();
}

void writeMazeLayer(QXmlStreamWriter& xml, const Maze& maze) {
    QStringList numbers;
    maze.forEachCell(
        [&](Cell cell) { numbers << (cell.x == 0 ? "\n" : "") + QString::number(ordinal(maze[cell]) + 1); });
    startElement(xml, "layer", {{"id", 1}, {"name", "Maze"}, {"width", maze.width()}, {"height", maze.height()}});
    startElement(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(numbers.join(',') + '\n');
    xml.writeEndElement();
    xml.writeEndElement();
}

/// Ghosts are objects, since one may stand on a dot, on another ghost or between two tiles.
void writeGhostLayer(QXmlStreamWriter& xml, const Level& level) {
    constexpr int side = tilesetTilePixels;
    const std::vector<GhostSpec> placed = placeGhosts(level);
    startElement(xml, "objectgroup", {{"id", 2}, {"name", "Actors"}});
    for (int id = 0; GhostSpec ghost : ghostSpecs(level)) {
        const bool hasOwnStart = ghost.start.has_value();
        const Spot start = placed[id].start.value_or(Spot{});
        ghost.start = start;
        YamlValue values = levelValue({.ghosts = std::vector{ghost}}).find("ghosts")->items.front();
        if (!hasOwnStart)
            values.set(tiledDefaultStartProperty, *values.find("start"));
        startElement(xml, "object",
                     {{"id", ++id},
                      {"gid", static_cast<int>(tileGlyphs.size() + ordinal(ghost.personality) + 1)},
                      {"x", qint64{start.halfX} * side / 2},
                      {"y", qint64{start.halfY} * side / 2 + side},
                      {"width", side},
                      {"height", side}});
        writeProperties(xml, values, {"personality", "start"});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

ExportedGrid exportTiledMap(const Level& level) {
    ExportedGrid map;
    QXmlStreamWriter xml(&map.bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map",
                 {{"version", "1.8"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", level.maze.width()},
                  {"height", level.maze.height()},
                  {"tilewidth", tilesetTilePixels},
                  {"tileheight", tilesetTilePixels},
                  {"infinite", 0},
                  {"nextlayerid", 3},
                  {"nextobjectid", maxGhosts + 1}});
    YamlValue values = levelValue(level);
    // A map may be given any piece or key in Tiled, so it claims the newest format.
    values.set(tiledFormatProperty, YamlValue::literal(std::to_string(levelFormat)));
    writeProperties(xml, values, {"name", "maze", "ghosts"});
    writeTileset(xml);
    writeMazeLayer(xml, level.maze);
    writeGhostLayer(xml, level);
    xml.writeEndDocument();
    if (hasErrors(validate(level)))
        map.notCarried << tr("The level has errors, so it will not import again as it is.");
    return map;
}

QString tilesetPictureName() {
    return QString("mazewright-tiles-%1.png").arg(tilesetTileCount);
}

} // namespace mw
