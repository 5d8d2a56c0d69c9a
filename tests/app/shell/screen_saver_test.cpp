#include "engine/formats/load.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusVirtualObject>

namespace mw {

/// Stands in for the desktop.
class MockScreenSaver : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        QMetaObject::invokeMethod(this, [this, message, bus] {
            if (message.member() == "Inhibit" && message.signature() == "ss") {
                holds << ++lastCookie;
                beforeAnswer();
                bus.send(message.createReply(lastCookie));
            } else if (message.member() == "UnInhibit" && message.signature() == "u") {
                holds.removeOne(message.arguments().front().toUInt());
                bus.send(message.createReply());
            }
        });
        return true;
    }

    QList<quint32> holds;
    quint32 lastCookie = 0;
    std::function<void()> beforeAnswer = [] {};
};

class ScreenSaverTest : public QObject {
    Q_OBJECT

    QProcess m_daemon;
    MockScreenSaver m_desktop;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("dbus-daemon is not installed");
        const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
        QVERIFY(address.startsWith("unix:path=" + QDir::homePath()));
        m_daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address=" + address});
        QVERIFY(m_daemon.waitForReadyRead());
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(bus.registerVirtualObject("/org/freedesktop/ScreenSaver", &m_desktop));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
    }

    void cleanupTestCase() {
        QDBusConnection::disconnectFromBus("desktop");
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    void onlyAGameOrAReplayHoldsIt() {
        test::WindowRig rig({Launch::Screen::Play});
        rig.loop().run()->forfeit();
        QTRY_COMPARE(m_desktop.holds, QList<quint32>{1});
        rig.run(readyTicks + 3 * ticksPerSecond);
        rig.key(Qt::Key_Escape);
        QTRY_VERIFY(m_desktop.holds.isEmpty());

        rig.shown<QPushButton>("watch")->click();
        QTRY_COMPARE(m_desktop.holds, QList<quint32>{2});
        rig.key(Qt::Key_Escape);
        QTRY_VERIFY(m_desktop.holds.isEmpty());

        rig.shown<QPushButton>("resume")->click();
        QTRY_COMPARE(m_desktop.holds, QList<quint32>{3});
        rig.window.open({});
        QVERIFY(rig.loop().isRunning() && rig.loop().run()->kind() == RunKind::Attract);
        QTRY_VERIFY(m_desktop.holds.isEmpty());
    }

    void aHoldThatIsGrantedAfterAPauseIsGivenBack() {
        test::WindowRig rig({Launch::Screen::Play});
        m_desktop.beforeAnswer = [&rig] { rig.window.arcade().pause(); };
        const quint32 before = m_desktop.lastCookie;
        QTRY_VERIFY(m_desktop.lastCookie > before);
        QTRY_VERIFY(m_desktop.holds.isEmpty());
    }
};

MW_TEST_SUITE(ScreenSaverTest)

} // namespace mw

#include "screen_saver_test.moc"
