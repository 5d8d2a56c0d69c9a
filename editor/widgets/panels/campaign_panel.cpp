#include "editor/widgets/panels/campaign_panel.h"

#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/widgets/panels/campaign_add_menu.h"
#include "editor/widgets/panels/campaign_list.h"
#include "editor/widgets/panels/form_fields.h"
#include "engine/io/campaign_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>

namespace mw {

CampaignPanel::CampaignPanel(DocumentFile& file)
    : Panel("campaignPanel", tr("Campaign"), {400, 400}), m_file(file), m_document(file.document()),
      m_name(new LineField(m_document, "campaignName")), m_list(new CampaignList), m_note(new QLabel),
      m_controls(new QWidget) {

    m_name->setAccessibleName(tr("Name of the campaign"));
    m_name->setPlaceholderText(m_name->accessibleName());
    m_note->setObjectName("campaignNote");
    m_note->setWordWrap(true);
    auto* make = makeAction(this, "makeCampaign", tr("Make a campaign"), {}, tr("Begins one with this level."));
    make->setIcon(namedIcon("add"));
    m_invitation = makeButtonRow({make});

    m_controls->setObjectName("panelBody");
    auto* controls = new QVBoxLayout(m_controls);
    controls->setContentsMargins({});
    controls->setSpacing(0);
    controls->addWidget(m_name);
    controls->addWidget(makeListButtons());
    controls->addWidget(m_list);
    column().addWidget(m_note);
    column().addWidget(m_invitation);
    column().addWidget(m_controls, 1);
    column().addStretch();

    connect(make, &QAction::triggered, this, &CampaignPanel::makeCampaign);
    connect(m_name, &LineField::typed, this, &CampaignPanel::draftName);
    connect(m_list, &QListWidget::currentRowChanged, this, &CampaignPanel::choose);
    connect(m_list, &CampaignList::dragged, this, &CampaignPanel::moveChosenTo);
    connect(&file, &DocumentFile::changed, this, &CampaignPanel::refreshNote);
    connect(&m_document, &Document::replaced, this, [this] {
        if (m_document.isCampaign() && !m_document.parseError())
            bringForward();
    });
    follow(m_document, [this] { refresh(); });
}

QAction* CampaignPanel::makeListAction(const QString& name, const QString& text, const QKeySequence& key,
                                       const QString& help) {
    QAction* action = makeAction(this, name, text, {key}, help);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_list->addAction(action);
    return action;
}

QToolBar* CampaignPanel::makeListButtons() {
    auto* add = makeAction(this, "addLevel", tr("Add"), {}, tr("Adds a new level, a file or a built-in maze."));
    add->setIcon(namedIcon("add"));
    add->setMenu(new CampaignAddMenu(m_file, this));
    m_remove = makeListAction("removeLevel", tr("Remove"), QKeySequence::Delete, tr("Removes the chosen level."));
    m_remove->setIcon(namedIcon("remove"));
    m_up = makeListAction("moveUp", tr("Move up"), tr("Alt+Up"), tr("Plays this level a round earlier."));
    m_down = makeListAction("moveDown", tr("Move down"), tr("Alt+Down"), tr("Plays this level a round later."));
    auto* play = makeAction(this, "playListed", tr("Play campaign"), {}, tr("Plays every level in order."));
    play->setIcon(namedIcon("playCampaign"));

    connect(m_remove, &QAction::triggered, this, [this] { m_document.rewrite(withChosenRemoved, tr("Remove Level")); });
    connect(m_up, &QAction::triggered, this, [this] { moveChosenTo(m_list->currentRow() - 1); });
    connect(m_down, &QAction::triggered, this, [this] { moveChosenTo(m_list->currentRow() + 1); });
    connect(play, &QAction::triggered, this, &CampaignPanel::playRequested);

    QToolBar* row = makeButtonRow({add, m_remove, m_up, m_down, play});
    const auto buttonOf = [row](QAction* action) { return static_cast<QToolButton*>(row->widgetForAction(action)); };
    buttonOf(add)->setPopupMode(QToolButton::InstantPopup);
    for (QAction* move : {m_up, m_down})
        buttonOf(move)->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return row;
}

void CampaignPanel::makeCampaign() {
    m_document.rewrite([](const LevelText& level) { return campaignOf(level, tr("My campaign").toStdString()); },
                       tr("Make Campaign"));
    if (!m_document.isCampaign())
        return;
    m_name->setFocus();
    m_name->selectAll();
}

void CampaignPanel::draftName(const QString& text) {
    m_document.draftRewrite(
        [name = text.toStdString()](const LevelText& campaign) { return withCampaignName(campaign, name); },
        tr("Name Campaign"));
}

// The document may refuse these two, and then the list must go back to what it says.
void CampaignPanel::choose(int row) {
    if (row >= 0)
        m_document.chooseLevel(row);
    refresh();
}

void CampaignPanel::moveChosenTo(int row) {
    m_document.rewrite([row](const LevelText& campaign) { return withChosenMoved(campaign, row); }, tr("Move Level"));
    refresh();
}

void CampaignPanel::refresh() {
    refreshNote();
    m_invitation->setVisible(!m_document.isCampaign());
    m_controls->setVisible(m_document.isCampaign());
    setFocusProxy(m_document.isCampaign() ? m_list : m_invitation->widgetForAction(m_invitation->actions().first()));
    if (!m_document.isCampaign())
        return;
    const Campaign campaign = m_document.campaign();
    const std::size_t chosen = m_document.chosenLevel();
    m_name->showValue(QString::fromStdString(campaign.name));
    m_list->present(campaign.levels, chosen);
    m_remove->setEnabled(campaign.levels.size() > 1);
    m_up->setEnabled(chosen > 0);
    m_down->setEnabled(chosen + 1 < campaign.levels.size());
}

void CampaignPanel::refreshNote() {
    m_note->setVisible(!m_document.isCampaign() || m_file.namesLevelFiles());
    m_note->setText(m_document.isCampaign()
                        ? tr("This campaign names level files. They have been copied in, so a change saves it as one "
                             "file with every level. The level files are left as they are.")
                        : tr("A campaign is a list of levels, one for each round, saved as a single file that you can "
                             "share. This level would be its first."));
}

} // namespace mw
