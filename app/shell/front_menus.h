#pragma once

#include "app/shell/playable.h"

#include <QObject>

#include <functional>

namespace mw {

class ArcadePage;
class Screen;
class ScoresScreen;
struct ScoreBoard;

/// The title screen and all that it leads to, over a game that plays itself.
class FrontMenus : public QObject {
    Q_OBJECT

public:
    explicit FrontMenus(ArcadePage& page);

    void showTitle();
    /// Plays a level, campaign or replay file, or says why not. Another game's maze goes to the editor.
    void playFile(const QString& path, int round = 1, std::optional<Seed> seed = {});
    /// Shows a replay, or says why not. Either way leads to `back`.
    void watchFile(const QString& path, const std::function<void()>& back);
    /// `editable` is a file that the editor could mend, if any.
    void showMessage(const QString& heading, const QString& text, const QString& editable = {});

    /// Shows it over the game that plays itself. Esc leads back to the title.
    void present(Screen* screen);
    const std::shared_ptr<const Course>& builtIn() const { return m_builtIn; }

private:
    void showLevels();
    void showPasted();
    ScoresScreen* showScores(const ScoreBoard& board);
    void startAttract();

    ArcadePage& m_page;
    std::shared_ptr<const Course> m_builtIn;
    /// The title opens on the entry that it was left by.
    QString m_lastChoice = "play";
    int m_attractRound = 0;
};

} // namespace mw
