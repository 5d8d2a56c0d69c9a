#include "editor/ui/keyboard.h"
#include "tests/support/real_keys.h"
#include "tests/support/suite.h"

#include <QStandardPaths>
#include <QWidget>
#include <QWindow>

namespace mw::test {

class KeymapTest : public QObject {
    Q_OBJECT

    static constexpr auto cyrillicShortI = static_cast<Qt::Key>(u'Й');

    /// Weston takes its layouts from the X server as it starts, so the same test is run again inside a new one.
    static void runUnderWayland(const QString& layouts) {
        if (!RealKeys::areAvailable() || QStandardPaths::findExecutable("weston").isEmpty())
            QSKIP("This needs Weston, and an X server of its own.");
        RealKeys keys;
        QCOMPARE(QProcess::execute("setxkbmap", {layouts}), 0);
        QCOMPARE(
            QProcess::execute(MAZEWRIGHT_SOURCE_DIR "/tests/support/own_wayland.sh",
                              {QCoreApplication::applicationFilePath(), "keymap_test", QTest::currentTestFunction()}),
            0);
    }

private slots:
    void waylandNamesAllLayoutsAndAKeyShowsWhichIsInUse() {
        if (!QGuiApplication::platformName().startsWith("wayland"))
            return runUnderWayland("fr,ru");
        const Keyboard& keyboard = Keyboard::instance();
        QCOMPARE(keyboard.symbolAt(Qt::Key_Q), Qt::Key_A);
        QCOMPARE(keyboard.symbolAt(Qt::Key_1), Qt::Key_Ampersand);

        QWidget widget;
        widget.winId();
        QKeyEvent press(QEvent::KeyPress, cyrillicShortI, Qt::NoModifier, code::q.toUInt(), 0, 0);
        QSpontaneKeyEvent::setSpontaneous(&press);
        qApp->notify(widget.windowHandle(), &press);
        QCOMPARE(keyboard.symbolAt(Qt::Key_W), static_cast<Qt::Key>(u'Ц'));
    }
};

MW_TEST_SUITE(KeymapTest)

} // namespace mw::test

#include "keymap_test.moc"
