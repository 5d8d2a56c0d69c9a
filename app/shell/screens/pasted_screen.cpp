#include "app/shell/screens/pasted_screen.h"

#include "app/shell/run/play_screen.h"
#include "app/shell/screens/level_preview.h"
#include "editor/ui/boxes.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/guarded_save.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/render/user_text.h"

#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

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

constexpr int pastedPanelWidth = 340;

struct KeptLevel {
    QString path;
    /// False if a file there held this very level already.
    bool isNew = false;
};

/// Saves `text`, which reads as the level, in the folder under a free name that is made from its own.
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

void addPastedDescription(QBoxLayout& column, const Level& level) {
    constexpr int longestName = 50;
    constexpr int longestNotes = 240;
    const QString author = excerptOf(level.author, longestName);
    column.addWidget(plainLabel(tr("A SHARED LEVEL"), "muted"));
    column.addWidget(plainLabel(excerptOf(level.name, longestName, tr("Unnamed level")), "subfigure"));
    if (!author.isEmpty())
        column.addWidget(plainLabel(tr("by %1").arg(author), "option"));
    if (!level.remixOf.empty())
        column.addWidget(plainLabel(tr("A remix of %1").arg(excerptOf(level.remixOf, longestName)), "muted"));
    column.addWidget(plainLabel(tr("%1 × %2 tiles").arg(level.maze.width()).arg(level.maze.height()), "muted"));
    column.addWidget(plainLabel(excerptOf(level.notes, longestNotes)));
}

} // namespace

Screen* pastedScreen(const Arcade& arcade, const LevelText& pasted, const std::function<void()>& edit) {
    const Level& level = pasted.level();
    auto* screen = new Screen;
    screen->setObjectName("pastedScreen");
    screen->setAccessibleName(tr("A shared level"));
    auto* preview = new LevelPreview(themeOrDefault(arcade.profile.settings().theme), level);
    QBoxLayout& column = *screen->layOutAsPage(pastedPanelWidth, makeColumn(nullptr, {preview}, {20, 20, 20, 20}));
    addPastedDescription(column, level);
    column.addStretch();
    QLabel* status = plainLabel({});
    status->setObjectName("pastedNews");
    column.addWidget(status);
    const auto showStatus = [status](const QString& text, const char* role) {
        status->setText(legible(text));
        setRole(*status, role);
    };

    if (const auto course = Course::from(Campaign::of(level)))
        addMenuButton(*screen, column, "playPasted", tr("Play"),
                      [&arcade, playable = *course] { arcade.screens.push(courseScreen(arcade, playable)); });
    else
        showStatus(tr("It cannot be played yet. %1").arg(toText(course.error().problems.front().message)), "fault");
    addMenuButton(*screen, column, "editPasted", tr("Edit"), edit);
    addMenuButton(*screen, column, "keepPasted", tr("Keep"), [pasted, showStatus] {
        const auto kept = keepLevel(pasted.level(), pasted.text(), Profile::levelFolder());
        if (!kept)
            return showStatus(kept.error().text(), "fault");
        const QString news = kept->isNew ? tr("Kept as %1. Find it under Levels.") : tr("You have it already, as %1.");
        showStatus(news.arg(isolated(QFileInfo(kept->path).fileName())), "news");
    });
    addMenuButton(*screen, column, "back", tr("Back"), [screen] { screen->goBack(); });
    // Otherwise one long word makes a label wrap as if the panel were wider.
    for (QLabel* label : screen->findChildren<QLabel*>()) {
        label->setMinimumWidth(1);
        label->setAlignment(Qt::AlignTop);
    }
    return screen;
}

} // namespace mw
