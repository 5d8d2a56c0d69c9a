#pragma once

#include "app/shell/run/play_screen.h"
#include "app/shell/seats/join_screen.h"

namespace mw {

/// What Versus adds to a game: the result, and a rematch.
class VersusScreen : public PlayScreen {
    Q_OBJECT

public:
    VersusScreen(const Arcade& arcade, const RunSpec& spec, SeatPlan plan);

protected:
    CardScreen* makeGameOverCard() override;
    void restart() override;

private:
    SeatPlan m_plan;
};

} // namespace mw
