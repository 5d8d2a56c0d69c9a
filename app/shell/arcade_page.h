#pragma once

#include "app/play/surface.h"
#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"
#include "engine/run/run.h"

#include <QPointer>
#include <QWidget>

class QShortcut;

namespace mw {

class GameView;
class PlayScreen;
class TimeBar;

/// The playing half of the window: the one game view with its input and sound, under a stack of screens. The view
/// shows the highest game on the stack, or else a game that plays itself. Below the stack lies the editor.
class ArcadePage : public QWidget {
    Q_OBJECT

public:
    ArcadePage(Renderer renderer, Profile& profile, QWidget* parent);

    /// Each of these closes whatever is open. The first three lead back to the title.
    void showTitle();
    void play(const RunSpec& spec) { play(Run(spec, &m_arcade.profile)); }
    void play(Run run);
    void playFile(const QString& path, Round round = 1, std::optional<Seed> seed = {});
    /// These two lead back to the editor.
    void playForEditor(Run run);
    void watchFileForEditor(const QString& path);

    /// Does nothing unless a game is on top.
    void pause();
    /// Opens a card over whatever is on top, if the profile has anything to tell.
    void showNotices();
    /// For when the program ends. Returns what could not be kept.
    QStringList keepRuns();
    /// Whether a menu or a card lies over the game.
    bool hasScreen() const;
    /// Whether opening a file would throw a game away.
    bool hasGame() const;

    GameLoop& loop() { return m_arcade.loop; }
    GameView& view() { return *m_view; }
    Profile& profile() { return m_arcade.profile; }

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
    /// The attract mode runs only beside a screen, and stands still under one that covers or dims it.
    bool showsAttract() const;
    void connectGame();
    void connectSeats();
    void connectLens();
    void connectSound();
    void connectNotices();
    void followScreens();
    void startAttract();
    void showHints();
    void applySettings();
    void layOut();

    GameView* m_view;
    GameLoop* m_loop;
    Arcade m_arcade;
    TimeBar* m_timeBar;
    /// The game that the loop has.
    QPointer<PlayScreen> m_game;
    QShortcut* m_retryKey;
    std::unique_ptr<QObject> m_screenHold;
    Round m_attractRound = 0;
};

} // namespace mw
