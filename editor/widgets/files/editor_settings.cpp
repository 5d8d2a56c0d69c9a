#include "editor/widgets/files/editor_settings.h"

#include <QStandardPaths>

namespace mw {
namespace {

constexpr const char* recentFilesKey = "files/recent";
constexpr qsizetype maxRecentFiles = 9;

} // namespace

QSettings editorSettings() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/editor.ini", QSettings::IniFormat};
}

QStringList recentFiles() {
    return editorSettings().value(recentFilesKey).toStringList();
}

void noteRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    editorSettings().setValue(recentFilesKey, files.mid(0, maxRecentFiles));
}

void clearRecentFiles() {
    editorSettings().remove(recentFilesKey);
}

} // namespace mw
