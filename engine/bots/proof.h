#pragma once

#include "engine/level/message.h"
#include "engine/sim/progress.h"
#include "engine/sim/timeline.h"

#include <functional>

namespace mw {

/// Who played a proof. Those of releases 1 and 2 do not say.
enum class ProofMaker : std::uint8_t { Unknown, Bot, Author };

/// Moves that clear one round with no life lost, from the start of play.
struct Proof {
    /// Of the level's table, so the proof holds in any slot that plays that round.
    TableRound round = 1;
    Seed seed = 1;
    /// The direction held in each tick.
    std::vector<Direction> moves;
    /// The version of the rules that it was made, and plays, under.
    int rules = newestRules;
    ProofMaker maker = ProofMaker::Unknown;

    bool operator==(const Proof&) const = default;
};

/// Each direction's letter and the ticks that it is held for, as in L12U8.
std::string movesText(const std::vector<Direction>& moves);
/// None if it is badly formed, or longer than a replay may be.
std::optional<std::vector<Direction>> movesOfText(const std::string& text);

/// What Level::proof holds.
std::string proofText(const Level& level, const Proof& proof);

ProofMaker proofMakerOf(const Level& level);

struct HeldProof {
    /// It ends where the round is cleared.
    Proof proof;
    Mark mark;
};

/// The saved proof, if its moves clear the level as it is now. None too once `keepGoing` says no.
std::optional<HeldProof> heldProof(const Level& level, const std::function<bool()>& keepGoing = {});

/// As heldProof(), but one that names the level's fingerprint is taken on trust, which is quick.
std::optional<Proof> savedProof(const Level& level);

/// Why the saved proof is refused, if its rules are newer than ours or too old for the level.
std::optional<Message> proofVersionFault(const Level& level);

/// The points scored, if the moves really clear the stage.
std::optional<Score> scoreOfProof(const Stage& stage, const Proof& proof);
inline bool replaysToAClear(const Stage& stage, const Proof& proof) {
    return scoreOfProof(stage, proof).has_value();
}

enum class ProofStatus : std::uint8_t { Missing, Stale, Holds };

/// Replays the saved proof. One for another round is Missing; one that does not replay, for whatever cause, is Stale.
ProofStatus checkSavedProof(const Level& level, TableRound round);
inline bool hasProofThatHolds(const Level& level) {
    return heldProof(level).has_value();
}

/// The proof as a game to watch or record, at its last tick. The level has no errors.
/// It ends early once `keepGoing` says no.
Timeline timelineOf(const Level& level, const Proof& proof, const std::function<bool()>& keepGoing = {});

} // namespace mw
