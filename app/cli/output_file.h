#pragma once

#include "engine/sim/timeline.h"

#include <QCommandLineOption>

namespace mw {

struct Arguments;
struct LoadedFile;

/// Every command that writes takes this option.
QCommandLineOption forceOption();

/// A file that a command may write. A command makes each one before its work begins, so that a refusal comes at once.
class OutputFile {
public:
    /// Throws UsageError if `path` is a file that `source` was read from, or exists and may not be replaced.
    /// A file with `ownSuffix` may be replaced without --force.
    OutputFile(QString path, const Arguments& arguments, const LoadedFile& source, QString ownSuffix = {});

    const QString& path() const { return m_path; }
    /// Throws UsageError if both names lead to one file.
    void refuseSameAs(const OutputFile& other) const;

    /// Both throw the FileError if the file cannot be written.
    void save(const QByteArray& bytes) const;
    void saveRecording(const Timeline& timeline) const;

private:
    void refuseToReplace() const;

    QString m_path;
    QString m_ownSuffix;
    bool m_isForced;
};

} // namespace mw
