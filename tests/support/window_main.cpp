#include "app/cli/console.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Tests never touch the settings, scores, speakers or desktop of the person who runs them.
    const QTemporaryDir home;
    qputenv("HOME", home.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("bus").toUtf8());
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + home.filePath("no-sound-server").toUtf8());
    // With no locale, Qt would switch to this one and warn of it.
    qputenv("LC_CTYPE", "C.UTF-8");
    mw::escapeQtMessages();
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("mazewright");
    return mw::test::runSuites(QCoreApplication::arguments());
}
