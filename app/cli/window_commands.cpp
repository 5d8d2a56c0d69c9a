#include "app/cli/command.h"
#include "app/shell/launch.h"
#include "engine/formats/translate.h"

namespace mw {
namespace {

/// The command's own options, and those of every window.
QList<QCommandLineOption> windowOptions(QList<QCommandLineOption> options) {
    options.append({"renderer", tr("How the game is drawn: auto (the default), opengl or software."), "NAME", "auto"});
    // QApplication reads Qt's own options later. It cannot be made first, since --help must work with no display.
    QCommandLineOption withValue({"platform", "platformpluginpath", "platformtheme", "plugin", "session", "display",
                                  "geometry", "icon", "title", "name", "visual", "qwindowgeometry", "qwindowicon",
                                  "qwindowtitle", "style", "stylesheet"},
                                 {}, "VALUE");
    QCommandLineOption withoutValue(QStringList{"reverse", "widgetcount", "nograb", "dograb"});
    withValue.setFlags(QCommandLineOption::HiddenFromHelp);
    withoutValue.setFlags(QCommandLineOption::HiddenFromHelp);
    return options << withValue << withoutValue;
}

RendererChoice rendererFromName(const QString& name) {
    const qsizetype index = QStringList{"auto", "opengl", "software"}.indexOf(name.toLower());
    if (index < 0)
        throw UsageError{tr("--renderer needs auto, opengl or software, not “%1”.").arg(name)};
    return static_cast<RendererChoice>(index);
}

template <Launch::Screen screen>
ExitCode runWindowOn(const Arguments& arguments) {
    Launch launch{screen, arguments.file(), rendererFromName(arguments.parser.value("renderer"))};
    if constexpr (screen == Launch::Screen::Play) {
        launch.round = arguments.round();
        launch.seed = arguments.seed();
    }
    arguments.application.reset();
    return static_cast<ExitCode>(runWindow(arguments.argc, arguments.argv, launch));
}

} // namespace

Command windowCommand() {
    return {"", tr("A maze-chase arcade game and its level studio. Opens on the title screen, or on FILE."),
            FileCount::AtMostOne, windowOptions({}), runWindowOn<Launch::Screen::Title>};
}

Command playCommand() {
    return {"play", tr("Play a level or campaign, or else the built-in campaign."), FileCount::AtMostOne,
            windowOptions({roundOption(), seedOption(tr("Without it, each game differs."))}),
            runWindowOn<Launch::Screen::Play>};
}

Command editCommand() {
    return {"edit", tr("Open a level in the editor, or else start a new one."), FileCount::AtMostOne, windowOptions({}),
            runWindowOn<Launch::Screen::Edit>};
}

} // namespace mw
