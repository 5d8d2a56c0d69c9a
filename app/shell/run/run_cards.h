#pragma once

#include "app/play/settings.h"
#include "app/shell/screens/card_screen.h"
#include "engine/words/novelties.h"

#include <QVariantAnimation>
#include <QWidget>

namespace mw {

/// The stars of a card, in a spotlight. With a cast, they first chase it across the stage, and then it takes a bow by
/// name. Those who ask for less motion or flashing get the last picture, still.
class CastScene : public QWidget {
    Q_OBJECT

public:
    /// Half of the confetti has that color.
    CastScene(const Settings& settings, std::vector<Sprite> stars, std::optional<QColor> confetti = {},
              std::vector<Novelty> cast = {});

    void skipToTheBow();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent*) override { m_clock.stop(); }
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// `box` is where it stands. It hops in a rhythm that `place` shifts.
    void paintActor(QPainter& painter, const QRectF& box, Sprite sprite, double seconds, int place) const;
    void paintChase(QPainter& painter, double seconds) const;
    void paintBow(QPainter& painter, double seconds) const;

    Theme m_theme;
    bool m_isStill;
    std::vector<Sprite> m_stars;
    std::optional<QColor> m_confetti;
    std::vector<Novelty> m_cast;
    QVariantAnimation m_clock;
};

struct Arcade;
struct RunSummary;
class GameScene;
class NameScreen;
class Profile;
class OptionRow;
class Run;

Theme themeOf(const Run& run, const Profile& profile);

/// Opens the run's present maze, beside the whole of it: its name, its note, its goal, and what is new in it.
WaitingCard* mazeCard(const Run& run, const Profile& profile);
/// How the maze that was just cleared went.
WaitingCard* tallyCard(const Run& run, const Profile& profile);

/// The caller adds the buttons to these four. `shown` is the game's scene, which remembers what was seen in the dark.
CardScreen* pauseCard(const Run& run, const Profile& profile, const GameScene& shown);
CardScreen* endingCard(const Run& run, const Profile& profile);
CardScreen* lastMazeCard(const Run& run, const Profile& profile);
CardScreen* gameOverCard(const Run& run, const Profile& profile, const GameScene& shown);
QString gameOverHeading(const Run& run);
NameScreen* nameCard(const Run& run, const Profile& profile, const QString& heading);

/// The choice of rival, with the mark of each in the run's present maze. Null if that has none.
OptionRow* makeRivalRow(const Run& run, Profile& profile);

/// The one kept run, playing, or else a list of them to continue or end.
Screen* continueScreen(const Arcade& arcade);
/// A run in one line: what is played, the round and the score.
QString lineAbout(const RunSummary& run);
/// For a choice that would end the run: it names the run and says what becomes of its score. The caller adds the
/// buttons, with the harmless one first.
CardScreen* endRunQuestion(const QString& heading, const RunSummary& run, const Profile& profile);

} // namespace mw
