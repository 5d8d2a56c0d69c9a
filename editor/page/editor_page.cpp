#include "editor/page/editor_page.h"

#include "editor/page/features.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/look.h"

#include <QEvent>
#include <QResizeEvent>

#include <algorithm>

namespace mw {
namespace {

constexpr const char* panelLayoutKey = "window/layout";
constexpr const char* release1LayoutKey = "window/panels";
/// Raise it when the set of panels changes, and older layouts are ignored.
constexpr int panelLayoutVersion = 4;
/// The same panels, as releases 1 and 2 saved them: with Rounds as the first tab.
constexpr int roundsFirstLayoutVersion = 3;

} // namespace

/// Lists the panels in the View menu, and carries their places from one run to the next.
class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    explicit LayoutKeeper(EditorContext& editor) : QObject(&editor.window), m_page(editor.window), m_tabs(editor.tabs) {
        QMenu& menu = editor.menus.view;
        menu.addSeparator();
        for (const QDockWidget* panel : editor.window.findChildren<QDockWidget*>())
            if (panel->titleBarWidget() == nullptr) // Tabs cannot be closed.
                menu.addAction(panel->toggleViewAction());
        menu.addSeparator();
        menu.addActions(editor.tabs.actions());
        menu.addSeparator();
        // A panel that glides into place still counts as dragged.
        m_page.setAnimated(false);
        const auto reset = [this, &editor, usual = m_page.saveState()] {
            cancelPanelDrag(m_page);
            m_page.restoreState(usual);
            m_tabs.giveUsualSizes();
            editorSettings().remove(panelLayoutKey);
            editorSettings().remove(release1LayoutKey);
            emit m_tabs.placed();
            emit editor.layoutReset();
        };
        addCommand(menu, "resetLayout", tr("&Reset Layout"), {},
                   tr("Puts the panels and the window's size back as they first were."), reset);
        connect(&editor, &EditorContext::closing, this, &LayoutKeeper::save);
        m_mayBeSqueezed = !editorSettings().contains(panelLayoutKey);
        m_saved = editorSettings().value(m_mayBeSqueezed ? release1LayoutKey : panelLayoutKey).toByteArray();
        if (!restore())
            m_saved.clear();
        m_page.installEventFilter(this);
    }

protected:
    // Qt squeezes the panels into whatever size the page has, and never gives the room back. That size is final only
    // when the page is painted: a window that opens maximized has had another before.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            m_wasSeen = true;
            m_page.removeEventFilter(this);
        } else if ((event->type() == QEvent::Show || event->type() == QEvent::Resize) && m_page.isVisible()) {
            fitToPage();
            emit m_tabs.placed();
        }
        return false;
    }

private:
    /// False if the saved layout is not of these panels.
    bool restore() {
        if (!m_page.restoreState(m_saved, roundsFirstLayoutVersion))
            return m_page.restoreState(m_saved, panelLayoutVersion);
        m_tabs.leadWithFirstTab();
        return true;
    }

    void fitToPage() {
        if (m_saved.isEmpty()) {
            m_tabs.giveUsualSizes();
            return;
        }
        // Opening a file may have brought a tab forward already.
        QList<Panel*> inFront = m_page.findChildren<Panel*>();
        inFront.removeIf([](const Panel* panel) { return !panel->isShowing(); });
        QWidget* focused = m_page.focusWidget();
        restore();
        for (Panel* panel : inFront)
            panel->bringForward();
        if (focused != nullptr)
            focused->setFocus();
        const auto isSqueezed = [this](Panel* panel) {
            return !m_page.tabifiedDockWidgets(panel).isEmpty() && panel->width() < panel->sizeHint().width();
        };
        if (m_mayBeSqueezed && std::ranges::any_of(inFront, isSqueezed))
            m_tabs.giveUsualSizes();
    }

    void save() const {
        cancelPanelDrag(m_page);
        if (m_wasSeen)
            editorSettings().setValue(panelLayoutKey, m_page.saveState(panelLayoutVersion));
    }

    QMainWindow& m_page;
    PanelTabs& m_tabs;
    /// Empty if there is none that fits these panels.
    QByteArray m_saved;
    /// Release 1 squeezed the panels at every start, and saved them so.
    bool m_mayBeSqueezed = false;
    bool m_wasSeen = false;
};

EditorPage::EditorPage(QWidget* parent) : QMainWindow(parent) {
    setWindowFlags(Qt::Widget);
    setObjectName("editorPage");
    setStyleSheet(editorStyleSheet());
    setContextMenuPolicy(Qt::NoContextMenu);

    // The menus, the tool bar and the tabs fill in this order.
    EditorContext& editor = m_context;
    installFileMenu(editor);
    installEditMenu(editor);
    installCanvasInput(editor);
    installSignField(editor);
    installGuides(editor);
    installTools(editor);
    installFinish(editor);
    installPalette(editor);
    installView(editor);
    installForecasts(editor);
    installProblemMarks(editor);
    installTrail(editor);
    installMazeMenu(editor);
    installPlayMenu(editor);

    installLevelPanel(editor);
    installTablePanel(editor);
    installGhostsPanel(editor);
    installRulesPanel(editor);
    installCampaign(editor);
    installSourcePanel(editor);
    installAnalysisPanel(editor);
    installProblemsPanel(editor);

    installNotesBar(editor);
    installPlaytestOffer(editor);
    installHelp(editor);
    installStatusLine(editor);
    // Last: a reset returns to the layout that the keeper finds.
    new LayoutKeeper(editor);
}

bool EditorPage::confirmClose() {
    emit m_context.closing();
    return m_context.files.confirmDiscard();
}

QString EditorPage::title() const {
    return m_context.file.displayName() + (m_context.file.isModified() ? "*" : "");
}

void EditorPage::resizeEvent(QResizeEvent* event) {
    emit m_context.resized(event->size());
    QMainWindow::resizeEvent(event);
}

} // namespace mw

#include "editor_page.moc"
