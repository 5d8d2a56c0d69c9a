#pragma once

#include <QSettings>

namespace mw {

/// Where recent files, the panels' layout and the window's geometry are kept.
QSettings editorSettings();

/// Newest first.
QStringList recentFiles();
/// That of the newest, or where this desktop begins.
QString lastLevelFolder();
/// A built-in level is not noted.
void noteRecentFile(const QString& path);
/// Empty if there is none. The recent files also hold those that were only played.
QString lastEditedFile();
/// Also as a recent one.
void noteEditedFile(const QString& path);
void clearRecentFiles();

} // namespace mw
