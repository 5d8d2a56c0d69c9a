#pragma once

#include <QGuiApplication>
#include <QKeyEvent>
#include <QProcess>
#include <QTest>

namespace mw::test {

/// X's key codes, named as on a US keyboard.
namespace code {
inline const QString one = "10", three = "12", six = "15", minus = "20", q = "24", w = "25", e = "26", p = "33",
                     a = "38", s = "39", f = "41", l = "46", z = "52", m = "58", ctrl = "37+", shift = "50+",
                     alt = "64+";
} // namespace code

/// Presses keys through the X server, which must be the suite's own, under a layout that it sets.
class RealKeys : public QObject {
public:
    RealKeys() { qApp->installEventFilter(this); }
    ~RealKeys() override { setLayout("us"); }

    static bool areAvailable() {
        return QGuiApplication::platformName() == "xcb" && qEnvironmentVariableIsSet("MAZEWRIGHT_OWN_DISPLAY");
    }

    /// `layout` is what setxkbmap takes.
    bool setLayout(const QString& layout) {
        // The first key from xdotool makes the server change keyboards, and with that the layout.
        return press({}) && QProcess::execute("setxkbmap", {layout}) == 0 && press({});
    }

    /// Returns when they have all been handled, which a last press of Pause shows.
    bool press(const QStringList& keys) {
        m_hasEnded = false;
        return QProcess::execute("xdotool", QStringList{"key"} + keys + QStringList{"127"}) == 0 &&
               QTest::qWaitFor([this] { return m_hasEnded; });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::KeyRelease && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Pause)
            m_hasEnded = true;
        return false;
    }

private:
    bool m_hasEnded = false;
};

} // namespace mw::test
