#include "app/shell/launch.h"

#include "app/shell/main_window.h"
#include "editor/platform/system.h"
#include "editor/ui/look.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QApplication>
#include <QCoreApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QLocale>
#include <QPalette>
#include <QStandardPaths>
#include <QTextStream>
#include <QTranslator>

#include <clocale>

namespace mw {
namespace {

bool installTranslation(const QString& catalog, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(QLocale(), catalog, "_", folder) && QCoreApplication::installTranslator(translator);
}

/// None if OpenGL is asked for and missing.
std::optional<Renderer> chooseRenderer(RendererChoice choice) {
    if (choice == RendererChoice::Software)
        return Renderer::Software;
    if (choice == RendererChoice::Auto)
        return automaticRenderer({});
    return probeGl() == GlSupport::Missing ? std::nullopt : std::optional(Renderer::OpenGl);
}

} // namespace

void useUsersLanguage() {
    const QStringList folders = QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                          "mazewright/translations", QStandardPaths::LocateDirectory);
    for (const QString& folder : folders) {
        if (installTranslation("mazewright", folder)) {
            // Only with ours, or Qt's buttons and direction of writing would not match the text around them.
            installTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

void useFixedLanguage() {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    QLocale::setDefault(QLocale::c());
    std::setlocale(LC_ALL, "C");
}

void applyAppStyle(QApplication& application) {
    QPalette palette(QColor(0x22, 0x29, 0x45), look::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, look::text);
        palette.setColor(QPalette::Disabled, role, look::muted.darker(140));
    }
    palette.setColor(QPalette::Base, look::desk);
    palette.setColor(QPalette::AlternateBase, look::panel);
    palette.setColor(QPalette::ToolTipBase, look::panel);
    palette.setColor(QPalette::PlaceholderText, look::muted);
    palette.setColor(QPalette::Highlight, QColor(0x35, 0x44, 0x85));
    palette.setColor(QPalette::Link, look::accent);

    QApplication::setApplicationDisplayName("Mazewright");
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/mazewright.svg"));
    application.setStyleSheet(
        QString::fromUtf8(*readFile(":/style.qss")).replace("$display", '"' + displayFont(1).family() + '"'));
    // Last, since a new style brings back the system's own fonts for menus and lists.
    QApplication::setFont(plainFont());
}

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
    platform::beforeBeingEnded(&window, [&window] { window.keepEverything(); });
    // A desktop that logs out or shuts down may end the program without closing the window.
    QObject::connect(&application, &QApplication::aboutToQuit, &window, [&window] {
        if (window.isVisible())
            window.keepEverything();
    });
    return QApplication::exec();
}

} // namespace mw
