#include "engine/text_edit/format_edits.h"

#include "engine/formats/level_reader.h"
#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/level/file_keys.h"
#include "engine/level/format.h"
#include "engine/text_edit/yaml_patch.h"

#include <algorithm>
#include <map>

namespace mw {
namespace {

constexpr std::string_view notePrefix = "note_";

int formatOfNode(const YamlDocument& document, const YamlNode& node) {
    try {
        return ValueReader(document).checkFormat(node);
    } catch (const ReadFault&) {
        return levelFormat; // There is nothing to raise it to, and reading it tells the cause.
    }
}

/// The root of a level file, or a campaign's entries that are not paths.
std::vector<const YamlNode*> levelsWrittenIn(const YamlDocument& document) {
    if (!isCampaignNode(document.root()))
        return {&document.root()};
    std::vector<const YamlNode*> levels;
    for (const YamlNode& entry : document.root().find("levels")->items)
        if (entry.kind == YamlNode::Kind::Map)
            levels.push_back(&entry);
    return levels;
}

QByteArray textWithFormatAt(const YamlDocument& document, const YamlNode& node, int format) {
    YamlValue wanted{YamlValue::Kind::Map};
    wanted.set("format", YamlValue::literal(std::to_string(format)));
    return patchYaml(document, node, {YamlValue::Kind::Map}, wanted, {newlineOf(document.text())});
}

Result<QByteArray, FileError> textWithFileFormat(const QByteArray& text, int format) {
    const auto document = YamlDocument::parse(text);
    if (!document)
        return FileError{document.error().cause};
    return textWithFormatAt(**document, (*document)->root(), format);
}

Result<QByteArray, FileError> textWithNotesRenamed(const std::shared_ptr<const YamlDocument>& document, int readUnder,
                                                   int format) {
    std::string text(document->text());
    // From the end, so that no offset moves.
    std::map<Offset, std::string, std::greater<>> prefixes;
    const auto rename = [&](const YamlNode& section, const std::string& key) {
        const Offset lead = section.find(key)->lead;
        std::string& prefix = prefixes[text[lead] == '"' || text[lead] == '\'' ? lead + 1 : lead];
        while (section.find(prefix + key) != nullptr)
            prefix += notePrefix;
    };
    if (const YamlNode& root = document->root(); isCampaignNode(root))
        for (const FileKey& each : campaignKeys)
            if (each.format > readUnder && each.format <= format && root.find(each.key) != nullptr)
                rename(root, std::string(each.key));
    for (const YamlNode* node : levelsWrittenIn(*document)) {
        const auto level = readLevel(document, *node, readUnder);
        if (!level)
            return level.error();
        for (const NewerKey& note : level->newerKeys)
            if (note.format <= format)
                rename(*level->map.nodeAt({note.path.begin(), note.path.end() - 1}), note.path.back());
    }
    for (const auto& [at, prefix] : prefixes)
        text.insert(at, prefix);
    return QByteArray::fromStdString(text);
}

/// The text of a failed change is never shown, so a place in it would mislead.
Result<LevelText, FileError> readInFormat(const Result<QByteArray, FileError>& text, Slot chosen, int format) {
    auto read = text ? LevelText::readChoosing(*text, chosen) : text.error();
    if (!read)
        return FileError{tr("The file cannot be changed to format %1. %2").arg(format).arg(read.error().cause)};
    return read;
}

} // namespace

int formatOfFile(const QByteArray& text) {
    const auto document = YamlDocument::parse(text);
    return document ? formatOfNode(**document, (*document)->root()) : 1;
}

Result<QByteArray, FileError> textRaisedToFormat(const QByteArray& text, int format, int readUnder) {
    if (format == 1)
        return text;
    const auto document = YamlDocument::parse(text);
    if (!document)
        return document.error();
    const int own = formatOfNode(**document, (*document)->root());
    if (own >= format)
        return text;
    const auto renamed = textWithNotesRenamed(*document, std::max(own, readUnder), format);
    return renamed ? textWithFileFormat(*renamed, format) : renamed;
}

Result<LevelText, FileError> withFormatAtLeast(const LevelText& text, int format) {
    auto raised = readInFormat(textRaisedToFormat(text.text(), format), text.chosen(), format);
    if (raised && raised->campaign() != text.campaign())
        return FileError{
            tr("The file cannot be changed to format %1 as it is laid out. Set its “format” in the text.").arg(format)};
    return raised;
}

Result<LevelText, FileError> withFormatLowered(const LevelText& before, Result<LevelText, FileError> after) {
    if (!after || before.parsed().format == 1 || formatNeededBy(after->level()) >= formatNeededBy(before.level()))
        return after;
    return withLeastFormat(*after);
}

Result<LevelText, FileError> withLeastFormat(const LevelText& text) {
    const int needed = formatNeededBy(text.campaign());
    if (formatOfFile(text.text()) <= needed)
        return text;
    return readInFormat(textWithFileFormat(text.text(), needed), text.chosen(), needed);
}

std::optional<int> formatThatKnows(const ParsedLevel& level, const Problem& problem) {
    const auto found = std::ranges::find(level.newerKeys, problem.key, &NewerKey::path);
    if (problem.code != ProblemCode::UnknownKey || found == level.newerKeys.end())
        return std::nullopt;
    return found->format;
}

Result<LevelText, FileError> withNewerKeysCounting(const LevelText& text, int format) {
    const auto document = YamlDocument::parse(text.text());
    if (!document)
        return document.error();
    const YamlNode& root = (*document)->root();
    const std::vector<const YamlNode*> levels = levelsWrittenIn(**document);
    const YamlNode* chosen = levels[text.chosen()];
    const bool othersHaveNotes = std::ranges::any_of(levels, [&](const YamlNode* node) {
        const auto level = readLevel(*document, *node, formatOfNode(**document, root));
        return node != chosen && level && !level->newerKeys.empty();
    });
    return readInFormat(textWithFormatAt(**document, othersHaveNotes ? *chosen : root, format), text.chosen(), format);
}

} // namespace mw
