#include "app/shell/screen_saver_inhibitor.h"

#include <QUuid>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusPendingCallWatcher>
#include <QtDBus/QDBusPendingReply>

#include <utility>

namespace mw {
namespace {

QDBusPendingCall callScreenSaver(const QString& busName, const QString& method, const QVariantList& arguments) {
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    call.setArguments(arguments);
    call.setAutoStartService(false);
    return QDBusConnection::connectToBus(QDBusConnection::SessionBus, busName).asyncCall(call);
}

} // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor(QObject* parent)
    : QObject(parent), m_busName(QUuid::createUuid().toString()) {
    // The wait keeps the bus out of a game's first frames.
    m_delay.setInterval(std::chrono::milliseconds(500));
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ScreenSaverInhibitor::ask);
}

ScreenSaverInhibitor::~ScreenSaverInhibitor() {
    release();
    QDBusConnection::disconnectFromBus(m_busName);
}

void ScreenSaverInhibitor::setWanted(bool isWanted) {
    if (std::exchange(m_isWanted, isWanted) == isWanted)
        return;
    if (isWanted) {
        m_delay.start();
    } else {
        m_delay.stop();
        release();
    }
}

void ScreenSaverInhibitor::ask() {
    if (m_isAsking || m_cookie)
        return;
    m_isAsking = true;
    auto* answer = new QDBusPendingCallWatcher(
        callScreenSaver(m_busName, "Inhibit", {QStringLiteral("mazewright"), tr("A game is running")}), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        answer->deleteLater();
        m_isAsking = false;
        if (const QDBusPendingReply<quint32> reply = *answer; reply.isValid())
            m_cookie = reply.value();
        if (!m_isWanted)
            release();
    });
}

void ScreenSaverInhibitor::release() {
    if (const auto cookie = std::exchange(m_cookie, {}))
        callScreenSaver(m_busName, "UnInhibit", {*cookie});
}

} // namespace mw
