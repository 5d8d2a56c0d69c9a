#include "editor/page/editor_page.h"

#include "editor/page/features.h"
#include "editor/ui/look.h"

#include <QResizeEvent>

namespace mw {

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
    installLayoutKeeper(editor);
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
