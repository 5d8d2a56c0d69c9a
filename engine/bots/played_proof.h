#pragma once

#include "engine/bots/proof.h"

namespace mw {

/// A maze that a person cleared in a way that proves it.
struct PlayedProof {
    /// The level's, as it was played.
    std::uint64_t fingerprint = 0;
    Proof proof;
};

/// Each round of `game` that was cleared with no life lost and never invulnerable, in order. Every proof has been
/// replayed. A round is left out if `assisted` is true at any of its ticks; ticks past its end count as false.
std::vector<PlayedProof> proofsPlayedIn(const Timeline& game, const std::vector<bool>& assisted = {});

} // namespace mw
