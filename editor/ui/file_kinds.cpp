#include "editor/ui/file_kinds.h"

#include "editor/ui/editor_settings.h"
#include "engine/formats/files.h"
#include "engine/formats/level_source.h"
#include "engine/formats/page_reader.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/share_code.h"
#include "engine/formats/translate.h"
#include "engine/import/grid.h"
#include "engine/text_edit/level_text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace mw {

QStringList levelFilePatterns() {
    return {"*.yaml", "*.yml", "*.png", "*.html"};
}

QString openableFilesFilter() {
    const QString levels = levelFilePatterns().join(' ');
    const QString replays = QString("*.") + replaySuffix;
    QStringList mazes{"*.csv", "*.tsv", "*.json", "*.tmx", "*.tmj"};
    for (const std::string_view suffix : mazeFormatSuffixes)
        mazes << "*." + QString::fromUtf8(suffix);
    // Source code of any suffix may hold a maze.
    return tr("All files (*);;Levels, cards and web pages (%1);;Other games' mazes (%2);;Replays (%3)")
        .arg(levels, mazes.join(' '), replays);
}

bool isForeignFile(const QString& path) {
    if (QStringList{"yaml", "yml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return false;
    const auto text = readSourceText(path);
    if (text && !isLevelOrCampaignText(QString::fromUtf8(text->yaml)))
        return true;
    if (text && text->source != LevelSource::Yaml)
        return false;
    const auto bytes = readFile(path);
    return bytes && !hasSourceElement(*bytes) && holdsForeignGrid(*bytes);
}

bool holdsForeignGrid(const QByteArray& text) {
    // Source code and JSON say `maze: [` too, but only YAML goes on like this.
    static const QRegularExpression yamlBlock(R"(^[ \t-]*+(maze[ \t]*+:[ \t]*+[|>]|levels[ \t]*+:\s*+[-#]))",
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::CaseInsensitiveOption);
    const QString words = QString::fromUtf8(text);
    if (holdsShareCode(words) ||
        (isLevelOrCampaignText(words) && (words.contains(yamlBlock) || LevelText::readChoosing(text, 0))))
        return false;
    // A smaller grid is more likely a stamp with a typing error.
    constexpr int leastSide = 5;
    const auto grids = gridsIn(text);
    return grids && grids->front().width >= leastSide && grids->front().height >= leastSide;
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
