#pragma once

#include "app/play/match.h"
#include "app/play/surface.h"

#include <QPointer>
#include <QWidget>

namespace mw {

class Controls;
class FrontMenus;
class GameFlow;
class GameLoop;
class GameSound;
class GameView;
class Profile;
class Screen;
class TimeBar;
class VersusFlow;

/// The playing half of the window: the one game view with its input and sound, and whichever screen lies over it.
class ArcadePage : public QWidget {
    Q_OBJECT

public:
    ArcadePage(Renderer renderer, Profile& profile, QWidget* parent);

    /// Takes the screen over. Null gives the keyboard to the game.
    void setScreen(Screen* screen);
    bool hasScreen() const { return !m_screen.isNull(); }
    void showSettings(const std::function<void()>& back);

    FrontMenus& menus() { return *m_menus; }
    GameFlow& flow() { return *m_flow; }
    VersusFlow& versus() { return *m_versus; }
    GameLoop& loop() { return *m_loop; }
    GameView& view() { return *m_view; }
    TimeBar& timeBar() { return *m_timeBar; }
    Profile& profile() { return m_profile; }

signals:
    /// `path` is empty for whatever the editor has open.
    void editorRequested(const QString& path);
    /// For a level that has no file.
    void copyEditRequested(const QByteArray& text);
    void manualRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Whether a game or a replay runs, rather than nothing or the attract mode.
    bool isLive() const;
    void connectScreenSaver();
    void connectLens();
    void connectSound();
    void applySettings();
    void layOut();

    Profile& m_profile;
    GameView* m_view;
    GameLoop* m_loop;
    Controls* m_controls;
    TimeBar* m_timeBar;
    GameSound* m_sound;
    FrontMenus* m_menus;
    GameFlow* m_flow;
    VersusFlow* m_versus;
    QPointer<Screen> m_screen;
};

} // namespace mw
