#include "editor/canvas/overlays/trail_overlay.h"

#include "editor/page/features.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/sim/timeline.h"

#include <QAction>
#include <QPainter>

#include <algorithm>
#include <span>

namespace mw {
namespace {

/// Plain rectangles that never overlap, so that the line is evenly faint and quick to draw.
void paintWalkedTile(QPainter& painter, const QRect& box, Exits sides) {
    const QColor color = withAlpha(look::accent, 0.4);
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

void paintDeathMark(QPainter& painter, QPointF center, qreal radius) {
    painter.setPen(QPen(look::desk, radius / 5));
    painter.setBrush(look::error);
    painter.drawEllipse(center, radius, radius);
    painter.setPen(QPen(Qt::white, radius / 4, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(0.38, 0.38), QPointF(0.38, -0.38)})
        painter.drawLine(center - arm * radius, center + arm * radius);
}

} // namespace

RunTrail trailOf(const Timeline& timeline, Slot level) {
    const Campaign& campaign = timeline.setup().course->campaign();
    const Maze& maze = campaign.levels[level].maze;
    RunTrail trail{Grid<Exits>(maze.width(), maze.height()), {}};
    Game game(timeline.setup());
    for (const Input input : std::span(timeline.inputs()).first(static_cast<std::size_t>(timeline.now()))) {
        const TileIndex from = game.state().player().tile;
        // Between lives and rounds the player is put back, and walks nowhere.
        const bool walks = game.state().phase == Phase::Play;
        const Events events = game.advance(input);
        if (!walks || campaign.slotFor(game.state().round) != level)
            continue;
        const Square& left = game.stage().board->square(from);
        const TileIndex to = game.state().player().tile;
        const Cell cell = game.stage().board->square(to).cell;
        for (const Direction way : left.playerExits) {
            if (left.neighbor(way) != to)
                continue;
            trail.walked[left.cell] = trail.walked[left.cell].with(way);
            trail.walked[cell] = trail.walked[cell].with(opposite(way));
        }
        if (events.has(Event::Caught))
            trail.deaths.push_back(cell);
    }
    return trail;
}

TrailOverlay::TrailOverlay(Canvas& canvas, const Document& document) : m_canvas(canvas) {
    const auto clear = [this] { setTrail(std::nullopt); };
    connect(&document, &Document::replaced, this, clear);
    connect(&document.choice(), &Choice::levelChanged, this, clear);
    connect(&document, &Document::changed, this, [this, clear, &document] {
        if (m_trail && sizeOf(m_trail->walked) != sizeOf(document.level().maze))
            clear();
    });
}

void TrailOverlay::setTrail(std::optional<RunTrail> trail) {
    m_trail = std::move(trail);
    m_canvas.update();
    emit availableChanged(m_trail.has_value());
}

void TrailOverlay::setShown(bool isShown) {
    m_isShown = isShown;
    m_canvas.update();
}

void TrailOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (!m_trail || !m_isShown)
        return;
    const Grid<Exits>& walked = m_trail->walked;
    const QRect tiles = tilesUnder(scene.exposed, sizeOf(walked), scene.viewport);
    for (int y = tiles.top(); y <= tiles.bottom(); ++y)
        for (int x = tiles.left(); x <= tiles.right(); ++x)
            if (const Cell cell{x, y}; !walked[cell].empty())
                paintWalkedTile(painter, scene.viewport.rectOf(cell).toRect(), walked[cell]);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell death : m_trail->deaths)
        paintDeathMark(painter, scene.viewport.centerOf(death), std::max(5.0, scene.viewport.tileSize * 0.6));
}

void installTrail(EditorContext& editor) {
    auto& trail = editor.canvas.addOverlay<TrailOverlay>(OverlayDepth::Routes, editor.canvas, editor.document);
    QAction* show = editor.addLayerSwitch("trail", tr("Show Last &Playtest"), tr("Ctrl+L"),
                                          tr("Draws where you went, and a cross where you were caught."));
    show->setChecked(true);
    show->setEnabled(false);
    QObject::connect(show, &QAction::toggled, &trail, &TrailOverlay::setShown);
    QObject::connect(&trail, &TrailOverlay::availableChanged, show, &QAction::setEnabled);
    QObject::connect(&editor, &EditorContext::playtestEnded, &trail, [&editor, &trail](const Timeline& run) {
        const bool isWholeCampaign = run.setup().course->campaign().levels.size() > 1;
        trail.setTrail(trailOf(run, isWholeCampaign ? editor.document.chosenLevel() : Slot(0)));
    });
}

} // namespace mw
