#include "editor/ui/file_kinds.h"

#include "editor/ui/editor_settings.h"
#include "engine/io/level_source.h"
#include "engine/io/replay_file.h"
#include "engine/io/translate.h"

#include <QDir>
#include <QRegularExpression>

namespace mw {

QStringList levelFilePatterns() {
    return {"*.yaml", "*.yml", "*.png", "*.html"};
}

QString openableFilesFilter() {
    const QString levels = levelFilePatterns().join(' ');
    const QString replays = QString("*.") + replaySuffix;
    QStringList mazes;
    for (const std::string_view suffix : mazeFormatSuffixes)
        mazes << "*." + QString::fromUtf8(suffix);
    return tr("All that Mazewright opens (%1 %2 %3);;Levels, cards and web pages (%1);;Other games' mazes "
              "(%2);;Replays (%3);;"
              "All files (*)")
        .arg(levels, mazes.join(' '), replays);
}

std::optional<MazeFormat> foreignFormatOf(const QString& path) {
    const std::optional<MazeFormat> format = mazeFormatOf(path);
    if (!format)
        return std::nullopt;
    const auto text = readSourceText(path);
    return text && !isLevelOrCampaignText(QString::fromUtf8(text->yaml)) ? format : std::nullopt;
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
