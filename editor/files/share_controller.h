#pragma once

#include "editor/document/document.h"
#include "editor/document/document_file.h"
#include "engine/import/grid_export.h"

#include <QKeySequence>

class QMenu;

namespace mw {

class ProofKeeper;

/// The commands that copy and export the document in other forms, with their dialogs.
class ShareController : public QObject {
    Q_OBJECT

public:
    /// `page` is the parent of its dialogs.
    ShareController(DocumentFile& file, ProofKeeper& proofs, QWidget* page);

    void addCopyCommands(QMenu& menu);
    void addExportMenu(QMenu& parent);
    /// Saves the document's whole text in another form. Gives the file, or none if the user canceled.
    using Exporter = Result<std::optional<KnownFile>, FileError> (*)(const LevelText&, const std::string& name,
                                                                     QWidget* parent);
    /// The editor cannot write a page itself, so the program brings the exporter.
    void addWebPageExport(Exporter exporter);

signals:
    /// News for the status bar.
    void reported(const QString& news);

private:
    bool isShareable();
    void exportWith(Exporter exporter, const QString& failure);
    /// `share` runs only while the text reads as a level.
    void addShare(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                  const QString& help, const std::function<void()>& share);
    void copyCode();
    void copyCard();
    void copyGrid(GridStyle style);
    void exportCard();
    void exportProofGif();
    void exportTiledMap();
    void exportGrid(GridStyle style, const FileKind& kind);
    /// Asks where. Gives the path, which is empty if the user canceled or the failure was shown.
    QString exportBytes(const FileKind& kind, const QByteArray& bytes, const QString& failure);
    /// What an export is named after.
    std::string nameOrFileName(const std::string& name) const;
    /// Searches for a proof, unless there is one. False if the user cancels.
    bool awaitProof();
    Result<QByteArray, FileError> makeCard();
    QString reportExport(const Result<std::optional<KnownFile>, FileError>& saved, const QString& failure);
    void showLosses(const QString& headline, const QStringList& notCarried);

    DocumentFile& m_file;
    Document& m_document;
    ProofKeeper& m_proofs;
    QWidget* m_page;
    QMenu* m_exports = nullptr;
};

} // namespace mw
