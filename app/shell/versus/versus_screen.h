#pragma once

#include "app/shell/run/play_screen.h"
#include "app/shell/versus/join_screen.h"

namespace mw {

/// What Versus adds to a game: who sits where, and the result.
class VersusScreen : public PlayScreen {
    Q_OBJECT

public:
    VersusScreen(const Arcade& arcade, const RunSpec& spec, VersusPlan plan);

signals:
    void seatingChanged();

protected:
    CardScreen* makePauseCard() override;
    CardScreen* makeGameOverCard() override;
    void restart() override;

private:
    /// False if `from` has no seat.
    bool reseat(const Controller& from, const Controller& to);
    /// A line that shows while a seat has lost its gamepad, and says when it has one again.
    void addSeatNotice(CardScreen& card);

    VersusPlan m_plan;
};

/// Where people take their seats. The match opens in its place.
Screen* joinScreenFor(const Arcade& arcade, VersusPlan plan);

} // namespace mw
