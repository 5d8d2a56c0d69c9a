#pragma once

#include "editor/document/document.h"
#include "editor/widgets/panels/panel.h"

#include <QTimer>

class QLabel;
class QListView;

namespace mw {

class Canvas;
class FixBar;
class PreviewOverlay;
class ProblemModel;
struct Fix;

/// Lists the problems, and offers the fixes for the one that is picked.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    /// Fixes are previewed on the canvas.
    ProblemsPanel(Document& document, Canvas& canvas);

    /// Brings the keyboard to the first fix, or to the list if there is none.
    QAction* fixAction() const { return m_fixAction; }

signals:
    void problemChosen(const mw::Problem& problem);

private:
    void refresh();
    void choose(const QModelIndex& index);

    void focusFixes();
    void offerFixes();
    void preview(const Fix* fix);
    void apply(const Fix& fix);

    Document& m_document;
    PreviewOverlay& m_preview;
    ProblemModel* m_model;
    QListView* m_list;
    QLabel* m_allClear;
    QLabel* m_parseError;
    FixBar* m_fixes;
    QAction* m_fixAction;
    /// Fixes cost a search, so they wait until the level has stopped changing.
    QTimer m_rest;
    bool m_isPickingFirst = false;
};

} // namespace mw
