#include "app/shell/screens/level_picker_choices.h"

#include "app/shell/playable.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/file_kinds.h"
#include "engine/io/translate.h"
#include "engine/render/user_text.h"

#include <QDir>
#include <QLocale>

namespace mw {
namespace {

QString pickerFaultOf(FileError error) {
    error.file = isolated(QFileInfo(error.file).fileName());
    return legible(error.text());
}

QString introductionOf(const Campaign& campaign) {
    QStringList sentences;
    if (!campaign.notes.empty())
        sentences << isolated(QString::fromStdString(campaign.notes).simplified());
    if (!campaign.author.empty())
        sentences << tr("By %1.").arg(isolated(QString::fromStdString(campaign.author).simplified()));
    QStringList names;
    for (const Level& level : campaign.levels)
        names << (level.name.empty() ? tr("Unnamed level") : isolated(QString::fromStdString(level.name)));
    sentences << tr("A campaign of %1 mazes: %2.").arg(names.size()).arg(QLocale().createSeparatedList(names));
    return sentences.join(' ');
}

LevelChoice choiceOfFile(const Profile& profile, const QFileInfo& info) {
    LevelChoice choice{.title = isolated(info.fileName()), .path = info.filePath()};
    const auto file = loadFile(choice.path);
    if (!file) {
        choice.fault = pickerFaultOf(file.error());
        return choice;
    }
    const Campaign campaign = file->campaign();
    const Level& first = campaign.levels.front();
    const int mazes = static_cast<int>(campaign.levels.size());
    if (!file->name.empty())
        choice.title = isolated(QString::fromStdString(file->name).simplified());
    choice.level = first;
    choice.hasMoreLevels = mazes > 1;
    choice.introduction =
        mazes > 1 ? introductionOf(campaign) : isolated(QString::fromStdString(first.notes).simplified());
    choice.best = mazes > 1 ? profile.best(boardOf(campaign, 1).key) : profile.levelBest(first);
    choice.cleared = profile.roundsCleared(campaign) == mazes;
    choice.editablePath = choice.path;
    if (const auto course = courseOf(*file)) {
        choice.course = *course;
    } else {
        choice.fault = pickerFaultOf(course.error());
        choice.editablePath = course.error().file;
    }
    return choice;
}

} // namespace

QString LevelChoice::standing() const {
    if (!fault.isEmpty())
        return level ? mw::tr("Cannot be played yet") : mw::tr("Cannot be read");
    if (best == 0)
        return cleared ? mw::tr("Cleared") : mw::tr("No score yet");
    return (cleared ? mw::tr("Cleared · Best %1") : mw::tr("Best %1")).arg(QLocale().toString(qlonglong{best}));
}

std::vector<LevelChoice> campaignChoices(const Profile& profile, const Campaign& campaign) {
    std::vector<LevelChoice> choices;
    choices.reserve(campaign.levels.size());
    for (const Level& level : campaign.levels) {
        const int round = static_cast<int>(choices.size()) + 1;
        choices.push_back({.title = tr("%1. %2").arg(round).arg(QString::fromStdString(level.name)),
                           .introduction = QString::fromStdString(level.notes),
                           .level = level,
                           .best = profile.levelBest(level),
                           .cleared = profile.isCleared(campaign, round),
                           .round = round});
    }
    return choices;
}

std::vector<LevelChoice> folderChoices(const Profile& profile, const QString& folder) {
    const QFileInfoList files =
        QDir(folder).entryInfoList(levelFilePatterns(), QDir::Files, QDir::Name | QDir::IgnoreCase);
    std::vector<LevelChoice> choices;
    choices.reserve(files.size());
    for (const QFileInfo& file : files)
        choices.push_back(choiceOfFile(profile, file));
    return choices;
}

std::vector<LevelChoice> recentChoices(const Profile& profile, const QString& folder) {
    std::vector<LevelChoice> choices;
    for (const QString& path : recentFiles())
        if (const QFileInfo file(path); file.isFile() && file.dir() != QDir(folder))
            choices.push_back(choiceOfFile(profile, file));
    return choices;
}

} // namespace mw
