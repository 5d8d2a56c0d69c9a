#pragma once

#include "editor/document/document.h"
#include "editor/document/document_file.h"
#include "editor/document/new_level.h"
#include "engine/io/grid_export.h"

namespace mw {

struct LoadedFile;
class Journal;
class ProofKeeper;
struct LostWork;

/// New, open, import, save, share and restore, with their dialogs. Each returns false if it failed, which it has shown,
/// or was canceled.
class FileController : public QObject {
    Q_OBJECT

public:
    /// `page` owns it, and is the parent of its dialogs.
    FileController(DocumentFile& file, ProofKeeper& proofs, QWidget* page);

    bool createLevel(NewMaze kind);
    bool chooseAndOpen();
    bool open(const QString& path);
    /// As untitled, unsaved work. Another game's maze goes through the import dialog.
    bool openCopy(const QByteArray& text);
    bool openClipboard();
    bool copyCode();
    bool copyCard();
    bool exportCard();
    /// Saves the document's whole text in another form. Gives the file, or none if the user canceled.
    using Exporter = Result<std::optional<KnownFile>, FileError> (*)(const LevelText&, const std::string& name,
                                                                     QWidget* parent);
    bool exportWith(Exporter exporter, const QString& failure);
    bool exportProofGif();
    bool exportTiledMap();
    /// As plain text or CSV.
    bool exportGrid(GridStyle style);
    bool copyGrid(GridStyle style);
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
    bool openOneLevelOf(const LoadedFile& campaign);
    bool importFile(const QString& path);
    bool importGrids(const QByteArray& bytes, const QString& path);
    void showLosses(const QString& headline, const QStringList& notCarried);
    bool startCopy(const Level& level);
    bool startCopy(const QByteArray& text);
    bool isShareable();
    /// What an export is named after.
    std::string nameOrFileName(const std::string& name) const;
    /// Searches for a proof, unless there is one. False if the user cancels.
    bool awaitProof();
    Result<QByteArray, FileError> makeCard();
    bool reportExport(const Result<std::optional<KnownFile>, FileError>& saved, const QString& failure);
    bool reportSave(const Result<bool, FileError>& isSaved);
    bool refuse(const QString& headline, const FileError& error);

    DocumentFile& m_file;
    Document& m_document;
    ProofKeeper& m_proofs;
    QWidget* m_page;
    Journal* m_journal;
};

} // namespace mw
