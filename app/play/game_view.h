#pragma once

#include "app/play/hud.h"
#include "app/play/lens.h"
#include "app/play/minimap.h"
#include "app/play/settings.h"
#include "app/play/surface.h"
#include "engine/render/backdrop.h"
#include "engine/render/game_scene.h"
#include "engine/run/run.h"

#include <QWidget>

namespace mw {

/// Shows a run: the scene, with the figures and announcements round it. It knows nothing of time or input.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(Renderer renderer, QWidget* parent);

    /// `blend` is how far the picture has come from the run's previous state to its current one.
    void present(const Run& run, qreal blend);
    /// The same, but painted before it returns, which saves a frame a second trip round the event loop.
    void presentNow(const Run& run, qreal blend);
    /// These setters take effect at the next present().
    void apply(const Settings& settings);
    void setBest(Score best) { m_best = best; }
    /// The number shown while a paused game resumes; 0 for none.
    void setCountdown(int count) { m_countdown = count; }
    /// Hides the banner, which a card would partly cover.
    void setUnderCard(bool isUnderCard) { m_isUnderCard = isUnderCard; }
    /// What a menu covers, and the maze must keep clear of.
    void setCovered(const QMargins& covered) { m_covered = covered; }
    /// The bottom right corner that an on-screen pad takes; empty for none.
    void setPadCorner(QSize corner) { m_padCorner = corner; }
    void setHints(const QString& hints) { m_hints = hints; }
    /// What the camera showed last.
    const Shot& shot() const { return m_shot; }
    const GameScene& scene() const { return m_scene; }

    /// Empty while there is no countdown or announcement.
    QRect bannerPlace() const { return m_bannerPlace; }

    /// Empty while the whole maze shows.
    QRect minimapPlace() const { return m_minimap.place(); }

    /// Checkable. The four boards are a form of the lens, and switch it on.
    QAction* lensAction() const { return m_lensAction; }
    QAction* fourBoardsAction() const { return m_fourBoardsAction; }

signals:
    void lensChanged();
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* addLensAction(const QString& text);
    void nameLensKeys();
    void showBanner(const Run& run, const QRect& taken, qreal scale);
    /// Each of these returns what must be repainted.
    QRegion showRun(const Run& run, qreal blend);
    QRegion showMaze(const Run& run, qreal blend);
    QRegion showLens(const Run& run, qreal blend);
    QRegion moveCamera(const Shot& shot);
    QRegion showScene(const Run& run, qreal blend);
    void paintSurface(QPainter& painter, const QRegion& exposed);

    Renderer m_renderer;
    QWidget* m_surface;
    QAction* m_lensAction;
    QAction* m_fourBoardsAction;
    QString m_lensKeys;
    /// Only while the lens shows.
    std::optional<LensPicture> m_lens;
    Camera m_camera;
    Shot m_shot;
    Minimap m_minimap;
    Backdrop m_backdrop;
    GameScene m_scene;
    /// The HUD or the lens's panel, and then the banner.
    Plates m_plates;
    Plates m_rivalLabel;
    Banner m_banner;
    QRect m_bannerPlace;
    QMargins m_covered;
    QSize m_padCorner;
    /// What the menu or the pad left of the view in the last frame.
    QRect m_room;
    Score m_best = 0;
    int m_countdown = 0;
    bool m_isUnderCard = false;
    QString m_hints;
    qreal m_veil = 0;
};

} // namespace mw
