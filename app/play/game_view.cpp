#include "app/play/game_view.h"

#include "app/play/input/key_bindings.h"
#include "editor/ui/keyboard.h"

#include <QAction>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// In strips, since Qt wakes other threads for a taller area, which costs more than the blending does.
void tint(QPainter& painter, const QRect& area, const QColor& color) {
    constexpr int strip = 16;
    for (int top = area.top(); top <= area.bottom(); top += strip)
        painter.fillRect(QRect(area.left(), top, area.width(), strip) & area, color);
}

} // namespace

GameView::GameView(Renderer renderer, QWidget* parent)
    : QWidget(parent), m_renderer(renderer),
      m_surface(createSurface(
          renderer, [this](QPainter& painter, const QRegion& exposed) { paintSurface(painter, exposed); }, this)),
      m_lensAction(addLensAction(tr("Lens"))), m_fourBoardsAction(addLensAction(tr("Four boards"))) {
    setObjectName("gameView");
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    m_surface->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_scene.setUnderlay([this](QPainter& painter, const QRegion& exposed) { m_rivalLabel.paint(painter, exposed); });
    connect(m_lensAction, &QAction::toggled, this,
            [this](bool on) { m_fourBoardsAction->setChecked(on && m_fourBoardsAction->isChecked()); });
    connect(m_fourBoardsAction, &QAction::toggled, this,
            [this](bool on) { m_lensAction->setChecked(on || m_lensAction->isChecked()); });
    for (const QAction* action : {m_lensAction, m_fourBoardsAction})
        connect(action, &QAction::changed, this, &GameView::nameLensKeys);
    followKeyboard(this, [this] { nameLensKeys(); });
}

QAction* GameView::addLensAction(const QString& text) {
    auto* action = new QAction(text, this);
    action->setCheckable(true);
    action->setAutoRepeat(false);
    // A screen over the game may want the letter for itself.
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::toggled, this, &GameView::lensChanged);
    addAction(action);
    return action;
}

void GameView::apply(const Settings& settings) {
    m_scene.setTheme(wornTheme(settings));
    m_scene.setFlashing({!settings.noFlash, settings.speedPercent, settings.reduceMotion});
    m_camera.setGlides(!settings.reduceMotion);
    const QKeyCombination lens = freeShortcutFor(settings.keys, Qt::Key_L);
    m_lensAction->setShortcut(lens);
    m_fourBoardsAction->setShortcut(QKeyCombination(lens.keyboardModifiers() | Qt::ShiftModifier, lens.key()));
}

void GameView::resizeEvent(QResizeEvent*) {
    m_surface->setGeometry(rect());
    emit resized();
}

void GameView::nameLensKeys() {
    m_lensKeys = (m_fourBoardsAction->isChecked() ? tr("%1: close · %2: one board") : tr("%1: close · %2: four boards"))
                     .arg(keyName(m_lensAction->shortcut()), keyName(m_fourBoardsAction->shortcut()));
}

QRegion GameView::showLens(const Run& run, qreal blend) {
    m_rivalLabel = {};
    // The minimap misses what is seen meanwhile, and so must start afresh.
    m_minimap.hide();
    m_scene.setVoidClear(false);
    // The lens's panel would lie under the pause button.
    if (!run.spec().canRewind())
        m_room.setBottom(std::min(m_room.bottom(), rect().bottom() - pauseCorner.height()));
    LensPicture& lens = m_lens ? *m_lens : m_lens.emplace();
    const QRegion dirty = lens.show(m_scene, m_plates, run, blend,
                                    {m_room, devicePixelRatio(), m_fourBoardsAction->isChecked(), m_lensKeys});
    m_shot = lens.shot();
    showBanner(run, rect(), 1);
    // A new picture also clears what lies outside its area.
    return (QRegion(m_room) - dirty).isEmpty() ? rect() : dirty;
}

void GameView::present(const Run& run, qreal blend) {
    m_surface->update(showRun(run, blend));
}

void GameView::presentNow(const Run& run, qreal blend) {
    m_surface->repaint(showRun(run, blend));
}

QRegion GameView::showRun(const Run& run, qreal blend) {
    const bool attract = run.kind() == RunKind::Attract;
    const bool hasLens = m_lensAction->isChecked() && !attract;
    m_room = rect() - m_covered;
    if (!attract && !m_padCorner.isEmpty())
        m_room = HudLayout::clearOfPad(m_room, m_padCorner, sizeOf(run.stage().board->maze()), devicePixelRatio());
    m_scene.setLightsOn(hasLens);
    m_plates.begin(devicePixelRatio());
    const QRegion dirty = hasLens ? showLens(run, blend) : showMaze(run, blend);
    return dirty + m_plates.end();
}

QRegion GameView::showMaze(const Run& run, qreal blend) {
    if (m_lens) {
        m_lens.reset();
        m_shot = {};
    }
    const GameState& state = run.state();
    const QSize tiles = sizeOf(run.stage().board->maze());
    const bool attract = run.kind() == RunKind::Attract;
    const HudLayout room = HudLayout::of(m_room, tiles, devicePixelRatio());
    const Rect players = playersBox(*run.stage().board, run.previous(), state, blend);
    QRegion dirty = moveCamera(
        followWith(m_camera, tiles, attract ? m_room : room.maze, devicePixelRatio(), players, state.tick + blend));
    dirty += showScene(run, blend);
    if (attract) {
        m_bannerPlace = {};
        return dirty + m_minimap.hide();
    }
    const HudLayout hud = showHud(m_plates, room, m_shot.window, run, m_scene, m_best, m_hints);
    const Qt::Alignment side = hud.beside ? Qt::AlignRight | Qt::AlignBottom : Qt::AlignHCenter | Qt::AlignTop;
    dirty += m_shot.follows
                 ? m_minimap.show(m_scene.scene(), run.stage(), state, m_scene.theme(), m_shot, hud.map, side)
                 : m_minimap.hide();
    showBanner(run, m_shot.window | hud.bounds() | m_minimap.place(), hud.scale);
    return dirty;
}

QRegion GameView::moveCamera(const Shot& shot) {
    const Shot before = std::exchange(m_shot, shot);
    if (!shot.differsOnlyInPan(before))
        return rect();
    const QPoint shift = shot.pan - before.pan;
    if (shift.isNull())
        return {};
    if (m_renderer == Renderer::OpenGl)
        return shot.window;
    // The pixels move, and Qt asks only for the strip that comes into sight. What lay over the maze moves with them.
    m_surface->scroll(shift.x(), shift.y(), shot.window);
    return QRegion(m_bannerPlace) + (m_bannerPlace.translated(shift) & shot.window);
}

QRegion GameView::showScene(const Run& run, qreal blend) {
    const bool wasDark = m_scene.isDark();
    const Theme themeBefore = m_scene.theme();
    m_scene.setInSight(m_shot.inSight());
    QRegion changed = m_scene.show(run.stage(), run.previous(), run.state(), blend, m_shot.viewport, run.race());
    m_rivalLabel.begin(devicePixelRatio());
    showRivalLabel(m_rivalLabel, run.race(), m_scene);
    changed += m_rivalLabel.end();
    // The pixels of a camera's window are scrolled, so the backdrop must not show in it.
    m_scene.setVoidClear(!m_shot.follows && m_scene.theme().hasBackdrop());
    const QRegion motes =
        m_backdrop.moveMotes(m_scene.theme(), rect(), m_scene.flashing().pulses() ? run.state().tick : 0);
    const qreal veil = veilOf(run.state());
    const bool fades = std::exchange(m_veil, veil) != veil;
    if (themeBefore != m_scene.theme() || fades || wasDark != m_scene.isDark())
        return rect();
    return motes + (changed.translated(m_shot.pan) & m_shot.window);
}

void GameView::showBanner(const Run& run, const QRect& taken, qreal scale) {
    const BannerText text =
        m_countdown > 0 ? BannerText{QString::number(m_countdown), {}} : BannerText::of(run.stage(), run.state());
    m_bannerPlace = text.headline.isEmpty() || m_isUnderCard
                        ? QRect()
                        : m_banner.show(m_plates, text, *run.stage().board, run.state(), m_shot, taken, m_room, scale);
}

void GameView::paintSurface(QPainter& painter, const QRegion& exposed) {
    if (m_lens) {
        m_lens->paint(painter, m_scene, exposed);
        m_plates.paint(painter, exposed);
        return;
    }
    const Theme& theme = m_scene.theme();
    // The figures are light, and would be lost on a level's light background.
    if (theme.isLight())
        painter.fillRect(exposed.boundingRect(), look::desk);
    else
        m_backdrop.paint(painter, theme, rect());
    m_scene.dimAround(painter, m_shot.window, rect());
    painter.translate(m_shot.pan);
    m_scene.paint(painter, (exposed & m_shot.window).translated(-m_shot.pan));
    painter.translate(-m_shot.pan);
    if (m_veil > 0)
        tint(painter, theme.hasBackdrop() ? rect() : m_shot.window, withAlpha(theme.background, m_veil));
    m_minimap.paint(painter, exposed);
    m_plates.paint(painter, exposed);
}

} // namespace mw
