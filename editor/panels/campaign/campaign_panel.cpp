#include "editor/page/features.h"

#include "editor/document/campaign_list_edits.h"
#include "editor/panels/campaign/campaign_add_menu.h"
#include "editor/panels/campaign/campaign_list.h"
#include "editor/panels/campaign/campaign_model.h"
#include "editor/panels/campaign/campaign_overview.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/text_edit/campaign_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace mw {

/// Makes a campaign of the open level, and chooses, adds, copies, moves and removes its levels: in a tab, and in the
/// overview.
class CampaignPanel : public Panel {
    Q_OBJECT

public:
    explicit CampaignPanel(EditorContext& editor);

private:
    void makeLevelActions();
    QToolBar* makeButtons(QAction* first);
    void addOverview();
    void switchOverview();
    void duplicateChosen();
    void refreshLevelActions();
    void refreshSwitch();
    void refreshTab();

    EditorContext& m_editor;
    Document& m_document = m_editor.document;
    CampaignModel* m_levels = new CampaignModel(m_editor, this);
    CampaignAddMenu* m_addMenu = new CampaignAddMenu(m_editor.file, m_editor.files, this);
    CampaignList* m_list = new CampaignList(*m_levels, *m_addMenu, CampaignList::Shape::Rows);
    QLabel* m_note = makeParagraph("campaignNote");
    /// Shown for a single level, in place of `m_buttons` and the list.
    QToolBar* m_makeRow = nullptr;
    QToolBar* m_buttons = nullptr;
    /// A child of the page, but it must go before the model does.
    std::unique_ptr<CampaignOverview> m_overview;
    QAction* m_switch = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
};

CampaignPanel::CampaignPanel(EditorContext& editor)
    : Panel("campaignPanel", tr("Campaign"), {400, 400}), m_editor(editor) {
    makeLevelActions();
    addOverview();
    auto* make = makeAction(this, "makeCampaign", tr("Make a campaign"), {}, tr("Begins one with this level."),
                            [this] { switchOverview(); });
    make->setIcon(namedIcon("add"));
    m_makeRow = makeButtonRow({make});
    m_buttons = makeButtons(m_switch);
    addLocalActions(*m_list, {m_duplicate, m_remove, m_earlier, m_later});
    column().addWidget(m_note);
    column().addWidget(m_makeRow);
    column().addWidget(m_buttons);
    column().addWidget(m_list, 1);
    column().addStretch();

    connect(m_levels, &CampaignModel::refreshed, this, &CampaignPanel::refreshLevelActions);
    connect(&editor.file, &DocumentFile::changed, this, &CampaignPanel::refreshTab);
    connect(&editor.files, &FileController::opened, this, [this] {
        if (!m_document.isCampaign() || m_document.parseError())
            return;
        bringForward();
        m_overview->present();
    });
    follow(m_document, [this] {
        refreshTab();
        if (m_document.isCampaign() && m_overview->isHidden())
            m_levels->refresh();
    });
}

void CampaignPanel::makeLevelActions() {
    m_duplicate = makeAction(this, "duplicateLevel", tr("Duplicate Level"), {},
                             tr("Adds a copy after the chosen level."), [this] { duplicateChosen(); });
    m_duplicate->setIcon(namedIcon("duplicate"));
    m_remove = makeAction(this, "removeLevel", tr("Remove"), {QKeySequence::Delete}, tr("Removes the chosen level."),
                          [this] { m_document.rewrite(removeKeepingPlay, tr("Remove Level")); });
    m_remove->setIcon(namedIcon("remove"));
    const QString help = tr("It stays as hard as it is. Dragging moves it too.");
    m_earlier = makeAction(this, "moveUp", tr("Move Earlier"), {tr("Alt+Up"), tr("Alt+Left")}, help,
                           [this] { m_levels->moveChosenTo(m_levels->chosenRow() - 1); });
    m_later = makeAction(this, "moveDown", tr("Move Later"), {tr("Alt+Down"), tr("Alt+Right")}, help,
                         [this] { m_levels->moveChosenTo(m_levels->chosenRow() + 1); });
}

QToolBar* CampaignPanel::makeButtons(QAction* first) {
    QToolBar* row = makeButtonRow({first, m_duplicate, m_remove, m_earlier, m_later});
    for (QAction* action : {m_duplicate, m_earlier, m_later})
        static_cast<QToolButton*>(row->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return row;
}

void CampaignPanel::addOverview() {
    auto* add = makeAction(this, "addLevel", tr("Add"), {}, tr("Adds a new level, a file or a built-in maze."),
                           [this] { m_addMenu->popup(QCursor::pos()); });
    add->setIcon(namedIcon("add"));
    auto* paste =
        makeAction(this, "pasteLevel", tr("Paste Level"), {QKeySequence::Paste},
                   tr("Adds a copied share code, level or maze."), [this] { m_editor.files.openClipboard(); });
    m_addMenu->addAction(paste);
    auto* tiles = new CampaignList(*m_levels, *m_addMenu, CampaignList::Shape::Tiles);
    addLocalActions(*tiles, {paste, m_duplicate, m_remove, m_earlier, m_later});
    m_overview = std::make_unique<CampaignOverview>(m_editor, *tiles, makeButtons(add));

    m_switch = makeAction(this, "showOverview", tr("Campaign at a Glance"), {tr("F3")},
                          tr("Switches between one level and all levels of a campaign."), [this] { switchOverview(); });
    m_editor.menus.view.addAction(m_switch);
    // In the menu bar, which has room even where the tool bar has none.
    auto* button = new QToolButton;
    button->setObjectName("overviewButton");
    button->setDefaultAction(m_switch);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_editor.window.menuBar()->setCornerWidget(button);

    const auto refresh = [this] {
        refreshSwitch();
        if (m_document.isCampaign() && !m_overview->isHidden())
            m_levels->refresh();
    };
    connect(&m_document, &Document::changed, this, refresh);
    connect(m_overview.get(), &CampaignOverview::switched, this, refresh);
    refresh();
}

void CampaignPanel::switchOverview() {
    if (!m_overview->isHidden())
        return m_overview->dismiss();
    const bool isNew = !m_document.isCampaign();
    if (isNew)
        m_document.rewrite([](const LevelText& level) { return campaignOf(level, tr("My campaign").toStdString()); },
                           tr("Make Campaign"));
    if (!m_document.isCampaign())
        return;
    m_overview->present();
    if (isNew)
        m_overview->focusName();
}

void CampaignPanel::duplicateChosen() {
    m_document.rewrite(
        [](const LevelText& campaign) {
            const QString name = QString::fromStdString(campaign.level().name);
            return duplicateKeepingPlay(campaign, name.isEmpty() ? "" : tr("%1 copy").arg(name).toStdString());
        },
        tr("Duplicate Level"));
}

void CampaignPanel::refreshLevelActions() {
    m_duplicate->setEnabled(m_levels->levelCount() < maxCampaignLevels);
    m_remove->setEnabled(m_levels->levelCount() > 1);
    m_earlier->setEnabled(m_levels->chosenRow() > 0);
    m_later->setEnabled(m_levels->chosenRow() + 1 < m_levels->levelCount());
}

void CampaignPanel::refreshSwitch() {
    const QString toLevels = m_overview->isHidden() ? tr("Level %1 · See all") : tr("Edit level %1");
    const QString text = m_document.isCampaign() ? toLevels.arg(m_levels->chosenRow() + 1) : tr("Make a campaign");
    if (text == m_switch->iconText())
        return;
    m_switch->setIconText(text);
    // The menu bar lays out its corner only when that is set.
    QMenuBar& bar = *m_editor.window.menuBar();
    bar.setCornerWidget(bar.cornerWidget());
}

void CampaignPanel::refreshTab() {
    const bool isCampaign = m_document.isCampaign();
    m_makeRow->setVisible(!isCampaign);
    m_buttons->setVisible(isCampaign);
    m_list->setVisible(isCampaign);
    setFocusProxy(isCampaign ? m_list : m_makeRow->widgetForAction(m_makeRow->actions().first()));
    m_note->setVisible(!isCampaign || m_editor.file.namesLevelFiles());
    m_note->setText(isCampaign ? tr("This campaign names level files. They have been copied in, so a change saves it "
                                    "as one file with every level. The level files are left as they are.")
                               : tr("A campaign is a list of levels, played one after another and saved as a single "
                                    "file that you can share. This level would be its first."));
}

void installCampaign(EditorContext& editor) {
    editor.tabs.add(new CampaignPanel(editor));
}

} // namespace mw

#include "campaign_panel.moc"
