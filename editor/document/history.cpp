#include "editor/document/history.h"

#include <QList>

namespace mw {

Patch::Patch(const QByteArray& before, const QByteArray& after) {
    const Splice whole = Splice::between(before, after);
    const QList<QByteArray> oldLines = whole.removed.split('\n');
    const QList<QByteArray> newLines = whole.inserted.split('\n');
    if (oldLines.size() != newLines.size()) {
        m_splices = {whole};
        return;
    }
    qsizetype lineStart = whole.offset;
    for (qsizetype line = 0; line < newLines.size(); ++line) {
        Splice splice = Splice::between(oldLines[line], newLines[line]);
        splice.offset += lineStart;
        if (!splice.isEmpty())
            m_splices.push_back(std::move(splice));
        lineStart += newLines[line].size() + 1;
    }
}

QByteArray Patch::applied(QByteArray before) const {
    for (const Splice& splice : m_splices)
        before = splice.appliedTo(std::move(before));
    return before;
}

QByteArray Patch::reverted(QByteArray after) const {
    for (auto splice = m_splices.rbegin(); splice != m_splices.rend(); ++splice)
        after = splice->inverse().appliedTo(std::move(after));
    return after;
}

qsizetype Patch::storedBytes() const {
    qsizetype bytes = 0;
    for (const Splice& splice : m_splices)
        bytes += splice.removed.size() + splice.inserted.size();
    return bytes;
}

class History::Step : public QUndoCommand {
public:
    Step(History& history, const QByteArray& text, const QString& label, Levels levels)
        : QUndoCommand(label), m_history(history), m_patch(history.m_text, text), m_levels(levels) {}

    void undo() override {
        m_history.m_text = m_patch.reverted(m_history.m_text);
        m_history.m_level = m_levels.before;
    }

    void redo() override {
        m_history.m_text = m_patch.applied(m_history.m_text);
        m_history.m_level = m_levels.after;
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* command) override {
        if (!m_history.m_isTyping)
            return false;
        const auto& next = *static_cast<const Step*>(command);
        const QByteArray& now = m_history.m_text;
        const QByteArray before = m_patch.reverted(next.m_patch.reverted(now));
        m_patch = Patch(before, now);
        m_levels = {next.m_levels.after, next.m_levels.after};
        setObsolete(before == now);
        return true;
    }

private:
    History& m_history;
    Patch m_patch;
    Levels m_levels;
};

void History::start(const QByteArray& text) {
    m_text = text;
    m_isTyping = false;
    clear();
}

void History::add(const QByteArray& text, const QString& label, Levels levels) {
    m_isTyping = false;
    if (text != m_text)
        push(new Step(*this, text, label, levels));
}

void History::addTyping(const QByteArray& text, const QString& label, Levels levels) {
    const int stepsBefore = index();
    push(new Step(*this, text, label, levels));
    // If the typing restored the old text, its step is gone. More typing must not join the step before that.
    m_isTyping = index() >= stepsBefore;
}

} // namespace mw
