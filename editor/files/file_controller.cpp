#include "editor/files/file_controller.h"

#include "editor/analysis/proof/proof_keeper.h"
#include "editor/files/import_dialog.h"
#include "editor/files/new_level_dialog.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/share_clipboard.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/import/import.h"
#include "engine/level/generator/generator.h"
#include "engine/render/text.h"
#include "engine/text_edit/campaign_edits.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QFileSystemWatcher>
#include <QInputDialog>
#include <QLocale>
#include <QPushButton>

namespace mw {
namespace {

QMessageBox::ButtonRole askAboutLostWork(QWidget* parent, const LostWork& work) {
    const QString name = work.levelName.isEmpty() ? mw::tr("Untitled") : isolated(work.levelName);
    const QString place = work.file.path.isEmpty() ? mw::tr("Never saved") : QDir::toNativeSeparators(work.file.path);
    PlainMessage question(parent, QMessageBox::Question,
                          mw::tr("Mazewright stopped before your changes to “%1” were saved.\n\n%2\nLast changed %3")
                              .arg(name, place, QLocale().toString(work.written, QLocale::ShortFormat)),
                          QMessageBox::Discard);
    question.setWindowTitle(mw::tr("Unsaved Work"));
    question.setDefaultButton(question.addButton(mw::tr("&Restore"), QMessageBox::AcceptRole));
    question.setEscapeButton(question.addButton(mw::tr("&Later"), QMessageBox::RejectRole));
    question.button(QMessageBox::Discard)->setText(mw::tr("&Discard"));
    question.exec();
    return question.buttonRole(question.clickedButton());
}

/// Checks the document's file soon after another program may have changed it.
class DiskWatcher : public QObject {
public:
    /// `files` owns it, and reports its news. Questions wait until the page is shown.
    DiskWatcher(DocumentFile& file, QWidget* page, FileController& files)
        : QObject(&files), m_file(file), m_page(page), m_files(files) {
        m_checkDelay.setObjectName("diskCheck");
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_checkDelay, qOverload<>(&QTimer::start));
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!m_checkDelay.isActive())
                m_checkDelay.start();
        });
        connect(&file, &DocumentFile::changed, this, [this] {
            if (std::exchange(m_path, m_file.path()) == m_file.path())
                return;
            watch();
            m_checkDelay.start();
        });
        page->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
            m_checkDelay.start();
        return false;
    }

private:
    void watch() {
        if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
            m_watcher.removePaths(watched);
        // A save by renaming ends the watch on the file, and only its folder sees the new one arrive.
        if (!m_path.isEmpty())
            m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
    }

    void check() {
        if (m_path.isEmpty() || !m_page->isVisible())
            return;
        if (QApplication::activeModalWidget() != nullptr)
            return m_checkDelay.start();
        watch();
        if (const QString news = m_file.followDisk([this] { return askToReload(); }); !news.isEmpty())
            emit m_files.reported(news);
    }

    bool askToReload() {
        PlainMessage question(m_page, QMessageBox::Warning,
                              mw::tr("Another program changed “%1”, and you have unsaved changes here. After "
                                     "reloading, Undo brings yours back.")
                                  .arg(isolated(m_file.displayName())),
                              QMessageBox::NoButton);
        const QAbstractButton* reload = question.addButton(mw::tr("&Reload"), QMessageBox::DestructiveRole);
        question.setDefaultButton(question.addButton(mw::tr("&Keep Mine"), QMessageBox::RejectRole));
        question.exec();
        return question.clickedButton() == reload;
    }

    DocumentFile& m_file;
    QWidget* m_page;
    FileController& m_files;
    QFileSystemWatcher m_watcher;
    /// Long enough for another program to finish writing.
    Delay m_checkDelay{this, 150, [this] { check(); }};
    QString m_path;
};

/// Whether nothing but its name has been changed since New Level made it.
bool isUntouched(const Level& level) {
    const int width = level.maze.width();
    const int height = level.maze.height();
    const auto isSame = [&](Level fresh) {
        fresh.name = level.name;
        fresh.firstRound = level.firstRound;
        fresh.scenery = level.scenery;
        return fresh == level;
    };
    return std::min(width, height) >= minStarterSide &&
           (isSame(starterLevel(width, height)) || isSame(blankLevel(width, height, Tile::Floor)) ||
            isSame(blankLevel(width, height, Tile::Wall)));
}

/// The level takes the place of the chosen one if that is still blank, and is appended otherwise.
Result<LevelText, FileError> withLevelJoined(const LevelText& campaign, const LevelText& level) {
    if (!isUntouched(campaign.level()))
        return withLevelsAddedUnchanged(campaign, {level});
    Level filled = level.level();
    if (const TableRound alone = firstRoundInSlot(filled, 0); firstRoundInSlot(filled, campaign.chosen()) != alone)
        filled.firstRound = alone;
    if (filled.scenery.empty())
        filled.scenery = campaign.level().scenery;
    return campaign.withLevel(filled);
}

} // namespace

std::optional<LostWork> chooseLostWork(QWidget* parent) {
    for (LostWork& work : findLostWork()) {
        const QMessageBox::ButtonRole answer = askAboutLostWork(parent, work);
        if (answer == QMessageBox::AcceptRole)
            return std::move(work);
        if (answer == QMessageBox::DestructiveRole)
            work.discard();
    }
    return std::nullopt;
}

FileController::FileController(DocumentFile& file, ProofKeeper& proofs, QWidget* page)
    : QObject(page), m_file(file), m_document(file.document()), m_proofs(proofs), m_page(page),
      m_journal(new Journal(file, this)) {
    new DiskWatcher(file, page, *this);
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
    return open(identifyFile(path));
}

bool FileController::openCopy(const QByteArray& text) {
    return open(identify(text));
}

bool FileController::openClipboard() {
    return bring(identifyClipboard());
}

bool FileController::bring(const QString& path) {
    return bring(identifyFile(path));
}

bool FileController::bring(const Identified& file) {
    if (canJoin())
        if (const auto loaded = loadLevels(file); loaded && !loaded->isCampaign)
            if (const auto level = selfContained(*loaded))
                return join(*level);
    return open(file);
}

bool FileController::join(const LevelText& level) {
    m_document.commitDraft();
    const QByteArray before = m_document.text();
    m_document.rewrite([&](const LevelText& campaign) { return withLevelJoined(campaign, level); }, tr("Add Level"));
    if (m_document.text() == before)
        return false;
    if (level.level().author != m_document.campaign().author)
        m_file.noteBorrowed(level.level());
    emit reported(tr("The maze is now level %1 of the campaign.").arg((m_document.chosenLevel() + 1).value()));
    return true;
}

void FileController::reopenLast() {
    const QString path = lastEditedFile();
    if (path.isEmpty())
        return;
    if (const auto error = m_file.open(path))
        emit reported(tr("Your last project was not reopened. %1").arg(error->text()));
    else
        announceOpened(path);
}

bool FileController::open(const Identified& file) {
    if (file.type == FileType::Replay && !file.path.isEmpty()) {
        emit replayOpened(file.path);
        return false;
    }
    if (file.isForImporter())
        return (canJoin() || confirmDiscard()) && importFile(file.content, file.path);
    const auto text = yamlOf(file);
    if (!text)
        return showFailure(m_page, tr("No level was opened."), text.error());
    // A file is read again after the question, since saving may change that very file.
    return confirmDiscard() && (file.path.isEmpty() ? startCopy(*text) : openLevelFile(file.path));
}

bool FileController::openLevelFile(const QString& path) {
    if (const auto error = m_file.open(path)) {
        // The campaign loads, but its levels could not be joined into one text.
        if (const auto campaign = loadFile(path); campaign && campaign->isCampaign)
            return openOneLevelOf(*campaign);
        return showFailure(m_page, tr("The level could not be opened."), *error);
    }
    announceOpened(path);
    return true;
}

void FileController::announceOpened(const QString& path) {
    if (m_file.path().isEmpty())
        emit reported(tr("Opened a copy. Save it to make it your own."));
    else
        noteEditedFile(m_file.path());
    emit opened();
    // The file's own fault, which for a campaign may lie in a level file that it names.
    if (m_document.parseError())
        if (const auto file = loadFile(path); !file)
            emit reported(tr("Opened as text. %1").arg(file.error().text()));
    if (m_file.namesLevelFiles())
        emit reported(tr("The campaign's levels were read in. Saving a change writes them all into this one file."));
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
        return showFailure(m_page, tr("The level could not be opened."), *error);
    m_document.choice().setRound(firstRoundInSlot(entry.level, Slot(index)));
    emit reported(tr("Opened level %1 of the campaign.").arg(index + 1));
    return true;
}

bool FileController::importFile(const QByteArray& bytes, const QString& path) {
    const QString failure = tr("The maze could not be imported.");
    auto file = readForeign(bytes, path);
    if (!file)
        return showFailure(m_page, failure, file.error());
    if (file->level) {
        const QString source = path.isEmpty() ? tr("Imported the maze as a copy.")
                                              : tr("Imported “%1” as a copy.").arg(QFileInfo(path).fileName());
        const bool isOpen = takeImported(file->level->level);
        if (isOpen && !file->level->notes.isEmpty())
            PlainMessage(m_page, QMessageBox::Information, source + "\n\n" + file->level->notes.join("\n\n")).exec();
        return isOpen;
    }
    if (file->grids[file->likeliest].symbols.size() > ImportDialog::mostSymbols)
        return showFailure(m_page, failure,
                           {tr("It has more than %1 different symbols.").arg(ImportDialog::mostSymbols), {0, 0}, path});
    ImportDialog dialog(m_page, std::move(file->grids), path, file->likeliest);
    if (dialog.exec() != QDialog::Accepted || !dialog.level() || !takeImported(*dialog.level()))
        return false;
    if (!m_document.isCampaign())
        m_file.setImportedSymbols(dialog.symbols());
    return true;
}

bool FileController::takeImported(const Level& level) {
    auto text = LevelText::of(level);
    if (!text)
        return showFailure(m_page, tr("The level could not be opened."), text.error());
    return canJoin() ? join(*text) : startCopy(text->text());
}

bool FileController::startCopy(const QByteArray& text) {
    m_file.startUnsaved(text);
    emit opened();
    emit reported(tr("Opened a copy. Save it to make it your own."));
    return true;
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
        return showFailure(m_page, tr("The level was not saved. Your changes are still open."), isSaved.error());
    if (*isSaved) {
        noteEditedFile(m_file.path());
        emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(m_file.path())));
    }
    return *isSaved;
}

} // namespace mw
