#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // With no locale, Qt would switch to this one and warn of it.
    qputenv("LC_CTYPE", "C.UTF-8");
    const QGuiApplication application(argc, argv);
    return mw::test::runSuites(QCoreApplication::arguments());
}
