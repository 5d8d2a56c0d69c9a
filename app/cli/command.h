#pragma once

#include "app/cli/output_file.h"
#include "engine/formats/load.h"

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

enum class FileCount : std::uint8_t { None, AtMostOne, One, OneOrMore };

/// A command's parsed arguments. Each getter throws UsageError for a value that it cannot take.
struct Arguments {
    const QCommandLineParser& parser;
    /// It owns the translation. There can be only one, so a command that needs another kind resets it first.
    std::unique_ptr<QCoreApplication>& application;
    int& argc;
    char** argv;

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
    ExitCode (*run)(const Arguments&);
};

template <typename Value>
Value valueOrThrow(Result<Value, FileError> result) {
    if (!result)
        throw FileError(result.error());
    return std::move(*result);
}

/// Fonts need an application object, and this one needs no display.
void startFontsWithoutDisplay(const Arguments& arguments);

/// The level that is played in this round, alone. Null, once they are printed, if it has errors.
std::shared_ptr<const Course> courseOfRound(const LoadedFile& file, Round round);

/// Both go to standard error, with the file's name.
void printNote(const QString& path, const QString& note);
void printDivergence(const QString& path, Ticks tick);

QCommandLineOption roundOption();
QCommandLineOption seedOption(const QString& whenMissing);

/// What runs when no command is named.
Command windowCommand();
Command playCommand();
Command editCommand();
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

} // namespace mw
