#pragma once

#include "editor/ui/with_progress.h"
#include "engine/formats/load.h"
#include "engine/text_edit/level_text.h"

#include <optional>

namespace mw {

/// What this build lacks to make web pages, if anything.
std::optional<FileError> missingForWebPages();
/// The same, or else the first error in a level. It is quick, whereas making the page is not.
std::optional<FileError> webPageFault(const LevelText& source);

/// One HTML file that plays a level or a campaign with `player`, the WebAssembly module, and carries it for editing,
/// without comments or unknown keys. Fails if a level has errors. It draws text, so it needs a QGuiApplication.
Result<QByteArray, FileError> webPageOf(const LevelText& source, const QByteArray& player,
                                        const KeepGoing& keepGoing = {});
/// With the player that is built in.
Result<QByteArray, FileError> webPageOf(const LevelText& source, const KeepGoing& keepGoing = {});

/// What a page of this file holds: all of it for round 0, or else the level of that round alone.
/// An error in a level names its place in the file.
Result<LevelText, FileError> webPageSourceOf(const LoadedFile& file, Round round);

} // namespace mw
