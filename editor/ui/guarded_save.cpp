#include "editor/ui/guarded_save.h"

#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileDialog>
#include <QLockFile>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mw {

namespace {

constexpr QCryptographicHash::Algorithm digestAlgorithm = QCryptographicHash::Sha256;

bool isKnownPath(const SaveRequest& request, const QString& path) {
    return !request.known.path.isEmpty() && QFileInfo(path) == QFileInfo(request.known.path);
}

/// Here and not in the dialog, since GNOME's dialog would ask about the name without its suffix.
QString finalName(const SaveRequest& request, const QString& typed) {
    const QStringList& suffixes = request.kind.suffixes;
    const bool isWhole =
        suffixes.contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive) || typed == request.known.path;
    return typed.isEmpty() || isWhole ? typed : typed + '.' + suffixes.first();
}

/// False, with nothing written, if a file is there that is not `expected`.
Result<bool, FileError> writeIfAsExpected(const QString& path, const QByteArray& bytes, const FileDigest& expected) {
    // Keeps another window from writing between the check and the write. If locking fails, the check is still made.
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    QDir().mkpath(folder);
    QLockFile lock(folder + "/saving.lock");
    constexpr int waitMilliseconds = 5000;
    lock.tryLock(waitMilliseconds);

    if (const FileDigest found = digestOfFile(path); !found.isEmpty() && found != expected)
        return false;
    if (auto error = saveFile(path, bytes))
        return *error;
    return true;
}

} // namespace

FileDigest digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, digestAlgorithm);
}

FileDigest digestOfFile(const QString& path) {
    // saveFile() refuses a folder or a pipe.
    if (!QFileInfo(path).isFile())
        return {};
    QFile file(path);
    QCryptographicHash hash(digestAlgorithm);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : FileDigest("unreadable");
}

QString SaveDialogs::askForName(const FileKind& kind, const QString& suggestion) const {
    // Windows gives the keyboard back to the parent, which must not be a window that a dialog blocks.
    QWidget* modal = QApplication::activeModalWidget();
    QFileDialog dialog(modal != nullptr ? modal : m_parent, kind.title, suggestion, kind.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

SaveQuestions::Answer SaveDialogs::askToReplace(const QString& path, Obstacle obstacle) const {
    const QString text =
        obstacle == Obstacle::ChangedFile
            ? mw::tr("“%1” has changed on the disk since this window read it. Replacing it destroys that "
                     "change.")
            : mw::tr("There is already a file named “%1”. Replacing it destroys what it holds.");
    PlainMessage question(m_parent, QMessageBox::Warning, text.arg(isolated(QFileInfo(path).fileName())),
                          QMessageBox::Cancel);
    const QAbstractButton* replace = question.addButton(mw::tr("&Replace"), QMessageBox::DestructiveRole);
    QPushButton* other = question.addButton(mw::tr("Save Under &Another Name…"), QMessageBox::AcceptRole);
    question.setDefaultButton(other);
    question.exec();
    if (question.clickedButton() == replace)
        return Answer::Replace;
    return question.clickedButton() == other ? Answer::OtherName : Answer::Cancel;
}

Result<std::optional<KnownFile>, FileError> saveGuarded(const SaveRequest& request, const SaveQuestions& questions) {
    using Answer = SaveQuestions::Answer;
    using Obstacle = SaveQuestions::Obstacle;
    const auto askForName = [&](const QString& suggestion) {
        return finalName(request, questions.askForName(request.kind, suggestion));
    };
    QString path = request.asksForName ? askForName(request.path) : request.path;
    std::optional<FileDigest> agreed;
    // The file may change while a question is open, so it is checked again after each answer.
    while (!path.isEmpty()) {
        const bool isKnown = isKnownPath(request, path);
        const auto bytes = request.bytes(path);
        if (!bytes)
            return bytes.error();
        const auto isWritten =
            writeIfAsExpected(path, *bytes, agreed.value_or(isKnown ? request.known.digest : FileDigest()));
        if (!isWritten)
            return isWritten.error();
        if (*isWritten)
            return std::optional(KnownFile{QFileInfo(path).absoluteFilePath(), digestOf(*bytes)});

        const bool hasChanged = isKnown || agreed;
        agreed = digestOfFile(path);
        const Answer answer = questions.askToReplace(path, hasChanged ? Obstacle::ChangedFile : Obstacle::OtherFile);
        if (answer != Answer::Replace) {
            agreed.reset();
            path = answer == Answer::OtherName ? askForName(path) : QString();
        }
    }
    return std::optional<KnownFile>();
}

QString fileStemOf(const std::string& name) {
    constexpr int longestStem = 40;
    static const QRegularExpression between(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression windowsDevice("^(con|prn|aux|nul|(com|lpt)\\p{N})$");
    const std::u32string start = QString::fromStdString(name).toLower().toStdU32String().substr(0, longestStem);
    const QString stem = QString::fromStdU32String(start).split(between, Qt::SkipEmptyParts).join('-');
    if (stem.isEmpty())
        return tr("level");
    return stem.contains(windowsDevice) ? tr("level") + '-' + stem : stem;
}

QString suggestedPath(const std::string& name, const QString& suffix) {
    return QDir(lastLevelFolder()).absoluteFilePath(fileStemOf(name) + '.' + suffix);
}

} // namespace mw
