#pragma once

#include "app/play/input/menu_keys.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/versus/versus_plan.h"

namespace mw {

class LevelPreview;
class SeatRow;
struct Theme;

/// Where people take their seats for Versus, and choose the maze and the score to reach.
class JoinScreen : public CardScreen, public PadListener {
    Q_OBJECT

public:
    /// `mazes` is not empty. It opens on the plan's maze, or else on the first.
    JoinScreen(VersusPlan plan, std::vector<LevelChoice> mazes, const Theme& theme);

    bool takePress(PadId pad, PadButton button) override;
    /// Both are false if they change nothing.
    bool join(const Controller& controller);
    bool leave(const Controller& controller);

signals:
    void startRequested(const mw::VersusPlan& plan);

protected:
    /// A controller's first press takes a seat, and does nothing else.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addMazeRow(QBoxLayout& column);
    void addGoalRow(QBoxLayout& column);
    void start();
    void showSeats();

    VersusPlan m_plan;
    std::vector<LevelChoice> m_mazes;
    SeatRow* m_seats;
    QLabel* m_hint;
    LevelPreview* m_preview;
};

} // namespace mw
