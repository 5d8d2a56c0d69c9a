#pragma once

#include "editor/document/document.h"
#include "editor/document/document_file.h"
#include "editor/document/journal.h"

namespace mw {

struct Identified;
struct LoadedFile;
class ProofKeeper;

/// Asks about each piece of lost work in turn, until the user picks one to restore. The rest wait for another time.
std::optional<LostWork> chooseLostWork(QWidget* parent);

/// New, open, import, save and restore, with their dialogs. Each returns false if it failed, which it has shown,
/// or was canceled. An imported maze joins the campaign that is open.
class FileController : public QObject {
    Q_OBJECT

public:
    /// `page` is the parent of its dialogs.
    FileController(DocumentFile& file, ProofKeeper& proofs, QWidget* page);

    bool createLevel(NewMaze kind);
    bool chooseAndOpen();
    bool open(const QString& path);
    /// As open(), except that a single level joins the campaign that is open.
    bool bring(const QString& path);
    /// The file that was last edited. If it cannot be read, only the status bar says so.
    void reopenLast();
    /// As untitled, unsaved work. Another game's maze goes through the import dialog.
    bool openCopy(const QByteArray& text);
    /// Like bring().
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
    /// A file or a copy has taken the document's place.
    void opened();
    /// The file to open is a replay. The document stays as it is.
    void replayOpened(const QString& path);

private:
    bool open(const Identified& file);
    bool bring(const Identified& file);
    bool canJoin() const { return m_document.isCampaign() && !m_document.parseError(); }
    bool join(const LevelText& level);
    bool openLevelFile(const QString& path);
    void announceOpened(const QString& path);
    bool openOneLevelOf(const LoadedFile& campaign);
    bool importFile(const QByteArray& bytes, const QString& path);
    bool takeImported(const Level& level);
    bool startCopy(const QByteArray& text);
    bool reportSave(const Result<bool, FileError>& isSaved);

    DocumentFile& m_file;
    Document& m_document;
    ProofKeeper& m_proofs;
    QWidget* m_page;
    Journal* m_journal;
};

} // namespace mw
