#include "app/shell/launch.h"

#include "app/shell/language.h"
#include "app/shell/main_window.h"
#include "app/shell/style.h"
#include "engine/formats/translate.h"

#include <QApplication>
#include <QSocketNotifier>
#include <QTextStream>

#include <array>
#include <csignal>
#include <unistd.h>

namespace mw {
namespace {

/// None if OpenGL is asked for and missing.
std::optional<Renderer> chooseRenderer(RendererChoice choice) {
    if (choice == RendererChoice::Software)
        return Renderer::Software;
    if (choice == RendererChoice::Auto)
        return automaticRenderer({});
    return probeGl() == GlSupport::Missing ? std::nullopt : std::optional(Renderer::OpenGl);
}

/// Puts the window's work away before a signal ends the program. It does not wait for the event loop to end, which
/// a native file dialog would prevent. A second signal ends the program at once.
void keepWorkOnSignals(MainWindow& window) {
    // A handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, &window);
    QObject::connect(notifier, &QSocketNotifier::activated, &window, [&window] {
        window.keepEverything();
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

} // namespace

int runWindow(int& argc, char** argv, const Launch& launch) {
    QApplication application(argc, argv);
    QCoreApplication::setApplicationName("mazewright");
    QGuiApplication::setDesktopFileName("mazewright");
    useUsersLanguage();
    QCoreApplication::setApplicationVersion(MAZEWRIGHT_VERSION);
    const std::optional<Renderer> renderer = chooseRenderer(launch.renderer);
    if (!renderer) {
        QTextStream(stderr) << tr("mazewright: OpenGL is not available on this display. Use --renderer software, or "
                                  "leave the option out.")
                            << '\n';
        return 2;
    }
    applyAppStyle(application);
    MainWindow window(*renderer);
    window.show();
    window.open(launch);
    keepWorkOnSignals(window);
    const int exitCode = QApplication::exec();
    // A desktop that logs out may end the loop without closing the window.
    if (window.isVisible())
        window.keepEverything();
    return exitCode;
}

} // namespace mw
