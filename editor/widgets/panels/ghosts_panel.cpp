#include "editor/widgets/panels/ghosts_panel.h"

#include "editor/document/ghost_edits.h"
#include "editor/tools/ink.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/look.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace mw {
namespace {

QString ghostRowText(const GhostSpec& ghost) {
    const QString name = personalityName(ghost.personality);
    if (!ghost.start)
        return GhostsPanel::tr("%1, with nowhere to start").arg(name);
    return GhostsPanel::tr("%1 at x %2, y %3").arg(name).arg(ghost.start->halfX / 2.0).arg(ghost.start->halfY / 2.0);
}

} // namespace

GhostsPanel::GhostsPanel(Document& document)
    : Panel("ghostsPanel", tr("Ghosts"), {400, 400}), m_document(document), m_list(new QListWidget),
      m_add(makeAction(this, "addGhost", tr("Add ghost"), {}, tr("Adds a ghost to the house."))),
      m_remove(makeAction(this, "removeGhost", tr("Remove"), {QKeySequence::Delete}, tr("Removes the chosen ghost."))) {
    m_list->setObjectName("ghostList");
    m_list->setAccessibleName(tr("Ghosts"));
    m_list->setIconSize({22, 22});
    m_list->addAction(m_remove);
    m_add->setIcon(namedIcon("add"));
    m_add->setMenu(new QMenu(this));
    for (std::size_t place = 0; place < personalityKeys.size(); ++place)
        offer(static_cast<Personality>(place));
    m_remove->setIcon(namedIcon("remove"));
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    QToolBar* buttons = makeButtonRow({m_add, m_remove});
    static_cast<QToolButton*>(buttons->widgetForAction(m_add))->setPopupMode(QToolButton::InstantPopup);
    column().addWidget(buttons);
    column().addWidget(m_list);

    m_remove->setEnabled(false);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { m_remove->setEnabled(row >= 0); });
    connect(m_remove, &QAction::triggered, this, &GhostsPanel::removeCurrent);
    connect(&document, &Document::changed, this, &GhostsPanel::refresh);
    refresh();
}

void GhostsPanel::offer(Personality personality) {
    m_add->menu()->addAction(ghostIcon(personality), personalityName(personality), this, [this, personality] {
        Level level = m_document.level();
        addGhost(level, personality);
        m_document.edit(std::move(level), tr("Add Ghost"));
    });
}

void GhostsPanel::removeCurrent() {
    Level level = m_document.level();
    removeGhost(level, m_list->currentRow());
    m_document.edit(std::move(level), tr("Remove Ghost"));
}

void GhostsPanel::refresh() {
    if (m_listed == m_document.placedGhosts())
        return;
    m_listed = m_document.placedGhosts();
    const int row = m_list->currentRow();
    m_list->clear();
    for (const GhostSpec& ghost : m_listed)
        m_list->addItem(new QListWidgetItem(ghostIcon(ghost.personality, ghost.color), ghostRowText(ghost)));
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    m_remove->setEnabled(m_list->currentRow() >= 0);
    m_add->setEnabled(m_list->count() < maxGhosts);
}

} // namespace mw
