#include "app/shell/arcade_page.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/menus.h"
#include "editor/platform/system.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/slow_work.h"
#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/import/grid.h"
#include "engine/render/text.h"
#include "engine/text_edit/level_text.h"
#include "engine/words/goal_words.h"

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

/// A level that came by the clipboard, to play, keep or edit. Null for a campaign, which goes to the editor.
Screen* pastedScreen(const Arcade& arcade, const LevelText& pasted) {
    const auto edit = [&arcade, text = pasted.text()] { emit arcade.page.copyEditRequested(text); };
    if (pasted.isCampaign()) {
        edit();
        return nullptr;
    }
    const Level& level = pasted.level();
    auto* screen = new Screen("pastedScreen", tr("A shared level"));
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
        const auto kept = keepLevel(pasted.level(), pasted.text(), platform::levelFolder());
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

} // namespace

Screen* screenForFile(const Arcade& arcade, const Identified& file, Round round, std::optional<Seed> seed) {
    const bool isPasted = file.path.isEmpty();
    const QString failure = isPasted ? tr("No level was pasted") : tr("That file cannot be read");
    if (file.type == FileType::Replay && !isPasted)
        return replayScreen(arcade, file.path);
    // Most pictures that are no maze are cards that lost their level, and a player wants no editor for that.
    if (file.type == FileType::Picture)
        if (const auto grids = gridsIn(file.content, file.path); !grids)
            return errorCard(failure, grids.error().text());
    if (file.isForImporter()) {
        if (isPasted)
            emit arcade.page.copyEditRequested(file.content);
        else
            emit arcade.page.editorRequested(file.path);
        return nullptr;
    }
    const auto loaded =
        withProgress(arcade.page, tr("Opening the file…"), [&](const KeepGoing&) { return loadLevels(file); });
    if (!loaded)
        return nullptr;
    const auto& levels = *loaded;
    if (!levels)
        return errorCard(failure, levels.error().text());
    if (isPasted)
        return pastedScreen(arcade, *LevelText::readChoosing(levels->text, 0));
    noteRecentFile(file.path);
    const auto course = courseOf(*levels);
    if (!course)
        return errorCard(tr("That level cannot be played yet"), course.error().text(),
                         [&arcade, faulty = course.error().file] { emit arcade.page.editorRequested(faulty); });
    return courseScreen(arcade, *course, round, seed);
}

Screen* replayScreen(const Arcade& arcade, const QString& path) {
    const auto replay = loadReplay(path);
    if (!replay)
        return errorCard(tr("That replay cannot be played"), replay.error().text());
    auto playback = withProgress(arcade.page, tr("Opening the replay…"), [&](const KeepGoing& keepGoing) {
        return playBack(*replay,
                        [&](Ticks tick) { return tick % ticksPerSecond != 0 || keepGoing(tick, replay->length()); });
    });
    if (!playback)
        return nullptr;
    auto* screen = new PlayScreen(arcade, Run(std::move(playback->timeline)));
    if (playback->divergesAt)
        screen->setWarning(tr("This replay diverges at %1. From there on, it is not the game that was recorded.")
                               .arg(formatTime(*playback->divergesAt)));
    return screen;
}

} // namespace mw
