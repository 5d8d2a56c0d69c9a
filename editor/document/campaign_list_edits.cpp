#include "editor/document/campaign_list_edits.h"

#include "engine/text_edit/campaign_edits.h"

#include <algorithm>

namespace mw {
namespace {

std::vector<int> firstRoundsIn(const LevelText& text) {
    std::vector<int> rounds;
    for (const Level& level : text.campaign().levels)
        rounds.push_back(firstRoundInSlot(level, rounds.size()));
    return rounds;
}

Result<LevelText, FileError> startingAt(const Result<LevelText, FileError>& changed, const std::vector<int>& rounds) {
    return changed ? withFirstRounds(*changed, rounds) : changed;
}

} // namespace

Result<LevelText, FileError> addKeepingPlay(const LevelText& campaign, const std::vector<LevelText>& more) {
    std::vector<int> rounds = firstRoundsIn(campaign);
    for (const LevelText& source : more) {
        const std::vector<int> theirs = firstRoundsIn(source);
        rounds.insert(rounds.end(), theirs.begin(), theirs.end());
    }
    return startingAt(withLevelsAdded(campaign, more), rounds);
}

Result<LevelText, FileError> moveKeepingPlay(const LevelText& campaign, std::size_t to) {
    std::vector<int> rounds = firstRoundsIn(campaign);
    const int moved = rounds[campaign.chosen()];
    rounds.erase(rounds.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()));
    rounds.insert(rounds.begin() + static_cast<std::ptrdiff_t>(std::min(to, rounds.size())), moved);
    return startingAt(withChosenMoved(campaign, to), rounds);
}

Result<LevelText, FileError> removeKeepingPlay(const LevelText& campaign) {
    std::vector<int> rounds = firstRoundsIn(campaign);
    rounds.erase(rounds.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()));
    return startingAt(withChosenRemoved(campaign), rounds);
}

Result<LevelText, FileError> duplicateKeepingPlay(const LevelText& campaign, const std::string& name) {
    std::vector<int> rounds = firstRoundsIn(campaign);
    const int repeated = rounds[campaign.chosen()];
    rounds.insert(rounds.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()), repeated);
    auto longer = startingAt(withChosenRepeated(campaign), rounds);
    if (!longer)
        return longer;
    Level copy = longer->level();
    copy.name = name;
    return longer->withLevel(copy);
}

} // namespace mw
