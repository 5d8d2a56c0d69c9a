#pragma once

#include "engine/formats/files.h"
#include "engine/sim/replay.h"

#include <QStringList>

namespace mw {

inline constexpr const char* replaySuffix = "mwreplay";

/// Without its proofs, author and notes, which a replay does not need.
Campaign strippedForReplay(Campaign campaign);

/// Fails for a game too long, or mazes too large, to be read again. A long campaign is cut off some levels after the
/// last one played.
Result<QByteArray, FileError> writeReplay(const Replay& replay);

/// Checks the file and its levels. Only playBack() can tell whether it diverges.
Result<Replay, FileError> readReplay(const QByteArray& bytes);
Result<Replay, FileError> loadReplay(const QString& path);
/// The file's own game and then those that a page saved with it, newest first and as many as memory allows, played
/// through. One that diverges is an error.
Result<std::vector<Timeline>, FileError> readGames(const QByteArray& file, const std::function<bool()>& keepGoing = {});
Result<std::vector<Timeline>, FileError> loadGames(const QString& path, const std::function<bool()>& keepGoing = {});
/// With each folder replaced by the replays in it, at any depth. A folder without any stays, to be refused by name.
QStringList replayFilesIn(const QStringList& paths);
/// Atomic. Returns the failure, if any.
[[nodiscard]] std::optional<FileError> saveReplay(const QString& path, const Timeline& timeline);

} // namespace mw
