#include "app/shell/store/json_file.h"

#include "engine/formats/files.h"
#include "engine/formats/translate.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

#include <utility>

namespace mw {
namespace {

constexpr int storeVersion = 1;
constexpr int storeLockMilliseconds = 2000;

} // namespace

JsonFile::JsonFile(QString path, Validator isValid, Notify notify)
    : m_path(std::move(path)), m_isValid(isValid), m_notify(std::move(notify)) {
    if (!QFile::exists(m_path))
        return;
    // A folder that cannot be written gives no lock, but its files can still be read.
    QLockFile lock(m_path + ".lock");
    lock.tryLock(storeLockMilliseconds);
    read();
    m_content = m_saved;
}

void JsonFile::change(Change change) {
    m_unsaved.push_back(std::move(change));
    save();
}

std::optional<QString> JsonFile::save() {
    if (m_unsaved.empty())
        return std::nullopt;
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    const bool locked = lock.tryLock(storeLockMilliseconds);
    const bool mayWrite = locked && read();
    m_content = m_saved;
    m_content["version"] = storeVersion;
    for (const Change& change : m_unsaved)
        change(m_content);
    if (!locked) {
        const QString cause = lock.error() == QLockFile::LockFailedError ? mw::tr("another program is using it")
                                                                         : mw::tr("its folder is full or read-only");
        reportFailure(mw::tr("%1 cannot be saved: %2.").arg(QDir::toNativeSeparators(m_path), cause));
    }
    if (!mayWrite)
        return m_failure;
    if (const auto failure = saveFile(m_path, QJsonDocument(m_content).toJson())) {
        reportFailure(failure->text());
        return m_failure;
    }
    m_saved = m_content;
    m_unsaved.clear();
    m_failure.reset();
    return std::nullopt;
}

bool JsonFile::read() {
    QFile file(m_path);
    if (!file.exists())
        return true;
    if (!file.open(QIODevice::ReadOnly))
        return setAside(mw::tr("cannot be read (%1)").arg(file.errorString()));
    QJsonParseError error;
    const QJsonObject found = QJsonDocument::fromJson(file.readAll(), &error).object();
    file.close();
    if (error.error != QJsonParseError::NoError)
        return setAside(mw::tr("is damaged (%1 at byte %2)").arg(error.errorString()).arg(error.offset));
    if (found["version"].toInteger() > storeVersion)
        return setAside(mw::tr("is from a newer version of Mazewright"));
    if (found["version"].toInteger() != storeVersion || (m_isValid != nullptr && !m_isValid(found)))
        return setAside(mw::tr("is damaged (a value is missing or out of range)"));
    m_saved = found;
    return true;
}

bool JsonFile::setAside(const QString& reason) {
    const QString shownPath = QDir::toNativeSeparators(m_path);
    const std::optional<QString> aside = moveAside(m_path);
    if (!aside) {
        reportFailure(mw::tr("%1 %2. It cannot be moved, so nothing will be saved there.").arg(shownPath, reason));
        return false;
    }
    m_notify(mw::tr("%1 %2. It has been kept as %3.").arg(shownPath, reason, *aside));
    return true;
}

void JsonFile::reportFailure(const QString& text) {
    if (!std::exchange(m_failure, text))
        m_notify(text);
}

std::optional<QString> moveAside(const QString& path) {
    for (int number = 1;; ++number)
        if (const QFileInfo aside(path + ".kept-" + QString::number(number)); !aside.exists() && !aside.isSymLink())
            return QDir().rename(path, aside.filePath()) ? std::optional(aside.fileName()) : std::nullopt;
}

bool isWholeIn(const QJsonValue& value, qint64 least, qint64 most) {
    const qint64 number = value.toInteger(least - 1);
    return number >= least && number <= most;
}

} // namespace mw
