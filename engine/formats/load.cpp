#include "engine/formats/load.h"

#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/formats/yaml/document.h"
#include "engine/level/file_keys.h"

#include <QDir>

namespace mw {
namespace {

/// Room for the most levels, each with the largest maze.
constexpr qsizetype maxListedMegabytes = 7;

bool climbsOut(const QString& cleanRelativePath) {
    return cleanRelativePath == ".." || cleanRelativePath.startsWith("../") || QDir::isAbsolutePath(cleanRelativePath);
}

/// The path is checked as text before any disk access, so that a campaign cannot learn what exists outside its folder.
QString pathInsideFolder(const QDir& folder, const YamlNode& entry, std::string_view text) {
    const QString relative = QDir::cleanPath(QString::fromStdString(entry.value).replace('\\', '/'));
    const QString outside = tr("“%1” is outside the campaign's folder. Copy the level into that folder.");
    if (climbsOut(relative))
        throw ReadFault{entry.begin, outside.arg(excerpt(entry.value))};
    const QFileInfo file(QDir::cleanPath(folder.filePath(relative)));
    if (!file.isFile() && !partCutFrom(entry, text).empty())
        throw unquotedHashFault(text.find('#', entry.end));
    if (!file.isFile())
        throw ReadFault{entry.begin, tr("There is no file “%1” in the campaign's folder.").arg(excerpt(entry.value))};
    const QString root = folder.canonicalPath();
    if (!file.canonicalFilePath().startsWith(root.endsWith('/') ? root : root + '/'))
        throw ReadFault{entry.begin, outside.arg(excerpt(entry.value))};
    return file.filePath();
}

/// Empty for a level that is written in place.
struct ListedFile {
    QString path;
    QByteArray text;
};

/// All are fetched before any is parsed, so that too much is refused at once.
std::vector<ListedFile> fetchListedFiles(const YamlDocument& document, const YamlNode& entries,
                                         const QString& campaignPath) {
    // A file counts each time it is listed.
    qsizetype bytes = 0;
    ValueBudget values;
    values.spendOn(document.text());
    std::vector<ListedFile> files;
    for (const YamlNode& entry : readList(entries, maxCampaignLevels)) {
        ListedFile& file = files.emplace_back();
        if (entry.kind != YamlNode::Kind::Scalar)
            continue;
        if (campaignPath.isEmpty())
            throw ReadFault{entry.begin,
                            tr("A level must be written out here. Add a level file in the Campaign panel.")};
        file.path = pathInsideFolder(QFileInfo(campaignPath).dir(), entry, document.text());
        file.text = valueOrThrow(yamlOf(identifyFile(file.path)));
        bytes += file.text.size();
        if (bytes > maxListedMegabytes * maxFileBytes || values.spendOn(viewOf(file.text)))
            throw ReadFault{entry.begin, tr("With this level, the campaign passes the limit of %1 MB or %L2 values in "
                                            "all. Split it in two.")
                                             .arg(maxListedMegabytes)
                                             .arg(maxYamlValues)};
    }
    return files;
}

/// Throws FileError, which names the listed file if the fault is in one.
LoadedFile readCampaign(const std::shared_ptr<const YamlDocument>& document, const QString& path) try {
    const YamlNode& root = document->root();
    ReadContext context{*document, readFormat(*document, root)};
    const std::string rootStep(fileRootStep);
    const MapReader head(context, root, knownKeysOf(campaignKeys), {rootStep});
    LoadedFile campaign{.path = path, .isCampaign = true, .name = head.freeText("name"), .map = {document, root, {}}};
    campaign.author = head.freeText("author");
    campaign.notes = head.freeText("notes");
    campaign.warnings = context.warnings;
    const std::string scenery = head.text(sceneryKey.key);
    for (const Problem& problem : unknownLooks({.scenery = scenery}))
        campaign.warnings.push_back({problem.code, problem.message, {}, {rootStep, problem.key.front()}});

    const YamlNode& entries = *root.find("levels");
    for (const ListedFile& file : fetchListedFiles(*document, entries, path)) {
        const YamlNode& entry = entries.items[campaign.levels.size()];
        ParsedLevel parsed = valueOrThrow(file.path.isEmpty() ? readLevel(document, entry, context.format)
                                                              : namingFile(readLevel(file.text), file.path));
        if (parsed.level.scenery.empty())
            parsed.level.scenery = scenery;
        campaign.levels.push_back({std::move(parsed), file.path.isEmpty() ? path : file.path, file.text});
    }
    if (campaign.levels.empty())
        throw ReadFault{entries.lead, tr("A campaign needs at least one level.")};
    return campaign;
} catch (const ReadFault& fault) {
    throw document->errorFrom(fault);
}

} // namespace

Campaign LoadedFile::campaign() const {
    Campaign result{name, {}, author, notes};
    for (const LoadedLevel& entry : levels)
        result.levels.push_back(entry.level);
    return result;
}

Result<QByteArray, FileError> yamlOf(const Identified& file) {
    switch (file.type) {
    case FileType::Level:
        return file.content;
    case FileType::Card:
        return namingFile(readCard(file.bytes), file.path);
    case FileType::Page:
        return namingFile(readWebPage(file.content), file.path);
    case FileType::ShareCode:
        return namingFile(readShareCode(QString::fromUtf8(file.content)), file.path);
    default:
        return file.refusal;
    }
}

Result<LoadedFile, FileError> loadLevels(const Identified& file) {
    const auto text = yamlOf(file);
    auto levels = text ? namingFile(readLevelsOf(*text, file.path), file.path) : text.error();
    if (levels) {
        levels->text = *text;
        levels->source = file.type;
    }
    return levels;
}

Result<LoadedFile, FileError> loadFile(const QString& path) {
    return loadLevels(identifyFile(path));
}

Result<LoadedFile, FileError> readLevelsOf(const QByteArray& text, const QString& path) try {
    const auto document = valueOrThrow(YamlDocument::parse(text));
    if (isCampaignNode(document->root()))
        return readCampaign(document, path);
    const ParsedLevel parsed = valueOrThrow(readLevel(document, document->root()));
    return LoadedFile{.path = path, .name = parsed.level.name, .levels = {{parsed, path, text}}};
} catch (const FileError& error) {
    return error;
}

Result<std::shared_ptr<const Course>, FileError> courseOf(const LoadedFile& file) {
    const auto faultIn = [](const LoadedLevel& level, const Problem& problem) {
        return FileError{toText(problem.message), level.map.placeOf(problem), level.file};
    };
    for (const LoadedLevel& level : file.levels)
        if (const auto error = std::ranges::find_if(level.warnings, isError, &Problem::code);
            error != level.warnings.end())
            return faultIn(level, *error);
    const auto course = Course::from(file.campaign());
    if (course)
        return *course;
    return faultIn(file.levels[course.error().level], course.error().problems.front());
}

Result<std::shared_ptr<const Course>, FileError> loadCourse(const QString& path) {
    const auto file = loadFile(path);
    if (!file)
        return file.error();
    return courseOf(*file);
}

} // namespace mw
