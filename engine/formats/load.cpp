#include "engine/formats/load.h"

#include "engine/formats/campaign_reader.h"
#include "engine/formats/translate.h"
#include "engine/formats/yaml/document.h"
#include "engine/import/grid.h"
#include "engine/level/format.h"
#include "engine/text_edit/format_edits.h"
#include "engine/text_edit/level_alone.h"

namespace mw {
namespace {

Result<LoadedFile, FileError> loadYaml(const QByteArray& text, const QString& path) {
    const auto document = YamlDocument::parse(text);
    if (!document)
        return document.error();
    auto file = readLevelsOf(*document, path);
    if (file)
        file->text = text;
    return file;
}

/// YAML's complaints would mean nothing to someone who opens source code or a spreadsheet.
std::optional<FileError> notALevel(const SourceText& text, const QString& path) {
    if (text.source != LevelSource::Yaml || isMeantAsYaml(path, text.yaml))
        return std::nullopt;
    const auto grids = gridsIn(text.yaml, path);
    if (!grids)
        return isLevelOrCampaignText(QString::fromUtf8(text.yaml)) ? std::nullopt : std::optional(grids.error());
    return FileError{
        tr("This is not a Mazewright level, but it holds a grid of %1 × %2. Open it in the editor, or convert it "
           "with “mazewright import”.")
            .arg(grids->front().width)
            .arg(grids->front().height),
        grids->front().placeOf({}), path};
}

} // namespace

Campaign LoadedFile::campaign() const {
    Campaign result{name, {}, author, notes};
    for (const LoadedLevel& entry : levels)
        result.levels.push_back(entry.level);
    return result;
}

QByteArray LoadedFile::textOfLevel(std::size_t index) const {
    const LoadedLevel& entry = levels[index];
    if (entry.text.isEmpty())
        return levelTakenOut(text, index, entry.level);
    // Pieces are read in any format, so the text holds even if it cannot be raised.
    const auto raised = textRaisedToFormat(entry.text, formatNeededBy(entry.level));
    return raised ? *raised : entry.text;
}

Result<LoadedFile, FileError> loadFile(const QString& path) {
    const auto text = readSourceText(path);
    if (!text)
        return text.error();
    auto file = loadYaml(text->yaml, path);
    if (file)
        file->source = text->source;
    else if (const std::optional<FileError> foreign = notALevel(*text, path))
        return *foreign;
    if (!file && file.error().file.isEmpty())
        return FileError{file.error().cause, file.error().place, path};
    return file;
}

} // namespace mw
