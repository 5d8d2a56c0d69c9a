#include "editor/ui/editor_settings.h"

#include "editor/platform/system.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace mw {
namespace {

constexpr const char* recentFilesKey = "files/recent";
constexpr const char* lastEditedKey = "files/lastEdited";
constexpr qsizetype maxRecentFiles = 9;

} // namespace

QSettings editorSettings() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/editor.ini", QSettings::IniFormat};
}

QStringList recentFiles() {
    return editorSettings().value(recentFilesKey).toStringList();
}

QString lastLevelFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? platform::firstFolder() : QFileInfo(recent.first()).absolutePath();
}

void noteRecentFile(const QString& path) {
    if (path.startsWith(':'))
        return;
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    editorSettings().setValue(recentFilesKey, files.mid(0, maxRecentFiles));
}

QString lastEditedFile() {
    return editorSettings().value(lastEditedKey).toString();
}

void noteEditedFile(const QString& path) {
    noteRecentFile(path);
    editorSettings().setValue(lastEditedKey, path);
}

void clearRecentFiles() {
    editorSettings().remove(lastEditedKey);
    editorSettings().remove(recentFilesKey);
}

} // namespace mw
