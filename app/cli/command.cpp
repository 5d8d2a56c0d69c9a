#include "app/cli/command.h"

#include "app/cli/console.h"
#include "app/shell/launch.h"
#include "editor/platform/system.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/level/table.h"
#include "engine/level/validate.h"
#include "engine/render/text.h"

#include <QDir>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace mw {
namespace {

/// The one spelling of where a name leads. QFileInfo has a canonical path only for a file that exists.
QString destinationOf(const QString& path) {
    constexpr int mostLinks = 128;
    QFileInfo file(path);
    for (int links = 0; links < mostLinks && file.isSymLink(); ++links)
        file.setFile(file.symLinkTarget());
    const QString folder = file.dir().canonicalPath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

} // namespace

OutputFile::OutputFile(QString path, const Arguments& arguments, const LoadedFile& source, QString ownSuffix)
    : m_path(std::move(path)), m_ownSuffix(std::move(ownSuffix)), m_isForced(arguments.has("force")) {
    QStringList inputs{source.path};
    for (const LoadedLevel& level : source.levels)
        inputs << level.file;
    for (const QString& input : inputs)
        if (QFileInfo::exists(input) && QFileInfo(input) == QFileInfo(m_path))
            throw UsageError{mw::tr("“%1” is an input, and will not be overwritten. Choose another name.").arg(m_path)};
    refuseToReplace();
}

void OutputFile::refuseSameAs(const OutputFile& other) const {
    if (destinationOf(m_path) == destinationOf(other.m_path))
        throw UsageError{
            mw::tr("“%1” and “%2” are one file. Give each output a name of its own.").arg(other.m_path, m_path)};
}

void OutputFile::refuseToReplace() const {
    // A link is judged by the file that would be lost.
    const QFileInfo file(destinationOf(m_path));
    const bool isOwnKind = !m_ownSuffix.isEmpty() && file.suffix().toLower() == m_ownSuffix;
    if (file.isFile() && !isOwnKind && !m_isForced)
        throw UsageError{mw::tr("“%1” is there already. Add --force to replace it.").arg(m_path)};
}

void OutputFile::save(const QByteArray& bytes) const {
    refuseToReplace(); // A file may have come during a long search.
    if (const std::optional<FileError> error = saveFile(m_path, bytes))
        throw FileError(*error);
}

LoadedFile Arguments::load() const {
    return valueOrThrow(loadFile(file()));
}

std::optional<int> Arguments::number(const QString& option, int least, int most) const {
    if (!parser.isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const int value = parser.value(option).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        throw UsageError{mw::tr("--%1 needs a whole number from %2 to %3, not “%4”.")
                             .arg(option, QString::number(least), QString::number(most), parser.value(option))};
    return value;
}

Round Arguments::round() const {
    return Round(number("round", 1, maxRound).value_or(1));
}

std::optional<Seed> Arguments::seed() const {
    if (!parser.isSet("seed"))
        return std::nullopt;
    bool isNumber = false;
    const Seed value = parser.value("seed").toULongLong(&isNumber);
    if (!isNumber)
        throw UsageError{mw::tr("--seed needs a whole number from 0 up, not “%1”.").arg(parser.value("seed"))};
    return value;
}

std::optional<int> Arguments::tilePixels() const {
    constexpr int smallestTile = 4;
    constexpr int largestTile = 64;
    return number("tile", smallestTile, largestTile);
}

OutputFile Arguments::output(const LoadedFile& source, const QString& option, const QString& ownSuffix) const {
    if (parser.value(option).isEmpty())
        throw UsageError{mw::tr("Name the file to write with %1.").arg(option == "output" ? "-o" : "--" + option)};
    return {parser.value(option), *this, source, ownSuffix};
}

void startFontsWithoutDisplay(const Arguments& arguments) {
    arguments.application.reset();
    qputenv("QT_QPA_PLATFORM", platform::windowlessPlatform());
    // A desktop's theme plugin would look for its display.
    QGuiApplication::setDesktopSettingsAware(false);
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would warn that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
    arguments.argc = 1; // Qt is to take none of our options for its own.
    arguments.application = std::make_unique<QGuiApplication>(arguments.argc, arguments.argv);
    QGuiApplication::setFont(plainFont());
    useUsersLanguage();
}

std::shared_ptr<const Course> requireCourse(const LoadedFile& file, Round round) {
    const LoadedLevel& entry = file.levelForRound(round);
    Campaign campaign = Campaign::of(entry.level);
    // A first round rises by the lap, so the list must be as long as the file's.
    if (entry.level.firstRound)
        campaign.levels.resize(file.levels.size(), entry.level);
    const auto course = Course::from(std::move(campaign));
    if (course && !hasErrors(entry.warnings))
        return *course;
    for (const Finding& finding : findingsOf(entry.problems(), entry.file, entry.map))
        if (isError(finding.code))
            printError(finding.line());
    throw Failure();
}

void failWith(const FileError& error) {
    printError("mazewright: " + error.text());
    throw Failure();
}

void failIfDiverged(const Playback& playback, const QString& path) {
    if (playback.divergesAt)
        failWith({tr("The game diverges from its recording at tick %1.").arg(*playback.divergesAt), {0, 0}, path});
}

QCommandLineOption forceOption() {
    return QCommandLineOption("force", tr("Replace a file that is there already."));
}

QCommandLineOption roundOption() {
    return {"round", tr("The round, which also picks a campaign's level. The default is 1."), "N"};
}

QCommandLineOption seedOption(const QString& whenMissing) {
    return {"seed", tr("The same seed and inputs give the same game. %1").arg(whenMissing), "N"};
}

} // namespace mw
