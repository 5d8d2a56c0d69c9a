#pragma once

#include "editor/ui/guarded_save.h"
#include "engine/text_edit/level_text.h"

namespace mw {

/// Asks where to save the page, suggesting a file named after `name`. Gives none if the user canceled.
Result<std::optional<KnownFile>, FileError> saveWebPageAs(const LevelText& source, const std::string& name,
                                                          QWidget* parent);

/// The same for a file. Where `round` names one maze of a campaign, it first asks whether to take that or all.
Result<std::optional<KnownFile>, FileError> saveWebPageOfFile(const QString& path, Round round, QWidget* parent);

} // namespace mw
