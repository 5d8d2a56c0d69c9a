#include "app/shell/launch.h"

#include "app/shell/language.h"
#include "app/shell/main_window.h"
#include "app/shell/style.h"
#include "engine/io/translate.h"

#include <QApplication>
#include <QTextStream>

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
    return QApplication::exec();
}

} // namespace mw
