#include "editor/document/campaign_list_edits.h"

#include "engine/level/generator/generator.h"
#include "engine/text_edit/campaign_edits.h"

#include <algorithm>

namespace mw {
namespace {

std::vector<TableRound> firstRoundsIn(const LevelText& text) {
    std::vector<TableRound> rounds;
    for (const Level& level : text.campaign().levels)
        rounds.push_back(firstRoundInSlot(level, Slot(rounds.size())));
    return rounds;
}

Result<LevelText, FileError> startingAt(const Result<LevelText, FileError>& changed,
                                        const std::vector<TableRound>& rounds) {
    return changed ? withFirstRounds(*changed, rounds) : changed;
}

/// Whether nothing but its name has been changed since New Level made it.
bool isUntouched(const Level& level) {
    const int width = level.maze.width();
    const int height = level.maze.height();
    const auto isSame = [&](Level fresh) {
        fresh.name = level.name;
        fresh.firstRound = level.firstRound;
        fresh.scenery = level.scenery;
        return fresh == level;
    };
    return std::min(width, height) >= minStarterSide &&
           (isSame(starterLevel(width, height)) || isSame(blankLevel(width, height, Tile::Floor)) ||
            isSame(blankLevel(width, height, Tile::Wall)));
}

} // namespace

Result<LevelText, FileError> addKeepingPlay(const LevelText& campaign, const std::vector<LevelText>& more) {
    std::vector<TableRound> rounds = firstRoundsIn(campaign);
    for (const LevelText& source : more) {
        const std::vector<TableRound> theirs = firstRoundsIn(source);
        rounds.insert(rounds.end(), theirs.begin(), theirs.end());
    }
    return startingAt(withLevelsAdded(campaign, more), rounds);
}

Result<LevelText, FileError> joinKeepingPlay(const LevelText& campaign, const LevelText& level) {
    if (!isUntouched(campaign.level()))
        return addKeepingPlay(campaign, {level});
    Level filled = level.level();
    if (const TableRound alone = firstRoundInSlot(filled, 0); firstRoundInSlot(filled, campaign.chosen()) != alone)
        filled.firstRound = alone;
    if (filled.scenery.empty())
        filled.scenery = campaign.level().scenery;
    return campaign.withLevel(filled);
}

Result<LevelText, FileError> moveKeepingPlay(const LevelText& campaign, Slot to) {
    std::vector<TableRound> rounds = firstRoundsIn(campaign);
    const TableRound moved = rounds[campaign.chosen()];
    rounds.erase(rounds.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()));
    rounds.insert(rounds.begin() + static_cast<std::ptrdiff_t>(std::min<std::size_t>(to, rounds.size())), moved);
    return startingAt(withChosenMoved(campaign, to), rounds);
}

Result<LevelText, FileError> removeKeepingPlay(const LevelText& campaign) {
    std::vector<TableRound> rounds = firstRoundsIn(campaign);
    rounds.erase(rounds.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()));
    return startingAt(withChosenRemoved(campaign), rounds);
}

Result<LevelText, FileError> duplicateKeepingPlay(const LevelText& campaign, const std::string& name) {
    std::vector<TableRound> rounds = firstRoundsIn(campaign);
    const TableRound repeated = rounds[campaign.chosen()];
    rounds.insert(rounds.begin() + static_cast<std::ptrdiff_t>(campaign.chosen()), repeated);
    auto longer = startingAt(withChosenRepeated(campaign), rounds);
    if (!longer)
        return longer;
    Level copy = longer->level();
    copy.name = name;
    return longer->withLevel(copy);
}

} // namespace mw
