#include "engine/formats/campaign_reader.h"

#include "engine/formats/cut_text.h"
#include "engine/formats/files.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/looks.h"
#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/formats/yaml/document.h"
#include "engine/formats/yaml/syntax_faults.h"
#include "engine/level/file_keys.h"

#include <QDir>

namespace mw {
namespace {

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

Result<LoadedLevel, FileError> readListedFile(const ListedFile& file) {
    const auto level = readLevel(file.text);
    if (!level)
        return FileError{level.error().cause, level.error().place, file.path};
    return LoadedLevel{*level, file.path, file.text};
}

Result<LoadedLevel, FileError> readInPlace(const std::shared_ptr<const YamlDocument>& document, const YamlNode& entry,
                                           const QString& campaignPath, int campaignFormat) {
    auto level = readLevel(document, entry, campaignFormat);
    if (!level)
        return level.error();
    return LoadedLevel{std::move(*level), campaignPath};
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
            auto level =
                file.path.isEmpty() ? readInPlace(document, entries.items[index], path, format) : readListedFile(file);
            if (!level)
                return level.error();
            if (level->level.scenery.empty())
                level->level.scenery = scenery;
            campaign.levels.push_back(std::move(*level));
        }
        if (campaign.levels.empty())
            throw ReadFault{entries.lead, tr("A campaign needs at least one level.")};
        return campaign;
    } catch (const ReadFault& fault) {
        return document->errorFrom(fault);
    }
}

} // namespace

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
