#pragma once

#include <QStringList>

#include <string>

namespace mw {

/// Level files, cards and web pages.
QStringList levelFilePatterns();
/// For a file dialog: all that can be opened, and then each kind.
QString openableFilesFilter();

/// Whether it is none of our own kinds of file, so that any maze in it has to be imported.
bool isForeignFile(const QString& path);
/// Whether the text holds another game's maze, and is not meant as a level or a share code.
bool holdsForeignGrid(const QByteArray& text);

/// A file name without its suffix that is safe on every system, whatever `name` holds.
QString fileStemOf(const std::string& name);
/// A file named after `name`, in the folder that was last used.
QString suggestedPath(const std::string& name, const QString& suffix);

} // namespace mw
