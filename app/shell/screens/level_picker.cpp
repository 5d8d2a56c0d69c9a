#include "app/shell/screens/level_picker.h"

#include "app/shell/screens/level_picker_list.h"
#include "app/shell/screens/level_preview.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/look.h"
#include "editor/ui/share_clipboard.h"
#include "engine/io/load.h"
#include "engine/render/user_text.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace mw {
namespace {

constexpr int pickerPanelWidth = 310;
constexpr int pickerIntroductionHeight = 58;

/// A file is named, since a card, a code and a level file of one maze share a title.
QString standingLineOf(const LevelChoice& choice) {
    QStringList parts{choice.standing()};
    if (choice.proven)
        parts << LevelPicker::tr("Proven winnable with no life lost");
    if (!choice.path.isEmpty())
        parts << isolated(QFileInfo(choice.path).fileName());
    return parts.join(" · ");
}

} // namespace

LevelPicker::LevelPicker(const Profile& profile, std::shared_ptr<const Course> builtIn)
    : m_profile(profile), m_builtIn(std::move(builtIn)),
      m_list(new LevelList(themeOrDefault(profile.settings().theme))),
      m_preview(new LevelPreview(themeOrDefault(profile.settings().theme))), m_title(plainLabel({}, "subheading")),
      m_introduction(plainLabel({})), m_standing(plainLabel({}, "muted")) {
    setObjectName("levelPicker");
    setAccessibleName(tr("Choose a maze"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSidePanel());
    row->addLayout(makeDetails(), 1);
    setFocusProxy(m_list);

    connect(m_list, &LevelList::currentRowChanged, this, &LevelPicker::showChosen);
    connect(m_list, &LevelList::confirmed, this, [this] { m_play->isEnabled() ? playChosen() : editChosen(); });
    connect(m_list, &LevelList::proven, this, &LevelPicker::showStanding);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &LevelPicker::fill);
    if (QDir().mkpath(Profile::levelFolder()))
        m_watcher.addPath(Profile::levelFolder());
    fill();
}

QWidget* LevelPicker::makeSidePanel() {
    auto* panel = new QFrame;
    panel->setObjectName("titlePanel");
    panel->setFixedWidth(pickerPanelWidth);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(16, 16, 8, 12);
    column->addWidget(plainLabel(tr("Choose a maze"), "heading"));
    column->addWidget(m_list);
    return panel;
}

QBoxLayout* LevelPicker::makeDetails() {
    auto* column = new QVBoxLayout;
    column->setContentsMargins(20, 20, 20, 16);
    column->setSpacing(6);
    column->addWidget(m_preview, 1);
    m_title->setWordWrap(false);
    m_introduction->setObjectName("introduction");
    m_introduction->setMinimumHeight(pickerIntroductionHeight);
    m_introduction->setMaximumHeight(2 * pickerIntroductionHeight);
    for (QLabel* label : {m_title, m_standing, m_introduction}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        // A long name must not widen the screen.
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    const auto addRow = [column](const std::function<void(QBoxLayout&)>& addButtons) {
        auto* row = new QHBoxLayout;
        row->addStretch();
        addButtons(*row);
        row->addStretch();
        column->addLayout(row);
    };
    addRow([this](QBoxLayout& row) {
        m_play = addPickerButton(row, "playLevel", tr("Play"), [this] { playChosen(); });
        m_versus = addPickerButton(row, "versusLevel", tr("Versus"), [this] {
            if (const LevelChoice* choice = m_list->chosen())
                emit versusRequested(*choice);
        });
        m_edit = addPickerButton(row, "editLevel", tr("Edit"), [this] { editChosen(); });
    });
    addRow([this](QBoxLayout& row) {
        m_copy = addPickerButton(row, "copyShareCode", tr("Copy share code"), [this] { copyChosen(); });
    });
    addRow([this](QBoxLayout& row) {
        addPickerButton(row, "openFile", tr("Open a file…"), [this] { chooseFile(); });
        addPickerButton(row, "openFolder", tr("Open your folder"), [this] { openFolder(); });
        addPickerButton(row, "back", tr("Back"), [this] { goBack(); });
    });
    return column;
}

QPushButton* LevelPicker::addPickerButton(QBoxLayout& row, const char* name, const QString& text,
                                          const std::function<void()>& action) {
    QPushButton* button = addMenuButton(*this, row, name, text, action);
    button->setProperty("role", "action");
    return button;
}

void LevelPicker::fill() {
    const Campaign& campaign = m_builtIn->campaign();
    const int next = static_cast<int>(campaign.indexForRound(m_profile.roundsCleared(campaign) + 1)) + 1;
    const LevelChoice before = m_list->chosen() != nullptr ? *m_list->chosen() : LevelChoice{.round = next};
    m_list->removeAll();
    if (std::vector<LevelChoice> recent = recentChoices(m_profile, Profile::levelFolder()); !recent.empty())
        m_list->addSection(tr("RECENT FILES"), std::move(recent));
    m_list->addSection(tr("CAMPAIGN"), campaignChoices(m_profile, campaign));
    m_list->addSection(tr("YOUR LEVELS"), folderChoices(m_profile, Profile::levelFolder()),
                       tr("None yet. Levels that you put in your folder appear here."));
    m_list->checkProofs();
    m_list->choose(next);
    m_list->choose(before.round, before.path);
}

void LevelPicker::showChosen() {
    const LevelChoice* choice = m_list->chosen();
    if (choice == nullptr)
        return;
    m_preview->setLevel(choice->level);
    m_title->setText(choice->title);
    showStanding();
    m_introduction->setText((choice->fault.isEmpty() ? choice->introduction : choice->fault).simplified());
    m_play->setEnabled(choice->fault.isEmpty());
    m_versus->setVisible(choice->fault.isEmpty());
    m_copy->setEnabled(choice->level && !choice->hasMoreLevels);
    setRole(*m_introduction, "");
    const QString edit = choice->round > 0 ? tr("Edit a copy") : tr("Edit");
    m_edit->setText(choice->fault.isEmpty() ? edit : tr("Mend it in the editor"));
    m_edit->setVisible(choice->round > 0 || !choice->editablePath.isEmpty());
}

void LevelPicker::showStanding() {
    if (const LevelChoice* choice = m_list->chosen())
        m_standing->setText(standingLineOf(*choice));
}

void LevelPicker::playChosen() {
    const LevelChoice* choice = m_list->chosen();
    if (choice == nullptr)
        return;
    if (choice->path.isEmpty())
        emit playRequested(m_builtIn, choice->round);
    else
        emit fileRequested(choice->path);
}

void LevelPicker::editChosen() {
    const LevelChoice* choice = m_list->chosen();
    if (choice != nullptr && choice->round > 0)
        emit editRequested(loadFile(builtInCampaignPath)->levelForRound(choice->round).file);
    else if (choice != nullptr && !choice->editablePath.isEmpty())
        emit editRequested(choice->editablePath);
}

void LevelPicker::copyChosen() {
    const LevelChoice* choice = m_list->chosen();
    if (choice == nullptr || !choice->level)
        return;
    copyShareCode(takenFromSlot(*choice->level, static_cast<std::size_t>(std::max(choice->round - 1, 0))));
    m_introduction->setText(tr("Share code copied. Whoever you send it to can paste it on their title screen."));
    setRole(*m_introduction, "news");
}

void LevelPicker::chooseFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a level"), lastLevelFolder(), openableFilesFilter());
    if (!path.isEmpty())
        emit fileRequested(path);
}

void LevelPicker::openFolder() {
    const QString folder = Profile::levelFolder();
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        m_introduction->setText(tr("No file manager opened. Your folder is %1").arg(QDir::toNativeSeparators(folder)));
}

void LevelPicker::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), look::desk);
}

} // namespace mw
