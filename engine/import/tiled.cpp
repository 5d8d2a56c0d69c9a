#include "engine/formats/files.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"
#include "engine/import/formats.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// A tile's number across all of a map's tilesets. 0 is no tile.
using TileNumber = quint32;
using TileLayer = std::vector<TileNumber>;
/// By the tile's number within its tileset.
using TileClasses = std::map<TileNumber, Meaning>;

/// The four highest bits flip and turn a tile.
constexpr TileNumber tileNumberMask = 0x0fffffff;
/// A packed layer takes a few hundred bytes, and a tileset's file fewer, so the file's size does not limit the work.
constexpr std::size_t maxTileLayers = 32;
constexpr int maxTilesetFiles = 32;

TileNumber tileNumberOf(QStringView text) {
    bool isNumber = false;
    const TileNumber number = text.trimmed().toUInt(&isNumber);
    if (!isNumber)
        throw FileError{mw::tr("“%1” in this Tiled map is not a tile's number.").arg(text.trimmed().left(20))};
    return number;
}

void addTileClass(TileClasses& classes, TileNumber tile, const QString& name) {
    const auto found = std::ranges::find(meaningKeys, name.trimmed().toLower().toStdString());
    if (found != meaningKeys.end())
        classes[tile] = static_cast<Meaning>(found - meaningKeys.begin());
}

/// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
TileClasses tileClassesOf(QXmlStreamReader& tileset) {
    TileClasses classes;
    for (; tileset.readNextStartElement(); tileset.skipCurrentElement()) {
        const QXmlStreamAttributes tile = tileset.attributes();
        if (tileset.name() == u"tile")
            for (const char* key : {"type", "class"})
                addTileClass(classes, tile.value("id").toUInt(), tile.value(key).toString());
    }
    return classes;
}

TileClasses tileClassesOf(const QJsonObject& tileset) {
    TileClasses classes;
    for (const auto& entry : tileset["tiles"].toArray()) {
        const QJsonObject tile = entry.toObject();
        for (const char* key : {"type", "class"})
            addTileClass(classes, tile["id"].toInt(), tile[key].toString());
    }
    return classes;
}

/// Gathers what both of Tiled's formats say, and refuses what we do not read.
class TiledMap {
public:
    TiledMap(QString path, const QString& orientation, bool isInfinite, qsizetype width, qsizetype height)
        : m_path(std::move(path)) {
        if (!orientation.isEmpty() && orientation != u"orthogonal")
            throw FileError{
                mw::tr("This Tiled map is %1. Only orthogonal maps can be read.").arg(orientation.left(20))};
        if (isInfinite)
            throw FileError{mw::tr("This Tiled map is infinite. In Tiled's Map Properties, turn Infinite off.")};
        if (width < 1 || height < 1)
            throw FileError{mw::tr("This Tiled map does not give its width and height.")};
        requireMazeFits(width, height, {0, 0});
        m_grid.width = static_cast<int>(width);
        m_grid.height = static_cast<int>(height);
        m_grid.symbols = {" "};
        m_grid.cells.resize(width * height);
    }

    void addClasses(TileNumber first, const TileClasses& classes) {
        for (const auto& [tile, meaning] : classes)
            m_grid.known.meanings[QString::number(qint64{first} + tile)] = meaning;
    }

    /// Maps often travel without their tilesets. The tiles then need a legend, as those without a class do.
    void addTilesetFile(TileNumber first, const QString& source) {
        if (m_path.isEmpty() || QDir::isAbsolutePath(source) || ++m_tilesetFiles > maxTilesetFiles)
            return;
        const QFileInfo file(QFileInfo(m_path).dir(), source);
        if (!file.isFile())
            return;
        if (const auto bytes = readFile(file.filePath())) {
            QXmlStreamReader xml(*bytes);
            addClasses(first, xml.readNextStartElement() ? tileClassesOf(xml)
                                                         : tileClassesOf(QJsonDocument::fromJson(*bytes).object()));
        }
    }

    TileLayer unpacked(const QString& base64, const QString& compression) const {
        if (!compression.isEmpty() && compression != u"zlib" && compression != u"gzip")
            throw FileError{
                mw::tr("This Tiled map is compressed with %1. In Tiled's Map Properties, set Tile Layer Format "
                       "to CSV, zlib or gzip.")
                    .arg(compression.left(20))};
        constexpr qsizetype numberBytes = sizeof(TileNumber);
        Result<QByteArray, InflateFault> bytes = QByteArray::fromBase64(base64.toLatin1());
        if (!compression.isEmpty())
            bytes =
                (compression == u"gzip" ? inflateGzip : inflateZlib)(*bytes, std::ssize(m_grid.cells) * numberBytes);
        if (!bytes || bytes->size() % numberBytes != 0)
            throw FileError{mw::tr("A layer of this Tiled map is damaged, or larger than the map.")};
        TileLayer tiles;
        for (qsizetype at = 0; at < bytes->size(); at += numberBytes)
            tiles.push_back(qFromLittleEndian<TileNumber>(bytes->constData() + at));
        return tiles;
    }

    /// On top of the others.
    void addLayer(const QString& name, const TileLayer& tiles) {
        if (tiles.size() != m_grid.cells.size())
            throw FileError{mw::tr("The layer “%1” has %2 tiles, but a Tiled map of %3 × %4 needs %5.")
                                .arg(name.left(40), QString::number(tiles.size()), QString::number(m_grid.width),
                                     QString::number(m_grid.height), QString::number(m_grid.cells.size()))};
        if (++m_layers > maxTileLayers)
            throw FileError{mw::tr("This Tiled map has more than the limit of %1 tile layers.").arg(maxTileLayers)};
        std::vector<int> covered(tiles.size());
        for (std::size_t index = 0; index < tiles.size(); ++index)
            if (const TileNumber tile = tiles[index] & tileNumberMask)
                covered[index] = std::exchange(m_grid.cells[index], symbolOf(tile));
        if (std::ranges::max(covered) > 0)
            m_grid.layersBelow.push_back(std::move(covered));
    }

    SymbolGrid grid() const {
        if (m_symbols.isEmpty())
            throw FileError{mw::tr("This Tiled map has no tiles in any tile layer. Objects and images are not read.")};
        return m_grid;
    }

private:
    int symbolOf(TileNumber tile) {
        int& index = m_symbols[tile];
        if (index == 0) {
            index = static_cast<int>(m_grid.symbols.size());
            m_grid.symbols.push_back(QString::number(tile));
        }
        return index;
    }

    QString m_path;
    SymbolGrid m_grid;
    QHash<TileNumber, int> m_symbols;
    std::size_t m_layers = 0;
    int m_tilesetFiles = 0;
};

TileLayer tmxTilesOf(QXmlStreamReader& data, const TiledMap& map) {
    const QString encoding = data.attributes().value("encoding").toString();
    const QString compression = data.attributes().value("compression").toString();
    if (encoding == u"base64")
        return map.unpacked(data.readElementText(), compression);
    TileLayer tiles;
    if (encoding == u"csv") {
        for (const QString& number : data.readElementText().trimmed().split(',', Qt::SkipEmptyParts))
            tiles.push_back(tileNumberOf(number));
    } else if (encoding.isEmpty()) {
        for (; data.readNextStartElement(); data.skipCurrentElement()) {
            const QString number = data.attributes().value("gid").toString();
            tiles.push_back(number.isEmpty() ? 0 : tileNumberOf(number));
        }
    } else {
        throw FileError{tr("A layer of this Tiled map has the unknown encoding “%1”.").arg(encoding.left(20))};
    }
    return tiles;
}

/// Groups need no handling, since their layers come in the order in which they are drawn.
void readTmxElement(QXmlStreamReader& xml, TiledMap& map) {
    const QXmlStreamAttributes attributes = xml.attributes();
    if (xml.name() == u"tileset") {
        const TileNumber first = attributes.value("firstgid").toUInt();
        if (attributes.hasAttribute("source"))
            map.addTilesetFile(first, attributes.value("source").toString());
        map.addClasses(first, tileClassesOf(xml));
    } else if (xml.name() == u"layer") {
        while (xml.readNextStartElement()) {
            if (xml.name() == u"data")
                map.addLayer(attributes.value("name").toString(), tmxTilesOf(xml, map));
            else
                xml.skipCurrentElement();
        }
    }
}

/// The reader is at the `map` element.
SymbolGrid tmxGridOf(QXmlStreamReader& xml, const QString& path) {
    const auto place = [&] { return TextPlace{static_cast<int>(xml.lineNumber()), 1}; };
    try {
        const QXmlStreamAttributes root = xml.attributes();
        TiledMap map(path, root.value("orientation").toString(), root.value("infinite") == u"1",
                     root.value("width").toInt(), root.value("height").toInt());
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                readTmxElement(xml, map);
        if (!xml.hasError())
            return map.grid();
    } catch (const FileError& error) {
        // Broken XML also cuts a layer short, and is the better cause to give.
        if (!xml.hasError())
            throw FileError{error.cause, place()};
    }
    throw FileError{tr("This Tiled map is not well-formed XML. %1").arg(xml.errorString()), place()};
}

TileLayer tmjTilesOf(const QJsonObject& layer, const TiledMap& map) {
    if (layer["data"].isString())
        return map.unpacked(layer["data"].toString(), layer["compression"].toString());
    TileLayer tiles;
    for (const auto& entry : layer["data"].toArray()) {
        const qint64 number = entry.toInteger(-1);
        if (!std::in_range<TileNumber>(number))
            throw FileError{tr("Entry %1 of the layer “%2” is not a tile's number.")
                                .arg(QString::number(tiles.size() + 1), layer["name"].toString().left(40))};
        tiles.push_back(static_cast<TileNumber>(number));
    }
    return tiles;
}

/// Qt's JSON reader limits how deep groups can go.
void readTmjLayers(const QJsonObject& group, TiledMap& map) {
    for (const auto& entry : group["layers"].toArray()) {
        const QJsonObject layer = entry.toObject();
        if (layer.contains("data"))
            map.addLayer(layer["name"].toString(), tmjTilesOf(layer, map));
        readTmjLayers(layer, map);
    }
}

SymbolGrid tmjGridOf(const QJsonObject& root, const QString& path) {
    TiledMap map(path, root["orientation"].toString(), root["infinite"].toBool(), root["width"].toInt(),
                 root["height"].toInt());
    for (const auto& entry : root["tilesets"].toArray()) {
        const QJsonObject tileset = entry.toObject();
        if (tileset.contains("source"))
            map.addTilesetFile(tileset["firstgid"].toInt(), tileset["source"].toString());
        map.addClasses(tileset["firstgid"].toInt(), tileClassesOf(tileset));
    }
    readTmjLayers(root, map);
    return map.grid();
}

} // namespace

std::optional<SymbolGrid> tiledGridIn(const QByteArray& bytes, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    QXmlStreamReader xml(bytes);
    const QString top = xml.readNextStartElement() ? xml.name().toString() : QString();
    if (top == u"map" && (suffix == u"tmx" || xml.attributes().hasAttribute("orientation")))
        return tmxGridOf(xml, path);

    QJsonParseError fault{};
    const QJsonObject root = QJsonDocument::fromJson(bytes, &fault).object();
    if (root["layers"].isArray() && (suffix == u"tmj" || root.contains("orientation") || root["type"] == "map"))
        return tmjGridOf(root, path);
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
