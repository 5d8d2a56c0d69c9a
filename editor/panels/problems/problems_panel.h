#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"

#include <QTimer>

class QLabel;
class QListView;

namespace mw {

class EditorContext;
class FixBar;
class PreviewOverlay;
class ProblemModel;
struct Fix;

/// Lists the problems, and offers the fixes for the one that is picked. With none, it is only its title.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    /// Fixes are previewed on the canvas.
    explicit ProblemsPanel(EditorContext& editor);

private:
    /// Unfolds a list that a saved layout left no room.
    void unfoldIfSqueezed();
    void refresh();
    void refreshTitle();
    void fold();
    void growTo(int height);
    void choose(const QModelIndex& index);

    void focusFixes();
    void offerFixes();
    void preview(const Fix* fix);
    void apply(const Fix& fix);

    EditorContext& m_editor;
    Document& m_document;
    PreviewOverlay& m_preview;
    ProblemModel* m_model;
    QListView* m_list;
    QLabel* m_parseError;
    FixBar* m_fixes;
    /// Fixes cost a search, so they wait until the level has stopped changing.
    QTimer m_fixDelay;
    /// Kept, so that a stroke costs nothing for the other levels.
    std::vector<Slot> m_staleProofs;
    bool m_isPickingFirst = false;
    /// Before it was last folded.
    int m_openHeight = 0;
};

} // namespace mw
