#pragma once

#include "engine/import/grid.h"

#include <QRectF>

// What the files of map editors have in common: layers of numbered tiles, and named objects on top of them.
namespace mw {

/// In reading order.
using TileLayer = std::vector<qint64>;
inline constexpr qint64 noTile = -1;

/// Turns layers and objects into a grid, and notes whatever it leaves out. All places are in tiles.
class LayeredMap {
public:
    /// Like the rest, throws FileError past a limit.
    LayeredMap(int width, int height);

    /// Gives the symbol a meaning if its name is a word for one, as “Walls” and “PlayerStart” are.
    void nameSymbol(const QString& symbol, const QString& name);
    /// On top of the others. A tile's symbol is `prefix` and its number.
    void addLayer(const QString& name, const TileLayer& tiles, QPointF offset, const QString& prefix = {});
    /// `names` are all that a legend may call the object, the most telling first.
    void addObject(QStringList names, const QRectF& box, bool hasProperties);
    /// Where an actor that fills the box stands. Nothing, and a note, if that is outside the map.
    std::optional<Spot> spotOf(const QString& name, const QRectF& box);
    void leaveOut(const QString& reason, const QString& name);

    SymbolGrid grid() const;

private:
    SymbolGrid m_grid;
    /// How often, by reason and name.
    std::map<std::pair<QString, QString>, int> m_leftOut;
    int m_layers = 0;
    int m_objects = 0;
    qint64 m_objectTiles = 0;
};

} // namespace mw
