#include "engine/text_edit/level_text.h"

#include "engine/formats/translate.h"
#include "engine/formats/yaml/document.h"
#include "engine/formats/yaml/value.h"

#include <algorithm>

namespace mw {
namespace {

/// A list's text, cut so that its entries can change places.
struct ListParts {
    struct Entry {
        /// What parts it from the entry before, and stays when it moves.
        std::string gap;
        std::string text;
    };

    std::string head;
    std::vector<Entry> entries;
    std::string tail;
    /// Each entry is whole lines, with its dash or comma.
    bool isByLines = true;

    QByteArray joined() const {
        std::string text = head;
        for (const Entry& entry : entries)
            text.append(entry.gap).append(entry.text);
        return QByteArray::fromStdString(text + tail);
    }
};

Offset firstOnLine(std::string_view text, Offset at) {
    return skipAny(text, lineStart(text, at), " \t");
}

/// Where an entry in brackets starts, or the closing bracket is, given the end of what comes before.
Offset pastComma(std::string_view text, Offset at) {
    at = skipBlanks(text, at);
    return charAt(text, at) == ',' ? skipBlanks(text, at + 1) : at;
}

/// The comments and blank lines from there to the next entry or the closing bracket, up to a fresh line.
std::string remarksAfter(std::string_view text, Offset at) {
    std::string gap = textBetween(text, at, pastComma(text, at));
    if (const Offset comma = skipBlanks(gap, 0); comma < gap.size())
        gap.erase(comma, 1);
    const Offset feed = gap.rfind('\n');
    return feed == std::string::npos ? std::string(newlineOf(text)) : gap.substr(0, feed + 1);
}

/// The end of a comment that follows the closing bracket, on a line that the last entry has to itself.
std::optional<Offset> endOfLastRemark(std::string_view text, const YamlNode& list) {
    const YamlNode& last = list.items.back();
    const bool isOnItsLine = lineStart(text, last.end) == lineStart(text, list.end) &&
                             lineStart(text, last.lead) != lineStart(text, list.begin);
    return isOnItsLine && charAt(text, skipAny(text, list.end, " \t")) == '#' ? std::optional(lineEnd(text, list.end))
                                                                              : std::nullopt;
}

bool hasRemarksBetweenEntries(std::string_view text, const YamlNode& list) {
    const auto hasRemarks = [&](Offset at) { return remarksAfter(text, at).find('#') != std::string::npos; };
    return hasRemarks(list.begin + 1) || std::ranges::any_of(list.items, hasRemarks, &YamlNode::end) ||
           endOfLastRemark(text, list);
}

/// The text with each entry of a list in brackets on lines of its own, and a comma after it.
QByteArray withEntriesOnOwnLines(std::string_view text, const YamlNode& list) {
    const auto startsLine = [&](Offset at) { return firstOnLine(text, at) == at; };
    const auto model = std::ranges::find_if(list.items, startsLine, &YamlNode::lead);
    const std::size_t indent = model != list.items.end() ? indentAt(text, model->lead) : indentAt(text, list.lead) + 2;
    const Offset end = endOfLastRemark(text, list).value_or(list.end);
    Offset cursor = list.begin + 1;
    std::string result = textBetween(text, 0, cursor);
    for (const YamlNode& item : list.items) {
        result += remarksAfter(text, cursor) + std::string(indent, ' ');
        result += textBetween(text, pastComma(text, cursor), item.end) + ',';
        cursor = item.end;
    }
    result += textBetween(text, list.end, end) + remarksAfter(text, cursor);
    result.append(startsLine(list.end - 1) ? indentAt(text, list.end - 1) : indent, ' ');
    return QByteArray::fromStdString(result.append("]").append(text.substr(end)));
}

ListParts cutAtCommas(std::string_view text, const YamlNode& list) {
    Offset cursor = pastComma(text, list.begin + 1);
    ListParts parts{textBetween(text, 0, cursor)};
    parts.isByLines = false;
    for (const YamlNode& item : list.items) {
        const Offset begin = pastComma(text, cursor);
        parts.entries.push_back({textBetween(text, cursor, begin), textBetween(text, begin, item.end)});
        cursor = item.end;
    }
    parts.tail = text.substr(cursor);
    return parts;
}

/// Each entry starts with the line ending before it, since the last may have none after it.
ListParts cutAtLines(std::string_view text, const YamlNode& list) {
    const auto endOfLineAbove = [&](Offset at) { return lineEnd(text, lineStart(text, lineStart(text, at) - 1)); };
    Offset cursor = lineEnd(text, list.isFlow ? list.begin : list.keyEnd);
    ListParts parts{textBetween(text, 0, cursor)};
    for (const YamlNode& item : list.items) {
        const std::size_t indent = indentAt(text, firstOnLine(text, item.lead));
        const Offset end = endOfCommentsUnder(text, item.end - 1, indent);
        Offset begin = endOfLineAbove(item.lead);
        std::string entry = textBetween(text, begin, end);
        for (; begin > cursor && text[firstOnLine(text, begin)] == '#'; begin = endOfLineAbove(begin)) {
            // Indented further, it would come to stand under another entry.
            const Offset hash = firstOnLine(text, begin);
            entry.insert(0, YamlLayout{newlineOf(text)}.breakTo(std::min(indent, indentAt(text, hash))) +
                                textBetween(text, hash, begin));
        }
        parts.entries.push_back({textBetween(text, cursor, begin), std::move(entry)});
        cursor = end;
    }
    parts.tail = text.substr(cursor);
    return parts;
}

/// The level must have the list, and an entry in it. Throws FileError.
ListParts partsOfList(const LevelText& level, std::string_view key) {
    const auto document = valueOrThrow(YamlDocument::parse(level.text()));
    const std::string_view text = document->text();
    const YamlNode& list = *level.nodeIn(*document).find(key);
    if (!list.isFlow)
        return cutAtLines(text, list);
    if (!hasRemarksBetweenEntries(text, list))
        return cutAtCommas(text, list);
    const auto spread = valueOrThrow(YamlDocument::parse(withEntriesOnOwnLines(text, list)));
    return cutAtLines(spread->text(), *level.nodeIn(*spread).find(key));
}

/// Lets `change` rearrange the list's text, and then writes in whatever else `wanted` has changed.
template <typename Change>
Result<LevelText, FileError> withListChanged(const LevelText& old, std::string_view key, const Level& wanted,
                                             Change change) try {
    ListParts parts = partsOfList(old, key);
    change(parts);
    return withFormatLowered(old, valueOrThrow(old.withText(parts.joined())).withLevel(wanted));
} catch (const FileError& error) {
    return FileError{error.cause};
}

/// `plainEntry` stands in for a list's only entry, until withLevel() empties or removes the list.
void removeListEntry(ListParts& parts, std::size_t index, std::string_view plainEntry) {
    auto& entries = parts.entries;
    if (entries.size() == 1) {
        std::string& entry = entries.front().text;
        const Offset first = skipBlanks(entry, 0);
        const std::string lead = YamlLayout{newlineOf(parts.head + entry)}.breakTo(indentAt(entry, first));
        entry = (parts.isByLines ? lead : "") + (entry[first] == '-' ? "- " : "") + std::string(plainEntry);
        return;
    }
    // A comma goes with the entry, and so do blank lines. Comments that stand apart stay.
    const std::string gap = entries[index].gap;
    const auto next = entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
    if (gap.find('#') != std::string::npos)
        (next == entries.end() ? parts.tail : next->gap).insert(0, gap);
    else if (index == 0 && next->gap.find('#') == std::string::npos)
        next->gap = gap;
}

FileError noSuchGhost() {
    return {tr("The level has no such ghost.")};
}

} // namespace

Result<LevelText, FileError> withGhostsSwapped(const LevelText& text, GhostIndex one, GhostIndex other) {
    Level wanted = text.level();
    std::vector<GhostSpec>& ghosts = ownGhosts(wanted);
    if (std::max(one, other) >= ghosts.size())
        return noSuchGhost();
    std::swap(ghosts[one], ghosts[other]);
    if (!text.level().ghosts)
        return text.withLevel(wanted);
    return withListChanged(text, "ghosts", wanted,
                           [&](ListParts& parts) { std::swap(parts.entries[one].text, parts.entries[other].text); });
}

Result<LevelText, FileError> withGhostRemoved(const LevelText& text, GhostIndex ghost) {
    Level wanted = text.level();
    if (ghost >= ownGhosts(wanted).size())
        return noSuchGhost();
    removeGhost(wanted, ghost);
    if (!text.level().ghosts)
        return text.withLevel(wanted);
    return withListChanged(text, "ghosts", wanted,
                           [&](ListParts& parts) { removeListEntry(parts, ghost, "{personality: hunter}"); });
}

Result<LevelText, FileError> withTableRowsRemoved(const LevelText& text, TableRound round) {
    Level wanted = text.level();
    const auto row = std::ranges::find(wanted.table, round, &TableRow::round);
    if (row == wanted.table.end())
        return text;
    const auto index = static_cast<std::size_t>(row - wanted.table.begin());
    wanted.table.erase(row);
    const auto shorter =
        withListChanged(text, "table", wanted, [&](ListParts& parts) { removeListEntry(parts, index, "{round: 1}"); });
    return shorter ? withTableRowsRemoved(*shorter, round) : shorter;
}

} // namespace mw
