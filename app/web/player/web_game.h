#pragma once

#include "app/audio/cues.h"
#include "app/cli/state_json.h"
#include "engine/render/piece_figures.h"
#include "engine/render/pop_ups.h"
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
    /// A byte for each tile: 1 where a plain dot still lies.
    std::string dots() const;

    const Timeline& timeline() const { return m_timeline; }

private:
    const Stage& stage() const { return m_timeline.game().stage(); }
    const GameState& state() const { return m_timeline.game().state(); }
    void surveyBoard();
    std::vector<Figure> figures(double blend, Flashing flashing) const;
    void writeStatus(JsonText& out) const;

    Timeline m_timeline;
    GameState m_previous;
    PieceFigures m_pieces;
    /// The tiles of the energizers and arrows.
    std::vector<TileIndex> m_animatedTiles;
    PopUps m_popUps;
    EffectCues m_cues;
    std::vector<Sound> m_sounds;
    RoundResult m_result;
    std::vector<RoundResult> m_cleared;
};

} // namespace mw
