#pragma once

#include "app/play/input/menu_keys.h"
#include "app/play/input/seats.h"
#include "app/shell/arcade.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/level_choice.h"

#include <vector>

namespace mw {

class LevelPreview;
class OptionRow;
class SeatRow;

/// All that people settle before they play Together or Versus.
struct SeatPlan {
    bool isVersus = false;
    /// It has no path until one is chosen.
    LevelChoice maze{};
    Score goal = 5000;
    Seating seating{};
};

/// Where people take their seats or give them to bots, and choose what to play.
class JoinScreen : public CardScreen, public PadListener, public LetterListener {
    Q_OBJECT

public:
    /// For a new game, which opens in its place. It starts on the plan's maze, or else on the first.
    JoinScreen(const Arcade& arcade, SeatPlan plan);
    /// For a kept run, whose seats and bots are settled. It closes once everyone is seated.
    JoinScreen(const Arcade& arcade, const RunSpec& kept);

    bool takePress(PadId pad, PadButton button) override;

protected:
    /// A controller's first press takes a seat, and does nothing else.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    JoinScreen(const Arcade& arcade, SeatPlan plan, const QString& rules);
    void addMazeRow(QBoxLayout& column, LevelPreview* preview);
    OptionRow* makeGoalRow();
    void addStart(QBoxLayout& column);
    /// Both are false if they change nothing.
    bool join(const Controller& controller);
    bool leave(const Controller& controller);
    /// A free seat goes through the bots and back to free. A person leaves theirs.
    void changeSeat(int seat);
    void start();
    void startNewGame();
    void showSeats();

    const Arcade& m_arcade;
    SeatPlan m_plan;
    bool m_isKeptRun = false;
    std::vector<LevelChoice> m_mazes;
    SeatRow* m_seats;
    QLabel* m_hint;
};

} // namespace mw
