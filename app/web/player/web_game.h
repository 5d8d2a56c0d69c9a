#pragma once

#include "app/web/player/web_scene.h"
#include "engine/sim/round_result.h"
#include "engine/sim/timeline.h"

#include <string>
#include <vector>

namespace mw {

/// A recorded game on a web page, and what the page must show and play of it.
class WebGame {
public:
    explicit WebGame(const GameSetup& setup);

    /// Does nothing once the game is over.
    void tick(Direction held);
    /// The Frame of app/web/page/contract.d.ts, `blend` of the way through the last tick. Each sound is told once.
    std::string takeFrame(double blend, Flashing flashing);
    std::string dots() const { return cellsForPage(stage(), state()); }

    const Timeline& timeline() const { return m_timeline; }

private:
    const Stage& stage() const { return m_timeline.game().stage(); }
    const GameState& state() const { return m_timeline.game().state(); }
    void writeStatus(JsonText& out) const;

    Timeline m_timeline;
    GameState m_previous;
    WebScene m_scene;
    RoundResult m_result;
    std::vector<RoundResult> m_cleared;
};

} // namespace mw
