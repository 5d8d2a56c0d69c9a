#include "editor/panels/ghosts/ghosts_panel.h"

#include "editor/document/ghost_edits.h"
#include "editor/page/editor_context.h"
#include "editor/panels/ghosts/ghost_form.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/ui/marked_rule.h"
#include "engine/text_edit/list_edits.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace mw {
namespace {

/// Ghosts side by side, in as few lines as they need, so that the form has the height.
class GhostStrip : public QListWidget {
public:
    GhostStrip() {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

protected:
    void updateGeometries() override {
        constexpr int mostLines = 2;
        QListWidget::updateGeometries();
        const QRect first = rectForIndex(model()->index(0, 0));
        const QRect last = rectForIndex(model()->index(count() - 1, 0));
        setFixedHeight(std::clamp(last.bottom() + 1, iconSize().height(),
                                  std::max(iconSize().height(), first.height() * mostLines)) +
                       2 * frameWidth());
    }
};

QString ghostRowText(const GhostSpec& ghost, const QFontMetrics& metrics) {
    const QString name = metrics.elidedText(shownGhostName(ghost), Qt::ElideRight, metrics.averageCharWidth() * 20);
    return ghost.start ? name : GhostsPanel::tr("%1, with nowhere to start").arg(name);
}

} // namespace

GhostsPanel::GhostsPanel(EditorContext& editor)
    : Panel("ghostsPanel", tr("Ghosts"), {400, 400}), m_document(editor.document), m_list(new GhostStrip),
      m_form(new GhostForm(m_document, editor.toolbox)) {
    m_list->setObjectName("ghostList");
    m_list->setAccessibleName(tr("Ghosts"));
    m_list->setIconSize({18, 18});
    addButtons();
    column().addWidget(m_list);
    column().addWidget(m_form, 1);
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_document.commitDraft();
        m_document.choice().setGhost(std::max(row, 0));
    });
    connect(&m_document.choice(), &Choice::ghostChanged, this, &GhostsPanel::refresh);
    connect(this, &QDockWidget::visibilityChanged, &editor.canvas, [this, &editor] {
        editor.toolbox.setGhostsTabShown(isShowing());
        editor.canvas.refreshOverlays();
    });
    connect(&editor, &EditorContext::problemChosen, this, [this](const Problem& problem) {
        if (const std::optional<GhostIndex> ghost = ghostWith(problem)) {
            m_document.commitDraft();
            m_document.choice().setGhost(*ghost);
        }
    });
    follow(m_document, [this] { refresh(); });
}

void GhostsPanel::addButtons() {
    const QString orderHelp = tr("Ghosts leave the house in this order.");
    m_add = makeAction(this, "addGhost", tr("Add ghost"), {}, tr("Adds a ghost to the house."));
    m_remove = makeAction(this, "removeGhost", tr("Remove"), {QKeySequence::Delete}, tr("Removes the chosen ghost."));
    m_earlier = makeAction(this, "earlierGhost", tr("Earlier"), {tr("Ctrl+Up")}, orderHelp);
    m_later = makeAction(this, "laterGhost", tr("Later"), {tr("Ctrl+Down")}, orderHelp);
    m_add->setIcon(namedIcon("add"));
    m_add->setMenu(new QMenu(this));
    for (std::size_t place = 0; place < personalityKeys.size(); ++place)
        offer(static_cast<Personality>(place));
    m_remove->setIcon(namedIcon("remove"));
    m_earlier->setIcon(namedIcon("moveUp"));
    m_later->setIcon(namedIcon("moveDown"));
    // Icons alone, or a narrow panel would hide them.
    m_earlier->setPriority(QAction::LowPriority);
    m_later->setPriority(QAction::LowPriority);
    connect(m_remove, &QAction::triggered, this, &GhostsPanel::removeCurrent);
    connect(m_earlier, &QAction::triggered, this, [this] { moveCurrent(-1); });
    connect(m_later, &QAction::triggered, this, [this] { moveCurrent(1); });
    addLocalActions(*m_list, {m_remove, m_earlier, m_later});
    QToolBar* buttons = makeButtonRow({m_add, m_remove, m_earlier, m_later});
    static_cast<QToolButton*>(buttons->widgetForAction(m_add))->setPopupMode(QToolButton::InstantPopup);
    column().addWidget(buttons);
}

void GhostsPanel::offer(Personality personality) {
    m_add->menu()->addAction(ghostIcon(personality), personalityName(personality), this, [this, personality] {
        Level level = m_document.level();
        addGhost(level, personality);
        m_document.edit(std::move(level), tr("Add Ghost"));
        m_document.choice().setGhost(m_list->count() - 1);
    });
}

void GhostsPanel::removeCurrent() {
    const int row = m_list->currentRow();
    m_document.rewrite([row](const LevelText& text) { return withGhostRemoved(text, row); }, tr("Remove Ghost"));
}

void GhostsPanel::moveCurrent(int places) {
    const int row = m_list->currentRow();
    m_document.rewrite([=](const LevelText& text) { return withGhostsSwapped(text, row, row + places); },
                       tr("Reorder Ghosts"));
    m_document.choice().setGhost(row + places);
}

void GhostsPanel::refresh() {
    const QSignalBlocker blocker(m_list);
    if (m_listed != m_document.placedGhosts()) {
        m_listed = m_document.placedGhosts();
        // Rows are reused, since a click on one may be what ended the typing that led here.
        while (m_list->count() > std::ssize(m_listed))
            delete m_list->takeItem(m_list->count() - 1);
        for (int row = 0; const GhostSpec& ghost : m_listed) {
            if (row == m_list->count())
                m_list->addItem(QString());
            m_list->item(row)->setIcon(ghostIcon(ghost.personality, ghost.color));
            m_list->item(row++)->setText(ghostRowText(ghost, m_list->fontMetrics()));
        }
    }
    m_list->setCurrentRow(std::min(static_cast<int>(m_document.choice().ghost()), m_list->count() - 1));
    showCurrent();
}

void GhostsPanel::showCurrent() {
    const int row = m_list->currentRow();
    const bool isGhost = row >= 0 && row < std::ssize(m_document.placedGhosts());
    m_add->setEnabled(m_list->count() < maxGhosts);
    m_remove->setEnabled(isGhost);
    m_earlier->setEnabled(row > 0);
    m_later->setEnabled(isGhost && row + 1 < m_list->count());
    m_form->showGhost(isGhost ? std::optional<GhostIndex>(row) : std::nullopt);
}

} // namespace mw
