#pragma once

#include "engine/bots/proof.h"

// What is kept of the rounds that a person cleared: a clear to race against, and a proof.
namespace mw {

/// One cleared round of a game, which plays by itself: step() each move in turn, from startOf(). Lives may be lost.
struct RecordedClear {
    /// What the round took over from those before it. The seed is the random generator's state.
    Seed seed = 1;
    Score score = 0;
    int lives = 1;
    bool extraLifeGiven = false;
    Countdown countdown = Countdown::Run;
    /// The direction held in each tick, from the start of the round: countdowns and deaths too.
    std::vector<Direction> moves{};
    /// It plays on Stage::under() this version.
    int rules = newestRules;

    bool operator==(const RecordedClear&) const = default;
};

/// The round that the game is in, up to the present tick.
RecordedClear latestRoundOf(const Timeline& game);

/// The state before the first move.
GameState startOf(const Stage& stage, const RecordedClear& clear);

/// A maze that a person cleared in a way that proves it.
struct PlayedProof {
    /// The level's, as it was played.
    std::uint64_t fingerprint = 0;
    Proof proof;
    Score score = 0;
};

/// Each round of `game` that was cleared with no life lost and never invulnerable, in order. Every proof has been
/// replayed. A round is left out if `assisted` is true at any of its ticks; ticks past its end count as false.
std::vector<PlayedProof> proofsPlayedIn(const Timeline& game, const std::vector<bool>& assisted = {});

} // namespace mw
