#include "engine/text_edit/level_text.h"

#include "engine/formats/campaign_reader.h"
#include "engine/formats/cut_text.h"
#include "engine/formats/files.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/level_values.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/level/format.h"
#include "engine/text_edit/format_edits.h"
#include "engine/text_edit/maze_block.h"
#include "engine/text_edit/yaml_patch.h"

#include <algorithm>

namespace mw {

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
        const YamlNode& root = (*document)->root();
        const YamlNode& node = isCampaign() ? root.find("levels")->items[m_chosen] : root;
        YamlLayout layout{newlineOf((*document)->text())};
        if (block)
            layout.step = block->indent() - indentAt((*document)->text(), node.begin);
        text = patchYaml(**document, node, levelValue(reached), levelValue(level), layout);
    }
    auto result = withText(text);
    if (result && result->level() != level)
        return FileError{mw::tr("This change cannot be written into the file's text as it is laid out.")};
    return withFormatLowered(*this, std::move(result));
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

} // namespace mw
