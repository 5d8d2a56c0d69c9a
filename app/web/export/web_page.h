#pragma once

#include "editor/ui/slow_work.h"
#include "engine/formats/load.h"
#include "engine/text_edit/level_text.h"

#include <QJsonObject>

#include <optional>

namespace mw {

/// The PageData of app/web/page/contract.d.ts: the module `player`, the campaign, its words and music, and the window's
/// pictures of it, gathered into sheets. None if it was canceled.
std::optional<QJsonObject> pageDataOf(const LevelText& source, const QByteArray& player, const KeepGoing& keepGoing);

/// What this build lacks to make web pages, if anything.
std::optional<FileError> missingForWebPages();

/// One HTML file that plays a level or a campaign with `player`, the WebAssembly module, and carries it for editing,
/// without comments or unknown keys. Fails if a level has errors. It draws text, so it needs a QGuiApplication.
Result<QByteArray, FileError> webPageOf(const LevelText& source, const QByteArray& player,
                                        const KeepGoing& keepGoing = {});
/// With the player that is built in.
Result<QByteArray, FileError> webPageOf(const LevelText& source, const KeepGoing& keepGoing = {});

/// What a page of this file holds: all of it for round 0, or else the level of that round alone.
/// An error in a level names its place in the file.
Result<LevelText, FileError> webPageSourceOf(const LoadedFile& file, Round round);

/// Asks where to save the page, suggesting a file named after `name`. Gives none if the user canceled.
Result<std::optional<KnownFile>, FileError> saveWebPageAs(const LevelText& source, const std::string& name,
                                                          QWidget* parent);

/// The same for a file. Where `round` names one maze of a campaign, it first asks whether to take that or all.
Result<std::optional<KnownFile>, FileError> saveWebPageOfFile(const QString& path, Round round, QWidget* parent);

} // namespace mw
