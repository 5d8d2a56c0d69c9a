#include "app/shell/screens/level_picker.h"

#include "app/shell/screens/arrow_focus.h"
#include "app/shell/screens/level_map.h"
#include "app/shell/screens/level_preview.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/option_row.h"
#include "app/web/export/web_page.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/share_clipboard.h"
#include "engine/formats/load.h"
#include "engine/render/user_text.h"
#include "engine/words/goal_words.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr int pickerPanelWidth = 344;
constexpr int pickerValueWidth = 200;
constexpr int pickerIntroductionHeight = 70;

/// For a label of the panel that has one line, at the panel's least width.
void setLine(QLabel& label, const QString& text) {
    label.ensurePolished();
    label.setText(label.fontMetrics().elidedText(legible(text), Qt::ElideRight,
                                                 qRound((pickerPanelWidth - 32) * scaleOf(label))));
}

/// A file is named, since a card, a code and a level file of one maze share a title.
QString standingLineOf(const LevelChoice& choice, const Standing& standing) {
    QStringList parts;
    if (choice.hasMazes())
        parts << standing.medalCount();
    if (standing.record.best && !standing.record.best->isScore)
        parts << LevelPicker::tr("Best time %1").arg(markText(*standing.record.best));
    if (standing.best > 0)
        parts << LevelPicker::tr("Best score %1").arg(numberText(standing.best));
    if (const QString file = isolated(QFileInfo(choice.path).fileName()); !choice.isBuiltIn && file != choice.title)
        parts << file;
    return parts.join(" · ");
}

} // namespace

LevelPicker::LevelPicker(Profile& profile, const std::shared_ptr<const Course>& builtIn)
    : Screen("levelPicker", tr("Levels")), m_profile(profile), m_builtIn(builtInChoices(builtIn)),
      m_map(new LevelMap(profile)), m_panel(new QFrame),
      m_preview(new LevelPreview(themeOrDefault(profile.settings().theme))), m_title(oneLineLabel({}, "subheading")),
      m_medals(new MedalRow(36)), m_standing(oneLineLabel({}, "muted")), m_introduction(plainLabel({})) {
    coverGame();
    makeRow(this, {{makeMapSide(), 1}, m_panel}, noMargins, 0);
    fillPanel();
    setFocusProxy(m_map);
    QWidget* before = m_map;
    for (QWidget* button : m_panel->findChildren<QAbstractButton*>())
        setTabOrder(std::exchange(before, button), button);
    new ArrowFocus(*this, m_map);
    setBack([this] { leave(); });

    connect(m_map, &LevelMap::chosenChanged, this, &LevelPicker::showChosen);
    connect(m_map, &LevelMap::confirmed, this, &LevelPicker::confirmChosen);
    connect(this, &Screen::cameToTop, this, &LevelPicker::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &LevelPicker::refresh);
    if (QDir().mkpath(Profile::levelFolder()))
        m_watcher.addPath(Profile::levelFolder());
    const auto unfinished = std::ranges::find_if(m_builtIn, [&](const LevelChoice& choice) {
        return profile.roundsCleared(choice.course->campaign()) < std::ssize(choice.course->campaign().levels);
    });
    fill(nextMazeOf(unfinished == m_builtIn.end() ? m_builtIn.front() : *unfinished));
}

QBoxLayout* LevelPicker::makeMapSide() {
    QLabel* hint = plainLabel(tr("Tab, or X on a gamepad: the buttons"), "muted");
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* top = makeRow(nullptr, {plainLabel(tr("Levels"), "heading"), {hint, 1}}, {0, 0, 18, 0});
    QBoxLayout* bottom = makeRow(nullptr, {}, {0, 2, 18, 0});
    QPushButton* back = addActionButton(*this, *bottom, "back", tr("Back"), [this] { goBack(); });
    addActionButton(*this, *bottom, "openFile", tr("Open a file…"), [this] { chooseFile(); });
    addActionButton(*this, *bottom, "openFolder", tr("Your folder"), [this] { openFolder(); });
    m_export = addActionButton(*this, *bottom, "exportWebPage", tr("Web page…"), [this] { exportChosen(); });
    m_export->setToolTip(tr("Saves the chosen level as one file that plays in any browser."));
    connect(m_map, &LevelMap::leftAtBottom, back, qOverload<>(&QWidget::setFocus));
    return makeColumn(nullptr, {top, {m_map, 1}, bottom}, {16, 10, 2, 12}, 6);
}

void LevelPicker::fillPanel() {
    m_panel->setObjectName("levelPanel");
    m_panel->setFixedWidth(pickerPanelWidth);
    m_introduction->setObjectName("introduction");
    for (QLabel* label : {m_title, m_standing, m_introduction}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        // A long name must not widen the screen.
        label->setMinimumWidth(1);
    }
    m_introduction->setMinimumHeight(pickerIntroductionHeight);
    m_introduction->setMaximumHeight(2 * pickerIntroductionHeight);
    addPanelButtons(
        *makeColumn(m_panel, {{m_preview, 1}, m_title, m_medals, m_standing, m_introduction}, {14, 12, 14, 12}, 6));
}

void LevelPicker::addPanelButtons(QBoxLayout& column) {
    auto* first = new QHBoxLayout;
    auto* second = new QHBoxLayout;
    column.addLayout(first);
    column.addLayout(second);
    m_play = addActionButton(*this, *first, "playLevel", tr("Play"), [this] { playChosen(); });
    m_together = addActionButton(*this, *first, "togetherLevel", tr("Together"),
                                 [this] { emit seatsRequested(m_map->chosen(), false); });
    m_versus = addActionButton(*this, *first, "versusLevel", tr("Versus"),
                               [this] { emit seatsRequested(m_map->chosen(), true); });
    m_edit = addActionButton(*this, *second, "editLevel", tr("Edit"), [this] { editChosen(); });
    m_copy = addActionButton(*this, *second, "copyShareCode", {},
                             [this] { m_map->chosen().hasMazes() ? openCampaign() : copyChosen(); });
    OptionRow* rival = makeSettingRow(m_profile, "rival", tr("Race"), {tr("Nobody"), tr("Your best"), tr("The pacer")},
                                      &Settings::rival);
    for (OptionRow* row : {makeDifficultyRow(m_profile), rival}) {
        row->setValueWidth(pickerValueWidth);
        column.addWidget(row);
    }
}

bool LevelPicker::takePress(PadId, PadButton button) {
    if (button != PadButton::X && button != PadButton::Y)
        return false;
    m_map->hasFocus() ? static_cast<void>(focusNextChild()) : m_map->setFocus();
    return true;
}

LevelChoice LevelPicker::nextMazeOf(const LevelChoice& choice) const {
    return {.round = nextRoundOf(m_profile, choice.course->campaign()), .path = choice.path};
}

void LevelPicker::fill(const LevelChoice& wanted) {
    std::vector<LevelMap::Section> sections;
    const auto addCampaign = [&](const LevelChoice& campaign) {
        m_profile.migrateProgress(campaign.course->campaign());
        sections.push_back({campaign.title, standingOf(m_profile, campaign).medalCount(), mazesOf(campaign)});
    };
    if (m_opened) {
        addCampaign(*m_opened);
    } else {
        std::ranges::for_each(m_builtIn, addCampaign);
        if (std::vector<LevelChoice> recent = recentChoices(Profile::levelFolder()); !recent.empty())
            sections.push_back({tr("Recent files"), {}, std::move(recent)});
        std::vector<LevelChoice> own = folderChoices(Profile::levelFolder());
        const QString remark = own.empty() ? tr("Files in your folder appear here") : QString();
        sections.push_back({tr("Your levels"), remark, std::move(own)});
    }
    m_map->setSections(std::move(sections), wanted);
}

void LevelPicker::refresh() {
    if (!isVisible())
        return;
    if (m_opened) {
        m_opened = LevelChoice{.path = m_opened->path};
        m_opened->read();
        if (!m_opened->hasMazes())
            m_opened.reset();
    }
    fill({.round = m_map->chosen().round, .path = m_map->chosen().path});
}

void LevelPicker::showChosen() {
    const LevelChoice& choice = m_map->chosen();
    const Standing& standing = m_map->chosenStanding();
    const bool canPlay = choice.course != nullptr;
    const bool isOneMaze = canPlay && !choice.hasMoreLevels;
    m_preview->setLevel(choice.level);
    setLine(*m_title, choice.title);
    m_medals->setVisible(isOneMaze);
    m_medals->setMedals(standing.record.medals);
    if (isOneMaze)
        m_medals->setMarkToBeat(
            markToBeat(*choice.level, choice.course->campaign().tableRoundFor(choice.firstRound())));
    setLine(*m_standing, standingLineOf(choice, standing));
    m_introduction->setText(wrappable((canPlay ? choice.introduction : choice.fault).simplified()));
    setRole(*m_introduction, "");
    for (QPushButton* button : {m_play, m_together, m_versus, m_export})
        button->setEnabled(canPlay);
    m_copy->setText(choice.hasMazes() ? tr("Show its mazes") : tr("Copy share code"));
    m_copy->setEnabled(choice.hasMazes() || (choice.level && !choice.hasMoreLevels));
    const QString edit = choice.isBuiltIn ? tr("Edit a copy") : tr("Edit");
    m_edit->setText(canPlay ? edit : tr("Mend it"));
    m_edit->setEnabled(choice.isBuiltIn || !choice.editablePath.isEmpty());
}

void LevelPicker::confirmChosen() {
    if (m_map->chosen().hasMazes())
        openCampaign();
    else if (m_map->chosen().course)
        playChosen();
    else
        editChosen();
}

void LevelPicker::openCampaign() {
    m_opened = m_map->chosen();
    fill(nextMazeOf(*m_opened));
    m_map->setFocus();
}

void LevelPicker::leave() {
    if (const std::optional<LevelChoice> campaign = std::exchange(m_opened, std::nullopt)) {
        fill(*campaign);
        m_map->setFocus();
    } else {
        emit backRequested();
    }
}

void LevelPicker::playChosen() {
    const LevelChoice choice = m_map->chosen();
    if (choice.isBuiltIn)
        emit playRequested(choice.course, choice.round);
    else
        emit fileRequested(choice.path, choice.firstRound());
}

void LevelPicker::editChosen() {
    const LevelChoice choice = m_map->chosen();
    if (choice.isBuiltIn)
        emit editRequested(loadFile(choice.path)->levelForRound(choice.round).file);
    else if (!choice.editablePath.isEmpty())
        emit editRequested(choice.editablePath);
}

void LevelPicker::copyChosen() {
    const LevelChoice& choice = m_map->chosen();
    if (!choice.level)
        return;
    const Slot slot(std::max<int>(choice.round - 1, 0));
    copyShareCode(choice.course ? sharedFrom(choice.course->campaign(), slot) : takenFromSlot(*choice.level, slot));
    m_introduction->setText(tr("Share code copied. Whoever you send it to can paste it on their title screen."));
    setRole(*m_introduction, "news");
}

void LevelPicker::exportChosen() {
    // The choices may be read again while a dialog is open.
    const LevelChoice choice = m_map->chosen();
    const auto saved = saveWebPageOfFile(choice.path, choice.round, this);
    if (!saved) {
        showFailure(this, tr("The web page was not saved."), saved.error());
    } else if (*saved) {
        m_introduction->setText(tr("Saved %1. Whoever you send it to can play it in a browser.")
                                    .arg(isolated(QFileInfo((*saved)->path).fileName())));
        setRole(*m_introduction, "news");
    }
}

void LevelPicker::chooseFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a level"), lastLevelFolder(), openableFilesFilter());
    if (!path.isEmpty())
        emit fileRequested(path, 1);
}

void LevelPicker::openFolder() {
    const QString folder = Profile::levelFolder();
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        m_introduction->setText(tr("No file manager opened. Your folder is %1").arg(QDir::toNativeSeparators(folder)));
}

} // namespace mw
