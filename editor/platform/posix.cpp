// What Linux and macOS share.
#include "editor/platform/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>

namespace mw::platform {

void prepareConsole() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToATerminal() {
    return isatty(STDERR_FILENO) != 0;
}

QStringList arguments() {
    return QCoreApplication::arguments();
}

QByteArray windowlessPlatform() {
    return "offscreen";
}

QString firstFolder() {
    return QDir::currentPath();
}

// It does not wait for the event loop to end, which a native file dialog would prevent. A second signal ends the
// program at once.
void beforeBeingEnded(QObject* owner, std::function<void()> keepWork) {
    // A handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [keepWork = std::move(keepWork)] {
        keepWork();
        char number = SIGTERM;
        [[maybe_unused]] const auto count = read(ends[0], &number, 1);
        std::raise(number);
    });
    const auto handler = [](int number) {
        std::signal(number, SIG_DFL);
        const auto byte = static_cast<char>(number);
        [[maybe_unused]] const auto written = write(ends[1], &byte, 1);
    };
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        // Under nohup, a hangup is to be ignored.
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace mw::platform
