#include "engine/import/layered_map.h"

#include "engine/formats/translate.h"
#include "engine/import/draft.h"

#include <QRegularExpression>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// A packed layer or a large object takes few bytes, so the file's size does not limit the work.
constexpr int maxTileLayers = 32;
constexpr int maxMapObjects = maxMazeSide * maxMazeSide;
constexpr qint64 maxObjectTiles = qint64{maxTileLayers} * maxMapObjects;

std::optional<Meaning> meaningOfName(const QString& name) {
    // In the order of Meaning.
    static const QRegularExpression words(
        "^(?:(wall|solid|collision)|(floor)|(dot|pellet|pill|coin|food)|(energi[sz]er|power(?:pellet|pill|dot|up))|"
        "(player|hero)|(ghost|enemy|enemie|hunter|ambusher|flanker|wanderer)|((?:ghost)?door)|((?:ghost)?house)|"
        "(tunnel)|(fruit)|(void))s?(?:start|spawn)?(?:point|layer)?s?$");
    static const QRegularExpression separators(R"([\s\d_-])");
    const int group = words.match(name.left(40).toLower().remove(separators)).lastCapturedIndex();
    return group > 0 ? std::optional(static_cast<Meaning>(group - 1)) : std::nullopt;
}

} // namespace

LayeredMap::LayeredMap(int width, int height) {
    if (width < 1 || height < 1)
        throw FileError{mw::tr("This map does not give its width and height.")};
    requireMazeFits(width, height);
    m_grid.width = width;
    m_grid.height = height;
    m_grid.cells.resize(qsizetype{width} * height, m_grid.addSymbol(" "));
}

void LayeredMap::nameSymbol(const QString& symbol, const QString& name) {
    if (const std::optional<Meaning> meaning = meaningOfName(name))
        m_grid.known.meanings[symbol] = *meaning;
}

void LayeredMap::addLayer(const QString& name, const TileLayer& tiles, QPointF offset, const QString& prefix) {
    if (tiles.size() != m_grid.cells.size())
        throw FileError{mw::tr("The layer “%1” has %2 tiles, but a map of %3 × %4 needs %5.")
                            .arg(name.left(40), QString::number(tiles.size()), QString::number(m_grid.width),
                                 QString::number(m_grid.height), QString::number(m_grid.cells.size()))};
    if (++m_layers > maxTileLayers)
        throw FileError{mw::tr("This map has more than the limit of %1 tile layers.").arg(maxTileLayers)};
    const auto whole = [](qreal step) { return static_cast<int>(qBound<qreal>(-maxMazeSide, step, maxMazeSide)); };
    const Cell shift{whole(offset.x()), whole(offset.y())};
    Grid<int> covered(m_grid.width, m_grid.height);
    QHash<qint64, int> symbols;
    bool isCut = false;
    for (int index = 0; index < covered.size(); ++index) {
        const Cell cell = covered.cellAt(index) + shift;
        isCut = isCut || (tiles[index] != noTile && !covered.contains(cell));
        if (tiles[index] == noTile || !covered.contains(cell))
            continue;
        int& symbol = symbols[tiles[index]];
        if (symbol == 0) {
            symbol = m_grid.addSymbol(prefix + QString::number(tiles[index]));
            m_grid.objectNames.erase(m_grid.symbols[symbol]);
        }
        covered[cell] = std::exchange(m_grid.cells[m_grid.indexOf(cell)], symbol);
    }
    if (isCut)
        leaveOut(mw::tr("Layers cut where their offset passes the map's edge"), name);
    if (std::ranges::max(covered.values()) > 0)
        m_grid.layersBelow.push_back(covered.values());
}

void LayeredMap::addObject(QStringList names, const QRectF& box, bool hasProperties) {
    if (++m_objects > maxMapObjects)
        throw FileError{mw::tr("This map has more than the limit of %1 objects.").arg(maxMapObjects)};
    names.removeAll(QString());
    names << "object";
    for (const QString& name : names)
        nameSymbol(name, name);
    const QString symbol =
        std::ranges::max(names, {}, [&](const QString& name) { return m_grid.known.meanings.count(name); });
    const std::optional<Spot> spot = spotOf(symbol, box);
    if (!spot)
        return;
    if (hasProperties)
        leaveOut(mw::tr("Objects whose own properties were left out"), symbol);
    // A figure is often drawn larger than its tile, so only whole tiles count.
    const auto span = [](qreal middle, qreal length, int limit) {
        const int tiles = qFloor(qBound(1.0, length + 0.25, 2.0 * limit));
        const int first = qFloor(middle - (tiles - 1) / 2.0);
        return std::pair(std::max(first, 0), std::min(first + tiles, limit) - 1);
    };
    const auto [left, right] = span(box.center().x(), box.width(), m_grid.width);
    const auto [top, bottom] = span(box.center().y(), box.height(), m_grid.height);
    m_objectTiles += qint64{right - left + 1} * (bottom - top + 1);
    if (m_objectTiles > maxObjectTiles)
        throw FileError{mw::tr("This map's objects cover more than the limit of %1 tiles.").arg(maxObjectTiles)};
    if (!m_grid.symbolIndexes.contains(symbol))
        m_grid.objectNames.insert(symbol);
    m_grid.objects.push_back({m_grid.addSymbol(symbol), names, *spot, {left, top}, {right, bottom}});
}

std::optional<Spot> LayeredMap::spotOf(const QString& name, const QRectF& box) {
    const QPointF middle = box.center();
    // A point or a speck is on a tile. Only a figure can stand between two.
    const auto halves = [](qreal at, qreal length) { return length < 0.75 ? 2 * qFloor(at) : qRound(2 * at) - 1; };
    if (middle.x() >= 0 && middle.y() >= 0 && middle.x() < m_grid.width && middle.y() < m_grid.height)
        return Spot{halves(middle.x(), box.width()), halves(middle.y(), box.height())};
    leaveOut(mw::tr("Objects left out for lying outside the map"), name);
    return std::nullopt;
}

void LayeredMap::leaveOut(const QString& reason, const QString& name) {
    ++m_leftOut[{reason, name.left(40)}];
}

SymbolGrid LayeredMap::grid() const {
    if (m_grid.symbols.size() == 1)
        throw FileError{mw::tr("This map has no tiles and no objects. Images are not read.")};
    SymbolGrid grid = m_grid;
    for (const auto& [what, count] : m_leftOut)
        grid.notes << mw::tr("%1: “%2” × %3.").arg(what.first, what.second, QString::number(count));
    return grid;
}

} // namespace mw
