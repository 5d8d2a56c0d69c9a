#pragma once

#include "engine/level/message.h"

#include <QFrame>

class QLabel;

namespace mw {

class Document;

/// Says under the maze what the last edit dropped or could not do exactly, until the next step. Its label is `notes`.
class NotesBar : public QFrame {
    Q_OBJECT

public:
    NotesBar(const Document& document, QWidget* parent);

private:
    void showNotes();

    QLabel* m_text;
    /// They wait for the draft to become a step, since the maze must not shift under a stroke.
    std::vector<Message> m_draftNotes;
};

} // namespace mw
