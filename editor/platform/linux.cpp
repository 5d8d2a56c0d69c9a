#include "editor/platform/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTimer>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusPendingCallWatcher>
#include <QtDBus/QDBusPendingReply>

namespace mw::platform {
namespace {

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& values) {
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    call.setArguments(values);
    call.setAutoStartService(false);
    return QDBusConnection::connectToBus(QDBusConnection::SessionBus, service).asyncCall(call);
}

class ScreenSaverHold : public QObject {
public:
    ScreenSaverHold() {
        // The wait keeps the bus out of a game's first frames.
        QTimer::singleShot(std::chrono::milliseconds(500), this, [this] {
            const QString reason = QCoreApplication::translate("mw", "A game is running");
            m_answer = new QDBusPendingCallWatcher(callScreenSaver("Inhibit", {QString("mazewright"), reason}), qApp);
        });
    }

    ~ScreenSaverHold() override {
        if (m_answer == nullptr)
            return;
        // The desktop's answer names the hold, and may still be on its way.
        if (m_answer->isFinished())
            release(m_answer);
        else
            connect(m_answer, &QDBusPendingCallWatcher::finished, &release);
    }

private:
    static void release(QDBusPendingCallWatcher* answer) {
        if (const QDBusPendingReply<quint32> cookie = *answer; cookie.isValid())
            callScreenSaver("UnInhibit", {cookie.value()});
        answer->deleteLater();
    }

    QDBusPendingCallWatcher* m_answer = nullptr;
};

} // namespace

std::unique_ptr<QObject> keepScreenAwake() {
    return std::make_unique<ScreenSaverHold>();
}

// A card that can draw has a render node, or a device of its maker's driver or of WSL.
bool mayHaveGraphicsCard(const QString& root) {
    const auto holds = [&](const QString& folder, const QStringList& names) {
        return !QDir(root + folder).entryList(names, QDir::Files | QDir::System).isEmpty();
    };
    return holds("/dev/dri", {"renderD*"}) ||
           holds("/dev", {"nvidia*", "nvhost*", "mali*", "kgsl*", "galcore", "pvr*", "dxg"});
}

QString levelFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/levels";
}

} // namespace mw::platform
