#pragma once

#include <QLabel>

namespace mw {

/// A few lines of plain text under a panel's controls: help, or why input was refused.
class NoteLabel : public QLabel {
public:
    explicit NoteLabel(const QString& name);

    void explain(const QString& help) { showNote(help, false); }
    void refuse(const QString& reason) { showNote(reason, true); }

private:
    void showNote(const QString& note, bool isRefusal);
};

} // namespace mw
