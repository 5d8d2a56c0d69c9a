#pragma once

#include "engine/level/format.h"
#include "engine/level/rules.h"
#include "engine/sim/board.h"

namespace mw {

/// A level's preset and options, resolved.
struct Rules {
    Steering steering;
    Decide decide;
    Reversal reversal;
    FrightSteering frightened;
    bool upOverflow;
    Length cornerWindow;
    Ticks turnBuffer;
    bool eatPause;
    bool passThrough;
    bool houseQuirk;
    bool wavesRepeat;
    int relentlessDots;
    int lives;
    Score extraLifeAt;
    FruitMotion fruit;
    int dotPoints;
    int energizerPoints;
    int ghostPoints;
    Goal goal;
    /// In tiles. 0 where all is lit.
    int light;
    bool combo;
    /// By Signal, the time between its flips; 0 for none.
    std::array<Ticks, allSignals.size()> pulse;
    /// Every flip falls on a multiple of this. 0 where there is no pulse.
    Ticks pulseBeat;
};

/// One round's row of the level table, resolved.
struct Tuning {
    Speed playerSpeed;
    Speed playerFrightSpeed;
    Speed ghostSpeed;
    Speed ghostFrightSpeed;
    Speed ghostTunnelSpeed;
    Ticks fright;
    int frightFlashes;
    std::array<int, 2> elroyDots;
    std::array<Speed, 2> elroySpeed;
    int fruitPoints;
    /// The numbers of dots left at which a fruit shows.
    std::array<int, 2> fruitAtDotsLeft;
    std::vector<Ticks> waves;
    std::array<int, maxGhosts> releaseDots;
    std::array<int, maxGhosts> releaseDotsAfterDeath;
    Ticks releaseIdle;
    /// 0 for none.
    Ticks timeLimit;
};

/// A board at one round: everything about a game that stays the same from tick to tick.
struct Stage {
    /// Plays that very round of the table, whatever the level's first round.
    Stage(std::shared_ptr<const Board> playedOn, TableRound roundOfTable);
    Stage(std::shared_ptr<const Board> playedOn, Round shownRound, TableRound roundOfTable);

    /// As it played when `version` of the rules was the newest.
    Stage under(int version) const;

    std::shared_ptr<const Board> board;
    /// The game's, which is shown.
    Round round;
    Rules rules;
    Tuning tuning;
    int rulesVersion;
    /// The round of the level's table that `tuning` comes from.
    TableRound tableRound;
};

} // namespace mw
