#include "editor/widgets/files/file_controller.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/files/new_level_dialog.h"
#include "engine/io/load.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace mw {
namespace {

QString levelFileFilter() {
    return FileController::tr("Levels (*.yaml *.yml);;All files (*)");
}

} // namespace

FileController::FileController(Document& document, QWidget* page) : QObject(page), m_document(document), m_page(page) {}

bool FileController::createLevel() {
    NewLevelDialog dialog(m_page);
    if (dialog.exec() != QDialog::Accepted || !confirmDiscard())
        return false;
    m_document.replace(newLevelText(dialog.wanted()));
    return true;
}

bool FileController::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(m_page, tr("Open Level"), m_folder, levelFileFilter());
    return !path.isEmpty() && open(path);
}

bool FileController::open(const QString& path) {
    // Ask first: saving may change the very file that is about to be read.
    if (!confirmDiscard())
        return false;
    const auto file = loadFile(path);
    const auto text = file ? file->levels.front().editable() : file.error();
    if (!text)
        return refuse(tr("The level could not be opened."), text.error());

    // Saving one level must never replace a whole campaign.
    const bool isCopy = file->isCampaign || path.startsWith(':');
    m_document.replace(*text, isCopy ? QString() : QFileInfo(path).absoluteFilePath());
    if (file->isCampaign)
        emit reported(tr("Opened a copy of the campaign's first level."));
    if (!isCopy)
        m_folder = QFileInfo(path).absolutePath();
    return true;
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
    m_folder = QFileInfo(path).absolutePath();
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
    return QDir(m_folder).absoluteFilePath((words.isEmpty() ? tr("level") : words.join('-').toLower()) + ".yaml");
}

} // namespace mw
