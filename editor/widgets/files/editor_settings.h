#pragma once

#include <QSettings>

namespace mw {

/// Where recent files, the panels' layout and the window's geometry are kept.
QSettings editorSettings();

/// Newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void clearRecentFiles();

} // namespace mw
