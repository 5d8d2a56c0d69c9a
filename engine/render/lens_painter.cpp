#include "engine/render/lens_painter.h"

#include "engine/render/theme.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace mw {
namespace {

/// More lanes than this would not fit a corridor, so further ghosts share them.
constexpr int mostLensLanes = 4;

QPen lensPen(const QColor& color, qreal width, Qt::PenStyle style = Qt::SolidLine) {
    return {color, std::max(width, 1.2), style, Qt::RoundCap, Qt::RoundJoin};
}

QPointF laneShift(const Viewport& viewport, const LensInk& ink) {
    const int lanes = std::clamp(ink.lanes, 1, mostLensLanes);
    const qreal shift = (ink.lane % lanes - (lanes - 1) / 2.0) * 0.2 * viewport.tileSize;
    return {shift, shift};
}

void paintLensArrow(QPainter& painter, QPointF tip, QPointF heading, qreal size, const QColor& color) {
    const QPointF back = heading * (-size / std::hypot(heading.x(), heading.y()));
    const QPointF side(back.y() * 0.6, -back.x() * 0.6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, tip + back + side, tip + back * 0.75, tip + back - side}));
}

/// The way from one tile of a path to the next, which across a seam is away from it.
QPointF headingBetween(Cell from, Cell to) {
    const auto unit = [](int apart) { return std::abs(apart) > 1 ? (apart > 0 ? -1 : 1) : apart; };
    return QPoint(unit(to.x - from.x), unit(to.y - from.y));
}

bool areTwinPortals(const Maze& maze, Cell from, Cell to) {
    return maze.contains(from) && maze.contains(to) && portalOf(maze[from]) && maze[from] == maze[to];
}

/// An end that lies in a portal becomes a ring round it, which leaves its numeral in sight.
void strokeStretch(QPainter& painter, QPolygonF line, qreal ring, bool fromPortal, bool toPortal) {
    for (const bool isPortal : {fromPortal, toPortal}) {
        if (isPortal) {
            painter.drawEllipse(line[0], ring, ring);
            if (line.size() > 1 && line[0] != line[1])
                line[0] = QLineF(line[0], line[1]).pointAt(ring / QLineF(line[0], line[1]).length());
        }
        std::ranges::reverse(line);
    }
    painter.drawPolyline(line);
}

void strokeCells(QPainter& painter, const Viewport& viewport, const Maze& maze, std::span<const Cell> cells) {
    const qreal ring = viewport.tileSize * 0.7;
    QPolygonF line{viewport.centerOf(cells.front())};
    bool fromPortal = false;
    for (std::size_t next = 1; next < cells.size(); ++next) {
        const QPointF center = viewport.centerOf(cells[next]);
        if (areTwinPortals(maze, cells[next - 1], cells[next])) {
            strokeStretch(painter, std::exchange(line, {}), ring, std::exchange(fromPortal, true), true);
        } else if (distanceSquared(cells[next - 1], cells[next]) > 1) {
            const QPointF toEdge = headingBetween(cells[next - 1], cells[next]) * viewport.tileSize / 2;
            line << viewport.centerOf(cells[next - 1]) + toEdge;
            strokeStretch(painter, line, ring, std::exchange(fromPortal, false), false);
            line = QPolygonF{center - toEdge};
        }
        line << center;
    }
    strokeStretch(painter, line, ring, fromPortal, false);
}

} // namespace

void paintPath(QPainter& painter, const Viewport& viewport, const GhostPath& path, const LensInk& ink,
               const Maze& maze) {
    const std::span cells(path.cells);
    if (cells.size() < 2)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(laneShift(viewport, ink));
    painter.setBrush(Qt::NoBrush);
    const qreal width = viewport.tileSize * 0.14;
    if (path.loopStart) {
        painter.setPen(lensPen(withAlpha(ink.color, 0.7), width * 0.8));
        strokeCells(painter, viewport, maze, cells.first(*path.loopStart + 1));
    }
    painter.setPen(lensPen(ink.color, width));
    strokeCells(painter, viewport, maze, cells.subspan(path.loopStart.value_or(0)));
    const Cell lastButOne = cells[cells.size() - 2];
    if (const QPointF heading = headingBetween(lastButOne, cells.back());
        !heading.isNull() && !areTwinPortals(maze, lastButOne, cells.back())) {
        const qreal reach = path.loopStart ? -0.2 : 0.3;
        paintLensArrow(painter, viewport.centerOf(cells.back()) + heading * viewport.tileSize * reach, heading,
                       viewport.tileSize * 0.55, ink.color);
    }
    painter.restore();
}

void paintTarget(QPainter& painter, const Viewport& viewport, Cell target, const LensInk& ink, const QRectF& bounds) {
    const qreal size = std::max(viewport.tileSize, 9.0);
    const QPointF center = viewport.centerOf(target);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (bounds.contains(center)) {
        // Ghosts that share a target get rings of different sizes.
        const qreal radius = size * (0.5 + (ink.lanes > 1 ? 0.11 * (ink.lane % mostLensLanes) : 0.1));
        painter.setPen(lensPen(ink.color, size * 0.1));
        painter.setBrush(withAlpha(ink.color, 0.2));
        painter.drawEllipse(center, radius, radius);
        for (const Direction way : allDirections) {
            const QPointF out = unitStep(way);
            painter.drawLine(center + out * radius * 0.6, center + out * radius * 1.35);
        }
    } else {
        const QPointF pin(std::max(bounds.left(), std::min(center.x(), bounds.right())),
                          std::max(bounds.top(), std::min(center.y(), bounds.bottom())));
        paintLensArrow(painter, pin, center - bounds.center(), size * 1.1, ink.color);
    }
    painter.restore();
}

void paintConstruction(QPainter& painter, const Viewport& viewport, const Aim& aim, const LensInk& ink) {
    const qreal tile = viewport.tileSize;
    const QPointF player = viewport.centerOf(aim.player);
    const QPen dashes = lensPen(withAlpha(ink.color, 0.85), tile * 0.08, Qt::DashLine);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(dashes);
    painter.setBrush(Qt::NoBrush);
    if (aim.shyRadius)
        painter.drawEllipse(player, *aim.shyRadius * tile, *aim.shyRadius * tile);
    if (aim.lead) {
        const QPointF lead = viewport.centerOf(*aim.lead);
        painter.drawPolyline(QPolygonF({player, viewport.centerOf(aim.straightLead.value_or(*aim.lead)), lead}));
        if (aim.vectorFrom) {
            painter.drawLine(viewport.centerOf(*aim.vectorFrom), viewport.centerOf(aim.target));
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink.color);
            painter.drawEllipse(lead, tile * 0.24, tile * 0.24);
        }
    }
    painter.restore();
}

} // namespace mw
