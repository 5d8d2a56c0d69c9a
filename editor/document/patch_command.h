#pragma once

#include "editor/document/document.h"
#include "editor/document/patch.h"

#include <utility>

namespace mw {

/// The step from `before` to the text that the document has now.
class Document::PatchCommand : public QUndoCommand {
public:
    PatchCommand(Document& document, const QByteArray& before, std::size_t chosenBefore, const QString& label)
        : QUndoCommand(label), m_document(document), m_patch(before, document.text()), m_chosenBefore(chosenBefore),
          m_chosenAfter(document.chosenLevel()) {}

    /// A level and the campaign made from it are two files: saving one must never replace the other.
    void switchFiles() {
        m_switchesFiles = true;
        std::swap(m_document.m_path, m_otherPath);
        std::swap(m_document.m_bytesOnDisk, m_otherBytesOnDisk);
    }

    void undo() override {
        show(m_patch.reverted(m_document.text()), m_chosenBefore);
        m_isUndone = true;
    }

    void redo() override {
        // Pushing calls this too, when the document already has the new text.
        if (m_isUndone)
            show(m_patch.applied(m_document.text()), m_chosenAfter);
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* next) override {
        if (!m_document.m_isTyping)
            return false;
        const QByteArray& now = m_document.text();
        const QByteArray before = m_patch.reverted(static_cast<const PatchCommand*>(next)->m_patch.reverted(now));
        m_patch = Patch(before, now);
        m_chosenBefore = m_chosenAfter = m_document.chosenLevel();
        setObsolete(before == now);
        return true;
    }

private:
    void show(const QByteArray& text, std::size_t chosen) {
        m_document.moveTo(text, chosen);
        if (!m_switchesFiles)
            return;
        switchFiles();
        emit m_document.fileStateChanged();
    }

    Document& m_document;
    Patch m_patch;
    std::size_t m_chosenBefore;
    std::size_t m_chosenAfter;
    bool m_isUndone = false;
    bool m_switchesFiles = false;
    QString m_otherPath;
    QByteArray m_otherBytesOnDisk;
};

} // namespace mw
