#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/shell/launch.h"
#include "editor/platform/system.h"
#include "engine/formats/translate.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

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
void runWindowOn(const Arguments& arguments) {
    Launch launch{screen, arguments.file(), rendererFromName(arguments.parser.value("renderer"))};
    if constexpr (screen == Launch::Screen::Play) {
        launch.round = arguments.round();
        launch.seed = arguments.seed();
    }
    arguments.application.reset();
    if (const int code = runWindow(arguments.argc, arguments.argv, launch); code != 0)
        throw Failure{static_cast<ExitCode>(code)};
}

/// What runs when no command is named.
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

/// In the order that --help lists them.
QList<Command> namedCommands() {
    return {playCommand(),   editCommand(),    validateCommand(), simulateCommand(), replayCommand(),
            renderCommand(), shareCommand(),   exportCommand(),   generateCommand(), importCommand(),
            proveCommand(),  analyzeCommand(), tuneCommand(),     schemaCommand()};
}

QString invocationOf(const Command& command) {
    return ("mazewright " + command.name).trimmed();
}

void printHelp(const Command& command, const QCommandLineParser& parser) {
    constexpr std::array fileSyntax{"", "[FILE]", "FILE", "FILE..."};
    constexpr int nameWidth = 10;
    printLine(tr("Usage: %1 [options] %2").arg(invocationOf(command), fileSyntax[std::size_t(command.files)]));
    // The parser's own first line knows nothing of commands.
    printLines(parser.helpText().trimmed().split('\n').mid(1));
    if (!command.name.isEmpty())
        return;
    printLines({"", tr("Commands, each with its own --help:")});
    for (const Command& named : namedCommands())
        printLine("  " + named.name.leftJustified(nameWidth) + named.summary);
}

/// For a word that stands where a file is expected, when no command came first.
void refuseMisplacedCommand(const QString& word) {
    if (!QFileInfo::exists(word) && std::ranges::count(namedCommands(), word, &Command::name) > 0)
        throw UsageError{tr("Put the command “%1” before its options.").arg(word)};
}

void refuseUnknownCommand(const QString& word) {
    if (const QFileInfo file(word); !file.exists() && file.suffix().isEmpty())
        throw UsageError{tr("“%1” is neither a command nor a file.").arg(word)};
}

void checkFileCount(const Command& command, const QStringList& files) {
    if (!files.isEmpty() && command.files == FileCount::None)
        throw UsageError{tr("This command reads no file. To write “%1”, put -o before it.").arg(files.front())};
    if (files.isEmpty() && command.files >= FileCount::One)
        throw UsageError{tr("Name the file to read.")};
    if (command.name.isEmpty() && !files.isEmpty()) {
        refuseMisplacedCommand(files.front());
        refuseUnknownCommand(files.front());
    }
    if (files.size() > 1 && command.files != FileCount::OneOrMore)
        throw UsageError{tr("Only one file can be given, so “%1” is one too many.").arg(files[1])};
}

void parseWords(const Command& command, QCommandLineParser& parser, const QStringList& words) {
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    // Qt's own options, which the window's commands take, are long ones with a single dash.
    if (std::ranges::any_of(command.options, [](const auto& option) { return option.names().contains("platform"); }))
        parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOption({{"h", "help"}, tr("Show this help.")});
    parser.addOption({{"v", "version"}, tr("Show the version.")});
    if (parser.parse(words))
        return;
    // The options may be right for the command that was meant.
    if (command.name.isEmpty()) {
        if (!words[1].startsWith('-'))
            refuseUnknownCommand(words[1]);
        for (const QString& word : parser.positionalArguments())
            refuseMisplacedCommand(word);
    }
    throw UsageError{parser.errorText()};
}

/// Reports whatever goes wrong.
ExitCode runCommand(const Command& command, const QStringList& words, std::unique_ptr<QCoreApplication>& application,
                    int& argc, char** argv) try {
    QCommandLineParser parser;
    parseWords(command, parser, words);
    if (parser.isSet("help")) {
        printHelp(command, parser);
    } else if (parser.isSet("version")) {
        printLine("Mazewright " MAZEWRIGHT_VERSION);
    } else {
        // A shell's pattern gives --replays any number of files.
        checkFileCount(command, parser.positionalArguments().mid(0, parser.optionNames().contains("replays") ? 1 : -1));
        if (parser.optionNames().contains("json"))
            useFixedLanguage();
        command.run({parser, application, argc, argv});
    }
    return ExitCode::Done;
} catch (const Failure& failure) {
    return failure.code;
} catch (const UsageError& error) {
    printError("mazewright: " + error.message);
    printError(tr("See “%1 --help”.").arg(invocationOf(command)));
    return ExitCode::BadInput;
} catch (const FileError& error) {
    printError(error.place.line == 0 ? "mazewright: " + error.text() : Finding::of(error).line());
    return ExitCode::BadInput;
}

} // namespace

int runCommandLine(int& argc, char** argv) {
    platform::prepareConsole();
    // As it starts, Qt puts right a locale that is not UTF-8 and says so, though the user has nothing to do.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    escapeQtMessages();
    useUsersLanguage();
    QStringList words = platform::arguments();
    const QList<Command> commands = namedCommands();
    const auto named = std::ranges::find(commands, words.value(1), &Command::name);
    if (named != commands.end())
        words.removeAt(1);
    const ExitCode code =
        runCommand(named != commands.end() ? *named : windowCommand(), words, application, argc, argv);
    if (finishOutput())
        return static_cast<int>(code);
    printError("mazewright: " + tr("The output could not be written."));
    return static_cast<int>(ExitCode::BadInput);
}

} // namespace mw
