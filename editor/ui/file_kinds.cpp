#include "editor/ui/file_kinds.h"

#include "editor/ui/editor_settings.h"
#include "engine/formats/identify.h"
#include "engine/formats/translate.h"

#include <QDir>
#include <QRegularExpression>

namespace mw {

QStringList levelFilePatterns() {
    return filePatternsOf({FileType::Level, FileType::Card, FileType::Page});
}

QString openableFilesFilter() {
    return tr("All files (*);;Levels, cards and web pages (%1);;Other games' mazes (%2);;Replays (%3)")
        .arg(levelFilePatterns().join(' '), filePatternsOf({FileType::Foreign, FileType::Picture}).join(' '),
             filePatternsOf({FileType::Replay}).join(' '));
}

QString fileStemOf(const std::string& name) {
    constexpr int longestStem = 40;
    static const QRegularExpression between(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression windowsDevice("^(con|prn|aux|nul|(com|lpt)\\p{N})$");
    const std::u32string start = QString::fromStdString(name).toLower().toStdU32String().substr(0, longestStem);
    const QString stem = QString::fromStdU32String(start).split(between, Qt::SkipEmptyParts).join('-');
    if (stem.isEmpty())
        return tr("level");
    return stem.contains(windowsDevice) ? tr("level") + '-' + stem : stem;
}

QString suggestedPath(const std::string& name, const QString& suffix) {
    return QDir(lastLevelFolder()).absoluteFilePath(fileStemOf(name) + '.' + suffix);
}

} // namespace mw
