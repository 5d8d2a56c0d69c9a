#include "editor/document/journal.h"

#include "engine/formats/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>

namespace mw {
namespace {

constexpr const char* journalFormatLine = "mazewright journal 2\n";
/// The first format has no line for the digest, so the first save of such work asks.
constexpr const char* firstJournalFormatLine = "mazewright journal 1\n";

QString journalLockOf(const QString& journalFile) {
    return journalFile + ".lock";
}

/// A line each for the format, the path, the level's name and the file's digest, and then the text as it is.
QByteArray journalBytes(const DocumentFile& work) {
    const Document& document = work.document();
    return journalFormatLine + QUrl::toPercentEncoding(work.path(), "/") + '\n' +
           QUrl::toPercentEncoding(QString::fromStdString(document.level().name)) + '\n' + work.known().digest.toHex() +
           '\n' + document.draftText();
}

} // namespace

Journal::Journal(const DocumentFile& file, QObject* parent)
    : QObject(parent), m_work(file),
      m_file(QDir(folder()).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".journal")),
      m_lock(journalLockOf(m_file)) {
    const auto schedule = [this] {
        m_pause.start();
        if (!m_deadline.isActive())
            m_deadline.start();
    };
    connect(&file.document(), &Document::changed, this, schedule);
    connect(&file, &DocumentFile::changed, this,
            [this, schedule] { m_work.isModified() ? schedule() : void(flush()); });
}

Journal::~Journal() {
    if (!m_isKept)
        QFile::remove(m_file);
}

void Journal::keep() {
    m_isKept = true;
    flush();
}

QString Journal::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

bool Journal::flush() {
    m_pause.stop();
    m_deadline.stop();
    if (!m_work.isModified()) {
        QFile::remove(m_file);
        m_lock.unlock();
        return true;
    }
    QDir().mkpath(folder());
    if (!m_lock.isLocked())
        m_lock.tryLock();
    const auto error = saveFile(m_file, journalBytes(m_work));
    if (error && !m_isFailing)
        emit failed(error->text());
    m_isFailing = error.has_value();
    return !m_isFailing;
}

void LostWork::discard() const {
    QFile::remove(journalFile);
}

std::vector<LostWork> findLostWork() {
    std::vector<LostWork> found;
    for (const QFileInfo& info : QDir(Journal::folder()).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        auto claim = std::make_unique<QLockFile>(journalLockOf(info.filePath()));
        // A lock is stale when its program has gone, and never by age.
        claim->setStaleLockTime(0);
        QFile file(info.filePath());
        if (!claim->tryLock() || !file.open(QIODevice::ReadOnly))
            continue;
        const QByteArray format = file.readLine();
        if (format != journalFormatLine && format != firstJournalFormatLine)
            continue;
        const QString path = QUrl::fromPercentEncoding(file.readLine().trimmed());
        const QString name = QUrl::fromPercentEncoding(file.readLine().trimmed());
        const FileDigest digest = format == journalFormatLine ? QByteArray::fromHex(file.readLine()) : FileDigest();
        found.push_back({info.filePath(), std::move(claim), {path, digest}, name, file.readAll(), info.lastModified()});
    }
    return found;
}

} // namespace mw
