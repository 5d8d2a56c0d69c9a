#pragma once

#include <QObject>
#include <QTimer>

#include <optional>

namespace mw {

/// Keeps the screen awake. A desktop sees no activity in a gamepad, or in watching a replay.
class ScreenSaverInhibitor : public QObject {
    Q_OBJECT

public:
    explicit ScreenSaverInhibitor(QObject* parent);
    ~ScreenSaverInhibitor() override;

    /// Cheap enough to call on every frame. Does nothing on a desktop without org.freedesktop.ScreenSaver.
    void setWanted(bool isWanted);

private:
    void ask();
    void release();

    /// A connection of its own, since the desktop drops a hold when that closes.
    QString m_busName;
    QTimer m_delay;
    /// The desktop's name for the hold.
    std::optional<quint32> m_cookie;
    bool m_isWanted = false;
    bool m_isAsking = false;
};

} // namespace mw
