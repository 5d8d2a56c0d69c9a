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

/// A sign in the ghost's color, with a word or number on it.
void paintLensBadge(QPainter& painter, QPointF center, qreal size, const QString& text, const QColor& color) {
    const QRectF box(center - QPointF(size, size) / 2, QSizeF(size, size));
    const QColor dark = qGray(color.rgb()) > 96 ? Qt::black : Qt::white;
    painter.setPen(QPen(dark, 1));
    painter.setBrush(color);
    painter.drawRoundedRect(box, size / 4, size / 4);
    QFont font;
    font.setBold(true);
    font.setPixelSize(qRound(size * (text.size() > 1 ? 0.62 : 0.8)));
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

/// Arrows that point every way from the ghost, and a question mark.
void paintChance(QPainter& painter, const Viewport& viewport, Cell ghost, const QColor& color) {
    const qreal size = std::max(viewport.tileSize, 9.0);
    const QPointF center = viewport.centerOf(ghost);
    for (const Direction way : allDirections)
        paintLensArrow(painter, center + unitStep(way) * size * 1.7, unitStep(way), size * 0.6, color);
    paintLensBadge(painter, center + QPointF(1.1, -1.1) * size, std::max(size * 0.85, 13.0), QStringLiteral("?"),
                   color);
}

void paintWakingCircle(QPainter& painter, const Viewport& viewport, const Thought& thought, const QColor& color) {
    const qreal radius = thought.wakesWithin * viewport.tileSize;
    painter.setPen(lensPen(color, viewport.tileSize * 0.12, Qt::DotLine));
    painter.setBrush(withAlpha(color, 0.08));
    painter.drawEllipse(viewport.centerOf(thought.at), radius, radius);
}

QPointF pinnedTo(const QRectF& bounds, QPointF point) {
    return toQt(fromQt(bounds).nearestTo(fromQt(point)));
}

/// The player, the target and a patrol's stops have marks of their own, and a dot would cover the ghost's face.
bool getsDot(const Thought& thought, Cell point) {
    const Aim& aim = *thought.aim;
    return !aim.rule.empty() && point != thought.at && point != aim.player && (aim.isRandom || point != aim.target);
}

void paintTarget(QPainter& painter, const Viewport& viewport, Cell target, const LensInk& ink, const QRectF& bounds) {
    const qreal size = std::max(viewport.tileSize, 9.0);
    const QPointF center = viewport.centerOf(target);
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
        paintLensArrow(painter, pinnedTo(bounds, center), center - bounds.center(), size * 1.1, ink.color);
    }
}

/// The points, vectors and circles of the rule's working. A circle that holds the other place is tinted.
void paintWorking(QPainter& painter, const Viewport& viewport, const Thought& thought, const LensInk& ink) {
    const Aim& aim = *thought.aim;
    const qreal tile = viewport.tileSize;
    // Opaque, since Qt wakes other threads to blend a long translucent line.
    painter.setPen(lensPen(ink.color, tile * 0.07, Qt::DashLine));
    for (const auto& circle : aim.working.circles) {
        if (circle.radius <= 0)
            continue;
        painter.setBrush(circle.holdsOther ? QBrush(withAlpha(ink.color, 0.07)) : QBrush());
        painter.drawEllipse(viewport.centerOf(circle.center), circle.radius * tile, circle.radius * tile);
    }
    for (const auto& vector : aim.working.vectors)
        painter.drawLine(viewport.centerOf(vector.from), viewport.centerOf(vector.to));

    for (const auto& vector : aim.working.vectors) {
        if (vector.from == vector.to)
            continue;
        // The arrow stops short of the mark on the tile that it points at.
        const QLineF back(viewport.centerOf(vector.to), viewport.centerOf(vector.from));
        const qreal clear = tile * (vector.to == aim.target ? 0.55 : 0.24);
        paintLensArrow(painter, back.pointAt(clear / back.length()), back.p1() - back.p2(), tile * 0.45, ink.color);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink.color);
    for (const Cell point : aim.working.points)
        if (getsDot(thought, point))
            painter.drawEllipse(viewport.centerOf(point), tile * 0.24, tile * 0.24);
}

/// With room for the thinnest pen and its soft edge.
QRect lensBox(QPointF from, QPointF to, qreal reach) {
    return QRectF(from, to).normalized().adjusted(-reach - 2, -reach - 2, reach + 2, reach + 2).toAlignedRect();
}

LensMark lensMark(LensMark::Kind kind, const Viewport& viewport, Cell from, Cell to, qreal reach) {
    return {kind, from, to, lensBox(viewport.centerOf(from), viewport.centerOf(to), reach)};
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

void paintThought(QPainter& painter, const Viewport& viewport, const Thought& thought, const LensInk& ink,
                  const QRectF& bounds) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (thought.wakesWithin > 0)
        paintWakingCircle(painter, viewport, thought, ink.color);
    if (thought.aim) {
        paintWorking(painter, viewport, thought, ink);
        if (thought.aim->isRandom)
            paintChance(painter, viewport, thought.at, ink.color);
        else
            paintTarget(painter, viewport, thought.aim->target, ink, bounds);
    }
    for (int number = 1; const Cell stop : thought.patrol)
        paintLensBadge(painter, viewport.centerOf(stop), std::max(viewport.tileSize * 0.8, 13.0),
                       QString::number(number++), ink.color);
    painter.restore();
}

std::vector<LensMark> marksOf(const GhostPath& path, const Viewport& viewport) {
    using enum LensMark::Kind;
    std::vector<LensMark> marks;
    marks.reserve(path.cells.size());
    for (std::size_t next = 1; next < path.cells.size(); ++next) {
        const Cell from = path.cells[next - 1];
        const Cell to = path.cells[next];
        // A jump may draw a ring round either portal.
        const qreal reach = viewport.tileSize * (distanceSquared(from, to) > 1 ? 1.1 : 0.4);
        marks.push_back(lensMark(next <= path.loopStart.value_or(0) ? FaintStep : Step, viewport, from, to, reach));
        if (next + 1 == path.cells.size())
            marks.push_back(lensMark(PathEnd, viewport, from, to, viewport.tileSize * (path.loopStart ? 0.7 : 1.1)));
    }
    return marks;
}

std::vector<LensMark> marksOf(const Thought& thought, const Viewport& viewport, const QRectF& bounds) {
    using enum LensMark::Kind;
    const qreal tile = viewport.tileSize;
    // Signs stop shrinking where tiles get small.
    const qreal sign = std::max(tile, 13.0);
    std::vector<LensMark> marks;
    const auto add = [&](LensMark::Kind kind, Cell at, qreal reach) {
        marks.push_back(lensMark(kind, viewport, at, at, reach));
    };
    if (thought.wakesWithin > 0)
        add(TintedCircle, thought.at, (thought.wakesWithin + 0.1) * tile);
    for (const Cell stop : thought.patrol)
        add(Sign, stop, sign);
    if (!thought.aim)
        return marks;
    const Aim& aim = *thought.aim;
    for (const auto& circle : aim.working.circles)
        add(circle.holdsOther ? TintedCircle : Circle, circle.center, (circle.radius + 0.1) * tile);
    for (const auto& vector : aim.working.vectors)
        marks.push_back(lensMark(Vector, viewport, vector.from, vector.to, tile * 0.4));
    for (const Cell point : aim.working.points)
        if (getsDot(thought, point))
            add(Point, point, tile * 0.3);
    if (aim.isRandom) {
        add(Sign, thought.at, sign * 1.8);
    } else {
        const QPointF target = pinnedTo(bounds, viewport.centerOf(aim.target));
        marks.push_back({Target, aim.target, aim.target, lensBox(target, target, sign * 1.3)});
    }
    return marks;
}

} // namespace mw
