#include "engine/text_edit/campaign_edits.h"

#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/formats/yaml/document.h"
#include "engine/level/format.h"

#include <QByteArrayList>

#include <algorithm>
#include <map>

namespace mw {
namespace {

std::vector<std::string_view> linesOfText(std::string_view text) {
    std::vector<std::string_view> lines;
    for (Offset at = contentStart(text); at < text.size(); at = nextLine(text, at))
        lines.push_back(restOfLine(text, at));
    return lines;
}

/// `gap` holds no scalar, so each `#` starts a comment.
std::string commentsAsLines(std::string_view gap, std::size_t indent, std::string_view newline) {
    std::string lines;
    for (const std::string_view line : linesOfText(gap))
        if (const Offset hash = line.find('#'); hash != std::string_view::npos)
            lines.append(indent, ' ').append(line.substr(hash)).append(newline);
    return lines;
}

std::string shiftedLines(std::string_view text, std::size_t from, std::size_t to, std::string_view newline) {
    std::string lines;
    for (const std::string_view line : linesOfText(text))
        lines.append(line.empty() ? 0 : to, ' ')
            .append(line.substr(std::min(from, skipAny(line, 0, " "))))
            .append(newline);
    return lines;
}

/// The entries of a list or map in brackets, a line to each. Their values stay as they are written.
std::string withoutBrackets(std::string_view text, const YamlNode& node, Offset from, std::size_t indent) {
    const std::string_view newline = newlineOf(text);
    std::string lines;
    for (const YamlNode& item : node.items) {
        lines += commentsAsLines(textBetween(text, from, item.lead), indent, newline);
        lines += commentsAsLines(textBetween(text, item.keyEnd, std::max(item.keyEnd, item.begin)), indent, newline);
        lines.append(indent, ' ');
        if (node.kind == YamlNode::Kind::Map)
            lines.append(textBetween(text, item.lead, item.keyEnd)).append(": ");
        else
            lines.append("- ");
        const std::string value = shiftedLines(textBetween(text, item.begin, item.end), 0, indent + 2, newline);
        lines += value.empty() ? std::string(newline) : value.substr(indent + 2);
        from = item.end;
    }
    return lines + commentsAsLines(textBetween(text, from, nextLine(text, node.end)), indent, newline);
}

QByteArray withOutermostBracketsGone(const YamlDocument& document) {
    const std::string_view text = document.text();
    const YamlNode& root = document.root();
    const YamlNode& node = root.isFlow ? root : *root.find("levels");
    std::string result;
    if (root.isFlow)
        result = withoutBrackets(text, root, 0, 0);
    else
        result.append(text.substr(0, node.keyEnd))
            .append(":")
            .append(newlineOf(text))
            .append(withoutBrackets(text, node, node.keyEnd, indentAt(text, node.lead) + 2));
    return QByteArray::fromStdString(result.append(text.substr(nextLine(text, node.end))));
}

bool isDocumentMarker(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return word == "---" || word == "..." || word == "%YAML";
}

/// A campaign's text, cut between its levels. Every part is whole lines.
struct CampaignParts {
    struct Entry {
        /// From the line of its dash on.
        std::string body;
        /// The comments and blank lines since the entry before.
        std::string above;
        /// For an entry that names a file: the comments in `body`, each as a line.
        std::string remarks;
    };

    std::string head;
    std::vector<Entry> entries;
    std::string tail;
    /// Of the dashes.
    std::size_t indent = 0;
    std::string newline;
};

/// `text` must read as a campaign. A list in brackets is first rewritten with dashes. Throws FileError.
CampaignParts partsOfCampaign(const QByteArray& text) {
    const auto document = valueOrThrow(YamlDocument::parse(text));
    const YamlNode& list = *document->root().find("levels");
    if (list.isFlow)
        return partsOfCampaign(withOutermostBracketsGone(*document));

    const std::string_view all = document->text();
    CampaignParts parts;
    parts.newline = newlineOf(all);
    parts.indent = indentAt(all, list.items.front().lead);
    Offset cursor = nextLine(all, list.keyEnd);
    parts.head = all.substr(0, cursor);
    for (const YamlNode& item : list.items) {
        const Offset begin = lineStart(all, item.lead);
        const Offset end = nextLine(all, endOfCommentsUnder(all, item.end - 1, indentAt(all, item.lead)));
        CampaignParts::Entry entry{textBetween(all, begin, end), textBetween(all, cursor, begin)};
        if (!entry.body.ends_with('\n'))
            entry.body += parts.newline;
        if (item.kind == YamlNode::Kind::Scalar)
            entry.remarks = commentsAsLines(textBetween(all, begin, item.begin), parts.indent, parts.newline) +
                            commentsAsLines(textBetween(all, item.end, end), parts.indent, parts.newline);
        parts.entries.push_back(std::move(entry));
        cursor = end;
    }
    parts.tail = all.substr(cursor);
    return parts;
}

/// A level file's text, raised to the campaign's format and indented to stand in its list, without a `format` line.
std::string entryForLevel(const CampaignParts& parts, const QByteArray& levelFile, int format) {
    const QByteArray source = textRaisedToFormat(levelFile, format);
    const std::string formatLine = "format: " + std::to_string(formatOfFile(source));
    std::string entry;
    bool hasDash = false;
    for (std::string_view line : linesOfText(viewOf(source))) {
        if (isDocumentMarker(line))
            line = line.substr(std::min(line.find_first_of("#{"), line.size()));
        if (line == formatLine)
            continue;
        const char first = charAt(line, skipAny(line, 0, " \t"));
        const bool takesDash = !hasDash && first != '#' && first != '\0';
        if (!line.empty())
            entry.append(hasDash ? parts.indent + 2 : parts.indent, ' ').append(takesDash ? "- " : "").append(line);
        entry += parts.newline;
        hasDash = hasDash || takesDash;
    }
    return entry;
}

/// Raises a campaign's text to `format`, and lets `change` rearrange its parts and return the level to choose.
template <typename Change>
Result<LevelText, FileError> withPartsChanged(const QByteArray& campaign, int format, Change change) try {
    CampaignParts parts = partsOfCampaign(textRaisedToFormat(campaign, format));
    const Slot chosen = change(parts);
    if (std::ssize(parts.entries) > maxCampaignLevels)
        return FileError{tr("A campaign holds at most %1 levels.").arg(maxCampaignLevels)};
    std::string text = parts.head;
    for (const CampaignParts::Entry& entry : parts.entries)
        text.append(entry.above).append(entry.body);
    return valueOrThrow(LevelText::readChoosing(QByteArray::fromStdString(text + parts.tail), chosen));
} catch (const FileError& error) {
    return FileError{error.cause}; // The text of a failed change is never shown, so a place in it would mislead.
}

std::vector<TableRound> firstRoundsIn(const LevelText& text) {
    std::vector<TableRound> rounds;
    for (const Level& level : text.campaign().levels)
        rounds.push_back(firstRoundInSlot(level, Slot(rounds.size())));
    return rounds;
}

/// Level N starts at round `rounds[N]` of its table. Only those that would not anyway are given a first round.
Result<LevelText, FileError> withFirstRounds(const LevelText& campaign, const std::vector<TableRound>& rounds) {
    Campaign wanted = campaign.campaign();
    for (Slot index = 0; index < wanted.levels.size(); ++index)
        if (firstRoundInSlot(wanted.levels[index], index) != rounds[index])
            wanted.levels[index].firstRound = rounds[index];
    return campaign.withCampaign(wanted);
}

/// `rearrange` changes the order or the length of any list with an item for each level.
template <typename Rearrange>
Result<LevelText, FileError> withListRearranged(const LevelText& campaign, Slot chosen, Rearrange rearrange) {
    std::vector<TableRound> rounds = firstRoundsIn(campaign);
    rearrange(rounds);
    const auto changed = withPartsChanged(campaign.text(), 1, [&](CampaignParts& parts) {
        rearrange(parts.entries);
        return chosen;
    });
    return changed ? withFirstRounds(*changed, rounds) : changed;
}

auto placeIn(auto& list, Slot slot) {
    return list.begin() + static_cast<std::ptrdiff_t>(slot);
}

/// The campaign's scenery stays behind when its levels join another, so each is made to name its own.
QByteArray textWithOwnSceneries(const LevelText& text) {
    Campaign without = text.campaign();
    for (Level& level : without.levels)
        level.scenery.clear();
    const auto document = valueOrThrow(YamlDocument::parse(text.text()));
    return patchYaml(*document, document->root(), campaignValue(without), campaignValue(text.campaign()));
}

qsizetype spacesBefore(const QByteArray& line) {
    return std::ranges::find_if(line, [](char sign) { return sign != ' '; }) - line.begin();
}

/// Without its dash, and moved left until its first key starts the line.
QByteArray outdentedEntry(const std::string& body) {
    QByteArray text = QByteArray::fromStdString(body);
    text.replace(spacesBefore(text), 1, " ");
    QByteArrayList lines = text.split('\n');
    while (lines.size() > 1 && lines.front().trimmed().isEmpty())
        lines.removeFirst();
    const qsizetype indent = spacesBefore(lines.front());
    for (QByteArray& line : lines)
        line.remove(0, std::min(indent, spacesBefore(line)));
    return lines.join('\n');
}

/// A level of the file as a file of its own, with its comments and unknown keys.
Result<LevelText, FileError> levelTakenOut(const LoadedFile& file, Slot slot) try {
    const LoadedLevel& entry = file.levels[slot];
    const int needed = formatNeededBy(entry.level);
    if (!entry.text.isEmpty())
        return LevelText::read(textRaisedToFormat(entry.text, needed));
    const QByteArray text = outdentedEntry(partsOfCampaign(file.text).entries[slot].body);
    return LevelText::read(textRaisedToFormat(text, needed, formatOfFile(file.text)));
} catch (const FileError& error) {
    return error;
}

} // namespace

Result<LevelText, FileError> selfContained(const LoadedFile& file) {
    const auto isOwnFile = [](const LoadedLevel& level) { return !level.text.isEmpty(); };
    if (!file.isCampaign || std::ranges::none_of(file.levels, isOwnFile))
        return LevelText::readChoosing(file.text, 0);
    const int format = std::max(formatOfFile(file.text), formatNeededBy(file.campaign()));
    auto text = withPartsChanged(file.text, format, [&](CampaignParts& parts) {
        for (std::size_t index = 0; index < file.levels.size(); ++index)
            if (CampaignParts::Entry& entry = parts.entries[index]; isOwnFile(file.levels[index]))
                entry = {entry.above + entry.remarks + entryForLevel(parts, file.levels[index].text, format)};
        return Slot(0);
    });
    if (!text)
        return FileError{
            tr("Its levels cannot be written into one file. %1").arg(text.error().cause), {0, 0}, file.path};
    return text;
}

Result<LevelText, FileError> campaignOf(const LevelText& level, const std::string& name) {
    const int format = formatNeededBy(level.level());
    const std::string outline = "format: " + std::to_string(format) + "\nname: " + YamlValue::string(name).text +
                                "\nlevels:\n  - placeholder\n";
    const QByteArray text = QByteArray::fromStdString(outline).replace('\n', newlineOf(viewOf(level.text())));
    return withPartsChanged(text, 1, [&](CampaignParts& parts) {
        parts.entries = {{entryForLevel(parts, level.text(), format)}};
        return Slot(0);
    });
}

Result<LevelText, FileError> withCampaignHead(const LevelText& campaign, const Campaign& head) {
    return campaign.withCampaign({head.name, campaign.campaign().levels, head.author, head.notes});
}

Result<LevelText, FileError> withLevelsAdded(const LevelText& campaign, const std::vector<LevelText>& more) {
    int format = std::max(formatOfFile(campaign.text()), formatNeededBy(campaign.campaign()));
    for (const LevelText& source : more)
        format = std::max(format, formatNeededBy(source.campaign()));
    return withPartsChanged(campaign.text(), format, [&](CampaignParts& parts) {
        for (const LevelText& source : more) {
            if (!source.isCampaign()) {
                parts.entries.push_back({entryForLevel(parts, source.text(), format)});
                continue;
            }
            const CampaignParts theirs = partsOfCampaign(textRaisedToFormat(textWithOwnSceneries(source), format));
            for (const CampaignParts::Entry& entry : theirs.entries)
                parts.entries.push_back(
                    {shiftedLines(entry.above + entry.body, theirs.indent, parts.indent, parts.newline)});
        }
        return Slot(parts.entries.size() - 1);
    });
}

Result<LevelText, FileError> withLevelsAddedUnchanged(const LevelText& campaign, const std::vector<LevelText>& more) {
    std::vector<TableRound> rounds = firstRoundsIn(campaign);
    for (const LevelText& source : more)
        std::ranges::copy(firstRoundsIn(source), std::back_inserter(rounds));
    const auto longer = withLevelsAdded(campaign, more);
    return longer ? withFirstRounds(*longer, rounds) : longer;
}

Result<LevelText, FileError> withChosenMoved(const LevelText& campaign, Slot to) {
    to = std::min(to, Slot(campaign.campaign().levels.size() - 1));
    return withListRearranged(campaign, to, [&](auto& list) {
        const auto moved = list[campaign.chosen()];
        list.erase(placeIn(list, campaign.chosen()));
        list.insert(placeIn(list, to), moved);
    });
}

Result<LevelText, FileError> withChosenRemoved(const LevelText& campaign) {
    if (campaign.campaign().levels.size() == 1)
        return FileError{tr("A campaign needs at least one level.")};
    const auto remove = [&](auto& list) { list.erase(placeIn(list, campaign.chosen())); };
    return withFormatLowered(campaign, withListRearranged(campaign, campaign.chosen(), remove));
}

Result<LevelText, FileError> withChosenRepeated(const LevelText& campaign, const std::string& name) {
    const Slot next = campaign.chosen() + 1;
    const auto repeat = [&](auto& list) { list.insert(placeIn(list, next), list[campaign.chosen()]); };
    auto longer = withListRearranged(campaign, next, repeat);
    if (!longer)
        return longer;
    Level copy = longer->level();
    copy.name = name;
    return longer->withLevel(copy);
}

Result<LevelText, FileError> withTables(const LevelText& text, const std::map<Slot, Table>& tables) {
    Campaign wanted = text.campaign();
    for (const auto& [index, table] : tables)
        wanted.levels[index].table = table;
    return text.withCampaign(wanted);
}

Level levelAlone(const LoadedFile& file, Round round) {
    Level level = file.levelForRound(round).level;
    if (file.isCampaign && round > 1)
        level.firstRound = tableRoundOf(level, round, file.levels.size());
    if (level.author.empty())
        level.author = file.author;
    return level;
}

Result<LevelText, FileError> textAlone(const LoadedFile& file, Round round) {
    const Level level = levelAlone(file, round);
    const auto own = levelTakenOut(file, file.slotFor(round));
    const auto text = own ? own->withLevel(level) : own;
    // An entry whose lines do not read as the level outside their list is written afresh.
    return text ? text : LevelText::of(level);
}

} // namespace mw
