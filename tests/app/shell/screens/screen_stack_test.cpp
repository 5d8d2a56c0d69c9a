#include "app/shell/screens/screen.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mw {

class ScreenStackTest : public QObject {
    Q_OBJECT

    Screen* logged(const QString& name) {
        auto* screen = new Screen;
        connect(screen, &Screen::cameToTop, this, [this, name] { m_log << "top " + name; });
        connect(screen, &Screen::closed, this, [this, name] { m_log << "closed " + name; });
        return screen;
    }

    QStringList m_log;

private slots:
    void init() { m_log.clear(); }

    void backClosesTheTopScreenAndShowsTheOneBelow() {
        QWidget page;
        page.show();
        ScreenStack screens(page);
        Screen* below = logged("a");
        screens.reset({below, logged("b")});
        QVERIFY(!below->isVisible());
        screens.top()->goBack();
        QVERIFY(below->isVisible());
        QCOMPARE(m_log, QStringList({"top b", "closed b", "top a"}));
    }

    void closingSeveralWakesNoneOfThem() {
        QWidget page;
        ScreenStack screens(page);
        Screen* middle = logged("b");
        screens.reset({logged("a"), middle, nullptr, logged("c")});
        screens.close(*middle, logged("d"));
        QCOMPARE(m_log, QStringList({"top c", "closed c", "closed b", "top d"}));
        QCOMPARE(screens.all<Screen>().size(), 2U);
    }
};

MW_TEST_SUITE(ScreenStackTest)

} // namespace mw

#include "screen_stack_test.moc"
