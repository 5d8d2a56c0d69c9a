#pragma once
// The one way in which the window writes a file of the user's.
#include "engine/formats/files.h"
#include "engine/level/result.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <string>

class QWidget;

namespace mw {

/// Stands for a file's bytes. Empty where there is no file.
using FileDigest = QByteArray;

FileDigest digestOf(const QByteArray& bytes);
FileDigest digestOfFile(const QString& path);

/// A file as this window last read or wrote it.
struct KnownFile {
    QString path;
    FileDigest digest;
};

struct FileKind {
    /// Of the dialog.
    QString title;
    QString filter;
    /// A name with none of these gets the first.
    QStringList suffixes;
};

struct SaveRequest {
    FileKind kind;
    /// Where to write, or with `asksForName` the name to suggest.
    QString path;
    /// Called with the name, just before each attempt to write.
    std::function<Result<QByteArray, FileError>(const QString&)> bytes;
    bool asksForName = true;
    /// The one file that may be replaced unasked, if it is still as it was.
    KnownFile known;
};

/// What a save may have to ask.
class SaveQuestions {
public:
    enum class Answer : std::uint8_t { Replace, OtherName, Cancel };
    enum class Obstacle : std::uint8_t { OtherFile, ChangedFile };

    virtual ~SaveQuestions() = default;
    /// Empty to cancel.
    virtual QString askForName(const FileKind& kind, const QString& suggestion) const = 0;
    virtual Answer askToReplace(const QString& path, Obstacle obstacle) const = 0;
};

class SaveDialogs : public SaveQuestions {
public:
    explicit SaveDialogs(QWidget* parent) : m_parent(parent) {}

    QString askForName(const FileKind& kind, const QString& suggestion) const override;
    Answer askToReplace(const QString& path, Obstacle obstacle) const override;

private:
    QWidget* m_parent;
};

/// Settles the name, asks before it replaces anything but the known file, and writes atomically.
/// Gives the file that was written, or none if the user canceled.
Result<std::optional<KnownFile>, FileError> saveGuarded(const SaveRequest& request, const SaveQuestions& questions);

/// A file name without its suffix that is safe on every system, whatever `name` holds.
QString fileStemOf(const std::string& name);
/// A file named after `name`, in the folder that was last used.
QString suggestedPath(const std::string& name, const QString& suffix);

} // namespace mw
