#pragma once

#include "editor/document/document.h"
#include "editor/document/document_file.h"
#include "editor/document/new_level.h"

namespace mw {

struct Identified;
struct LoadedFile;
class Journal;
class ProofKeeper;
struct LostWork;

/// New, open, import, save and restore, with their dialogs. Each returns false if it failed, which it has shown,
/// or was canceled.
class FileController : public QObject {
    Q_OBJECT

public:
    /// `page` is the parent of its dialogs.
    FileController(DocumentFile& file, ProofKeeper& proofs, QWidget* page);

    bool createLevel(NewMaze kind);
    bool chooseAndOpen();
    bool open(const QString& path);
    /// As untitled, unsaved work. Another game's maze goes through the import dialog.
    bool openCopy(const QByteArray& text);
    bool openClipboard();
    bool restore(const LostWork& work);
    bool chooseAndRestore();
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. True if the document may now be dropped.
    bool confirmDiscard();
    Journal& journal() { return *m_journal; }

signals:
    /// News for the status bar.
    void reported(const QString& news);

    /// The file to open is a replay. The document stays as it is.
    void replayOpened(const QString& path);

private:
    bool open(const Identified& file);
    bool openLevelFile(const QString& path);
    bool openOneLevelOf(const LoadedFile& campaign);
    bool importFile(const QByteArray& bytes, const QString& path);
    bool startCopy(const Level& level);
    bool startCopy(const QByteArray& text);
    bool reportSave(const Result<bool, FileError>& isSaved);

    DocumentFile& m_file;
    Document& m_document;
    ProofKeeper& m_proofs;
    QWidget* m_page;
    Journal* m_journal;
};

} // namespace mw
