#include "editor/tools/stamp_library.h"

#include "editor/ui/file_kinds.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace mw {
namespace {

constexpr char gapGlyph = '?';

/// The name on one line, and then the rows.
QByteArray stampBytes(const QString& name, const Clip& clip) {
    QString rows = clipText(clip);
    for (const Cell gap : clip.gaps)
        rows[gap.y * (clip.tiles.width() + 1) + gap.x] = QChar::fromLatin1(gapGlyph);
    return (name.simplified() + '\n' + rows).toUtf8();
}

Result<Clip, QString> stampFromRows(const QString& rows) {
    auto clip = clipFromText(QString(rows).replace(gapGlyph, '_'));
    const QStringList lines = rows.split('\n', Qt::SkipEmptyParts);
    if (clip)
        clip->gaps = clip->tiles.cellsWhere(
            [&](Cell cell) { return lines.value(cell.y).mid(cell.x, 1) == QChar::fromLatin1(gapGlyph); });
    return clip;
}

Result<LibraryStamp, FileError> readStamp(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const QString text = QString::fromUtf8(*bytes).remove('\r');
    const QString name = text.section('\n', 0, 0);
    // With the name's line left blank, an error counts lines as the file does.
    const auto clip = stampFromRows(text.mid(name.size()));
    if (!clip)
        return FileError{clip.error(), {0, 0}, path};
    return LibraryStamp{name.simplified(), *clip, path};
}

/// An empty file that says a starter was removed.
QString removalMarkOf(const LibraryStamp& starter) {
    return QDir(StampLibrary::folder()).filePath(starter.id + ".removed");
}

std::optional<FileError> writeToLibrary(const QString& path, const QByteArray& bytes, const SaveQuestions& questions) {
    const auto saved = saveGuarded({.kind = {mw::tr("Keep Stamp"), mw::tr("Stamps (*.txt)"), {"txt"}},
                                    .path = path,
                                    .bytes = [&](const QString&) { return bytes; },
                                    .asksForName = false},
                                   questions);
    return saved ? std::nullopt : std::optional(saved.error());
}

} // namespace

std::vector<LibraryStamp> starterStamps() {
    const auto starter = [](const char* key, const QString& name, const QStringList& rows) {
        return LibraryStamp{name, *stampFromRows(rows.join('\n')), key, true};
    };
    return {starter("tee", mw::tr("T block"),
                    {"..........", ".########.", ".########.", "....##....", "???.##.???", "???.##.???", "???....???"}),
            starter("ell", mw::tr("L block"),
                    {"....???", ".##.???", ".##.???", ".##....", ".#####.", ".#####.", "......."}),
            starter("cross", mw::tr("Cross"),
                    {"??....??", "??.##.??", "...##...", ".######.", ".######.", "...##...", "??.##.??", "??....??"}),
            starter("mouth", mw::tr("Tunnel mouth"), {"#....", "####.", "####.", "TTT_.", "####.", "####.", "#...."})};
}

StampLibrary::StampLibrary(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &StampLibrary::reload);
    reload();
}

QString StampLibrary::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps";
}

bool StampLibrary::lacksStarters() const {
    return std::ranges::count_if(m_stamps, &LibraryStamp::isStarter) < std::ssize(starterStamps());
}

std::optional<FileError> StampLibrary::keep(const QString& name, const Clip& clip, const SaveQuestions& questions) {
    QDir().mkpath(folder());
    const QString file = fileStemOf(name.toStdString()) + '-' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    auto error = writeToLibrary(QDir(folder()).filePath(file + ".txt"), stampBytes(name, clip), questions);
    reload();
    return error;
}

std::optional<FileError> StampLibrary::remove(const LibraryStamp& stamp) {
    std::optional<FileError> error;
    if (stamp.isStarter)
        error = saveFile(removalMarkOf(stamp), {});
    else if (QFile file(stamp.id); file.exists() && !file.remove())
        error = FileError{file.errorString(), {0, 0}, stamp.id};
    reload();
    return error;
}

void StampLibrary::restoreStarters() {
    for (const LibraryStamp& starter : starterStamps())
        QFile::remove(removalMarkOf(starter));
    reload();
}

void StampLibrary::reload() {
    if (m_watcher.directories().isEmpty() && QDir().mkpath(folder()))
        m_watcher.addPath(folder());
    m_faults.clear();
    m_stamps = starterStamps();
    std::erase_if(m_stamps, [](const LibraryStamp& starter) { return QFile::exists(removalMarkOf(starter)); });
    for (const QFileInfo& info : QDir(folder()).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
        if (const auto stamp = readStamp(info.filePath()))
            m_stamps.push_back(*stamp);
        else
            m_faults.push_back(stamp.error());
    }
    emit changed();
}

} // namespace mw
