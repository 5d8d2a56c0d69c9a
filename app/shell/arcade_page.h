#pragma once

#include "app/play/match.h"
#include "app/play/surface.h"

#include <QPointer>
#include <QWidget>

namespace mw {

class GameLoop;
class GameView;
class Screen;

/// The playing half of the window: the one game view, and whichever screen lies over it.
class ArcadePage : public QWidget {
    Q_OBJECT

public:
    ArcadePage(Renderer renderer, QWidget* parent);

    void showTitle();
    void play(const GameSetup& setup, Purpose purpose);
    /// Plays a level or campaign file, or says why not.
    void playFile(const QString& path, int round = 1, std::optional<Seed> seed = {});
    /// `editable` is a file that the editor could mend, if any.
    void showError(const QString& heading, const QString& text, const QString& editable = {});
    /// Pauses a person's game. The title's game needs no pause.
    void pauseGame();

    GameLoop& loop() { return *m_loop; }

signals:
    /// `path` is empty for whatever the editor has open.
    void editorRequested(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Null for none.
    void setScreen(Screen* screen);
    void startAttract();
    void restart();
    void leaveGame();
    void showGameOver();
    void chooseFile();
    void onTicked(Events events);

    GameView* m_view;
    GameLoop* m_loop;
    QPointer<Screen> m_screen;
    std::shared_ptr<const Course> m_builtIn;
};

Seed freshSeed();

} // namespace mw
