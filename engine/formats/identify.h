#pragma once
// The one door for files: whatever is opened, pasted, dropped or named in a command is told apart here.
#include "engine/formats/files.h"

#include <QStringList>

namespace mw {

enum class FileType : std::uint8_t {
    /// YAML that is meant as a level or a campaign, even if it has a fault.
    Level,
    Card,
    Page,
    ShareCode,
    Replay,
    /// A PNG with no level in it, which may be a drawing of a maze.
    Picture,
    /// Any other text, which may hold another game's maze.
    Foreign,
    /// Known, and of no use as it is: a spreadsheet, an archive, a JPEG.
    Other,
    /// Unreadable, too large, or binary data of no known kind.
    Unknown,
};

struct Identified {
    FileType type = FileType::Unknown;
    /// Empty for bytes that came from no file.
    QString path;
    QByteArray bytes;
    /// What to read: text as UTF-8, and anything else as `bytes`.
    QByteArray content;
    /// Why there is no level to load, and what to do. Only for the types that hold none.
    FileError refusal;

    bool isForImporter() const { return type == FileType::Picture || type == FileType::Foreign; }
};

/// By what the bytes hold. The suffix of `path`, which is never opened, counts only where they leave a doubt.
Identified identify(const QByteArray& bytes, const QString& path = {});
/// A card or a page may be of any size. Only its start is read, where the level is kept.
Identified identifyFile(const QString& path);

/// For a file dialog or a folder's list, as in `*.yaml`.
QStringList filePatternsOf(std::initializer_list<FileType> types);

/// Level files, cards and web pages.
QStringList levelFilePatterns();
/// For a file dialog: all that can be opened, and then each kind.
QString openableFilesFilter();

} // namespace mw
