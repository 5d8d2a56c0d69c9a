#include "app/shell/store/level_store.h"

#include "editor/ui/file_kinds.h"
#include "editor/ui/guarded_save.h"
#include "engine/io/files.h"
#include "engine/io/load.h"

#include <QDir>

namespace mw {

namespace {

/// Answers for the user: it never replaces a file, and takes the next name that is free.
class FreeNames : public SaveQuestions {
public:
    FreeNames(QString folder, QString stem) : m_folder(std::move(folder)), m_stem(std::move(stem)) {}

    QString askForName(const FileKind&, const QString&) const override {
        const QDir folder(m_folder);
        const QStringList taken = folder.entryList(QDir::AllEntries | QDir::System | QDir::Hidden);
        QString name = m_stem + ".yaml";
        for (int copy = 2; taken.contains(name, Qt::CaseInsensitive) || folder.exists(name); ++copy)
            name = m_stem + '-' + QString::number(copy) + ".yaml";
        return folder.filePath(name);
    }

    Answer askToReplace(const QString&, Obstacle) const override { return Answer::OtherName; }

private:
    QString m_folder;
    QString m_stem;
};

} // namespace

Result<KeptLevel, FileError> keepLevel(const Level& level, const QByteArray& text, const QString& folder) {
    const QDir levels(folder);
    for (const QFileInfo& info : levels.entryInfoList(levelFilePatterns(), QDir::Files)) {
        const auto file = loadFile(info.filePath());
        if (file && !file->isCampaign && file->levels.front().level == level)
            return KeptLevel{info.filePath(), false};
    }
    QDir().mkpath(folder);
    const auto saved = saveGuarded({{{}, {}, {"yaml"}}, {}, [&](const QString&) { return text; }},
                                   FreeNames(folder, fileStemOf(level.name)));
    if (!saved)
        return saved.error();
    return KeptLevel{(*saved)->path, true};
}

} // namespace mw
