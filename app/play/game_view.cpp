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
    m_scene.setUnderlay([this](QPainter& painter, const QRegion& exposed) { m_rival.paint(painter, exposed); });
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
    Theme theme = themeOrDefault(settings.theme);
    theme.outfit = settings.outfit;
    m_scene.setTheme(theme);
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
    m_rival = {};
    m_scene.setVoidClear(false);
    // The lens's panel would lie under the pause button.
    if (!run.spec().canRewind())
        m_room.setBottom(std::min(m_room.bottom(), rect().bottom() - pauseCorner.height()));
    LensPicture& lens = m_lens ? *m_lens : m_lens.emplace();
    const QRegion dirty =
        lens.show(m_scene, run, blend, {m_room, devicePixelRatio(), m_fourBoardsAction->isChecked(), m_lensKeys});
    m_shot = lens.shot();
    // A new picture also clears what lies outside its area.
    const bool isNew = (QRegion(m_room) - dirty).isEmpty();
    return (isNew ? rect() : dirty) + showBanner(run, rect(), 1);
}

void GameView::present(const Run& run, qreal blend) {
    m_surface->update(showRun(run, blend));
}

void GameView::presentNow(const Run& run, qreal blend) {
    m_surface->repaint(showRun(run, blend));
}

QRegion GameView::showRun(const Run& run, qreal blend) {
    const QSize tiles = sizeOf(run.stage().board->maze());
    const qreal pixelRatio = devicePixelRatio();
    const bool attract = run.kind() == RunKind::Attract;
    m_room = rect() - m_covered;
    if (!attract && !m_padCorner.isEmpty())
        m_room = HudLayout::clearOfPad(m_room, m_padCorner, tiles, pixelRatio);
    m_scene.setLightsOn(m_lensAction->isChecked() && !attract);
    if (m_lensAction->isChecked() && !attract)
        return showLens(run, blend);
    if (m_lens) {
        m_lens.reset();
        m_shot = {};
    }
    const GameState& state = run.state();
    const Level& level = run.stage().board->level();
    const HudLayout layout = HudLayout::of(m_room, tiles, pixelRatio);
    const Rect players = playersBox(*run.stage().board, run.previous(), state, blend);

    QRegion dirty = moveCamera(
        followWith(m_camera, tiles, attract ? m_room : layout.maze, pixelRatio, players, state.tick + blend));
    dirty += showScene(run, blend);
    if (attract) {
        dirty += m_hud.hide() + m_banner.hide() + m_minimap.hide();
    } else {
        const std::vector<Reading> race = Reading::allOf(run);
        const QuestFacts quest = QuestFacts::of(run.stage(), state, m_scene.theme());
        const HudLayout figures =
            layout.around(m_shot.window, !quest.isEmpty(), state.versus.seatCount, static_cast<int>(race.size()));
        dirty +=
            m_shot.follows
                ? m_minimap.show(m_scene.scene(), run.stage(), state, m_scene.theme(), m_shot, figures.map,
                                 figures.beside ? Qt::AlignRight | Qt::AlignBottom : Qt::AlignHCenter | Qt::AlignTop)
                : m_minimap.hide();
        dirty += m_hud.show(figures, pixelRatio,
                            {state.score, m_best, run.progress().isForfeit || run.kind() == RunKind::TakenOver},
                            {state.lives, state.round, m_scene.theme(), m_scene.showsExtraLife()},
                            {QString::fromStdString(level.name), QString::fromStdString(level.notes), m_hints}, quest,
                            SeatFacts::of(run.stage(), state, m_scene.theme()));
        dirty += m_hud.showGoal(figures, pixelRatio, gaugeOf(run.stage(), state));
        dirty += m_hud.showRace(figures, pixelRatio, race);
        dirty += showBanner(run, m_shot.window | figures.bounds() | m_minimap.place(), layout.scale);
    }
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
    const QRegion overlays = m_banner.place();
    return overlays + (overlays.translated(shift) & shot.window);
}

QRegion GameView::showScene(const Run& run, qreal blend) {
    const bool wasDark = m_scene.isDark();
    m_scene.setInSight(m_shot.inSight());
    QRegion changed = m_scene.show(run.stage(), run.previous(), run.state(), blend, m_shot.viewport);
    changed += m_rival.show(run.race(), run.previous(), run.state(), blend, m_scene.theme(), m_shot.viewport);
    // The pixels of a camera's window are scrolled, so the backdrop must not show in it.
    m_scene.setVoidClear(!m_shot.follows && m_scene.theme().hasBackdrop());
    const QRegion motes =
        m_backdrop.moveMotes(m_scene.theme(), rect(), m_scene.flashing().pulses() ? run.state().tick : 0);
    const qreal veil = veilOf(run.state());
    const bool fades = std::exchange(m_veil, veil) != veil;
    if (std::exchange(m_theme, m_scene.theme()) != m_scene.theme() || fades || wasDark != m_scene.isDark())
        return rect();
    return motes + (changed.translated(m_shot.pan) & m_shot.window);
}

QRegion GameView::showBanner(const Run& run, const QRect& taken, qreal scale) {
    const GameState& state = run.state();
    const Board& board = *run.stage().board;
    const BannerText text =
        m_countdown > 0 ? BannerText{QString::number(m_countdown), {}} : BannerText::of(run.stage(), state);
    if (text.headline.isEmpty() || m_isUnderCard)
        return m_banner.hide();
    const auto spriteOf = [&](const Actor& actor) {
        const QRectF tile = m_shot.viewport.rectOf(board.square(actor.tile).cell).translated(m_shot.pan);
        const qreal overhang = tile.width() * 0.4;
        // The banner must not cover the seats' tags, which people look for during the countdown.
        const qreal tag = state.versus.seatCount > 0 || state.playerCount > 1 ? tile.width() * 1.1 : 0;
        return tile.adjusted(-overhang, -overhang - tag, overhang, overhang);
    };
    BannerRoom room{m_shot.window, taken, m_room, spriteOf(state.players()[state.playerMet]), {}};
    if (state.phase != Phase::Cleared)
        for (const Ghost& ghost : state.ghosts())
            room.ghosts.push_back(spriteOf(ghost));
    return m_banner.show(text, room, scale, devicePixelRatio());
}

void GameView::paintSurface(QPainter& painter, const QRegion& exposed) {
    if (m_lens) {
        m_lens->paint(painter, m_scene, exposed);
        m_banner.paint(painter, exposed);
        return;
    }
    // The figures are light, and would be lost on a level's light background.
    if (m_theme.isLight())
        painter.fillRect(exposed.boundingRect(), look::desk);
    else
        m_backdrop.paint(painter, m_theme, rect());
    m_scene.dimAround(painter, m_shot.window, rect());
    painter.translate(m_shot.pan);
    m_scene.paint(painter, (exposed & m_shot.window).translated(-m_shot.pan));
    painter.translate(-m_shot.pan);
    if (m_veil > 0)
        tint(painter, m_theme.hasBackdrop() ? rect() : m_shot.window, withAlpha(m_theme.background, m_veil));
    m_minimap.paint(painter, exposed);
    m_hud.paint(painter, exposed);
    m_banner.paint(painter, exposed);
}

} // namespace mw
