#include "engine/run/records.h"

namespace mw {

Medals medalsFor(const RoundResult& result, std::optional<Mark> toBeat) {
    if (!result.isCleared)
        return {};
    return {true, result.deaths == 0, toBeat && Mark::of(result, toBeat->isScore).beats(*toBeat)};
}

bool offersStar(const Level& level, TableRound tableRound) {
    const std::optional<Proof> proof = savedProof(level);
    return proof && proof->round == tableRound &&
           (!goalOf(level.rules).isJudgedByScore() || edibleCount(level.maze) > 0);
}

std::optional<Mark> markToBeat(const Level& level, TableRound tableRound) {
    const std::optional<HeldProof> held = offersStar(level, tableRound) ? heldProof(level) : std::nullopt;
    return held ? std::optional(held->mark) : std::nullopt;
}

bool isTimedRound(const Campaign& campaign, Round round) {
    const Slot slot = campaign.slotFor(round);
    return campaign.tableRoundFor(round) == firstRoundInSlot(campaign.levels[slot], slot);
}

} // namespace mw
