#pragma once

#include "engine/bots/recorded_clear.h"
#include "engine/sim/round_result.h"
#include "engine/words/time_text.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace mw {

/// How the player stands with one maze.
struct MazeRecord {
    Medals medals{};
    std::optional<Ticks> bestTime{};

    bool operator==(const MazeRecord&) const = default;
};

/// What one clear did to a maze's record.
struct RecordChange {
    /// All that this clear earned, and those of them that the player did not have.
    Medals earned{};
    Medals won{};
    /// Also for the first time that is set.
    bool isBestTime = false;
    /// The record as it was.
    MazeRecord before{};
};

/// The length of the level's proof, if that holds for this round of its table (Campaign::tableRoundFor). It replays the
/// proof, so ask once for a maze.
std::optional<Ticks> timeToBeat(const Level& level, TableRound tableRound);

/// These take one maze's entry in the progress file.
bool isValidRecord(const QJsonValue& entry);
MazeRecord readRecord(const QJsonObject& entry);
std::optional<RecordedClear> readBestClear(const QJsonObject& entry);
/// Adds the medals, and keeps the clear if it has a time and that is the best.
void improveRecord(QJsonObject& entry, const MazeRecord& made, const RecordedClear& clear);

} // namespace mw
