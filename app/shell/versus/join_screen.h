#pragma once

#include "app/play/input/menu_keys.h"
#include "app/play/input/seats.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/level_choice.h"

#include <QWidget>

#include <vector>

namespace mw {

class LevelPreview;
struct Theme;

/// All that people settle before a Versus match.
struct VersusPlan {
    /// It has no path until one is chosen.
    LevelChoice maze;
    Score goal = 5000;
    Seating seating;
};

/// A tile for each seat, in the color of its marker in the maze.
class SeatRow : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString headline;
        QString detail;
        bool isTaken = true;
        bool isWinner = false;
    };

    SeatRow();

    static QString nameOf(int seat);
    void setEntries(std::vector<Entry> entries);
    QSize sizeHint() const override { return {0, 104}; }

signals:
    void clicked(int seat);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF boxOf(int seat) const;

    std::vector<Entry> m_entries;
};

/// Where people take their seats for Versus, and choose the maze and the score to reach.
class JoinScreen : public CardScreen, public PadListener, public LetterListener {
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
