#pragma once

#include "engine/io/level_text.h"

#include <QUndoStack>

#include <functional>

namespace mw {

/// The open level or campaign. It is the file's text, with the level read from it, and every step of its history is a
/// patch.
///
/// A gesture shows its work so far as a draft, which is validated but not written. Committing makes it one step.
class Document : public QObject {
    Q_OBJECT

public:
    /// Begins as an untitled starter level.
    Document();
    ~Document() override;

    /// The draft while there is one. In a campaign, the chosen level. While the text does not parse, the last good one.
    const Level& level() const { return m_draft ? m_draft->level : m_text.level(); }
    const Level& committedLevel() const { return m_text.level(); }
    /// The whole file.
    const QByteArray& text() const { return m_parseError ? m_unparsedText : m_text.text(); }
    /// As it would be if the draft were committed.
    QByteArray draftText() const;
    /// While there is one, every change but typing is refused.
    const std::optional<FileError>& parseError() const { return m_parseError; }
    /// In the last text that parsed.
    TextPlace placeOf(const Problem& problem) const { return m_text.placeOf(problem); }
    const std::vector<Problem>& problems() const { return m_problems; }
    const std::vector<GhostSpec>& placedGhosts() const { return m_placedGhosts; }
    /// Empty while it is untitled.
    const QString& path() const { return m_path; }
    QString displayName() const;
    bool isModified() const;
    const QUndoStack& history() const { return m_history; }

    bool isCampaign() const { return m_text.isCampaign(); }
    /// A level is a campaign of one.
    Campaign campaign() const { return m_text.campaign(); }
    std::size_t chosenLevel() const { return m_text.chosen(); }
    /// Not an undo step.
    void chooseLevel(std::size_t index);
    /// Whether text() holds levels that the campaign's file only names.
    bool hasTakenInLevels() const { return m_takenIn.has_value(); }
    /// What the file at path() held when it was last opened or saved.
    const QByteArray& bytesOnDisk() const { return m_bytesOnDisk; }

    /// A level or a campaign; a built-in one, a card or a code as an untitled copy. A failure changes nothing.
    [[nodiscard]] std::optional<FileError> open(const QString& path);
    /// Recovered work, which need not parse. It counts as modified.
    void restore(const QByteArray& text, const QString& path);
    /// Starts afresh, with no history.
    void replace(LevelText text);
    [[nodiscard]] std::optional<FileError> saveAs(const QString& path);
    /// The file no longer holds any text of this history.
    void markUnsaved() { m_history.resetClean(); }

    /// One undo step, named by `label`. An edit that changes nothing adds none.
    void edit(Level level, const QString& label);
    /// One undo step that rewrites the file, such as a change to a campaign's list. An error is refused.
    void rewrite(const std::function<Result<LevelText, FileError>(const LevelText&)>& change, const QString& label);
    /// Keeps the text even if it does not parse. A run of typing, which settle() ends, is one undo step.
    void type(const QByteArray& wholeText);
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
    /// level() is now another level of the same campaign. changed() came first.
    void levelChosen();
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

    void start(LevelText text, const QString& path, const QByteArray& bytesOnDisk);
    void announceStart();
    bool refusesEdits();
    void commit(Result<LevelText, FileError> written, const QString& label);
    void read(const QByteArray& text, std::size_t chosen);
    void moveTo(const QByteArray& text, std::size_t chosen);
    void refreshFrom(std::size_t chosenBefore);
    void refresh();

    /// The last text that parsed.
    LevelText m_text;
    QByteArray m_unparsedText;
    std::optional<FileError> m_parseError;
    QByteArray m_bytesOnDisk;
    /// The text as opened, where that is not the file's own bytes.
    std::optional<QByteArray> m_takenIn;
    bool m_isTyping = false;
    bool m_isDraftRefused = false;
    std::optional<Draft> m_draft;
    /// What the problems and the placed ghosts were worked out from.
    std::optional<Level> m_checkedLevel;
    std::vector<Problem> m_problems;
    std::vector<GhostSpec> m_placedGhosts;
    QString m_path;
    QUndoStack m_history;
};

} // namespace mw
