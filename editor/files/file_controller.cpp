#include "editor/files/file_controller.h"

#include "editor/analysis/proof/proof_keeper.h"
#include "editor/files/disk_watcher.h"
#include "editor/files/import_dialog.h"
#include "editor/files/new_level_dialog.h"
#include "editor/files/recovery.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/gif/game_gif.h"
#include "editor/ui/share_clipboard.h"
#include "engine/io/files.h"
#include "engine/io/level_alone.h"
#include "engine/io/load.h"
#include "engine/io/replay_file.h"
#include "engine/render/level_card.h"
#include "engine/render/user_text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QProgressDialog>

namespace mw {
FileController::FileController(DocumentFile& file, ProofKeeper& proofs, QWidget* page)
    : QObject(page), m_file(file), m_document(file.document()), m_proofs(proofs), m_page(page),
      m_journal(new Journal(file, this)) {
    connect(new DiskWatcher(file, page), &DiskWatcher::looked, this, [this](const QString& news) {
        if (!news.isEmpty())
            emit reported(news);
    });
    connect(m_journal, &Journal::failed, this,
            [this](const QString& cause) { emit reported(tr("No recovery copy is being kept. %1").arg(cause)); });
}

bool FileController::createLevel(NewMaze kind) {
    NewLevelDialog dialog(m_page, kind);
    if (dialog.exec() != QDialog::Accepted || !confirmDiscard())
        return false;
    m_file.startNew(newLevelText(dialog.wanted()).text());
    return true;
}

bool FileController::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(m_page, tr("Open Level"), lastLevelFolder(), openableFilesFilter());
    return !path.isEmpty() && open(path);
}

bool FileController::open(const QString& path) {
    if (QFileInfo(path).suffix().toLower() == replaySuffix) {
        emit replayOpened(path);
        return false;
    }
    // Ask first: saving may change the very file that is about to be read.
    if (!confirmDiscard())
        return false;
    if (isForeignFile(path))
        return importFile(path);
    if (const auto error = m_file.open(path)) {
        // The campaign loads, but its levels could not be joined into one text.
        if (const auto campaign = loadFile(path); campaign && campaign->isCampaign)
            return openOneLevelOf(*campaign);
        return refuse(tr("The level could not be opened."), *error);
    }
    if (m_file.path().isEmpty())
        emit reported(tr("Opened a copy. Save it to make it your own."));
    else
        noteRecentFile(m_file.path());
    // The file's own fault, which for a campaign may lie in a level file that it names.
    if (m_document.parseError())
        if (const auto file = loadFile(path); !file)
            emit reported(tr("Opened as text. %1").arg(file.error().text()));
    if (m_file.namesLevelFiles())
        emit reported(tr("The campaign's levels were read in. Saving a change writes them all into this one file."));
    return true;
}

bool FileController::openOneLevelOf(const LoadedFile& campaign) {
    QStringList lines;
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        if (campaign.levels[index].text.isEmpty())
            continue;
        indexes.push_back(index);
        lines << tr("%1. %2").arg(index + 1).arg(isolated(QFileInfo(campaign.levels[index].file).fileName()));
    }
    bool isChosen = false;
    const QString line = QInputDialog::getItem(m_page, tr("Edit a Level of the Campaign"),
                                               tr("This campaign's levels do not fit in one file, so they are edited "
                                                  "one at a time.\nWhich one do you want to open?"),
                                               lines, 0, false, &isChosen);
    if (!isChosen || !lines.contains(line))
        return false;
    const std::size_t index = indexes[lines.indexOf(line)];
    const LoadedLevel& entry = campaign.levels[index];
    if (const auto error = m_file.open(entry.file))
        return refuse(tr("The level could not be opened."), *error);
    m_document.choice().setRound(firstRoundInSlot(entry.level, index));
    emit reported(tr("Opened level %1 of the campaign.").arg(index + 1));
    return true;
}

bool FileController::importFile(const QString& path) {
    const QString failure = tr("The maze could not be imported.");
    const auto bytes = readFile(path);
    if (!bytes)
        return refuse(failure, bytes.error());
    const MazeFormat format = mazeFormatOf(path).value_or(MazeFormat::PlainText);
    if (format == MazeFormat::PlainText)
        return importGrids(*bytes, path);
    const auto imported = importMaze(*bytes, format, {}, path);
    // Other games use these suffixes too.
    if (!imported)
        return gridsIn(*bytes, path) ? importGrids(*bytes, path) : refuse(failure, imported.error());
    if (!startCopy(imported->level))
        return false;
    if (!imported->notes.isEmpty())
        PlainMessage(m_page, QMessageBox::Information,
                     tr("Imported “%1” as a copy.").arg(QFileInfo(path).fileName()) + "\n\n" +
                         imported->notes.join("\n\n"))
            .exec();
    return true;
}

bool FileController::importGrids(const QByteArray& bytes, const QString& path) {
    const QString failure = tr("The maze could not be imported.");
    const auto found = gridsIn(bytes, path);
    if (!found)
        return refuse(failure, found.error());
    std::vector<SymbolGrid> grids = *found;
    std::erase_if(grids, [](const SymbolGrid& grid) { return grid.symbols.size() > ImportDialog::mostSymbols; });
    if (grids.empty())
        return refuse(failure,
                      {tr("It has more than %1 different symbols.").arg(ImportDialog::mostSymbols), {0, 0}, path});
    ImportDialog dialog(m_page, std::move(grids), path);
    if (dialog.exec() != QDialog::Accepted || !dialog.level() || !startCopy(*dialog.level()))
        return false;
    m_file.setImportedSymbols(dialog.symbols());
    return true;
}

bool FileController::openCopy(const QByteArray& text) {
    return confirmDiscard() && (holdsForeignGrid(text) ? importGrids(text, {}) : startCopy(text));
}

bool FileController::startCopy(const Level& level) {
    auto text = LevelText::of(level);
    return text ? startCopy(text->text()) : refuse(tr("The level could not be opened."), text.error());
}

bool FileController::startCopy(const QByteArray& text) {
    m_file.startUnsaved(text);
    emit reported(tr("Opened a copy. Save it to make it your own."));
    return true;
}

bool FileController::openClipboard() {
    if (const QString path = fileOnClipboard(); !path.isEmpty())
        return open(path);
    if (const QByteArray text = QGuiApplication::clipboard()->text().toUtf8(); holdsForeignGrid(text))
        return openCopy(text);
    const auto level = levelOnClipboard();
    return level ? openCopy(level->text()) : refuse(tr("No level was opened."), level.error());
}

bool FileController::isShareable() {
    m_document.commitDraft();
    const std::optional<FileError>& error = m_document.parseError();
    return !error || refuse(tr("Correct the YAML before you share the level."), *error);
}

std::string FileController::nameOrFileName(const std::string& name) const {
    return name.empty() ? QFileInfo(m_file.path()).completeBaseName().toStdString() : name;
}

bool FileController::copyCode() {
    if (!isShareable())
        return false;
    copyShareCode(takenFromSlot(m_document.level(), m_document.chosenLevel()));
    emit reported(m_document.isCampaign() ? tr("Copied the share code of the chosen level.")
                                          : tr("Copied the share code. Paste it into any message."));
    return true;
}

Result<QByteArray, FileError> FileController::makeCard() {
    m_proofs.saveNewProofs();
    const Level& level = m_document.level();
    const QByteArray& text = m_document.text();
    const std::size_t slot = m_document.chosenLevel();
    const auto alone = textTakenFromSlot(m_document.isCampaign() ? levelTakenOut(text, slot, level) : text, slot);
    if (!alone)
        return alone.error();
    QByteArray png = cardPng(level, alone->text());
    if (png.isEmpty())
        return FileError{tr("There is not enough memory for the picture.")};
    return png;
}

bool FileController::copyCard() {
    if (!isShareable())
        return false;
    const auto png = makeCard();
    if (!png)
        return refuse(tr("The card was not copied."), png.error());
    copyCardPicture(*png);
    emit reported(tr("Copied the level card. Paste it into any message."));
    return true;
}

bool FileController::exportCard() {
    if (!isShareable())
        return false;
    const auto png = makeCard();
    if (!png)
        return refuse(tr("The card was not saved."), png.error());
    return reportExport(saveGuarded({{tr("Export Level Card"), tr("Level cards (*.png)"), {"png"}},
                                     suggestedPath(nameOrFileName(m_document.level().name), "png"),
                                     [&](const QString&) { return *png; }},
                                    SaveDialogs(m_page)),
                        tr("The card was not saved."));
}

bool FileController::awaitProof() {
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

bool FileController::exportProofGif() {
    if (!isShareable())
        return false;
    const QString failure = tr("The GIF was not saved.");
    if (!awaitProof())
        return false;
    const std::optional<Proof> proof = m_proofs.proof();
    if (!proof)
        return refuse(failure, {m_proofs.state() == ProofState::HasErrors
                                    ? tr("Fix the errors under Problems first.")
                                    : tr("No way to clear this round was found, so there is no proof to show.")});
    const Timeline game = timelineOf(m_document.level(), *proof);
    return reportExport(saveGifAs(game, {0, game.length()}, nameOrFileName(m_document.level().name), m_page), failure);
}

bool FileController::exportTiledMap() {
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
    if (const QString tiles = QFileInfo((*saved)->path).dir().filePath(tilesetPictureName); !QFileInfo::exists(tiles)) {
        const auto picture = saveGuarded({{tr("Save Tileset Picture"), tr("Pictures (*.png)"), {"png"}},
                                          tiles,
                                          [](const QString&) { return tilesetPicture(); },
                                          false},
                                         SaveDialogs(m_page));
        if (!picture)
            return refuse(tr("The map was saved, but not the picture of its tiles."), picture.error());
    }
    showLosses(tr("The map was saved."), map.notCarried);
    return true;
}

bool FileController::exportGrid(GridStyle style) {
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

bool FileController::copyGrid(GridStyle style) {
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

void FileController::showLosses(const QString& headline, const QStringList& notCarried) {
    if (!notCarried.isEmpty())
        PlainMessage(m_page, QMessageBox::Information, headline + "\n\n" + notCarried.join('\n')).exec();
}

bool FileController::exportWith(Exporter exporter, const QString& failure) {
    if (!isShareable())
        return false;
    m_proofs.saveNewProofs();
    const auto text = LevelText::readChoosing(m_document.text(), 0);
    return reportExport(text ? exporter(*text, nameOrFileName(text->campaign().name), m_page) : text.error(), failure);
}

bool FileController::reportExport(const Result<std::optional<KnownFile>, FileError>& saved, const QString& failure) {
    if (!saved)
        return refuse(failure, saved.error());
    if (*saved)
        emit reported(tr("Saved %1").arg(QDir::toNativeSeparators((*saved)->path)));
    return saved->has_value();
}

bool FileController::restore(const LostWork& work) {
    if (!confirmDiscard())
        return false;
    m_file.startUnsaved(work.text, work.file);
    // The old copy goes only once there is a new one.
    if (m_journal->flush())
        work.discard();
    emit reported(tr("Restored your unsaved work."));
    return true;
}

bool FileController::chooseAndRestore() {
    const std::optional<LostWork> work = chooseLostWork(m_page);
    return work && restore(*work);
}

bool FileController::save() {
    m_proofs.saveNewProofs();
    return reportSave(m_file.save(SaveDialogs(m_page)));
}

bool FileController::saveAs() {
    m_proofs.saveNewProofs();
    return reportSave(m_file.saveAs(SaveDialogs(m_page)));
}

bool FileController::confirmDiscard() {
    m_document.commitDraft();
    if (!m_file.isModified())
        return true;
    PlainMessage question(m_page, QMessageBox::Warning,
                          tr("Save the changes to “%1”?").arg(isolated(m_file.displayName())),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileController::reportSave(const Result<bool, FileError>& isSaved) {
    if (!isSaved)
        return refuse(tr("The level was not saved. Your changes are still open."), isSaved.error());
    if (*isSaved) {
        noteRecentFile(m_file.path());
        emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(m_file.path())));
    }
    return *isSaved;
}

bool FileController::refuse(const QString& headline, const FileError& error) {
    PlainMessage(m_page, QMessageBox::Critical, headline + "\n\n" + error.text()).exec();
    return false;
}

} // namespace mw
