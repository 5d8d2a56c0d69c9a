#include "editor/canvas/overlays/trail_overlay.h"

#include "editor/page/features.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"

#include <QAction>
#include <QPainter>

#include <algorithm>
#include <map>

namespace mw {
namespace {

/// Plain rectangles that never overlap, so that the line is evenly faint and quick to draw.
void paintWalkedTile(QPainter& painter, const QRect& box, Exits sides, const QColor& color) {
    const int inset = box.width() / 3;
    const QRect middle = box.adjusted(inset, inset, -inset, -inset);
    // In the order of Direction.
    const std::array arms{QRect(middle.left(), box.top(), middle.width(), inset),
                          QRect(box.left(), middle.top(), inset, middle.height()),
                          QRect(middle.left(), middle.bottom() + 1, middle.width(), inset),
                          QRect(middle.right() + 1, middle.top(), inset, middle.height())};
    painter.fillRect(middle, color);
    for (const Direction side : sides)
        painter.fillRect(arms[ordinal(side)], color);
}

qreal deathMarkRadius(const Viewport& viewport) {
    return std::max(5.0, viewport.tileSize * 0.6);
}

/// A cross for one death, and a number for more.
void paintDeathMark(QPainter& painter, QPointF center, qreal radius, int count, bool isOlder) {
    painter.setPen(QPen(look::desk, radius / 5));
    painter.setBrush(isOlder ? look::muted.darker(130) : look::error);
    painter.drawEllipse(center, radius, radius);
    painter.setPen(QPen(Qt::white, radius / 4, Qt::SolidLine, Qt::RoundCap));
    if (count > 1)
        return painter.drawText(QRectF(center, center), Qt::AlignCenter | Qt::TextDontClip, QString::number(count));
    for (const QPointF arm : {QPointF(0.38, 0.38), QPointF(0.38, -0.38)})
        painter.drawLine(center - arm * radius, center + arm * radius);
}

} // namespace

void TrailOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (trail.attempts == 0)
        return;
    const QRect tiles = tilesUnder(scene.exposed, sizeOf(trail.walked), scene.viewport);
    for (int y = tiles.top(); y <= tiles.bottom(); ++y)
        for (int x = tiles.left(); x <= tiles.right(); ++x)
            if (const Trail::Steps steps = trail.walked[{x, y}]; steps.visits > 0)
                paintWalkedTile(painter, scene.viewport.rectOf(Cell{x, y}).toRect(), steps.sides,
                                withAlpha(m_color, 0.15 + 0.4 * steps.visits / trail.attempts));
    // For each tile, how many deaths there are, and how many of them are older.
    std::map<Cell, std::pair<int, int>> marks;
    for (const Death& death : trail.deaths) {
        if (tiles.adjusted(-3, -3, 3, 3).contains(death.cell.x, death.cell.y)) {
            ++marks[death.cell].first;
            marks[death.cell].second += death.isOlder ? 1 : 0;
        }
    }
    const qreal radius = deathMarkRadius(scene.viewport);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(radius * 1.3));
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    // Among many deaths, single ones are small, so that the worst places stand out.
    const qreal single = trail.deaths.size() > 20 ? 0.6 * radius : radius;
    for (const auto& [cell, counts] : marks)
        paintDeathMark(painter, scene.viewport.centerOf(cell), counts.first > 1 ? radius : single, counts.first,
                       counts.first == counts.second);
}

std::vector<Death> TrailOverlay::deathsAt(QPointF point, const Viewport& viewport) const {
    const auto distance = [&](const Death& death) { return QLineF(point, viewport.centerOf(death.cell)).length(); };
    const auto nearest = std::ranges::min_element(trail.deaths, {}, distance);
    std::vector<Death> deaths;
    if (isShown && nearest != trail.deaths.end() && distance(*nearest) <= deathMarkRadius(viewport))
        std::ranges::copy_if(trail.deaths, std::back_inserter(deaths),
                             [&](const Death& death) { return death.cell == nearest->cell; });
    return deaths;
}

void installTrail(EditorContext& editor) {
    auto& overlay = editor.canvas.addOverlay<TrailOverlay>(OverlayDepth::Routes, look::accent);
    const Document& document = editor.document;
    QAction* show = editor.addLayerSwitch(overlay, "trail", tr("Show Last &Playtest"), tr("Ctrl+L"),
                                          tr("Draws where you went, and a cross where you were caught."));
    show->setChecked(true);
    const auto setTrail = [&editor, &overlay, show](Trail trail) {
        overlay.trail = std::move(trail);
        show->setEnabled(overlay.trail.walked.size() > 0);
        editor.canvas.update();
    };
    const auto clear = [setTrail] { setTrail({}); };
    clear();
    // The trail goes when another level takes the maze's place, or the maze is resized.
    QObject::connect(&document, &Document::replaced, &editor.canvas, clear);
    QObject::connect(&document.choice(), &Choice::levelChanged, &editor.canvas, clear);
    QObject::connect(&document, &Document::changed, &editor.canvas, [clear, show, &overlay, &document] {
        if (show->isEnabled() && sizeOf(overlay.trail.walked) != sizeOf(document.level().maze))
            clear();
    });
    QObject::connect(
        &editor, &EditorContext::playtestEnded, &editor.canvas, [setTrail, &document](const Timeline& run) {
            const Campaign& campaign = run.setup().course->campaign();
            Trail trail{{document.level().maze.width(), document.level().maze.height()}};
            for (const Attempt& attempt : attemptsIn(run))
                if (campaign.levels.size() == 1 || campaign.slotFor(attempt.round) == document.chosenLevel())
                    trail += attempt.trail;
            setTrail(std::move(trail));
        });
}

} // namespace mw
