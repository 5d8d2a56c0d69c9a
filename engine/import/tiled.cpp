#include "engine/formats/files.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"
#include "engine/import/draft.h"
#include "engine/import/grid_export.h"
#include "engine/import/layered_map.h"
#include "engine/level/file_keys.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTransform>
#include <QVariant>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>

namespace mw {
namespace {

/// A map or any part of one, as Tiled's JSON spells it.
using TiledNode = QVariantMap;

/// The four highest bits flip and turn a tile.
constexpr quint32 tileNumberMask = 0x0fffffff;
constexpr int maxTiledSideFiles = 32;
constexpr int maxTiledDepth = 64;

/// The element that the reader is at. Its text is its `data`, and its children are listed as JSON lists them.
TiledNode tiledNodeOf(QXmlStreamReader& xml, int depth = 0) {
    static const QHash<QString, QString> listNames{
        {"layer", "layers"},     {"objectgroup", "layers"}, {"imagelayer", "layers"}, {"group", "layers"},
        {"tileset", "tilesets"}, {"tile", "tiles"},         {"object", "objects"},    {"property", "properties"}};
    TiledNode node;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        node[attribute.name().toString()] = attribute.value().toString();
    if (depth > maxTiledDepth)
        xml.raiseError(tr("Its elements are nested too deeply."));
    std::map<QString, QVariantList> lists;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        const QString name = xml.name().toString();
        if (xml.isCharacters() && !xml.isWhitespace())
            text += xml.text();
        else if (xml.isStartElement() && name != u"data" && name != u"properties")
            lists[listNames.value(name, name)] << tiledNodeOf(xml, depth + 1);
        else if (xml.isStartElement())
            for (const auto& [key, value] : tiledNodeOf(xml, depth + 1).toStdMap())
                node[key] = value;
    }
    for (const auto& [name, list] : lists)
        node[name] = list;
    if (!text.isEmpty())
        node["data"] = text;
    return node;
}

/// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
QString tiledClassOf(const TiledNode& node) {
    return node.value("class", node["type"]).toString();
}

QMap<QString, QString> tiledPropertiesOf(const TiledNode& node) {
    QMap<QString, QString> properties;
    for (const QVariant& entry : node["properties"].toList()) {
        const TiledNode property = entry.toMap();
        properties[property["name"].toString()] = property.value("value", property["data"]).toString();
    }
    return properties;
}

/// A line of YAML for each property that is one of `keys`.
QString yamlOfProperties(const QMap<QString, QString>& properties, std::span<const FileKey> keys, const char* indent) {
    QString lines;
    for (const FileKey& key : keys)
        if (const QString name = QString::fromUtf8(key.key); properties.contains(name))
            lines += indent + name + ": " + properties[name].trimmed().replace('\n', ' ') + '\n';
    return lines;
}

QVariantList unpackedTiles(const QString& base64, const QString& compression, qsizetype mostTiles) {
    if (!compression.isEmpty() && compression != u"zlib" && compression != u"gzip")
        throw FileError{tr("This Tiled map is compressed with %1. In Tiled's Map Properties, set Tile Layer Format "
                           "to CSV, zlib or gzip.")
                            .arg(compression.left(20))};
    constexpr qsizetype numberBytes = sizeof(quint32);
    Result<QByteArray, InflateFault> bytes = QByteArray::fromBase64(base64.toLatin1());
    if (!compression.isEmpty())
        bytes = inflateAtMost(mostTiles * numberBytes, *bytes,
                              compression == u"gzip" ? StreamFrame::Gzip : StreamFrame::Zlib);
    if (!bytes || bytes->size() % numberBytes != 0)
        throw FileError{tr("A layer of this Tiled map is damaged, or larger than the map.")};
    QVariantList numbers;
    for (qsizetype at = 0; at < bytes->size(); at += numberBytes)
        numbers << qFromLittleEndian<quint32>(bytes->constData() + at);
    return numbers;
}

TileLayer tiledTilesOf(const TiledNode& layer, qsizetype mostTiles) {
    const QVariant data = layer["data"];
    QVariantList numbers = data.toList();
    if (data.typeId() == QMetaType::QString)
        numbers = layer["encoding"] == "csv"
                      ? QVariant(data.toString().trimmed().split(',', Qt::SkipEmptyParts)).toList()
                      : unpackedTiles(data.toString(), layer["compression"].toString(), mostTiles);
    for (const QVariant& tile : layer["tiles"].toList())
        numbers << tile.toMap().value("gid", 0);
    TileLayer tiles;
    for (const QVariant& entry : std::as_const(numbers)) {
        bool isNumber = false;
        const qint64 number = entry.toLongLong(&isNumber);
        if (!isNumber || !std::in_range<quint32>(number))
            throw FileError{tr("Entry %1 of the layer “%2” is “%3”, which is not a tile's number.")
                                .arg(QString::number(tiles.size() + 1), layer["name"].toString().left(40),
                                     entry.toString().trimmed().left(20))};
        tiles.push_back((number & tileNumberMask) == 0 ? noTile : number & tileNumberMask);
    }
    return tiles;
}

class TiledReader {
public:
    TiledReader(const TiledNode& root, QString path)
        : m_path(std::move(path)), m_map(root["width"].toInt(), root["height"].toInt()),
          m_tileCount(qsizetype{root["width"].toInt()} * root["height"].toInt()),
          m_tileSize(std::max(root["tilewidth"].toInt(), 1), std::max(root["tileheight"].toInt(), 1)),
          m_toTiles(QTransform::fromScale(1 / m_tileSize.width(), 1 / m_tileSize.height())),
          m_properties(tiledPropertiesOf(root)) {
        for (const QVariant& tileset : root["tilesets"].toList())
            readTileset(tileset.toMap());
        readLayers(root, {});
    }

    SymbolGrid grid() const {
        SymbolGrid grid = m_map.grid();
        grid.pieces = m_pieces;
        if (isOurs())
            grid.settings = settings();
        return grid;
    }

private:
    bool isOurs() const { return m_properties.contains(tiledFormatProperty); }

    /// Maps often travel without their tilesets and templates, so a missing one is empty.
    TiledNode sideFile(const QString& source) {
        const QFileInfo file(QFileInfo(m_path).dir(), source);
        if (m_sideFiles.contains(source) || m_sideFiles.size() == maxTiledSideFiles || m_path.isEmpty() ||
            QDir::isAbsolutePath(source) || !file.isFile() || file.size() > m_sideBytesLeft)
            return m_sideFiles.value(source);
        m_sideBytesLeft -= file.size();
        const auto bytes = readFile(file.filePath());
        QXmlStreamReader xml(bytes ? *bytes : QByteArray());
        xml.setEntityExpansionLimit(0);
        return m_sideFiles[source] = xml.readNextStartElement()
                                         ? tiledNodeOf(xml)
                                         : QJsonDocument::fromJson(bytes ? *bytes : "").toVariant().toMap();
    }

    void readTileset(const TiledNode& entry) {
        const qint64 first = entry["firstgid"].toUInt();
        const TiledNode tileset = entry.contains("source") ? sideFile(entry["source"].toString()) : entry;
        m_alignments[first] = tileset["objectalignment"].toString();
        for (const QVariant& tile : tileset["tiles"].toList()) {
            if (++m_namedTiles > maxMazeSide * maxMazeSide)
                return;
            const QString symbol = QString::number(first + tile.toMap().value("id").toUInt());
            const QString name = m_classes[symbol] = tiledClassOf(tile.toMap());
            const bool namesPiece = !name.isEmpty() && name.chopped(1) == tiledPieceClass;
            const std::optional<Tile> piece = namesPiece ? tileOf(name.back().toLatin1()) : std::nullopt;
            m_map.nameSymbol(symbol, piece ? "floor" : name);
            if (piece)
                m_pieces[symbol] = *piece;
        }
    }

    /// `origin` is the sum of the groups' offsets, in pixels.
    void readLayers(const TiledNode& group, QPointF origin) {
        for (const QVariant& entry : group["layers"].toList()) {
            const TiledNode layer = entry.toMap();
            const QString name = layer["name"].toString();
            const QPointF offset = origin + QPointF(layer["offsetx"].toReal(), layer["offsety"].toReal());
            if (layer.contains("data") || layer.contains("tiles"))
                m_map.addLayer(name, tiledTilesOf(layer, m_tileCount), m_toTiles.map(offset));
            if (layer.contains("image"))
                m_map.leaveOut(mw::tr("Image layers left out"), name);
            for (const QVariant& object : layer["objects"].toList())
                readObject(object.toMap(), name, offset);
            readLayers(layer, offset);
        }
    }

    /// A shape hangs from its top left corner. A tile stands on its bottom left, unless its tileset says otherwise.
    QRectF boxOf(const TiledNode& object, qint64 tile, QPointF offset) const {
        QRectF box(0, 0, object["width"].toReal(), object["height"].toReal());
        if (object.contains("gid")) {
            const auto next = m_alignments.upper_bound(tile);
            const QString side = next == m_alignments.begin() ? QString() : std::prev(next)->second;
            const bool isMiddle = side == u"left" || side == u"center" || side == u"right";
            const bool isCentered = side == u"top" || side == u"center" || side == u"bottom";
            box.setSize(box.isEmpty() ? m_tileSize : box.size());
            box.translate(-box.width() * (isCentered ? 0.5 : side.endsWith("right")),
                          -box.height() * (isMiddle ? 0.5 : !side.startsWith("top")));
        }
        box = QTransform().rotate(object["rotation"].toReal()).mapRect(box);
        return m_toTiles.mapRect(box.translated(offset + QPointF(object["x"].toReal(), object["y"].toReal())));
    }

    void readObject(TiledNode object, const QString& layerName, QPointF offset) {
        const qint64 tile = object.value("gid").toUInt() & tileNumberMask;
        const QString source = object.value("template").toString();
        if (!source.isEmpty()) {
            const TiledNode file = sideFile(source);
            const TiledNode model = file.value("object", file["objects"].toList().value(0)).toMap();
            if (model.isEmpty())
                return m_map.leaveOut(mw::tr("Objects left out because their template is missing"), source);
            for (const char* key : {"class", "type", "name", "gid", "width", "height", "rotation", "polygon"})
                if (model.contains(key) && !object.contains(key))
                    object[key] = model[key];
        }
        const QString number = tile > 0 ? QString::number(tile) : QString();
        const QStringList names{tiledClassOf(object), object["name"].toString(), number, QFileInfo(source).baseName(),
                                layerName};
        const QString personality = m_classes.value(number);
        const QRectF box = boxOf(object, tile, offset);
        if (object.contains("polygon") || object.contains("polyline") || object.contains("text"))
            m_map.leaveOut(mw::tr("Polygons, lines and texts left out"), names.join(' ').simplified());
        else if (isOurs() && std::ranges::count(personalityKeys, personality.toStdString()) > 0)
            addOwnGhost(personality, tiledPropertiesOf(object), box);
        else
            m_map.addObject(names, box, object.contains("properties"));
    }

    void addOwnGhost(const QString& personality, QMap<QString, QString> properties, const QRectF& box) {
        const std::optional<Spot> spot = m_map.spotOf(personality, box);
        if (!spot)
            return;
        properties["personality"] = personality;
        properties["start"] = QString("[%1, %2]").arg(spot->halfX / 2.0).arg(spot->halfY / 2.0);
        if (properties.value("start") == properties.value(tiledDefaultStartProperty))
            properties.remove("start");
        m_ghostLines += "  -\n" + yamlOfProperties(properties, ghostKeys, "    ");
    }

    /// The properties are spelled as in a level file, so that its reader checks them.
    Level settings() const {
        QMap<QString, QString> properties = m_properties;
        properties.remove("ghosts");
        properties.remove("maze");
        properties["format"] = m_properties[tiledFormatProperty];
        const QString text = yamlOfProperties(properties, levelKeys, "") +
                             "maze: |\n  P\nghosts:" + (m_ghostLines.isEmpty() ? " []" : "") + '\n' + m_ghostLines;
        const auto parsed = readLevel(text.toUtf8());
        if (!parsed)
            throw FileError{mw::tr("The property “%1” of this Tiled map is wrong. %2")
                                .arg(text.split('\n').value(parsed.error().place.line - 1).trimmed().left(60),
                                     parsed.error().cause)};
        return parsed->level;
    }

    QString m_path;
    LayeredMap m_map;
    qsizetype m_tileCount;
    QSizeF m_tileSize;
    QTransform m_toTiles;
    QMap<QString, QString> m_properties;
    QHash<QString, TiledNode> m_sideFiles;
    /// These two bound the work, however often a map names a large file.
    qint64 m_sideBytesLeft = maxFileBytes;
    int m_namedTiles = 0;
    /// By each tileset's first number.
    std::map<qint64, QString> m_alignments;
    /// These two are by symbol.
    QHash<QString, QString> m_classes;
    std::map<QString, Tile> m_pieces;
    QString m_ghostLines;
};

SymbolGrid tiledGridOf(const TiledNode& root, const QString& path) {
    if (const QString orientation = root.value("orientation", "orthogonal").toString(); orientation != u"orthogonal")
        throw FileError{tr("This Tiled map is %1. Only orthogonal maps can be read.").arg(orientation.left(20))};
    if (root["infinite"].toBool())
        throw FileError{tr("This Tiled map is infinite. In Tiled's Map Properties, turn Infinite off.")};
    return TiledReader(root, path).grid();
}

} // namespace

std::optional<SymbolGrid> tiledGridIn(const QByteArray& bytes, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    QXmlStreamReader xml(bytes);
    xml.setEntityExpansionLimit(0);
    const QString top = xml.readNextStartElement() ? xml.name().toString() : QString();
    if (top == u"map" && (suffix == u"tmx" || xml.attributes().hasAttribute("orientation"))) {
        const TiledNode map = tiledNodeOf(xml);
        if (xml.hasError())
            throw FileError{tr("This Tiled map is not well-formed XML. %1").arg(xml.errorString()),
                            {static_cast<int>(xml.lineNumber()), 1}};
        return tiledGridOf(map, path);
    }

    QJsonParseError fault{};
    const QJsonObject root = QJsonDocument::fromJson(bytes, &fault).object();
    if (root["layers"].isArray() && (suffix == u"tmj" || root.contains("orientation") || root["type"] == "map"))
        return tiledGridOf(root.toVariantMap(), path);
    if (top == u"tileset" || root["type"] == "tileset")
        throw FileError{tr("This is a Tiled tileset. Open the map that uses it.")};
    if (fault.error != QJsonParseError::NoError &&
        (suffix == u"tmj" || (suffix == u"json" && bytes.contains("\"tilelayer\""))))
        throw FileError{tr("This Tiled map is not well-formed JSON: %1.").arg(fault.errorString()),
                        {static_cast<int>(bytes.left(fault.offset).count('\n')) + 1, 1}};
    if (suffix == u"tmx" || suffix == u"tmj")
        throw FileError{tr("There is no Tiled map in this file.")};
    return std::nullopt;
}

} // namespace mw
