#include "engine/formats/translate.h"
#include "engine/import/draft.h"
#include "engine/import/layered_map.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace mw {
namespace {

/// A layer of few tiles takes few bytes, so the file's size does not limit the work.
constexpr qint64 maxLdtkTiles = qint64{16} * maxMazeSide * maxMazeSide;
constexpr int maxLdtkLevels = 1000;

QPointF ldtkPointOf(const QJsonValue& pair) {
    return {pair[0].toDouble(), pair[1].toDouble()};
}

/// Reads the levels of one project.
class LdtkReader {
public:
    explicit LdtkReader(const QJsonValue& root) {
        for (const QJsonValue layer : root["defs"]["layers"].toArray())
            m_values[layer["uid"].toInt()] = layer["intGridValues"].toArray();
    }

    SymbolGrid gridOf(const QJsonValue& level) {
        // From the bottom up, but with the IntGrids over the tiles: tiles are most often only their picture.
        std::vector<QJsonValue> layers;
        for (const QJsonValue layer : level["layerInstances"].toArray())
            layers.push_back(layer);
        if (layers.empty())
            throw FileError{mw::tr("This LDtk level has no layers here. If it has a .ldtkl file, open that.")};
        std::ranges::reverse(layers);
        const auto isType = [](const char* type) { return [=](const QJsonValue& it) { return it["__type"] == type; }; };
        std::ranges::stable_partition(layers, isType("Tiles"));
        const auto intGrid = std::ranges::find_if(layers, isType("IntGrid"));
        const QJsonValue& base = intGrid == layers.end() ? layers.front() : *intGrid;

        spend(1);
        LayeredMap map(base["__cWid"].toInt(), base["__cHei"].toInt());
        for (const QJsonValue& layer : layers)
            readLayer(layer, base, &layer == &base, map);
        SymbolGrid grid = map.grid();
        // Empty cells are floor only if the dots have a value of their own. If not, they may be the dots.
        if (std::ranges::any_of(grid.known.meanings, [](const auto& known) { return known.second == Meaning::Dot; }))
            grid.known.meanings.emplace("0", Meaning::Floor);
        return grid;
    }

private:
    /// The base layer sets the grid, and its numbers are symbols by themselves. Those of others follow the layer's
    /// name.
    void readLayer(const QJsonValue& layer, const QJsonValue& base, bool isBase, LayeredMap& map) {
        const QString name = layer["__identifier"].toString().left(40);
        const QString prefix = isBase ? QString() : name + ':';
        const qreal side = std::max(base["__gridSize"].toInt(), 1);
        const auto shift = [&](const char* key) { return (layer[key].toDouble() - base[key].toDouble()) / side; };
        const QPointF offset(shift("__pxTotalOffsetX"), shift("__pxTotalOffsetY"));
        Grid<qint64> tiles(base["__cWid"].toInt(), base["__cHei"].toInt(), noTile);
        spend(tiles.size());

        for (const QJsonValue entity : layer["entityInstances"].toArray()) {
            const QPointF size = QPointF(entity["width"].toDouble(side), entity["height"].toDouble(side)) / side;
            const QPointF pivot = ldtkPointOf(entity["__pivot"]);
            const QPointF corner = entity["px"].isArray() ? ldtkPointOf(entity["px"]) / side -
                                                                QPointF(pivot.x() * size.x(), pivot.y() * size.y())
                                                          : ldtkPointOf(entity["__grid"]);
            map.addObject({entity["__identifier"].toString(), name}, QRectF(corner + offset, corner + offset + size),
                          !entity["fieldInstances"].toArray().isEmpty());
        }
        if (layer["__type"] == "Entities")
            return;
        if (layer["__type"] == "AutoLayer")
            return map.leaveOut(mw::tr("Layers left out because they only draw an IntGrid"), name);
        if (layer["__gridSize"] != base["__gridSize"])
            return map.leaveOut(mw::tr("Layers left out for having another size of tile"), name);
        if (layer["__type"] == "IntGrid")
            return map.addLayer(name, intGridOf(layer, prefix, map), offset, prefix);
        for (const QJsonValue tile : layer["gridTiles"].toArray()) {
            const Cell cell{tile["px"][0].toInt() / qRound(side), tile["px"][1].toInt() / qRound(side)};
            if (tiles.contains(cell))
                tiles[cell] = tile["t"].toInt();
        }
        map.addLayer(name, tiles.values(), offset, prefix);
    }

    /// Also gives the map the names of the values. A layer with one value lends it its own name.
    TileLayer intGridOf(const QJsonValue& layer, const QString& prefix, LayeredMap& map) {
        const QJsonArray values = m_values.value(layer["layerDefUid"].toInt());
        spend(values.size());
        for (const QJsonValue value : values)
            map.nameSymbol(prefix + QString::number(value["value"].toInt()),
                           value["identifier"].toString(values.size() == 1 ? layer["__identifier"].toString() : ""));
        TileLayer tiles;
        for (const QJsonValue value : layer["intGridCsv"].toArray())
            tiles.push_back(value.toInt() > 0 || prefix.isEmpty() ? value.toInt() : noTile);
        return tiles;
    }

    void spend(qint64 tiles) {
        m_tiles += tiles;
        if (m_tiles > maxLdtkTiles)
            throw FileError{mw::tr("The layers of this project pass the limit of %1 tiles.").arg(maxLdtkTiles)};
    }

    /// The values of each IntGrid, by the number of its definition.
    QHash<int, QJsonArray> m_values;
    qint64 m_tiles = 0;
};

} // namespace

std::vector<SymbolGrid> ldtkGridsIn(const QByteArray& bytes) {
    if (!bytes.contains("\"layerInstances\"") || !bytes.left(40).trimmed().startsWith('{'))
        return {};
    QJsonParseError fault{};
    const QJsonValue root = QJsonDocument::fromJson(bytes, &fault).object();
    if (fault.error != QJsonParseError::NoError)
        throw FileError{tr("This LDtk file is not well-formed JSON: %1.").arg(fault.errorString()),
                        {static_cast<int>(bytes.left(fault.offset).count('\n')) + 1, 1}};
    QJsonArray levels = root["layerInstances"].isArray() ? QJsonArray{root} : root["levels"].toArray();
    for (const QJsonValue world : root["worlds"].toArray())
        for (const QJsonValue level : world["levels"].toArray())
            levels << level;
    if (levels.size() > maxLdtkLevels)
        throw FileError{tr("This LDtk project has more than the limit of %1 levels.").arg(maxLdtkLevels)};

    LdtkReader reader(root);
    std::vector<SymbolGrid> grids;
    QStringList unread;
    for (int number = 1; const QJsonValue level : std::as_const(levels)) {
        const QString name = level["identifier"].toString(tr("level %1").arg(number++)).left(40);
        try {
            grids.push_back(reader.gridOf(level));
            grids.back().name = name;
        } catch (const FileError& error) {
            unread << tr("“%1” cannot be read. %2").arg(name, error.cause);
        }
    }
    if (grids.empty() && !unread.isEmpty())
        throw FileError{unread.front()};
    // One text, which the grids share.
    const QString note = unread.join('\n');
    for (SymbolGrid& grid : grids)
        if (!note.isEmpty())
            grid.notes << note;
    return grids;
}

} // namespace mw
