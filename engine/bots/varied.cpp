#include "engine/bots/tuner.h"

#include "engine/bots/prover.h"
#include "engine/bots/trials.h"

#include <algorithm>
#include <cstdlib>

namespace mw {

std::optional<Level> generateVaried(Seed seed, Cell size, const std::function<bool()>& keepGoing) {
    constexpr int games = 64;
    constexpr int clearsWanted = games * 3 / 4;
    constexpr SearchTicks proofBudget = 500'000;
    const auto goesOn = [&] { return !keepGoing || keepGoing(); };
    Random random(seed);
    const auto goal = static_cast<GoalKind>(random.below(6));
    // A sketch that no pace makes fair is dropped. The standard falls, so that the wait has an end.
    for (int slack = 10; goesOn(); slack += 2) {
        Level level = sketchVaried(goal, random, size);
        // tuneLevel() is too slow for this, and decides by floating point.
        int pace = 93;
        int spareClears = 0;
        for (int game = 0, stride = 12; stride > 0; game += games, stride /= 2) {
            const Stage stage(*Board::from(withGhostPace(level, pace)), 1);
            spareClears = playBatch(stage, {Skill::Regular, seed, game, games}, keepGoing).clears - clearsWanted;
            pace += std::clamp(spareClears, -stride, stride);
        }
        if (std::abs(spareClears) > slack)
            continue;
        level = withGhostPace(std::move(level), pace);
        const ProofSearch search = searchForProof({*Board::from(level), 1}, seed, proofBudget,
                                                  [&](const SearchProgress&) { return goesOn(); });
        if (search.proof && goesOn()) {
            level.proof = proofText(level, *search.proof);
            return level;
        }
    }
    return std::nullopt;
}

} // namespace mw
