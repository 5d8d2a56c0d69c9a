#pragma once

#include "engine/level/table.h"

#include "engine/text_edit/splice.h"

#include <QUndoStack>

#include <vector>

namespace mw {

/// The difference between two texts, as few bytes: a stroke down a wide maze keeps its tiles and not its rows.
class Patch {
public:
    Patch(const QByteArray& before, const QByteArray& after);

    QByteArray applied(QByteArray before) const;
    QByteArray reverted(QByteArray after) const;
    qsizetype storedBytes() const;

private:
    /// In order, each offset counted after the splices before it.
    std::vector<Splice> m_splices;
};

/// A text and every step that led to it. It knows nothing of YAML or of files.
class History : public QUndoStack {
public:
    /// Which level of a campaign was chosen on either side of a step.
    struct Levels {
        Slot before = 0;
        Slot after = 0;
    };

    /// QUndoStack emits signals from its destructor.
    ~History() override { disconnect(); }

    const QByteArray& text() const { return m_text; }
    /// The level to show after the last undo() or redo().
    Slot level() const { return m_level; }

    void start(const QByteArray& text);
    void add(const QByteArray& text, const QString& label, Levels levels);
    /// Joins the step before, if that was typing too and endTyping() has not been called since.
    void addTyping(const QByteArray& text, const QString& label, Levels levels);
    void endTyping() { m_isTyping = false; }

private:
    class Step;

    QByteArray m_text;
    Slot m_level = 0;
    bool m_isTyping = false;
};

} // namespace mw
