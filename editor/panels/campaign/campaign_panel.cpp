#include "editor/panels/campaign/campaign_panel.h"

#include "editor/analysis/analyst.h"
#include "editor/document/campaign_list_edits.h"
#include "editor/page/editor_context.h"
#include "editor/panels/campaign/campaign_add_menu.h"
#include "editor/panels/campaign/campaign_list.h"
#include "editor/panels/form_fields.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/text_edit/campaign_edits.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>

namespace mw {

CampaignPanel::CampaignPanel(EditorContext& editor)
    : Panel("campaignPanel", tr("Campaign"), {400, 400}), m_editor(editor), m_file(editor.file),
      m_document(editor.document), m_name(new LineField(m_document, "campaignName")),
      m_author(new LineField(m_document, "campaignAuthor")), m_notes(new ProseField(m_document, "campaignNotes")),
      m_list(new CampaignList), m_note(makeParagraph("campaignNote")), m_whole(makeParagraph("campaignWhole")),
      m_controls(new QWidget) {
    m_whole->hide();
    auto* make = makeAction(this, "makeCampaign", tr("Make a campaign"), {}, tr("Begins one with this level."),
                            [this] { makeCampaign(); });
    make->setIcon(namedIcon("add"));
    m_makeRow = makeButtonRow({make});

    m_controls->setObjectName("panelBody");
    makeColumn(m_controls, {makeHead(), makeListButtons(), {m_list, 1}, m_whole}, noMargins, 0);
    column().addWidget(m_note);
    column().addWidget(m_makeRow);
    column().addWidget(m_controls, 1);
    column().addStretch();

    connect(m_list, &QListWidget::currentRowChanged, this, &CampaignPanel::choose);
    connect(m_list, &CampaignList::dragged, this, &CampaignPanel::moveChosenTo);
    connect(&editor.analyst, &Analyst::changed, this, [this] { showRates(m_editor.analyst); });
    connect(&m_file, &DocumentFile::changed, this, &CampaignPanel::refreshNote);
    connect(&m_document, &Document::replaced, this, [this] {
        if (m_document.isCampaign() && !m_document.parseError())
            bringForward();
    });
    follow(m_document, [this] { refresh(); });
}

void CampaignPanel::showRates(const Analyst& analyst) {
    m_list->showRates(analyst.levels());
    const BotSurvey* whole = analyst.whole();
    m_whole->setVisible(whole != nullptr);
    if (whole == nullptr)
        return;
    m_whole->setText(whole->wholeText(std::array{Skill::Regular}));
    m_whole->setEnabled(whole->isDone() && analyst.state() != Analyst::State::Outdated);
}

QWidget* CampaignPanel::makeHead() {
    m_name->setAccessibleName(tr("Name of the campaign"));
    m_name->setPlaceholderText(m_name->accessibleName());
    m_author->setAccessibleName(tr("Author of the campaign"));
    m_author->setPlaceholderText(tr("Author"));
    m_notes->setAccessibleName(tr("Notes on the campaign"));
    m_notes->setPlaceholderText(tr("Notes, which players see in their list of levels"));
    m_notes->setFixedHeight(fontMetrics().lineSpacing() * 2 + 18);
    connect(m_name, &LineField::typed, this,
            [this](const QString& text) { draftHead(&Campaign::name, text, tr("Name Campaign")); });
    connect(m_author, &LineField::typed, this,
            [this](const QString& text) { draftHead(&Campaign::author, text, tr("Change Author")); });
    connect(m_notes, &ProseField::typed, this,
            [this](const QString& text) { draftHead(&Campaign::notes, text, tr("Change Notes")); });

    auto* head = new QWidget;
    head->setObjectName("panelBody");
    auto* grid = new QGridLayout(head);
    grid->setContentsMargins(6, 6, 6, 2);
    grid->setSpacing(4);
    grid->addWidget(m_name, 0, 0);
    grid->addWidget(m_author, 0, 1);
    grid->addWidget(m_notes, 1, 0, 1, 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    return head;
}

QToolBar* CampaignPanel::makeListButtons() {
    auto* add = makeAction(this, "addLevel", tr("Add"), {}, tr("Adds a new level, a file or a built-in maze."));
    add->setIcon(namedIcon("add"));
    add->setMenu(new CampaignAddMenu(m_file, this));
    m_duplicate = makeAction(this, "duplicateLevel", tr("Duplicate Level"), {},
                             tr("Adds a copy after the chosen level."), [this] { duplicateChosen(); });
    m_duplicate->setIcon(namedIcon("duplicate"));
    m_remove = makeAction(this, "removeLevel", tr("Remove"), {QKeySequence::Delete}, tr("Removes the chosen level."),
                          [this] { m_document.rewrite(removeKeepingPlay, tr("Remove Level")); });
    m_remove->setIcon(namedIcon("remove"));
    m_up = makeAction(this, "moveUp", tr("Move up"), {tr("Alt+Up")},
                      tr("Puts this level earlier. It stays as hard as it is."),
                      [this] { moveChosenTo(m_list->currentRow() - 1); });
    m_down = makeAction(this, "moveDown", tr("Move down"), {tr("Alt+Down")},
                        tr("Puts this level later. It stays as hard as it is."),
                        [this] { moveChosenTo(m_list->currentRow() + 1); });
    auto* play = makeAction(this, "playListed", tr("Play campaign"), {}, tr("Plays every level in order."),
                            [this] { emit m_editor.campaignPlayWanted(); });
    play->setIcon(namedIcon("playCampaign"));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (QAction* action : {m_duplicate, m_remove, m_up, m_down}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_list->addAction(action);
    }

    QToolBar* row = makeButtonRow({add, m_duplicate, m_remove, m_up, m_down, play});
    const auto buttonOf = [row](QAction* action) { return static_cast<QToolButton*>(row->widgetForAction(action)); };
    buttonOf(add)->setPopupMode(QToolButton::InstantPopup);
    for (QAction* action : {m_duplicate, m_up, m_down})
        buttonOf(action)->setToolButtonStyle(Qt::ToolButtonIconOnly);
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

void CampaignPanel::draftHead(std::string Campaign::* part, const QString& text, const QString& label) {
    m_document.draftRewrite(
        [part, typed = text.toStdString()](const LevelText& campaign) {
            Campaign head = campaign.campaign();
            head.*part = typed;
            return withCampaignHead(campaign, head);
        },
        label);
}

void CampaignPanel::duplicateChosen() {
    m_document.rewrite(
        [](const LevelText& campaign) {
            const QString name = QString::fromStdString(campaign.level().name);
            return duplicateKeepingPlay(campaign, name.isEmpty() ? "" : tr("%1 copy").arg(name).toStdString());
        },
        tr("Duplicate Level"));
}

// The document may refuse these two, and then the list must go back to what it says.
void CampaignPanel::choose(int row) {
    if (row >= 0)
        m_document.chooseLevel(Slot(row));
    refresh();
}

void CampaignPanel::moveChosenTo(int row) {
    m_document.rewrite([row](const LevelText& campaign) { return moveKeepingPlay(campaign, Slot(row)); },
                       tr("Move Level"));
    refresh();
}

void CampaignPanel::refresh() {
    refreshNote();
    m_makeRow->setVisible(!m_document.isCampaign());
    m_controls->setVisible(m_document.isCampaign());
    setFocusProxy(m_document.isCampaign() ? m_list : m_makeRow->widgetForAction(m_makeRow->actions().first()));
    if (!m_document.isCampaign())
        return;
    const Campaign campaign = withFirstLives(m_document.campaign());
    const Slot chosen = m_document.chosenLevel();
    m_name->showValue(QString::fromStdString(campaign.name));
    m_author->showValue(QString::fromStdString(campaign.author));
    m_notes->showValue(QString::fromStdString(campaign.notes));
    m_duplicate->setEnabled(std::ssize(campaign.levels) < maxCampaignLevels);
    m_list->present(campaign.levels, chosen);
    m_remove->setEnabled(campaign.levels.size() > 1);
    m_up->setEnabled(chosen > 0);
    m_down->setEnabled(chosen + 1 < campaign.levels.size());
}

void CampaignPanel::refreshNote() {
    m_note->setVisible(!m_document.isCampaign() || m_file.namesLevelFiles());
    m_note->setText(
        m_document.isCampaign()
            ? tr("This campaign names level files. They have been copied in, so a change saves it as one "
                 "file with every level. The level files are left as they are.")
            : tr("A campaign is a list of levels, played one after another and saved as a single file that you can "
                 "share. This level would be its first."));
}

} // namespace mw
