#include "app/shell/screens/level_picker_proofs.h"

#include "engine/bots/proof.h"

#include <algorithm>

namespace mw {

void findProvenRows(QPromise<int>& rows, const std::map<int, LevelChoice>& choices) {
    const auto keepGoing = [&] { return !rows.isCanceled(); };
    const auto holds = [&](const Level& level, int slot) {
        const int round = firstRoundInSlot(level, static_cast<std::size_t>(slot - 1));
        return keepGoing() && checkSavedProof(level, round, keepGoing) == ProofStatus::Holds;
    };
    const auto isProven = [&](const LevelChoice& choice) {
        if (choice.round > 0)
            return holds(*choice.level, choice.round);
        int slot = 0;
        return choice.course && std::ranges::all_of(choice.course->campaign().levels,
                                                    [&](const Level& level) { return holds(level, ++slot); });
    };
    for (const auto& [row, choice] : choices)
        if (isProven(choice))
            rows.addResult(row);
}

} // namespace mw
