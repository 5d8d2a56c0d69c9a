#pragma once

#include "app/play/settings.h"
#include "engine/run/records.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace mw {

// How the settings and the progress lie in their files.

/// The rest stays as it is, since another window may have changed it.
void writeChangedSettings(const Settings& before, const Settings& after, QJsonObject& json);

struct StoredSettings {
    /// What is left out, of the wrong kind or out of range has its default.
    Settings settings;
    /// The keys of the bad values.
    QStringList faults;
};

StoredSettings readSettings(const QJsonObject& json);
/// Replaces the bad values with their defaults.
void mendSettings(QJsonObject& json);

/// These take one maze's entry in the progress file.
bool isValidRecord(const QJsonValue& entry);
MazeRecord readRecord(const QJsonObject& entry);
std::optional<RecordedClear> readBestClear(const QJsonObject& entry);
/// Adds the medals, and keeps the clear if it has a mark and that is the best.
void improveRecord(QJsonObject& entry, const MazeRecord& made, const RecordedClear& clear);

// Releases 1 and 2 listed clears by a maze's place in its campaign, and knew a campaign by its name alone. Which maze
// was meant can only be told once the campaign is at hand. These functions take the whole progress file.

/// Whether those lists say that this round's maze was cleared.
bool isClearedInOldProgress(const QJsonObject& progress, const Campaign& campaign, Round round);

/// Whether the list under this campaign's name has yet to be tied to its mazes.
bool hasOldProgress(const QJsonObject& progress, const Campaign& campaign);
/// Ties the list to the mazes, so that their order no longer matters.
void migrateOldProgress(QJsonObject& progress, const Campaign& campaign);

} // namespace mw
