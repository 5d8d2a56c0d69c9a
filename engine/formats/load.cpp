#include "engine/formats/load.h"

#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/looks.h"
#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/formats/yaml/document.h"
#include "engine/formats/yaml/syntax_faults.h"
#include "engine/level/file_keys.h"

#include <QDir>

namespace mw {
namespace {

/// An error in a level file that a campaign lists keeps that file's name.
template <typename Value>
Result<Value, FileError> namingFile(Result<Value, FileError> result, const QString& path) {
    if (result || !result.error().file.isEmpty())
        return result;
    return FileError{result.error().cause, result.error().place, path};
}

/// Room for the most levels, each with the largest maze.
constexpr qsizetype maxListedMegabytes = 7;

/// What a campaign may still take in from the files that it lists. A file counts each time it is listed.
struct ListedFilesBudget {
    qsizetype bytes = maxListedMegabytes * maxFileBytes;
    ValueBudget values;

    void spendOn(const QByteArray& text, const YamlNode& entry) {
        bytes -= text.size();
        if (bytes < 0 || values.spendOn(viewOf(text)))
            throw ReadFault{entry.begin,
                            mw::tr("With this level, the campaign passes the limit of %1 MB or %L2 values in "
                                   "all. Split it in two.")
                                .arg(maxListedMegabytes)
                                .arg(maxYamlValues)};
    }
};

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
Result<std::vector<ListedFile>, FileError> fetchListedFiles(const YamlDocument& document, const YamlNode& entries,
                                                            const QString& campaignPath) {
    ListedFilesBudget budget;
    budget.values.spendOn(document.text());
    std::vector<ListedFile> files;
    for (const YamlNode& entry : ValueReader::list(entries, maxCampaignLevels)) {
        ListedFile& file = files.emplace_back();
        if (entry.kind != YamlNode::Kind::Scalar)
            continue;
        if (campaignPath.isEmpty())
            throw ReadFault{entry.begin,
                            tr("A level must be written out here. Add a level file in the Campaign panel.")};
        file.path = pathInsideFolder(QFileInfo(campaignPath).dir(), entry, document.text());
        const auto text = yamlOf(identifyFile(file.path));
        if (!text)
            return text.error();
        file.text = *text;
        budget.spendOn(file.text, entry);
    }
    return files;
}

Result<LoadedFile, FileError> readCampaign(const std::shared_ptr<const YamlDocument>& document, const QString& path) {
    const YamlNode& root = document->root();
    try {
        const int format = ValueReader(*document).checkFormat(root);
        ValueReader reader(*document, format);
        reader.expectKeys(root, knownKeysOf(campaignKeys), {});
        const KeyPath head{std::string(fileRootStep)};
        LoadedFile campaign{path, true, reader.freeText(root, "name", head), {}, {}, {document, root, {}}};
        campaign.author = reader.freeText(root, "author", head);
        campaign.notes = reader.freeText(root, "notes", head);
        campaign.warnings = reader.takeWarnings();
        const std::string scenery = reader.text(root, sceneryKey.key);
        for (const Problem& problem : unknownLooks({.scenery = scenery}))
            campaign.warnings.push_back({problem.code, problem.message, {}, {head.front(), problem.key.front()}});
        const YamlNode& entries = *root.find("levels");
        const auto files = fetchListedFiles(*document, entries, path);
        if (!files)
            return files.error();
        for (std::size_t index = 0; index < files->size(); ++index) {
            const ListedFile& file = (*files)[index];
            auto level = file.path.isEmpty() ? readLevel(document, entries.items[index], format) : readLevel(file.text);
            if (!level)
                return FileError{level.error().cause, level.error().place, file.path};
            if (level->level.scenery.empty())
                level->level.scenery = scenery;
            campaign.levels.push_back({std::move(*level), file.path.isEmpty() ? path : file.path, file.text});
        }
        if (campaign.levels.empty())
            throw ReadFault{entries.lead, tr("A campaign needs at least one level.")};
        return campaign;
    } catch (const ReadFault& fault) {
        return document->errorFrom(fault);
    }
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
    if (!text)
        return text.error();
    auto levels = namingFile(readLevelsOf(*text, file.path), file.path);
    if (levels) {
        levels->text = *text;
        levels->source = file.type;
    }
    return levels;
}

Result<LoadedFile, FileError> loadFile(const QString& path) {
    return loadLevels(identifyFile(path));
}

Result<LoadedFile, FileError> readLevelsOf(const QByteArray& text, const QString& path) {
    const auto document = YamlDocument::parse(text);
    if (!document)
        return document.error();
    if (isCampaignNode((*document)->root()))
        return readCampaign(*document, path);
    auto level = readLevel(*document, (*document)->root());
    if (!level)
        return level.error();
    LoadedFile file{path, false, level->level.name};
    file.levels.push_back({std::move(*level), path, text});
    return file;
}

} // namespace mw
