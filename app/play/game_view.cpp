#include "app/play/game_view.h"

#include <utility>

namespace mw {

GameView::GameView(Renderer renderer, QWidget* parent)
    : QWidget(parent),
      m_surface(createSurface(
          renderer, [this](QPainter& painter, const QRegion& exposed) { paintSurface(painter, exposed); }, this)) {
    setObjectName("gameView");
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    m_surface->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void GameView::apply(const Settings& settings) {
    m_scene.setTheme(loadTheme(settings.theme).value_or(defaultTheme()));
}

void GameView::resizeEvent(QResizeEvent*) {
    m_surface->setGeometry(rect());
    emit resized();
}

void GameView::present(const Match& match, qreal blend) {
    const GameState& state = match.state();
    const Level& level = match.stage().board->level();
    const QSize tiles = sizeOf(level.maze);
    const bool attract = match.purpose() == Purpose::Attract;
    const HudLayout layout = HudLayout::of(rect() - m_covered, tiles);
    const Viewport viewport = fitViewport(tiles, attract ? rect() - m_covered : layout.maze, devicePixelRatio());
    m_shownMaze = viewport.boundsOf(tiles).toRect();

    QRegion dirty = m_scene.show(match.stage(), match.previous(), state, blend, viewport);
    if (std::exchange(m_background, m_scene.theme().background) != m_scene.theme().background)
        dirty = rect();
    if (attract) {
        dirty += m_hud.hide() + m_banner.hide();
    } else {
        dirty += m_hud.show(layout.around(m_shownMaze), devicePixelRatio(), {state.score, m_best},
                            {state.lives, state.round, m_scene.theme()},
                            {QString::fromStdString(level.name), QString::fromStdString(level.notes), m_hints});
        dirty += showBanner(match, viewport, layout.scale);
    }
    if (!dirty.isEmpty())
        m_surface->update(dirty);
}

QRegion GameView::showBanner(const Match& match, const Viewport& viewport, qreal scale) {
    const GameState& state = match.state();
    const Board& board = *match.stage().board;
    BannerText text;
    if (m_countdown > 0) {
        text.headline = QString::number(m_countdown);
    } else if (state.phase == Phase::Ready) {
        text.headline = QString::number(1 + (state.phaseLeft - 1) * 3 / readyTicks);
        if (state.dots.left() == std::ssize(board.dotTiles()))
            text.detail = QString::fromStdString(board.level().notes).trimmed();
    } else if (state.phase == Phase::Cleared) {
        text.headline = tr("Round %1 clear").arg(state.round);
    } else {
        return m_banner.hide();
    }
    return m_banner.show(text, m_shownMaze, viewport.centerOf(board.square(state.player.tile).cell).y(), scale,
                         devicePixelRatio());
}

void GameView::paintSurface(QPainter& painter, const QRegion& exposed) {
    for (const QRect& part : exposed - m_shownMaze.adjusted(1, 1, -1, -1))
        painter.fillRect(part, m_background);
    m_scene.paint(painter, exposed);
    m_hud.paint(painter, exposed);
    m_banner.paint(painter, exposed);
}

} // namespace mw
