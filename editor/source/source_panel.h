#pragma once

#include "editor/panels/panel.h"

#include <QTimer>

class QLabel;

namespace mw {

class Document;
class SourceEdit;

/// The document's text, to read and to type in. It does no work while it is out of sight or a stroke is under way.
class SourcePanel : public Panel {
    Q_OBJECT

public:
    explicit SourcePanel(Document& document);

private:
    void documentChanged();
    void catchUp();
    void takeTyping();
    void markProblems();
    void showNote();

    Document& m_document;
    SourceEdit* m_edit;
    QLabel* m_note;
    QTimer m_pause{this};
    /// The bytes that the text box stands for.
    QByteArray m_shown;
    bool m_isInSight = false;
};

} // namespace mw
