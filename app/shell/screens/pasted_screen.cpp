#include "app/shell/screens/pasted_screen.h"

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

} // namespace

PastedScreen::PastedScreen(const LevelText& pasted, const Theme& theme, QString levelFolder)
    : m_level(pasted.level()), m_text(pasted.text()), m_levelFolder(std::move(levelFolder)), m_status(plainLabel({})) {
    setObjectName("pastedScreen");
    setAccessibleName(tr("A shared level"));
    auto* preview = new LevelPreview(theme, m_level);
    QBoxLayout* column = layOutAsPage(pastedPanelWidth, makeColumn(nullptr, {preview}, {20, 20, 20, 20}));
    addDescription(*column);
    column->addStretch();
    m_status->setObjectName("pastedNews");
    column->addWidget(m_status);
    addButtons(*column);
    // Otherwise one long word makes a label wrap as if the panel were wider.
    for (QLabel* label : findChildren<QLabel*>()) {
        label->setMinimumWidth(1);
        label->setAlignment(Qt::AlignTop);
    }
}

void PastedScreen::addDescription(QBoxLayout& column) {
    constexpr int longestName = 50;
    constexpr int longestNotes = 240;
    const QString author = excerptOf(m_level.author, longestName);
    column.addWidget(plainLabel(tr("A SHARED LEVEL"), "muted"));
    column.addWidget(plainLabel(excerptOf(m_level.name, longestName, tr("Unnamed level")), "subfigure"));
    if (!author.isEmpty())
        column.addWidget(plainLabel(tr("by %1").arg(author), "option"));
    if (!m_level.remixOf.empty())
        column.addWidget(plainLabel(tr("A remix of %1").arg(excerptOf(m_level.remixOf, longestName)), "muted"));
    column.addWidget(plainLabel(tr("%1 × %2 tiles").arg(m_level.maze.width()).arg(m_level.maze.height()), "muted"));
    column.addWidget(plainLabel(excerptOf(m_level.notes, longestNotes)));
}

void PastedScreen::addButtons(QBoxLayout& column) {
    if (const auto course = Course::from(Campaign::of(m_level)))
        addMenuButton(*this, column, "playPasted", tr("Play"),
                      [this, playable = *course] { emit playRequested(playable); });
    else
        showStatus(tr("It cannot be played yet. %1").arg(toText(course.error().problems.front().message)), "fault");
    addMenuButton(*this, column, "editPasted", tr("Edit"), [this] { emit editRequested(m_text); });
    addMenuButton(*this, column, "keepPasted", tr("Keep"), [this] { keep(); });
    addMenuButton(*this, column, "back", tr("Back"), [this] { goBack(); });
}

void PastedScreen::keep() {
    const auto kept = keepLevel(m_level, m_text, m_levelFolder);
    if (!kept) {
        showStatus(kept.error().text(), "fault");
        return;
    }
    const QString news = kept->isNew ? tr("Kept as %1. Find it under Levels.") : tr("You have it already, as %1.");
    showStatus(news.arg(isolated(QFileInfo(kept->path).fileName())), "news");
}

void PastedScreen::showStatus(const QString& text, const char* role) {
    m_status->setText(legible(text));
    setRole(*m_status, role);
}

} // namespace mw
