#include "app/cli/output_file.h"

#include "app/cli/command.h"
#include "engine/formats/files.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"

#include <QDir>

namespace mw {
namespace {

/// The one spelling of where a name leads. QFileInfo has a canonical path only for a file that exists.
QString destinationOf(const QString& path) {
    constexpr int mostLinks = 128;
    QFileInfo file(path);
    for (int links = 0; links < mostLinks && file.isSymLink(); ++links)
        file.setFile(file.symLinkTarget());
    const QString folder = file.dir().canonicalPath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

} // namespace

QCommandLineOption forceOption() {
    return QCommandLineOption("force", tr("Replace a file that is there already."));
}

OutputFile::OutputFile(QString path, const Arguments& arguments, const LoadedFile& source, QString ownSuffix)
    : m_path(std::move(path)), m_ownSuffix(std::move(ownSuffix)), m_isForced(arguments.parser.isSet("force")) {
    QStringList inputs{source.path};
    for (const LoadedLevel& level : source.levels)
        inputs << level.file;
    for (const QString& input : inputs)
        if (QFileInfo::exists(input) && QFileInfo(input) == QFileInfo(m_path))
            throw UsageError{mw::tr("“%1” is an input, and will not be overwritten. Choose another name.").arg(m_path)};
    refuseToReplace();
}

void OutputFile::refuseSameAs(const OutputFile& other) const {
    if (destinationOf(m_path) == destinationOf(other.m_path))
        throw UsageError{
            mw::tr("“%1” and “%2” are one file. Give each output a name of its own.").arg(other.m_path, m_path)};
}

void OutputFile::refuseToReplace() const {
    // A link is judged by the file that would be lost.
    const QFileInfo file(destinationOf(m_path));
    const bool isOwnKind = !m_ownSuffix.isEmpty() && file.suffix().toLower() == m_ownSuffix;
    if (file.isFile() && !isOwnKind && !m_isForced)
        throw UsageError{mw::tr("“%1” is there already. Add --force to replace it.").arg(m_path)};
}

void OutputFile::save(const QByteArray& bytes) const {
    refuseToReplace(); // A file may have come during a long search.
    if (const std::optional<FileError> error = saveFile(m_path, bytes))
        throw FileError(*error);
}

void OutputFile::saveRecording(const Timeline& timeline) const {
    refuseToReplace();
    if (const std::optional<FileError> error = saveReplay(m_path, timeline))
        throw FileError(*error);
}

} // namespace mw
