#include "editor/files/share_controller.h"

#include "editor/analysis/proof/proof_keeper.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/gif/game_gif.h"
#include "editor/ui/share_clipboard.h"
#include "engine/import/tiled_export.h"
#include "engine/render/level_card.h"
#include "engine/render/tileset_picture.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QProgressDialog>

namespace mw {

ShareController::ShareController(DocumentFile& file, ProofKeeper& proofs, QWidget* page)
    : QObject(page), m_file(file), m_document(file.document()), m_proofs(proofs), m_page(page) {}

bool ShareController::isShareable() {
    m_document.commitDraft();
    const std::optional<FileError>& error = m_document.parseError();
    return !error || showFailure(m_page, tr("Correct the YAML before you share the level."), *error);
}

std::string ShareController::nameOrFileName(const std::string& name) const {
    return name.empty() ? QFileInfo(m_file.path()).completeBaseName().toStdString() : name;
}

bool ShareController::copyCode() {
    if (!isShareable())
        return false;
    copyShareCode(takenFromSlot(m_document.level(), m_document.chosenLevel()));
    emit reported(m_document.isCampaign() ? tr("Copied the share code of the chosen level.")
                                          : tr("Copied the share code. Paste it into any message."));
    return true;
}

Result<QByteArray, FileError> ShareController::makeCard() {
    m_proofs.saveNewProofs();
    const auto alone = LevelText::of(takenFromSlot(m_document.level(), m_document.chosenLevel()));
    if (!alone)
        return alone.error();
    QByteArray png = cardPng(alone->level(), alone->text());
    if (png.isEmpty())
        return FileError{tr("There is not enough memory for the picture.")};
    return png;
}

bool ShareController::copyCard() {
    if (!isShareable())
        return false;
    const auto png = makeCard();
    if (!png)
        return showFailure(m_page, tr("The card was not copied."), png.error());
    copyCardPicture(*png);
    emit reported(tr("Copied the level card. Paste it into any message."));
    return true;
}

bool ShareController::exportCard() {
    if (!isShareable())
        return false;
    const auto png = makeCard();
    if (!png)
        return showFailure(m_page, tr("The card was not saved."), png.error());
    return reportExport(saveGuarded({{tr("Export Level Card"), tr("Level cards (*.png)"), {"png"}},
                                     suggestedPath(nameOrFileName(m_document.level().name), "png"),
                                     [&](const QString&) { return *png; }},
                                    SaveDialogs(m_page)),
                        tr("The card was not saved."));
}

bool ShareController::awaitProof() {
    const auto isBusy = [this] {
        return m_proofs.state() == ProofState::Searching || m_proofs.state() == ProofState::Checking;
    };
    if (m_proofs.state() == ProofState::PreparingReplay)
        m_proofs.cancel();
    if (!isBusy() && !m_proofs.proof())
        m_proofs.prove();
    if (!isBusy())
        return true;
    QProgressDialog wait(tr("Looking for a way to clear the round…"), tr("Cancel"), 0, 0, m_page);
    wait.setWindowTitle(tr("Export GIF"));
    connect(&m_proofs, &ProofKeeper::changed, &wait, [&] {
        if (m_proofs.state() == ProofState::Stale)
            m_proofs.prove();
        else if (!isBusy())
            wait.accept();
    });
    // At once, since a result could still arrive before exec() ends.
    connect(&wait, &QProgressDialog::canceled, this, [&] {
        m_proofs.disconnect(&wait);
        m_proofs.cancel();
    });
    return wait.exec() == QDialog::Accepted;
}

bool ShareController::exportProofGif() {
    if (!isShareable())
        return false;
    const QString failure = tr("The GIF was not saved.");
    if (!awaitProof())
        return false;
    const std::optional<Proof> proof = m_proofs.proof();
    if (!proof)
        return showFailure(m_page, failure,
                           {m_proofs.state() == ProofState::HasErrors
                                ? tr("Fix the errors under Problems first.")
                                : tr("No way to clear this round was found, so there is no proof to show.")});
    const Timeline game = timelineOf(m_document.level(), *proof);
    return reportExport(saveGifAs(game, {0, game.length()}, nameOrFileName(m_document.level().name), m_page), failure);
}

bool ShareController::exportTiledMap() {
    if (!isShareable())
        return false;
    const ExportedGrid map = mw::exportTiledMap(m_document.level());
    const auto saved = saveGuarded({{tr("Export Tiled Map"), tr("Tiled maps (*.tmx)"), {"tmx"}},
                                    suggestedPath(nameOrFileName(m_document.level().name), "tmx"),
                                    [&](const QString&) { return map.bytes; }},
                                   SaveDialogs(m_page));
    if (!reportExport(saved, tr("The map was not saved.")))
        return false;
    // An existing tileset picture is kept, since the user may have edited it.
    if (const QString tiles = QFileInfo((*saved)->path).dir().filePath(tilesetPictureName());
        !QFileInfo::exists(tiles)) {
        const auto picture = saveGuarded({{tr("Save Tileset Picture"), tr("Pictures (*.png)"), {"png"}},
                                          tiles,
                                          [](const QString&) { return tilesetPicture(tilesetTilePixels); },
                                          false},
                                         SaveDialogs(m_page));
        if (!picture)
            return showFailure(m_page, tr("The map was saved, but not the picture of its tiles."), picture.error());
    }
    showLosses(tr("The map was saved."), map.notCarried);
    return true;
}

bool ShareController::exportGrid(GridStyle style) {
    if (!isShareable())
        return false;
    const FileKind kind = style == GridStyle::Csv ? FileKind{tr("Export CSV"), tr("Spreadsheets (*.csv)"), {"csv"}}
                                                  : FileKind{tr("Export Plain Text"), tr("Text (*.txt)"), {"txt"}};
    const ExportedGrid grid = mw::exportGrid(m_document.level(), style, m_file.importedSymbols());
    const auto saved = saveGuarded({kind, suggestedPath(nameOrFileName(m_document.level().name), kind.suffixes.first()),
                                    [&](const QString&) { return grid.bytes; }},
                                   SaveDialogs(m_page));
    if (!reportExport(saved, tr("The maze was not saved.")))
        return false;
    showLosses(tr("The maze was saved."), grid.notCarried);
    return true;
}

bool ShareController::copyGrid(GridStyle style) {
    if (!isShareable())
        return false;
    const ExportedGrid grid = mw::exportGrid(m_document.level(), style, m_file.importedSymbols());
    QGuiApplication::clipboard()->setText(QString::fromUtf8(grid.bytes));
    const QString news =
        m_file.importedSymbols() ? tr("Copied the maze in the symbols that it came with.") : tr("Copied the maze.");
    emit reported(news);
    showLosses(news, grid.notCarried);
    return true;
}

void ShareController::showLosses(const QString& headline, const QStringList& notCarried) {
    if (!notCarried.isEmpty())
        PlainMessage(m_page, QMessageBox::Information, headline + "\n\n" + notCarried.join('\n')).exec();
}

bool ShareController::exportWith(Exporter exporter, const QString& failure) {
    if (!isShareable())
        return false;
    m_proofs.saveNewProofs();
    const auto text = LevelText::readChoosing(m_document.text(), 0);
    return reportExport(text ? exporter(*text, nameOrFileName(text->campaign().name), m_page) : text.error(), failure);
}

bool ShareController::reportExport(const Result<std::optional<KnownFile>, FileError>& saved, const QString& failure) {
    if (!saved)
        return showFailure(m_page, failure, saved.error());
    if (*saved)
        emit reported(tr("Saved %1").arg(QDir::toNativeSeparators((*saved)->path)));
    return saved->has_value();
}

} // namespace mw
