#include "editor/page/features.h"

#include "editor/document/ghost_preview.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/ui/marked_rule.h"
#include "engine/formats/translate.h"
#include "engine/level/transform.h"
#include "engine/render/lens_painter.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/theme.h"

#include <QImage>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// One for each of the preview's ghosts.
std::vector<LensInk> inksOf(const GhostPreview& preview, const Theme& theme) {
    if (!preview.stage)
        return {};
    const std::vector<BoardGhost>& ghosts = preview.stage->board->ghosts();
    std::vector<LensInk> inks;
    inks.reserve(ghosts.size());
    for (const BoardGhost& ghost : ghosts)
        inks.push_back({theme.ghostColor(ghost.personality, ghost.color), static_cast<int>(inks.size()),
                        static_cast<int>(ghosts.size())});
    return inks;
}

} // namespace

/// Each ghost's route from its start into its scatter loop.
class RouteOverlay : public Overlay {
public:
    explicit RouteOverlay(const GhostForecaster& forecaster) : m_forecaster(forecaster) {}

    void paint(QPainter& painter, const CanvasScene& scene) override {
        if (m_drawn.empty())
            return;
        const QSize pixels = painter.window().size() * scene.viewport.pixelRatio;
        if (m_picture.size() != pixels || m_pictureTile != scene.viewport.rectOf({0, 0}))
            redraw(scene.document.level().maze, scene.viewport, pixels);
        // Faint enough to leave the dots in sight.
        painter.setOpacity(0.6);
        painter.drawImage(QPoint(), m_picture);
    }

    QRegion damage(const CanvasScene& scene) override {
        std::vector<Route> routes;
        if (isShown)
            for (const LensInk& ink : inksOf(m_forecaster.preview(), scene.theme))
                routes.push_back({m_forecaster.preview().routes[ink.lane], ink.color});
        std::swap(routes, m_drawn);
        if (routes != m_drawn)
            m_picture = {};
        if (routes.size() != m_drawn.size())
            return scene.exposed.toAlignedRect();
        QRegion region;
        for (std::size_t lane = 0; lane < routes.size(); ++lane)
            if (routes[lane] != m_drawn[lane])
                region += regionAround(routes[lane].path.cells, scene.viewport) +
                          regionAround(m_drawn[lane].path.cells, scene.viewport);
        return region.boundingRect();
    }

private:
    struct Route {
        GhostPath path;
        QColor color;

        bool operator==(const Route&) const = default;
    };

    void redraw(const Maze& maze, const Viewport& viewport, QSize pixels) {
        m_pictureTile = viewport.rectOf({0, 0});
        m_picture = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        m_picture.setDevicePixelRatio(viewport.pixelRatio);
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        const int lanes = static_cast<int>(m_drawn.size());
        for (int lane = 0; lane < lanes; ++lane)
            paintPath(painter, viewport, m_drawn[lane].path, {m_drawn[lane].color, lane, lanes}, maze);
    }

    const GhostForecaster& m_forecaster;
    std::vector<Route> m_drawn;
    /// Smoothing the lines afresh for every stroke would cost more than the stroke.
    QImage m_picture;
    /// Where the first tile lay when the picture was drawn.
    QRectF m_pictureTile;
};

/// The player under the cursor, and how each ghost would aim to chase it there. The player stays when the cursor leaves
/// the maze, so that a rule can be watched while it is edited.
class ProbeOverlay : public Overlay {
public:
    explicit ProbeOverlay(const GhostForecaster& forecaster) : m_forecaster(forecaster) {}

    void turnClockwise() { m_facing = Movement::of(Turn::Clockwise, {}).turned(m_facing); }

    void paint(QPainter& painter, const CanvasScene& scene) override {
        if (!m_drawn)
            return;
        const Viewport& viewport = scene.viewport;
        const QRectF inSight = painter.window().adjusted(4, 4, -4, -4);
        const int lanes = static_cast<int>(m_drawn->thoughts.size());
        for (int lane = 0; lane < lanes; ++lane) {
            // The canvas shows waypoints and waking circles with or without the probe.
            const Thought& thought = m_drawn->thoughts[lane];
            paintThought(painter, viewport, {thought.at, thought.aim, {}, 0}, {m_drawn->colors[lane], lane, lanes},
                         inSight);
        }
        // On top, so that its facing shows, and small enough to leave the rings of a target round it.
        m_sprites.prepare(scene.theme, std::max(viewport.tileSize * 1.2, 10.0), viewport.pixelRatio);
        m_sprites.draw(painter, viewport.centerOf(m_drawn->player), PlayerSprite{m_drawn->facing});
        paintPlate(painter, *m_drawn, viewport);
    }

    QRegion damage(const CanvasScene& scene) override {
        const Maze& maze = scene.document.level().maze;
        if (scene.pointer && maze.contains(scene.pointer->cell))
            m_player = scene.pointer->cell;
        std::optional<Picture> picture;
        if (isShown) {
            if (!m_player || !maze.contains(*m_player)) {
                const std::vector<Cell> starts = cellsOf(maze, Tile::Start);
                m_player = starts.empty() ? Cell{maze.width() / 2, maze.height() / 2} : starts.front();
            }
            picture = pictureAt(*m_player, scene);
        }
        return std::exchange(m_drawn, picture) == picture ? QRect() : scene.exposed.toAlignedRect();
    }

private:
    struct Picture {
        Cell player;
        Direction facing;
        std::vector<Thought> thoughts;
        std::vector<QColor> colors;
        /// The ghost whose rule is written out, and the words over it.
        std::optional<std::size_t> chosen;
        QString heading;

        bool operator==(const Picture&) const = default;
    };

    Picture pictureAt(Cell player, const CanvasScene& scene) const {
        const GhostPreview& preview = m_forecaster.preview();
        Picture picture{player, m_facing, {}, {}, {}, {}};
        if (!preview.stage)
            return picture;
        const std::vector<Aim> aims = preview.aimsAt(player, m_facing);
        const std::vector<GhostSpec>& written = scene.document.placedGhosts();
        for (const LensInk& ink : inksOf(preview, scene.theme)) {
            const GhostIndex place = preview.places[ink.lane];
            const GhostSpec& ghost = preview.ghosts[place];
            picture.colors.push_back(ink.color);
            picture.thoughts.push_back(
                {ghost.start.value_or(Spot{}).cell(), aims[ink.lane], ghost.patrol, ghost.wakesWithin.value_or(0)});
            if (place != scene.document.choice().ghost() || place >= written.size())
                continue;
            const std::optional<std::string>& rule = written[place].chase;
            const bool isBroken = rule && !AimRule::parse(*rule);
            picture.chosen = ink.lane;
            picture.heading = (isBroken ? mw::tr("%1, by the last rule that could be read") : mw::tr("%1, in a chase"))
                                  .arg(shownGhostName(ghost));
        }
        return picture;
    }

    static void paintPlate(QPainter& painter, const Picture& picture, const Viewport& viewport) {
        if (!picture.chosen)
            return;
        constexpr int padding = 8;
        const QColor color = picture.colors[*picture.chosen];
        const MarkedRule rule(picture.thoughts[*picture.chosen], color);
        const QRectF room = painter.window().adjusted(2 * padding, 2 * padding, -2 * padding, -2 * padding);
        const QFontMetricsF metrics(painter.font());
        const QString heading = metrics.elidedText(picture.heading, Qt::ElideMiddle, room.width());
        const qreal headingHeight = metrics.height() + 3;
        const QSizeF size = rule.sizeWithin(room.width(), painter.font());
        QRectF words(0, 0, std::max(size.width(), metrics.horizontalAdvance(heading)), size.height() + headingHeight);
        // The plate goes along the lower or upper edge: off the player if it can, and over the fewest targets.
        std::vector<QRectF> places;
        for (const qreal share : {0.0, 0.5, 1.0})
            for (const qreal top : {room.bottom() - words.height(), room.top()})
                places.push_back(words.translated(room.left() + share * (room.width() - words.width()), top));
        words = std::ranges::min(places, {}, [&](const QRectF& place) {
            const auto hides = [&](Cell cell) {
                return place.adjusted(-2 * padding, -2 * padding, 2 * padding, 2 * padding)
                    .intersects(viewport.rectOf(cell));
            };
            return std::pair(hides(picture.player),
                             std::ranges::count_if(picture.thoughts, [&](const Thought& thought) {
                                 return thought.aim && hides(thought.aim->target);
                             }));
        });

        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(withAlpha(color, 0.7));
        painter.setBrush(look::plate);
        painter.drawRoundedRect(words.adjusted(-padding, 2 - padding, padding, padding - 4), 6, 6);
        painter.setPen(color);
        painter.drawText(words, Qt::TextDontClip, heading);
        rule.paint(painter, words.topLeft() + QPointF(0, headingHeight), room.width());
    }

    const GhostForecaster& m_forecaster;
    SpriteCache m_sprites;
    std::optional<Picture> m_drawn;
    std::optional<Cell> m_player;
    Direction m_facing = Direction::Left;
};

void installForecasts(EditorContext& editor) {
    Canvas& canvas = editor.canvas;
    auto* forecaster = new GhostForecaster(editor.document, &canvas);
    QObject::connect(forecaster, &GhostForecaster::changed, &canvas, &Canvas::refreshOverlays);

    auto& routes = canvas.addOverlay<RouteOverlay>(OverlayDepth::Routes, *forecaster);
    QAction* showRoutes = editor.addLayerSwitch(routes, "routes", tr("Show Ghost R&outes"), tr("Ctrl+T"),
                                                tr("Draws each ghost's way from its start into its scatter loop."));
    showRoutes->setChecked(true);
    // Routes have the colors of a heat map, and would be read as part of the shading.
    QObject::connect(&editor, &EditorContext::heatMapShown, showRoutes, &QAction::setDisabled);

    auto& probe = canvas.addOverlay<ProbeOverlay>(OverlayDepth::Probe, *forecaster);
    const QString help = tr("The cursor is the player, and the ghosts aim at it. T turns it.");
    QAction* showProbe = editor.addLayerSwitch(probe, "probe", tr("Pro&be Chase Targets"), tr("Ctrl+P"), help);
    QAction* turn = addCommand(editor.menus.view, "turnProbe", tr("&Turn Probe"), {tr("T")},
                               tr("A quarter turn clockwise."), [&canvas, &probe] {
                                   probe.turnClockwise();
                                   canvas.refreshOverlays();
                               });
    turn->setEnabled(false);
    QObject::connect(showProbe, &QAction::toggled, &canvas, [&editor, turn, help](bool isShown) {
        turn->setEnabled(isShown);
        editor.report(isShown ? help : QString());
    });
}

} // namespace mw
