#include "editor/canvas/overlays/key_zone_overlay.h"

#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/reach.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

QString zoneLetters(SignalSet keys) {
    return QString::fromStdString(lettersOf(keys)).toUpper();
}

/// The blend of its keys' colors.
QColor zoneColor(SignalSet keys, const Theme& theme) {
    QColor color = look::text;
    int blended = 0;
    for (const Signal letter : allSignals)
        if (keys.has(letter))
            color = mixed(color, theme.keyColor(letter), 1.0 / ++blended);
    return color;
}

/// Stronger with each key, so that the order does not depend on telling hues apart.
QColor zoneShade(SignalSet keys, const Theme& theme) {
    return withAlpha(zoneColor(keys, theme), 0.12 + 0.12 * keys.count());
}

void paintZoneLetters(QPainter& painter, const CanvasScene& scene, const std::vector<Cell>& cells, SignalSet keys) {
    constexpr int smallestLetter = 9;
    const Viewport& viewport = scene.viewport;
    QFont font = painter.font();
    font.setPixelSize(std::max(smallestLetter, qRound(viewport.tileSize * 0.42)));
    font.setBold(true);
    painter.setFont(font);
    const QString letters = zoneLetters(keys);
    const QSizeF size = QFontMetricsF(font).size(0, letters) + QSizeF(4, 0);
    // One label in each block of the maze that the zone enters, on a tile that has nothing else to show.
    const int block = std::max(5, qRound(100 / viewport.tileSize));
    const Maze& maze = scene.document.level().maze;
    Grid<std::uint8_t> labeled(maze.width() / block + 1, maze.height() / block + 1);
    for (const Cell cell : cells) {
        const bool isPlain = maze[cell] == Tile::Floor || maze[cell] == Tile::Dot;
        if (!isPlain || std::exchange(labeled[{cell.x / block, cell.y / block}], 1) != 0)
            continue;
        QRectF plate({}, size);
        plate.moveCenter(viewport.centerOf(cell));
        painter.fillRect(plate, look::plate);
        painter.setPen(look::text);
        painter.drawText(plate, Qt::AlignCenter, letters);
    }
}

} // namespace

void KeyZoneOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (!m_maze)
        return;
    for (const Zone& zone : m_zones)
        paintRegion(painter, scene, zone.cells, zoneShade(zone.keys, scene.theme),
                    withAlpha(zoneColor(zone.keys, scene.theme), 0.7));
    for (const Zone& zone : m_zones)
        paintZoneLetters(painter, scene, zone.cells, zone.keys);
    paintLegend(painter, scene.theme);
}

QRegion KeyZoneOverlay::damage(const CanvasScene& scene) {
    const Maze& maze = scene.document.level().maze;
    if (m_isShown ? m_maze == maze : !m_maze)
        return {};
    m_maze = m_isShown ? std::optional(maze) : std::nullopt;
    m_zones = m_isShown ? zonesOf(maze) : std::vector<Zone>();
    return scene.exposed.toAlignedRect();
}

std::vector<KeyZoneOverlay::Zone> KeyZoneOverlay::zonesOf(const Maze& maze) {
    const Grid<std::optional<SignalSet>> needed = keysNeededIn(maze);
    std::vector<Zone> zones(signalSetCount);
    maze.forEachCell([&](Cell cell) {
        if (const std::optional<SignalSet> keys = needed[cell]; keys && !keys->empty()) {
            zones[keys->bits()].keys = *keys;
            zones[keys->bits()].cells.push_back(cell);
        }
    });
    std::erase_if(zones, [](const Zone& zone) { return zone.cells.empty(); });
    std::ranges::stable_sort(zones, {}, [](const Zone& zone) { return zone.keys.count(); });
    return zones;
}

void KeyZoneOverlay::paintLegend(QPainter& painter, const Theme& theme) const {
    constexpr int gap = 6;
    QFont font = painter.font();
    font.setPixelSize(12);
    font.setBold(false);
    painter.setFont(font);
    const QFontMetrics metrics(font);
    const int line = metrics.height() + 2;
    const QString title = m_zones.empty() ? mw::tr("No tile in reach needs a key") : mw::tr("Keys needed");
    const QRect plate(gap, gap, metrics.horizontalAdvance(title) + 2 * gap,
                      line * static_cast<int>(m_zones.size() + 1) + gap);
    painter.setPen(look::frame);
    painter.setBrush(look::plate);
    painter.drawRect(plate);
    QRect row(plate.left() + gap, plate.top() + gap / 2, plate.width() - gap, line);
    painter.setPen(look::muted);
    painter.drawText(row, Qt::AlignVCenter, title);
    for (const Zone& zone : m_zones) {
        row.translate(0, line);
        painter.setPen(zoneColor(zone.keys, theme));
        painter.setBrush(zoneShade(zone.keys, theme));
        painter.drawRect(row.left(), row.top() + 2, line - 5, line - 5);
        painter.setPen(look::text);
        painter.drawText(row.adjusted(line, 0, 0, 0), Qt::AlignVCenter, zoneLetters(zone.keys));
    }
}

} // namespace mw
