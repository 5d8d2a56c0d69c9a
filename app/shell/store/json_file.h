#pragma once

#include <QJsonObject>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace mw {

/// A versioned JSON file that several running programs may share. What it cannot understand, it never overwrites.
class JsonFile {
public:
    using Validator = bool (*)(const QJsonObject&);
    using Change = std::function<void(QJsonObject&)>;
    using Notify = std::function<void(const QString&)>;

    /// Without `isValid`, a bad value is no reason to set the file aside.
    JsonFile(QString path, Validator isValid, Notify notify);

    const QJsonObject& content() const { return m_content; }
    /// Applies the change to what is on disk now. If that cannot be saved, the change still shows in content() and is
    /// tried again with the next one.
    void change(Change change);
    /// Tries the unsaved changes again, if there are any. Returns why they are still not on the disk.
    std::optional<QString> save();

private:
    /// False if the path still holds a file that must not be replaced.
    bool read();
    bool setAside(const QString& reason);
    void reportFailure(const QString& text);

    QString m_path;
    Validator m_isValid;
    Notify m_notify;
    QJsonObject m_saved;
    QJsonObject m_content;
    std::vector<Change> m_unsaved;
    std::optional<QString> m_failure;
};

/// Renames a file to the first free name of NAME.kept-1, NAME.kept-2 and so on, and returns that. None if it stays.
std::optional<QString> moveAside(const QString& path);

/// Whether it is a whole number in that range.
bool isWholeIn(const QJsonValue& value, qint64 least, qint64 most);

} // namespace mw
