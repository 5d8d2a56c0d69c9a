#pragma once

#include "editor/ui/with_progress.h"
#include "engine/text_edit/level_text.h"

#include <QJsonObject>

#include <optional>

namespace mw {

/// The PageData of app/web/page/contract.d.ts: the module `player`, the campaign, its words and music, and the window's
/// pictures of it, gathered into sheets. None if it was canceled.
std::optional<QJsonObject> pageDataOf(const LevelText& source, const QByteArray& player, const KeepGoing& keepGoing);

} // namespace mw
