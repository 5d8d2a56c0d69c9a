#include "engine/text_edit/level_text.h"

#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/formats/yaml/document.h"
#include "engine/formats/yaml/scan.h"
#include "engine/level/file_keys.h"
#include "engine/level/format.h"
#include "engine/level/maze.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace mw {
namespace {

// A maze's rows are changed where they lie in the file, with no YAML parser: fast enough for every mouse move.

/// Each row's line, with its indent and without its ending.
std::vector<std::string_view> blockLines(std::string_view text, const MazeBlock& block, int height) {
    std::vector<std::string_view> lines;
    for (Offset start = block.begin; std::ssize(lines) < height; start = nextLine(text, start))
        lines.push_back(restOfLine(text, start));
    return lines;
}

std::string_view textAfterLine(std::string_view text, std::string_view line) {
    return text.substr(line.data() - text.data() + line.size());
}

/// Floor keeps the glyph that its author gave it, except that no row starts or ends with a space.
std::string repaintedLine(std::string_view line, std::size_t indent, const Maze& maze, int y) {
    std::string painted(line);
    painted.resize(indent + maze.width(), ' ');
    for (int x = 0; x < maze.width(); ++x) {
        char& glyph = painted[indent + x];
        if (tileOf(glyph) != maze[{x, y}])
            glyph = glyphOf(maze[{x, y}]);
        if (glyph == ' ' && (x == 0 || x == maze.width() - 1))
            glyph = '_';
    }
    return painted;
}

/// False if the line is not plainly a row of the maze's width at the block's indent.
bool readLineInto(Maze& maze, int y, std::string_view line, std::size_t indent) {
    if (line.size() != indent + maze.width() || line.find_first_not_of(' ') != indent || line.back() == ' ')
        return false;
    for (int x = 0; x < maze.width(); ++x) {
        const std::optional<Tile> tile = tileOf(line[indent + x]);
        if (!tile)
            return false;
        maze[{x, y}] = *tile;
    }
    return true;
}

/// The text with `after` in place of `before`. At the same size, only the rows that differ are touched.
QByteArray withMazeRows(const QByteArray& text, const MazeBlock& block, const Maze& before, const Maze& after) {
    const std::string_view source = viewOf(text);
    const std::vector<std::string_view> lines = blockLines(source, block, before.height());
    const bool isSameSize = before.width() == after.width() && before.height() == after.height();
    QByteArray result;
    result.reserve(text.size());
    const auto append = [&](std::string_view part) { result.append(part.data(), std::ssize(part)); };
    append(source.substr(0, block.begin));
    for (int y = 0; y < after.height(); ++y) {
        const std::string_view line = isSameSize ? lines[y] : "";
        if (isSameSize && std::memcmp(&before[{0, y}], &after[{0, y}], after.width() * sizeof(Tile)) == 0)
            append(line);
        else
            append(repaintedLine(line, block.indent(), after, y));
        if (y + 1 < after.height())
            append(newlineOf(isSameSize ? textAfterLine(source, line) : source));
    }
    append(textAfterLine(source, lines.back()));
    return result;
}

/// The maze in `edited`, if that differs from `text` in nothing but tiles. Otherwise it needs a full reading.
std::optional<Maze> mazeIfOnlyTilesDiffer(const QByteArray& text, const MazeBlock& block, const Maze& maze,
                                          const QByteArray& edited) {
    if (!viewOf(edited).starts_with(viewOf(text).substr(0, block.begin)))
        return std::nullopt;
    const std::vector<std::string_view> before = blockLines(viewOf(text), block, maze.height());
    const std::vector<std::string_view> after = blockLines(viewOf(edited), block, maze.height());
    if (textAfterLine(viewOf(text), before.back()) != textAfterLine(viewOf(edited), after.back()))
        return std::nullopt;
    Maze result = maze;
    for (int y = 0; y < maze.height(); ++y)
        if (before[y] != after[y] && !readLineInto(result, y, after[y], block.indent()))
            return std::nullopt;
    return result;
}

constexpr std::string_view notePrefix = "note_";

int formatOfDocument(const YamlDocument& document) try {
    return readFormat(document, document.root());
} catch (const ReadFault&) {
    return levelFormat; // There is nothing to raise it to, and reading it tells the cause.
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
    return patchYaml(document, node, {YamlValue::Kind::Map}, wanted);
}

QByteArray textWithFileFormat(const QByteArray& text, int format) {
    const auto document = valueOrThrow(YamlDocument::parse(text));
    return textWithFormatAt(*document, document->root(), format);
}

QByteArray textWithNotesRenamed(const std::shared_ptr<const YamlDocument>& document, int readUnder, int format) {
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
        const ParsedLevel level = valueOrThrow(readLevel(document, *node, readUnder));
        for (const NewerKey& note : level.newerKeys)
            if (note.format <= format)
                rename(*level.map.nodeAt({note.path.begin(), note.path.end() - 1}), note.path.back());
    }
    for (const auto& [at, prefix] : prefixes)
        text.insert(at, prefix);
    return QByteArray::fromStdString(text);
}

/// The text of a failed change is never shown, so a place in it would mislead.
FileError formatNotChanged(int format, const FileError& error) {
    return {tr("The file cannot be changed to format %1. %2").arg(format).arg(error.cause)};
}

/// Means the same, in the oldest format that will do.
Result<LevelText, FileError> withLeastFormat(const LevelText& text) {
    const int needed = formatNeededBy(text.campaign());
    return formatOfFile(text.text()) <= needed ? text : text.withText(textWithFileFormat(text.text(), needed));
}

FileError unwritableChange() {
    return {tr("This change cannot be written into the file's text as it is laid out.")};
}

/// New lines are indented as far as the rows of the maze are.
std::size_t indentStepOf(const LevelText& text, const YamlDocument& document) {
    const std::optional<MazeBlock>& block = text.parsed().map.mazeBlock();
    return block ? block->indent() - indentAt(document.text(), text.nodeIn(document).begin) : YamlLayout{}.step;
}

} // namespace

Result<LevelText, FileError> LevelText::read(const QByteArray& text) {
    auto parsed = readLevel(text);
    if (!parsed)
        return parsed.error();
    return LevelText(text, std::move(*parsed));
}

Result<LevelText, FileError> LevelText::readChoosing(const QByteArray& text, Slot chosen) {
    auto file = readLevelsOf(text, {});
    if (!file)
        return file.error();
    chosen = std::min(chosen, Slot(file->levels.size() - 1));
    const ParsedLevel& parsed = file->levels[chosen];
    LevelText result(text, parsed);
    result.m_chosen = chosen;
    std::ranges::copy_if(file->warnings, std::back_inserter(result.m_parsed.warnings), [](const Problem& problem) {
        return problem.code == ProblemCode::TextCut || problem.code == ProblemCode::UnknownLook;
    });
    if (file->isCampaign)
        result.m_campaign = std::make_shared<const Campaign>(file->campaign());
    return result;
}

Campaign LevelText::campaign() const {
    if (!isCampaign())
        return Campaign::of(level());
    Campaign result = *m_campaign;
    result.levels[m_chosen] = level();
    return result;
}

const YamlNode& LevelText::nodeIn(const YamlDocument& document) const {
    return isCampaign() ? document.root().find("levels")->items[m_chosen] : document.root();
}

Result<LevelText, FileError> LevelText::of(const Level& level) {
    return read(writeLevel(level));
}

Result<LevelText, FileError> LevelText::withLevel(const Level& level) const {
    if (const int needed = formatNeededBy(level); needed > m_parsed.format) {
        const auto raised = withFormatAtLeast(*this, needed);
        return raised ? raised->withLevel(level) : raised;
    }

    const std::optional<MazeBlock>& block = m_parsed.map.mazeBlock();
    Level reached = m_parsed.level;
    QByteArray text = m_text;
    if (block) {
        text = withMazeRows(m_text, *block, reached.maze, level.maze);
        reached.maze = level.maze;
    }
    if (reached != level) {
        const auto document = YamlDocument::parse(text);
        if (!document)
            return document.error();
        const std::size_t step = indentStepOf(*this, **document);
        text = patchYaml(**document, nodeIn(**document), levelValue(reached), levelValue(level), step);
    }
    auto result = withText(text);
    if (result && result->level() != level)
        return unwritableChange();
    return withFormatLowered(*this, std::move(result));
}

Result<LevelText, FileError> LevelText::withCampaign(const Campaign& wanted) const try {
    if (!isCampaign())
        return withLevel(wanted.levels.front());
    const Campaign before = campaign();
    if (wanted == before)
        return *this;
    const auto document = valueOrThrow(YamlDocument::parse(textRaisedToFormat(m_text, formatNeededBy(wanted))));
    const std::size_t step = indentStepOf(*this, *document);
    const LevelText result = valueOrThrow(
        withText(patchYaml(*document, document->root(), campaignValue(before), campaignValue(wanted), step)));
    if (result.campaign() != wanted)
        return unwritableChange();
    return formatNeededBy(wanted) < formatNeededBy(before) ? withLeastFormat(result) : result;
} catch (const FileError& error) {
    return FileError{error.cause};
}

Result<LevelText, FileError> LevelText::withText(const QByteArray& text) const {
    const std::optional<MazeBlock>& block = m_parsed.map.mazeBlock();
    std::optional<Maze> maze =
        block && text.size() <= maxFileBytes ? mazeIfOnlyTilesDiffer(m_text, *block, level().maze, text) : std::nullopt;
    if (!maze)
        return readChoosing(text, m_chosen);
    LevelText result = *this;
    result.m_text = text;
    result.m_parsed.level.maze = std::move(*maze);
    return result;
}

Result<LevelText, FileError> withCutTextQuoted(const LevelText& text, const Problem& problem) {
    // Painting leaves the offsets of the last parse behind.
    auto fresh = LevelText::readChoosing(text.text(), text.chosen());
    const YamlNode* node = fresh ? fresh->parsed().map.nodeAt(problem.key) : nullptr;
    if (node == nullptr)
        return fresh;
    std::string quoted = text.text().toStdString();
    const std::string lost(partCutFrom(*node, quoted));
    quoted.replace(node->begin, node->end + lost.size() - node->begin, YamlValue::string(node->value + lost).text);
    return text.withText(QByteArray::fromStdString(quoted));
}

int formatOfFile(const QByteArray& text) {
    const auto document = YamlDocument::parse(text);
    return document ? formatOfDocument(**document) : 1;
}

QByteArray textRaisedToFormat(const QByteArray& text, int format, int readUnder) {
    if (format == 1)
        return text;
    const auto document = valueOrThrow(YamlDocument::parse(text));
    const int own = formatOfDocument(*document);
    return own >= format ? text
                         : textWithFileFormat(textWithNotesRenamed(document, std::max(own, readUnder), format), format);
}

Result<LevelText, FileError> withFormatAtLeast(const LevelText& text, int format) try {
    LevelText raised = valueOrThrow(LevelText::readChoosing(textRaisedToFormat(text.text(), format), text.chosen()));
    if (raised.campaign() != text.campaign())
        return FileError{
            tr("The file cannot be changed to format %1 as it is laid out. Set its “format” in the text.").arg(format)};
    return raised;
} catch (const FileError& error) {
    return formatNotChanged(format, error);
}

Result<LevelText, FileError> withFormatLowered(const LevelText& before, Result<LevelText, FileError> after) {
    if (!after || before.parsed().format == 1 || formatNeededBy(after->level()) >= formatNeededBy(before.level()))
        return after;
    return withLeastFormat(*after);
}

std::optional<int> formatThatKnows(const ParsedLevel& level, const Problem& problem) {
    const auto found = std::ranges::find(level.newerKeys, problem.key, &NewerKey::path);
    if (problem.code != ProblemCode::UnknownKey || found == level.newerKeys.end())
        return std::nullopt;
    return found->format;
}

Result<LevelText, FileError> withNewerKeysCounting(const LevelText& text, int format) try {
    const auto document = valueOrThrow(YamlDocument::parse(text.text()));
    const YamlNode& chosen = text.nodeIn(*document);
    const bool othersHaveNotes = std::ranges::any_of(levelsWrittenIn(*document), [&](const YamlNode* node) {
        const auto level = readLevel(document, *node, formatOfDocument(*document));
        return node != &chosen && level && !level->newerKeys.empty();
    });
    return valueOrThrow(
        text.withText(textWithFormatAt(*document, othersHaveNotes ? chosen : document->root(), format)));
} catch (const FileError& error) {
    return formatNotChanged(format, error);
}

} // namespace mw
