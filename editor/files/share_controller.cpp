#include "editor/files/share_controller.h"

#include "editor/analysis/proof/proof_keeper.h"
#include "editor/ui/controls.h"
#include "editor/ui/gif/game_gif.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/share_clipboard.h"
#include "editor/ui/slow_work.h"
#include "engine/render/level_painter.h"
#include "engine/words/goal_words.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QProgressDialog>

namespace mw {
namespace {

auto cardMaker(const Level& level) {
    return [level](const KeepGoing&) -> Result<QByteArray, FileError> {
        const auto alone = LevelText::of(level);
        if (!alone)
            return alone.error();
        QByteArray png = cardPng(alone->level(), alone->text(), {}, toBeatText(alone->level()));
        if (png.isEmpty())
            return FileError{ShareController::tr("There is not enough memory for the picture.")};
        return png;
    };
}

} // namespace

ShareController::ShareController(DocumentFile& file, ProofKeeper& proofs, QWidget* page)
    : QObject(page), m_file(file), m_document(file.document()), m_proofs(proofs), m_page(page) {}

void ShareController::addCopyCommands(QMenu& menu) {
    addShare(menu, "copyCode", tr("&Copy Share Code"), {tr("Ctrl+Shift+C")},
             tr("Copies the whole level as one line of text."), [this] { copyCode(); });
    addShare(menu, "copyPicture", tr("Copy P&icture"), {}, tr("Copies the level card, to paste into a message."),
             [this] { copyCard(); });
    QMenu& copyAs = *menu.addMenu(tr("Cop&y As"));
    addShare(copyAs, "copyNumbers", tr("&Number Array"), {}, tr("Copies rows of numbers, for code."),
             [this] { copyGrid(GridStyle::NumberArray); });
    addShare(copyAs, "copyStrings", tr("&Strings"), {}, tr("Copies a string for each row, for code."),
             [this] { copyGrid(GridStyle::Strings); });
}

void ShareController::addExportMenu(QMenu& parent) {
    m_exports = parent.addMenu(tr("&Export"));
    QMenu& menu = *m_exports;
    menu.setObjectName("exportMenu");
    addShare(menu, "exportCard", tr("Level &Card…"), {tr("Ctrl+E")},
             tr("Saves a picture that has the level inside it."), [this] { exportCard(); });
    addShare(menu, "exportGif", tr("Proof as &GIF…"), {}, tr("Saves the proof as a looping animation."),
             [this] { exportProofGif(); });
    addShare(menu, "exportTiled", tr("Tiled &Map…"), {}, tr("Saves a .tmx file and its tiles' picture."),
             [this] { exportTiledMap(); });
    addShare(menu, "exportCsv", tr("CS&V…"), {}, tr("Saves the maze for a spreadsheet."),
             [this] { exportGrid(GridStyle::Csv, {tr("Export CSV"), tr("Spreadsheets (*.csv)"), {"csv"}}); });
    addShare(menu, "exportText", tr("Plain &Text…"), {}, tr("Saves the maze as rows of characters."),
             [this] { exportGrid(GridStyle::Text, {tr("Export Plain Text"), tr("Text (*.txt)"), {"txt"}}); });
}

void ShareController::addShare(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                               const QString& help, const std::function<void()>& share) {
    addCommand(menu, name, text, keys, help, [this, share] {
        if (isShareable())
            share();
    });
}

bool ShareController::isShareable() {
    m_document.commitDraft();
    const std::optional<FileError>& error = m_document.parseError();
    return !error || showFailure(m_page, tr("Correct the YAML before you share the level."), *error);
}

std::string ShareController::nameOrFileName(const std::string& name) const {
    return name.empty() ? QFileInfo(m_file.path()).completeBaseName().toStdString() : name;
}

Level ShareController::levelToShare() {
    m_proofs.saveNewProofs();
    return sharedFrom(m_document.campaign(), m_document.chosenLevel());
}

void ShareController::warnOfStaleProofs(Slot first, std::size_t count) {
    const std::vector<Level> levels = m_document.campaign().levels;
    std::vector<Slot> stale;
    for (Slot slot = first; slot < std::min(first.value() + count, levels.size()); ++slot)
        if (!levels[slot].proof.empty() && !hasProofThatHolds(levels[slot]))
            stale.push_back(slot);
    if (!stale.empty())
        showLosses(tr("It was shared with no time to beat in %1.").arg(levelsText(stale)),
                   {tr("The proof is stale: its moves no longer clear the level. File > Publish finds a new one.")});
}

void ShareController::copyCode() {
    copyShareCode(levelToShare());
    emit reported(m_document.isCampaign() ? tr("Copied the share code of the chosen level.")
                                          : tr("Copied the share code. Paste it into any message."));
    warnOfStaleProofs(m_document.chosenLevel());
}

void ShareController::copyCard() {
    const auto png = withProgress(*m_page, tr("Drawing the card…"), cardMaker(levelToShare()));
    if (png && *png) {
        copyCardPicture(**png);
        emit reported(tr("Copied the level card. Paste it into any message."));
        warnOfStaleProofs(m_document.chosenLevel());
    } else if (png) {
        showFailure(m_page, tr("The card was not copied."), png->error());
    }
}

void ShareController::exportCard() {
    const auto saved = saveWithProgress(*m_page, {tr("Export Level Card"), tr("Level cards (*.png)"), {"png"}},
                                        suggestedPath(nameOrFileName(m_document.level().name), "png"),
                                        tr("Drawing the card…"), cardMaker(levelToShare()));
    if (!reportExport(saved, tr("The card was not saved.")).isEmpty())
        warnOfStaleProofs(m_document.chosenLevel());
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

void ShareController::exportProofGif() {
    if (!awaitProof())
        return;
    const QString failure = tr("The GIF was not saved.");
    if (const std::optional<Proof> proof = m_proofs.proof()) {
        const Timeline game = timelineOf(m_document.level(), *proof);
        reportExport(saveGifAs(game, {0, game.length()}, nameOrFileName(m_document.level().name), m_page), failure);
    } else if (m_proofs.state() == ProofState::HasErrors) {
        showFailure(m_page, failure, {tr("Fix the errors under Problems first.")});
    } else {
        showFailure(m_page, failure, {tr("No way to clear this round was found, so there is no proof to show.")});
    }
}

void ShareController::exportTiledMap() {
    const ExportedGrid map = mw::exportTiledMap(m_document.level());
    const QString path = exportBytes({tr("Export Tiled Map"), tr("Tiled maps (*.tmx)"), {"tmx"}}, map.bytes,
                                     tr("The map was not saved."));
    if (path.isEmpty())
        return;
    // An existing tileset picture is kept, since the user may have edited it.
    if (const QString tiles = QFileInfo(path).dir().filePath(tilesetPictureName()); !QFileInfo::exists(tiles)) {
        const auto picture = saveGuarded({{tr("Save Tileset Picture"), tr("Pictures (*.png)"), {"png"}},
                                          tiles,
                                          [](const QString&) { return tilesetPicture(tilesetTilePixels); },
                                          false},
                                         SaveDialogs(m_page));
        if (!picture) {
            showFailure(m_page, tr("The map was saved, but not the picture of its tiles."), picture.error());
            return;
        }
    }
    showLosses(tr("The map was saved."), map.notCarried);
}

void ShareController::exportGrid(GridStyle style, const FileKind& kind) {
    const ExportedGrid grid = mw::exportGrid(m_document.level(), style, m_file.importedSymbols());
    if (!exportBytes(kind, grid.bytes, tr("The maze was not saved.")).isEmpty())
        showLosses(tr("The maze was saved."), grid.notCarried);
}

void ShareController::copyGrid(GridStyle style) {
    const ExportedGrid grid = mw::exportGrid(m_document.level(), style, m_file.importedSymbols());
    QGuiApplication::clipboard()->setText(QString::fromUtf8(grid.bytes));
    const QString news =
        m_file.importedSymbols() ? tr("Copied the maze in the symbols that it came with.") : tr("Copied the maze.");
    emit reported(news);
    showLosses(news, grid.notCarried);
}

void ShareController::showLosses(const QString& headline, const QStringList& notCarried) {
    if (!notCarried.isEmpty())
        PlainMessage(m_page, QMessageBox::Information, headline + "\n\n" + notCarried.join('\n')).exec();
}

void ShareController::addWebPageExport(Exporter exporter) {
    m_pageExporter = exporter;
    addShare(*m_exports, "exportWebPage", tr("&Web Page…"), {}, tr("Saves one file that plays in any browser."),
             [this] { exportWebPage(); });
}

void ShareController::exportWebPage() {
    m_proofs.saveNewProofs();
    const auto text = LevelText::readChoosing(m_document.text(), 0);
    const auto saved = text ? m_pageExporter(*text, nameOrFileName(text->campaign().name), m_page) : text.error();
    if (!reportExport(saved, tr("The web page was not saved.")).isEmpty())
        warnOfStaleProofs(0, maxCampaignLevels);
}

QString ShareController::exportBytes(const FileKind& kind, const QByteArray& bytes, const QString& failure) {
    const QString suggestion = suggestedPath(nameOrFileName(m_document.level().name), kind.suffixes.first());
    return reportExport(saveGuarded({kind, suggestion, [&](const QString&) { return bytes; }}, SaveDialogs(m_page)),
                        failure);
}

QString ShareController::reportExport(const Result<std::optional<KnownFile>, FileError>& saved,
                                      const QString& failure) {
    if (!saved)
        showFailure(m_page, failure, saved.error());
    if (!saved || !*saved)
        return {};
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators((*saved)->path)));
    return (*saved)->path;
}

} // namespace mw
