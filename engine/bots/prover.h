#pragma once

#include "engine/bots/proof.h"

namespace mw {

/// Simulated ticks, those taken back included.
using SearchTicks = std::int64_t;

inline constexpr SearchTicks defaultProofBudget = 20'000'000;

struct SearchProgress {
    SearchTicks spent = 0;
    /// The least shortfallOf() that any line of play has had so far.
    int shortfall = 0;
};

/// Returning false ends the search.
using KeepSearching = std::function<bool(const SearchProgress&)>;

struct ProofSearch : SearchProgress {
    /// None means "not proven". The search is not exhaustive, so it never shows that a level cannot be won.
    std::optional<Proof> proof;
    Score score = 0;
};

/// Plays real games, and goes back to try otherwise whenever one ends in a death or gets nowhere. A bot plays them,
/// and takes turns with a beam search once it is stuck. Where the score counts, it goes on a while to better its first
/// proof. `keepGoing` is asked about twice in each second of play.
ProofSearch searchForProof(const Stage& stage, Seed seed, SearchTicks budget, const KeepSearching& keepGoing = {});

/// A bot's proof that is worth racing: it goes on until the time beats the expert's median, for 200 games at most.
ProofSearch searchForGoodProof(const Stage& stage, Seed seed, SearchTicks budget, const KeepSearching& keepGoing = {});

} // namespace mw
