#pragma once

#include "app/shell/versus/versus_plan.h"

#include <QObject>

#include <functional>

namespace mw {

class ArcadePage;
class CardScreen;
class Controls;

/// What Versus adds to a game's flow: the join screen, who sits where, and the result.
class VersusFlow : public QObject {
    Q_OBJECT

public:
    VersusFlow(ArcadePage& page, const Controls& controls);

    /// With every seat free. `maze` is the one to open on, and `back` is what Esc does.
    void open(const LevelChoice& maze, std::function<void()> back);
    /// The join screen again, as the last match left it.
    void showJoin();
    /// The winner and every score, with no buttons yet.
    CardScreen* makeResultCard();
    /// A line that shows while a seat has lost its gamepad, and says when it has one again.
    void addSeatNotice(CardScreen& card);

signals:
    void seatingChanged();

private:
    bool isInMatch() const;
    void start(const VersusPlan& plan);
    /// False if `from` has no seat.
    bool reseat(const Controller& from, const Controller& to);

    ArcadePage& m_page;
    const Controls& m_controls;
    VersusPlan m_plan;
    std::function<void()> m_back;
};

} // namespace mw
