#pragma once

#include "editor/document/document.h"
#include "editor/document/document_file.h"
#include "engine/import/grid_export.h"

namespace mw {

class ProofKeeper;

/// Copies and exports the document in other forms, with the dialogs for that. Each function returns false if it failed,
/// which it has shown, or was canceled.
class ShareController : public QObject {
    Q_OBJECT

public:
    /// `page` owns it, and is the parent of its dialogs.
    ShareController(DocumentFile& file, ProofKeeper& proofs, QWidget* page);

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

signals:
    /// News for the status bar.
    void reported(const QString& news);

private:
    bool isShareable();
    /// What an export is named after.
    std::string nameOrFileName(const std::string& name) const;
    /// Searches for a proof, unless there is one. False if the user cancels.
    bool awaitProof();
    Result<QByteArray, FileError> makeCard();
    bool reportExport(const Result<std::optional<KnownFile>, FileError>& saved, const QString& failure);
    void showLosses(const QString& headline, const QStringList& notCarried);

    DocumentFile& m_file;
    Document& m_document;
    ProofKeeper& m_proofs;
    QWidget* m_page;
};

} // namespace mw
