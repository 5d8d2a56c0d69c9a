#pragma once

#include "app/shell/store/profile.h"
#include "engine/sim/game.h"

#include <optional>

namespace mw {

/// One line of the level picker: a maze of the built-in campaign, or a file.
struct LevelChoice {
    QString title;
    QString introduction;
    /// None for a file that cannot be read.
    std::optional<Level> level;
    /// Whether `level` is only the first of a campaign.
    bool hasMoreLevels = false;
    /// All of a file that can be played.
    std::shared_ptr<const Course> course;
    Score best = 0;
    bool cleared = false;
    /// Set once its saved proofs have been replayed.
    bool proven = false;
    /// In the built-in campaign; 0 for a file.
    int round = 0;
    QString path;
    /// Empty where there is nothing for the editor to open.
    QString editablePath;
    /// Why it cannot be played; empty if it can.
    QString fault;

    /// In a few words, how the player stands with it.
    QString standing() const;
};

std::vector<LevelChoice> campaignChoices(const Profile& profile, const Campaign& campaign);
/// Every level and campaign file in the folder, by file name, broken ones too.
std::vector<LevelChoice> folderChoices(const Profile& profile, const QString& folder);
/// The files that were lately played, edited or saved, newest first, but for those that are gone or are in `folder`.
std::vector<LevelChoice> recentChoices(const Profile& profile, const QString& folder);

} // namespace mw
