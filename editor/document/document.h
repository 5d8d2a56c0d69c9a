#pragma once

#include "engine/io/level_text.h"

#include <QUndoStack>

namespace mw {

/// The open level. It is the file's text, with the level read from it, and every step of its history is a patch.
///
/// A gesture shows its work so far as a draft, which is validated but not written. Committing makes it one step.
class Document : public QObject {
    Q_OBJECT

public:
    /// Begins as an untitled starter level.
    Document();
    ~Document() override;

    /// The draft while there is one.
    const Level& level() const { return m_draft ? m_draft->level : m_text.level(); }
    const Level& committedLevel() const { return m_text.level(); }
    const QByteArray& text() const { return m_text.text(); }
    const std::vector<Problem>& problems() const { return m_problems; }
    const std::vector<GhostSpec>& placedGhosts() const { return m_placedGhosts; }
    /// Empty while it is untitled.
    const QString& path() const { return m_path; }
    QString displayName() const;
    bool isModified() const;
    const QUndoStack& history() const { return m_history; }

    /// Starts afresh, with no history.
    void replace(LevelText text, const QString& path = {});
    [[nodiscard]] std::optional<FileError> saveAs(const QString& path);

    /// One undo step, named by `label`. An edit that changes nothing adds none.
    void edit(Level level, const QString& label);
    void draft(Level level, const QString& label);
    void commitDraft();
    void dropDraft();
    /// Takes in everything half done, such as a stroke or a cell being typed in.
    void settle();
    void undo();
    void redo();

signals:
    /// The level and its problems.
    void changed();
    /// Another level took this one's place. changed() came first.
    void replaced();
    /// The path, or whether it is modified.
    void fileStateChanged();
    /// Whoever holds input that is not yet an edit should make it one now.
    void settling();
    void editRefused(const QString& cause);

private:
    class PatchCommand;

    struct Draft {
        Level level;
        QString label;
    };

    void moveTo(const QByteArray& text);
    void refresh();

    LevelText m_text;
    std::optional<Draft> m_draft;
    std::vector<Problem> m_problems;
    std::vector<GhostSpec> m_placedGhosts;
    QString m_path;
    QUndoStack m_history;
};

} // namespace mw
