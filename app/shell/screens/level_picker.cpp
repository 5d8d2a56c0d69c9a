#include "app/play/input/menu_keys.h"
#include "app/shell/arcade_page.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/screens/level_choice.h"
#include "app/shell/screens/level_map.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/menus.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/screen.h"
#include "app/web/export/web_page.h"
#include "editor/platform/system.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/share_clipboard.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"
#include "engine/words/goal_words.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QFileSystemWatcher>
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
        parts << tr("Best time %1").arg(markText(*standing.record.best));
    if (standing.best > 0)
        parts << tr("Best score %1").arg(numberText(standing.best));
    if (const QString file = isolated(QFileInfo(choice.path).fileName()); !choice.isBuiltIn && file != choice.title)
        parts << file;
    return parts.join(" · ");
}

/// Levels: the map of the built-in mazes and the user's own, with a closer look at the chosen one. A user's campaign
/// is one tile, which opens into a map of its mazes.
class LevelPicker : public Screen, public PadListener {
public:
    explicit LevelPicker(const Arcade& arcade) : Screen("levelPicker", mw::tr("Levels")), m_arcade(arcade) {
        coverGame();
        makeRow(this, {{makeMapSide(), 1}, m_panel}, noMargins, 0);
        fillPanel();
        setFocusProxy(m_map);
        QWidget* before = m_map;
        for (QWidget* button : m_panel->findChildren<QAbstractButton*>())
            setTabOrder(std::exchange(before, button), button);
        addArrowFocus(*this, m_map);
        setBack([this] { leave(); });

        connect(m_map, &LevelMap::chosenChanged, this, &LevelPicker::showChosen);
        connect(m_map, &LevelMap::confirmed, this, &LevelPicker::confirmChosen);
        connect(this, &Screen::cameToTop, this, &LevelPicker::refresh);
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &LevelPicker::refresh);
        if (QDir().mkpath(platform::levelFolder()))
            m_watcher.addPath(platform::levelFolder());
        const auto unfinished = std::ranges::find_if(m_builtIn, [&](const LevelChoice& choice) {
            return m_profile.roundsCleared(choice.course->campaign()) < std::ssize(choice.course->campaign().levels);
        });
        fill(nextMazeOf(unfinished == m_builtIn.end() ? m_builtIn.front() : *unfinished));
    }

    /// X and Y go between the map and the buttons.
    bool takePress(PadId, PadButton button) override {
        if (button != PadButton::X && button != PadButton::Y)
            return false;
        m_map->hasFocus() ? static_cast<void>(focusNextChild()) : m_map->setFocus();
        return true;
    }

    QString returnText() const override { return mw::tr("Back to Levels"); }

private:
    QBoxLayout* makeMapSide() {
        QLabel* hint = plainLabel(mw::tr("Tab, or X on a gamepad: the buttons"), "muted");
        hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        QBoxLayout* top = makeRow(nullptr, {plainLabel(mw::tr("Levels"), "heading"), {hint, 1}}, {0, 0, 18, 0});
        QBoxLayout* bottom = makeRow(nullptr, {}, {0, 2, 18, 0});
        QPushButton* back = addActionButton(*this, *bottom, "back", mw::tr("Back"), [this] { goBack(); });
        addActionButton(*this, *bottom, "openFile", mw::tr("Open a file…"), [this] { chooseFile(); });
        addActionButton(*this, *bottom, "openFolder", mw::tr("Your folder"), [this] { openFolder(); });
        m_export = addActionButton(*this, *bottom, "exportWebPage", mw::tr("Web page…"), [this] { exportChosen(); });
        m_export->setToolTip(mw::tr("Saves the chosen level as one file that plays in any browser."));
        connect(m_map, &LevelMap::leftAtBottom, back, qOverload<>(&QWidget::setFocus));
        return makeColumn(nullptr, {top, {m_map, 1}, bottom}, {16, 10, 2, 12}, 6);
    }

    void fillPanel() {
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

    void addPanelButtons(QBoxLayout& column) {
        auto* first = new QHBoxLayout;
        auto* second = new QHBoxLayout;
        column.addLayout(first);
        column.addLayout(second);
        m_play = addActionButton(*this, *first, "playLevel", mw::tr("Play"), [this] { playChosen(); });
        m_together = addActionButton(*this, *first, "togetherLevel", mw::tr("Together"), [this] {
            m_arcade.screens.push(joinScreen(m_arcade, {.maze = m_map->chosen()}));
        });
        m_versus = addActionButton(*this, *first, "versusLevel", mw::tr("Versus"), [this] {
            m_arcade.screens.push(joinScreen(m_arcade, {.isVersus = true, .maze = m_map->chosen()}));
        });
        m_edit = addActionButton(*this, *second, "editLevel", mw::tr("Edit"), [this] { editChosen(); });
        m_copy = addActionButton(*this, *second, "copyShareCode", {},
                                 [this] { m_map->chosen().hasMazes() ? openCampaign() : copyChosen(); });
        OptionRow* rival =
            makeSettingRow(m_profile, "rival", mw::tr("Race"),
                           {mw::tr("Nobody"), mw::tr("Your best"), mw::tr("The pacer")}, &Settings::rival);
        for (OptionRow* row : {makeDifficultyRow(m_profile), rival}) {
            row->setValueWidth(pickerValueWidth);
            column.addWidget(row);
        }
    }

    LevelChoice nextMazeOf(const LevelChoice& choice) const {
        return {.round = nextRoundOf(m_profile, choice.course->campaign()), .path = choice.path};
    }

    void fill(const LevelChoice& wanted) {
        std::vector<LevelMap::Section> sections;
        const auto addCampaign = [&](const LevelChoice& campaign) {
            m_profile.migrateProgress(campaign.course->campaign());
            sections.push_back({campaign.title, standingOf(m_profile, campaign).medalCount(), mazesOf(campaign)});
        };
        if (m_opened) {
            addCampaign(*m_opened);
        } else {
            std::ranges::for_each(m_builtIn, addCampaign);
            if (std::vector<LevelChoice> recent = recentChoices(platform::levelFolder()); !recent.empty())
                sections.push_back({mw::tr("Recent files"), {}, std::move(recent)});
            std::vector<LevelChoice> own = folderChoices(platform::levelFolder());
            const QString remark = own.empty() ? mw::tr("Files in your folder appear here") : QString();
            sections.push_back({mw::tr("Your levels"), remark, std::move(own)});
        }
        m_map->setSections(std::move(sections), wanted);
    }

    void refresh() {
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

    void showChosen() {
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
        m_copy->setText(choice.hasMazes() ? mw::tr("Show its mazes") : mw::tr("Copy share code"));
        m_copy->setEnabled(choice.hasMazes() || (choice.level && !choice.hasMoreLevels));
        const QString edit = choice.isBuiltIn ? mw::tr("Edit a copy") : mw::tr("Edit");
        m_edit->setText(canPlay ? edit : mw::tr("Mend it"));
        m_edit->setEnabled(choice.isBuiltIn || !choice.editablePath.isEmpty());
    }

    void confirmChosen() {
        if (m_map->chosen().hasMazes())
            openCampaign();
        else if (m_map->chosen().course)
            playChosen();
        else
            editChosen();
    }

    void openCampaign() {
        m_opened = m_map->chosen();
        fill(nextMazeOf(*m_opened));
        m_map->setFocus();
    }

    void leave() {
        if (const std::optional<LevelChoice> campaign = std::exchange(m_opened, std::nullopt)) {
            fill(*campaign);
            m_map->setFocus();
        } else {
            m_arcade.screens.close(*this);
        }
    }

    void playChosen() {
        const LevelChoice choice = m_map->chosen();
        m_arcade.screens.push(choice.isBuiltIn
                                  ? courseScreen(m_arcade, choice.course, choice.round)
                                  : screenForFile(m_arcade, identifyFile(choice.path), choice.firstRound()));
    }

    void editChosen() {
        const LevelChoice choice = m_map->chosen();
        if (choice.isBuiltIn)
            emit m_arcade.page.editorRequested(loadFile(choice.path)->levelForRound(choice.round).file);
        else if (!choice.editablePath.isEmpty())
            emit m_arcade.page.editorRequested(choice.editablePath);
    }

    void copyChosen() {
        const LevelChoice& choice = m_map->chosen();
        if (!choice.level)
            return;
        const Slot slot(std::max<int>(choice.round - 1, 0));
        copyShareCode(choice.course ? sharedFrom(choice.course->campaign(), slot) : takenFromSlot(*choice.level, slot));
        m_introduction->setText(
            mw::tr("Share code copied. Whoever you send it to can paste it on their title screen."));
        setRole(*m_introduction, "news");
    }

    void exportChosen() {
        // The choices may be read again while a dialog is open.
        const LevelChoice choice = m_map->chosen();
        const auto saved = saveWebPageOfFile(choice.path, choice.round, this);
        if (!saved) {
            showFailure(this, mw::tr("The web page was not saved."), saved.error());
        } else if (*saved) {
            m_introduction->setText(mw::tr("Saved %1. Whoever you send it to can play it in a browser.")
                                        .arg(isolated(QFileInfo((*saved)->path).fileName())));
            setRole(*m_introduction, "news");
        }
    }

    void chooseFile() {
        const QString path =
            QFileDialog::getOpenFileName(this, mw::tr("Open a level"), lastLevelFolder(), openableFilesFilter());
        if (!path.isEmpty())
            m_arcade.screens.push(screenForFile(m_arcade, identifyFile(path)));
    }

    void openFolder() {
        const QString folder = platform::levelFolder();
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            m_introduction->setText(
                mw::tr("No file manager opened. Your folder is %1").arg(QDir::toNativeSeparators(folder)));
    }

    const Arcade& m_arcade;
    Profile& m_profile = m_arcade.profile;
    std::vector<LevelChoice> m_builtIn = builtInChoices(m_arcade.builtIn);
    /// The user's campaign whose mazes the map shows.
    std::optional<LevelChoice> m_opened;
    QFileSystemWatcher m_watcher;
    LevelMap* m_map = new LevelMap(m_profile);
    QWidget* m_panel = makeNamed<QFrame>("levelPanel");
    LevelPreview* m_preview = new LevelPreview(themeOrDefault(m_profile.settings().theme));
    QLabel* m_title = oneLineLabel({}, "subheading");
    MedalRow* m_medals = new MedalRow(36);
    QLabel* m_standing = oneLineLabel({}, "muted");
    QLabel* m_introduction = plainLabel({});
    QPushButton* m_play = nullptr;
    QPushButton* m_together = nullptr;
    QPushButton* m_versus = nullptr;
    QPushButton* m_edit = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace

Screen* levelsScreen(const Arcade& arcade) {
    return new LevelPicker(arcade);
}

} // namespace mw
