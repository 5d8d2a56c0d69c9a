#pragma once

#include "editor/document/document.h"
#include "editor/ui/guarded_save.h"
#include "engine/formats/identify.h"
#include "engine/import/grid_export.h"

namespace mw {

/// The name that the user last published under, which tells their levels from other people's.
QString ownAuthorName();
void setOwnAuthorName(const QString& name);

/// A document's file on the disk: where it is, what this window last saw in it, and whether the document differs.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    /// The document begins untitled, with nothing to save.
    explicit DocumentFile(Document& document);

    Document& document() const { return m_document; }
    /// Empty while it is untitled.
    const QString& path() const { return m_file.known.path; }
    const KnownFile& known() const { return m_file.known; }
    /// The file's name, or until it has one the level's or the campaign's.
    QString displayName() const;
    bool isModified() const { return hasOwnChanges() || m_file.isOverwritten; }
    /// Whether the document holds levels that the campaign's file only names.
    bool namesLevelFiles() const { return m_file.listBytes.has_value(); }

    /// A level or a campaign; a built-in one, a card or a code as an untitled copy. Text with a fault opens as it is,
    /// to be corrected. A failure changes nothing.
    [[nodiscard]] std::optional<FileError> open(const QString& path);
    /// Untitled, and not worth a question until it is changed.
    void startNew(const QByteArray& text);
    /// Unsaved work that came from a code, a card or a page. A change to another author's maze makes it a remix.
    void startUnsaved(const QByteArray& text);
    /// What a crash left of the changes to `known`.
    void startUnsaved(const QByteArray& text, const KnownFile& known);
    /// As Document::noteBorrowed(), unless the level names no author, or the user.
    void noteBorrowed(const Level& level);
    /// What the maze was imported from. Kept until another document takes this one's place.
    const std::optional<ImportedSymbols>& importedSymbols() const { return m_importedSymbols; }
    void setImportedSymbols(ImportedSymbols symbols) { m_importedSymbols = std::move(symbols); }

    /// Asks for a name if it is untitled. Each gives false if the user cancels.
    Result<bool, FileError> save(const SaveQuestions& questions);
    Result<bool, FileError> saveAs(const SaveQuestions& questions);

    /// Reloads the file if it has changed, as one undo step. `mayDropChanges` is asked first if there is unsaved work.
    /// Returns news for the user, if there is any.
    QString followDisk(const std::function<bool()>& mayDropChanges);

signals:
    /// The path, the name, or whether it is modified.
    void changed();

private:
    struct State {
        KnownFile known;
        /// The document's text when it was opened or saved.
        std::optional<QByteArray> savedText;
        /// The file's own bytes, where they name level files and so are not that text.
        std::optional<QByteArray> listBytes;
        /// What followDisk() last found, so that it asks once.
        FileDigest noticed;
        /// The disk no longer holds `savedText`.
        bool isOverwritten = false;
    };

    /// Of a file that has just been read as this text.
    static State stateOf(const QString& path, const Identified& file, const QByteArray& text);

    bool hasOwnChanges() const { return m_document.hasDraft() || m_file.savedText != m_document.text(); }
    void start(const QByteArray& text, State file);
    void noteBorrowedLevels();
    Result<bool, FileError> write(bool asksForName, const SaveQuestions& questions);
    Result<QByteArray, FileError> bytesFor(const QString& path) const;
    void reload(const Identified& file, const QByteArray& text);
    QString keepOwnVersion(const QString& news);
    void followDocument();

    Document& m_document;
    State m_file;
    /// A level and the campaign made from it are two files, so that saving one never replaces the other.
    /// This is the one that undo or redo may bring back.
    State m_fileOfOtherKind;
    /// None until the text has parsed.
    std::optional<bool> m_isCampaign;
    bool m_wasModified = false;
    QString m_lastName;
    std::optional<ImportedSymbols> m_importedSymbols;
};

} // namespace mw
