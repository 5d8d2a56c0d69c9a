#include "app/shell/store/level_store.h"

#include "editor/ui/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/level_writer.h"
#include "engine/io/load.h"

#include <QDir>

namespace mw {

Result<KeptLevel, FileError> keepLevel(const Level& level, const QString& folder) {
    const QDir levels(folder);
    for (const QFileInfo& info : levels.entryInfoList(levelFilePatterns(), QDir::Files)) {
        const auto file = loadFile(info.filePath());
        if (file && !file->isCampaign && file->levels.front().level == level)
            return KeptLevel{info.filePath(), false};
    }
    const QStringList taken = levels.entryList(QDir::AllEntries | QDir::System | QDir::Hidden);
    const QString stem = fileStemOf(level.name);
    QString name = stem + ".yaml";
    for (int copy = 2; taken.contains(name, Qt::CaseInsensitive); ++copy)
        name = stem + '-' + QString::number(copy) + ".yaml";
    QDir().mkpath(folder);
    if (auto error = saveFile(levels.filePath(name), writeLevel(level)))
        return *error;
    return KeptLevel{levels.filePath(name), true};
}

} // namespace mw
