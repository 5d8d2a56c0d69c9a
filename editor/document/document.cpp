#include "editor/document/document.h"

#include "editor/document/new_level.h"
#include "editor/document/patch.h"
#include "engine/io/files.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"

#include <QFileInfo>

namespace mw {

class Document::PatchCommand : public QUndoCommand {
public:
    PatchCommand(Document& document, Patch patch, const QString& label)
        : QUndoCommand(label), m_document(document), m_patch(std::move(patch)) {}

    void undo() override {
        m_document.moveTo(m_patch.reverted(m_document.text()));
        m_isUndone = true;
    }

    void redo() override {
        // Pushing calls this too, when the document already has the new text.
        if (m_isUndone)
            m_document.moveTo(m_patch.applied(m_document.text()));
    }

private:
    Document& m_document;
    Patch m_patch;
    bool m_isUndone = false;
};

Document::Document() : m_text(newLevelText({})) {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    refresh();
}

Document::~Document() {
    // A dying stack still signals.
    m_history.disconnect();
}

QString Document::displayName() const {
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

bool Document::isModified() const {
    return !m_history.isClean() || (m_draft && m_draft->level != committedLevel());
}

void Document::replace(LevelText text, const QString& path) {
    settle();
    m_text = std::move(text);
    m_path = path;
    m_history.clear();
    refresh();
    emit replaced();
    emit fileStateChanged();
}

std::optional<FileError> Document::saveAs(const QString& path) {
    settle();
    if (auto error = saveFile(path, text()))
        return error;
    m_path = path;
    m_history.setClean();
    emit fileStateChanged();
    return std::nullopt;
}

void Document::edit(Level level, const QString& label) {
    commitDraft();
    m_draft = Draft{std::move(level), label};
    commitDraft();
}

void Document::draft(Level level, const QString& label) {
    if (level == this->level())
        return;
    m_draft = Draft{std::move(level), label};
    refresh();
}

void Document::commitDraft() {
    const std::optional<Draft> draft = std::exchange(m_draft, std::nullopt);
    if (!draft || draft->level == committedLevel())
        return;
    auto written = m_text.withLevel(draft->level);
    if (!written) {
        refresh();
        emit editRefused(written.error().cause);
        return;
    }
    Patch patch(text(), written->text());
    m_text = std::move(*written);
    m_history.push(new PatchCommand(*this, std::move(patch), draft->label));
    refresh();
}

void Document::dropDraft() {
    if (std::exchange(m_draft, std::nullopt))
        refresh();
}

void Document::settle() {
    emit settling();
    commitDraft();
}

void Document::undo() {
    settle();
    m_history.undo();
}

void Document::redo() {
    settle();
    m_history.redo();
}

void Document::moveTo(const QByteArray& text) {
    // Every text in the history has been read before, so this cannot fail.
    m_text = *m_text.withText(text);
    refresh();
}

void Document::refresh() {
    const std::vector<Problem>& unknownKeys = m_text.parsed().unknownKeys;
    m_problems = validate(level());
    m_problems.insert(m_problems.end(), unknownKeys.begin(), unknownKeys.end());
    m_placedGhosts = placeGhosts(level());
    emit changed();
}

} // namespace mw
