#pragma once

#include "engine/bots/prover.h"

#include <limits>
#include <memory>

namespace mw {

/// A beam search for a proof: it plays every direction from each of the best few games, half a tile at a time. That
/// suits open ground, where a bot fears every tile that a ghost could reach, and takes long to find that out.
class BeamTurns {
public:
    BeamTurns(const Stage& stage, Seed seed);
    ~BeamTurns();

    /// Takes a turn if the bot has got no further for a while, and adds to `search` what it spends and finds.
    bool findsProof(ProofSearch& search, SearchTicks budget, const KeepSearching& keepGoing);

private:
    class Beam;

    const Stage& m_stage;
    Seed m_seed;
    bool m_isOpen;
    /// Made at the first turn, which most searches never come to.
    std::unique_ptr<Beam> m_beam;
    int m_leastShortfall = std::numeric_limits<int>::max();
    SearchTicks m_stuckSince = 0;
};

} // namespace mw
