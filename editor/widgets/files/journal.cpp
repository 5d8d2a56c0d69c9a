#include "editor/widgets/files/journal.h"

#include "editor/document/document.h"
#include "engine/io/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include <QUuid>

namespace mw {
namespace {

constexpr std::chrono::milliseconds journalDelay(1000);
constexpr const char* journalFormatLine = "mazewright journal 1\n";

QString journalLockOf(const QString& journalFile) {
    return journalFile + ".lock";
}

/// A line each for the format, the path and the level's name, and then the text as it is.
QByteArray journalBytes(const Document& document) {
    return journalFormatLine + QUrl::toPercentEncoding(document.path(), "/") + '\n' +
           QUrl::toPercentEncoding(QString::fromStdString(document.level().name)) + '\n' + document.draftText();
}

} // namespace

Journal::Journal(const Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_file(QDir(folder()).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".journal")),
      m_lock(journalLockOf(m_file)) {
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Journal::flush);
    // A running timer is left alone, or editing without a pause would put the copy off for ever.
    const auto schedule = [this] {
        if (!m_due.isActive())
            m_due.start(journalDelay);
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::fileStateChanged, this,
            [this, schedule] { m_document.isModified() ? schedule() : void(flush()); });
}

Journal::~Journal() {
    QFile::remove(m_file);
}

QString Journal::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

bool Journal::flush() {
    m_due.stop();
    if (!m_document.isModified()) {
        QFile::remove(m_file);
        m_lock.unlock();
        return true;
    }
    QDir().mkpath(folder());
    if (!m_lock.isLocked())
        m_lock.tryLock();
    const auto error = saveFile(m_file, journalBytes(m_document));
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
        if (!claim->tryLock() || !file.open(QIODevice::ReadOnly) || file.readLine() != journalFormatLine)
            continue;
        const QString path = QUrl::fromPercentEncoding(file.readLine().trimmed());
        const QString name = QUrl::fromPercentEncoding(file.readLine().trimmed());
        found.push_back({info.filePath(), std::move(claim), path, name, file.readAll(), info.lastModified()});
    }
    return found;
}

} // namespace mw
