#include "app/shell/launch.h"

#include "app/shell/language.h"
#include "app/shell/main_window.h"
#include "app/shell/style.h"
#include "engine/io/translate.h"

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
    const GlSupport support = probeGl();
    if (choice == RendererChoice::Auto)
        return support == GlSupport::Hardware ? Renderer::OpenGl : Renderer::Software;
    return support == GlSupport::Missing ? std::nullopt : std::optional(Renderer::OpenGl);
}

/// Makes the signals that ask a program to end leave the event loop, so that it can put its work away first.
/// A second one ends it at once.
void leaveLoopOnSignals(QApplication& application) {
    // A handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, &application);
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        constexpr int endedBySignal = 128;
        notifier->setEnabled(false);
        char number = 0;
        if (read(ends[0], &number, 1) == 1)
            QCoreApplication::exit(endedBySignal + number);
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
    leaveLoopOnSignals(application);
    const int exitCode = QApplication::exec();
    if (window.isVisible())
        window.keepEverything();
    return exitCode;
}

} // namespace mw
