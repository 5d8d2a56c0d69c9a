#pragma once

#include <QStringList>

#include <string>

namespace mw {

/// Level files, cards and web pages.
QStringList levelFilePatterns();
/// For a file dialog: all that can be opened, and then each kind.
QString openableFilesFilter();

/// A file name without its suffix that is safe on every system, whatever `name` holds.
QString fileStemOf(const std::string& name);
/// A file named after `name`, in the folder that was last used.
QString suggestedPath(const std::string& name, const QString& suffix);

} // namespace mw
