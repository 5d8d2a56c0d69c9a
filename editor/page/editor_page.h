#pragma once

#include "editor/page/editor_context.h"

namespace mw {

/// The whole editor, as a page of the main window. It only lists the features.
///
/// Object names: widgets `canvas`, `levelTable` (a row for each Column, a column for each round), `problemList`,
/// `ghostList`, `roundChooser`; actions `new`, `open`, `save`, `saveAs`, `leave`, `undo`, `redo`, `playtest`,
/// `zoomIn`, `zoomOut`, `zoomFit`, `brush`, `eraser`, `ghost`, and `ink_` with the key of each ink, as in `ink_wall`.
class EditorPage : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorPage(QWidget* parent = nullptr);

    EditorContext& context() { return m_context; }
    /// Remembers the layout, and offers to save unsaved work. False if the user would rather stay.
    bool confirmClose();
    /// The file's name, marked while it is modified.
    QString title() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    EditorContext m_context{*this};
};

} // namespace mw
