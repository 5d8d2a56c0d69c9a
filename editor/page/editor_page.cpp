#include "editor/page/editor_page.h"

#include "editor/analysis/analysis_panel.h"
#include "editor/page/features.h"
#include "editor/panels/ghosts/ghosts_panel.h"
#include "editor/panels/level_panel.h"
#include "editor/panels/problems/problems_panel.h"
#include "editor/panels/rules_panel.h"
#include "editor/panels/table/table_panel.h"
#include "editor/source/source_panel.h"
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
    installTools(editor);
    installView(editor);
    installForecasts(editor);
    installProblemMarks(editor);
    installTrail(editor);
    installMazeMenu(editor);
    installPlayMenu(editor);

    editor.tabs.add(new TablePanel(editor));
    editor.tabs.add(new LevelPanel(editor.document));
    editor.tabs.add(new GhostsPanel(editor));
    editor.tabs.add(new RulesPanel(editor.document));
    installCampaign(editor);
    editor.tabs.add(new SourcePanel(editor.document));
    editor.tabs.addDetachable(new AnalysisPanel(editor));
    editor.tabs.addBelow(new ProblemsPanel(editor));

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
