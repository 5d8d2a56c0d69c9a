#pragma once

#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "engine/sim/replay.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <memory>
#include <optional>

namespace mw {

enum class ExitCode : std::uint8_t { Done, Failed, BadInput };

/// Thrown for wrong usage. It ends the program with ExitCode::BadInput, as a thrown FileError does.
struct UsageError {
    QString message;
};

/// Thrown once the cause is printed. It ends the program.
struct Failure {
    ExitCode code = ExitCode::Failed;
};

enum class FileCount : std::uint8_t { None, AtMostOne, One, OneOrMore };

struct Arguments;

/// A file that a command may write. A command makes each one before its work begins, so that a refusal comes at once.
class OutputFile {
public:
    /// Throws UsageError if `path` is a file that `source` was read from, or exists and may not be replaced.
    /// A file with `ownSuffix` may be replaced without --force.
    OutputFile(QString path, const Arguments& arguments, const LoadedFile& source, QString ownSuffix = {});

    const QString& path() const { return m_path; }
    /// Something that is made for this file. Throws its error, under this file's name.
    template <typename Value>
    Value made(Result<Value, FileError> result) const {
        if (!result)
            throw FileError{result.error().cause, {0, 0}, m_path};
        return std::move(*result);
    }
    /// Throws UsageError if both names lead to one file.
    void refuseSameAs(const OutputFile& other) const;

    /// Throws the FileError if the file cannot be written.
    void save(const QByteArray& bytes) const;
    void saveRecording(const Timeline& timeline) const { save(made(writeReplay(recordOf(timeline)))); }

private:
    void refuseToReplace() const;

    QString m_path;
    QString m_ownSuffix;
    bool m_isForced;
};

/// A command's parsed arguments. Each getter throws UsageError for a value that it cannot take.
struct Arguments {
    const QCommandLineParser& parser;
    /// Owns the translator. Qt allows only one application, so a command that needs another kind resets this first.
    std::unique_ptr<QCoreApplication>& application;
    int& argc;
    char** argv;

    bool has(const QString& option) const { return parser.isSet(option); }
    /// The first file; empty if there is none.
    QString file() const { return parser.positionalArguments().value(0); }
    /// Throws the FileError if that file cannot be read.
    LoadedFile load() const;
    std::optional<int> number(const QString& option, int least, int most) const;
    Round round() const;
    std::optional<Seed> seed() const;
    std::optional<int> tilePixels() const;
    /// The file that an option names, which must be given. See OutputFile for what is refused.
    OutputFile output(const LoadedFile& source, const QString& option = "output", const QString& ownSuffix = {}) const;
};

struct Command {
    QString name;
    QString summary;
    FileCount files;
    QList<QCommandLineOption> options;
    void (*run)(const Arguments&);
};

/// Fonts need an application object, and this one needs no display.
void startFontsWithoutDisplay(const Arguments& arguments);

/// The level that is played in this round, alone. If it has errors, prints them and throws Failure.
std::shared_ptr<const Course> requireCourse(const LoadedFile& file, Round round);

/// Prints the error and throws Failure.
[[noreturn]] void failWith(const FileError& error);
void failIfDiverged(const Playback& playback, const QString& path);

/// Every command that writes takes this option.
QCommandLineOption forceOption();
QCommandLineOption roundOption();
QCommandLineOption seedOption(const QString& whenMissing);

Command validateCommand();
Command simulateCommand();
Command replayCommand();
Command renderCommand();
Command shareCommand();
Command exportCommand();
Command generateCommand();
Command proveCommand();
Command analyzeCommand();
Command tuneCommand();
Command importCommand();
Command schemaCommand();

/// Runs the command that the arguments name, or else opens the window. Returns the exit code.
int runCommandLine(int& argc, char** argv);

} // namespace mw
