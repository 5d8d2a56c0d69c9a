#include "engine/run/records.h"

namespace mw {

Medals medalsFor(const RoundResult& result, std::optional<Ticks> timeToBeat) {
    if (!result.isCleared)
        return {};
    return {true, result.deaths == 0, timeToBeat && result.time < *timeToBeat};
}

std::optional<Ticks> timeToBeat(const Level& level, TableRound tableRound) {
    const std::optional<Proof> proof = savedProof(level);
    if (!proof || checkSavedProof(level, tableRound) != ProofStatus::Holds)
        return std::nullopt;
    return static_cast<Ticks>(proof->moves.size());
}

bool isTimedRound(const Campaign& campaign, Round round) {
    const Slot slot = campaign.slotFor(round);
    return campaign.tableRoundFor(round) == firstRoundInSlot(campaign.levels[slot], slot);
}

} // namespace mw
