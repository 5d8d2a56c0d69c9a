#include "editor/widgets/files/file_controller.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/files/disk_watcher.h"
#include "editor/widgets/files/editor_settings.h"
#include "editor/widgets/files/new_level_dialog.h"
#include "editor/widgets/files/recovery.h"
#include "engine/io/replay_file.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace mw {
namespace {

QString levelFileFilter() {
    return FileController::tr("Levels (*.yaml *.yml);;All files (*)");
}

QString lastLevelFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QString() : QFileInfo(recent.first()).absolutePath();
}

} // namespace

FileController::FileController(Document& document, QWidget* page)
    : QObject(page), m_document(document), m_page(page), m_journal(new Journal(document, this)) {
    connect(new DiskWatcher(document, page), &DiskWatcher::reported, this, &FileController::reported);
    connect(m_journal, &Journal::failed, this,
            [this](const QString& cause) { emit reported(tr("No recovery copy is being kept. %1").arg(cause)); });
}

bool FileController::createLevel(NewMaze kind) {
    NewLevelDialog dialog(m_page, kind);
    if (dialog.exec() != QDialog::Accepted || !confirmDiscard())
        return false;
    m_document.replace(newLevelText(dialog.wanted()));
    return true;
}

bool FileController::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        m_page, tr("Open Level"), lastLevelFolder(), tr("Levels and replays (*.yaml *.yml *.mwreplay);;All files (*)"));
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
    if (const auto error = m_document.open(path))
        return refuse(tr("The level could not be opened."), *error);
    if (m_document.path().isEmpty())
        emit reported(tr("Opened a copy. Save it to make it your own."));
    else
        noteRecentFile(m_document.path());
    if (m_document.hasTakenInLevels())
        emit reported(tr("The campaign's levels were read in. Saving a change writes them all into this one file."));
    return true;
}

bool FileController::restore(const LostWork& work) {
    if (!confirmDiscard())
        return false;
    m_document.restore(work.text, work.path);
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
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileController::saveAs() {
    QFileDialog dialog(m_page, tr("Save Level"), suggestedPath(), levelFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("yaml");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool FileController::confirmDiscard() {
    m_document.settle();
    if (!m_document.isModified())
        return true;
    PlainMessage question(m_page, QMessageBox::Warning, tr("Save the changes to “%1”?").arg(m_document.displayName()),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileController::saveTo(const QString& path) {
    if (const auto error = m_document.saveAs(path))
        return refuse(tr("The level was not saved. Your changes are still open."), *error);
    noteRecentFile(QFileInfo(path).absoluteFilePath());
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool FileController::refuse(const QString& headline, const FileError& error) {
    PlainMessage(m_page, QMessageBox::Critical, headline + "\n\n" + error.text()).exec();
    return false;
}

QString FileController::suggestedPath() const {
    if (!m_document.path().isEmpty())
        return m_document.path();
    static const QRegularExpression nonWord(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = QString::fromStdString(m_document.level().name).split(nonWord, Qt::SkipEmptyParts);
    return QDir(lastLevelFolder())
        .absoluteFilePath((words.isEmpty() ? tr("level") : words.join('-').toLower()) + ".yaml");
}

} // namespace mw
