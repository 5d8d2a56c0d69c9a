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
    bool canExportWebPage() const { return m_pageExporter != nullptr; }

    /// Whether the text reads as a level, which all that follows needs. If not, it says so.
    bool isShareable();
    void exportWebPage();
    void exportCard();
    void copyCode();

signals:
    /// News for the status bar.
    void reported(const QString& news);

private:
    /// The chosen level, to stand alone.
    Level levelToShare();
    /// After sharing. Names those of the levels from `first` on that went without their time to beat.
    void warnOfStaleProofs(Slot first, std::size_t count = 1);
    /// `share` runs only while the text reads as a level.
    void addShare(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                  const QString& help, const std::function<void()>& share);
    void copyCard();
    void copyGrid(GridStyle style);
    void exportProofGif();
    void exportTiledMap();
    void exportGrid(GridStyle style, const FileKind& kind);
    /// Asks where. Gives the path, which is empty if the user canceled or the failure was shown.
    QString exportBytes(const FileKind& kind, const QByteArray& bytes, const QString& failure);
    /// What an export is named after.
    std::string nameOrFileName(const std::string& name) const;
    /// Searches for a proof, unless there is one. False if the user cancels.
    bool awaitProof();
    QString reportExport(const Result<std::optional<KnownFile>, FileError>& saved, const QString& failure);
    void showLosses(const QString& headline, const QStringList& notCarried);

    DocumentFile& m_file;
    Document& m_document;
    ProofKeeper& m_proofs;
    QWidget* m_page;
    QMenu* m_exports = nullptr;
    Exporter m_pageExporter = nullptr;
};

} // namespace mw
