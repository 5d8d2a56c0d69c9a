#include "engine/formats/yaml/document.h"
#include "engine/text_edit/level_text.h"

#include "engine/text_edit/splice.h"

#include <algorithm>

namespace mw {
namespace {

/// Finds the comments in an entry: each `#` that is in no key or scalar.
struct CommentFinder {
    const YamlDocument& document;
    Offset cursor;
    std::vector<std::string_view> found;

    void searchTo(Offset end) {
        const std::string_view text = document.text().substr(0, end);
        for (Offset at = text.find('#', cursor); at < end; at = text.find('#', cursor)) {
            cursor = lineEnd(text, at);
            found.push_back(text.substr(at, cursor - at));
        }
        cursor = std::max(cursor, end);
    }

    void visit(const YamlNode& node) {
        searchTo(node.lead);
        cursor = std::max(cursor, node.keyEnd);
        for (const YamlNode& item : node.items)
            visit(item);
        if (node.kind != YamlNode::Kind::Scalar)
            return;
        searchTo(document.isBlockScalar(node) ? lineEnd(document.text(), node.begin) : node.begin);
        cursor = std::max(cursor, node.end);
    }
};

/// A block has no escapes, and the reader drops the line ends that close it.
bool fitsInBlock(std::string_view content) {
    const auto isControl = [](unsigned char sign) { return (sign < ' ' && sign != '\n') || sign == 0x7f; };
    const std::size_t last = content.find_last_not_of(yamlSpaces);
    return last != std::string_view::npos && content.find('\n', last) == std::string_view::npos &&
           std::ranges::none_of(content, isControl);
}

/// Collects changes to the entries of a document's lists and maps, and applies them all at once.
/// Where two fall on one byte, they apply in the order given.
class YamlEdits {
public:
    YamlEdits(const YamlDocument& document, YamlLayout layout) : m_document(document), m_layout(layout) {}

    void replace(const YamlNode& parent, const YamlNode& entry, const YamlValue& value) {
        if (m_document.isBlockScalar(entry) && fitsInBlock(value.content) &&
            fitsInBlock(std::string_view(entry.value).substr(0, entry.value.find_last_not_of('\n') + 1)))
            return replaceBlockText(entry, value.content);
        const bool fitsInPlace =
            value.kind == YamlValue::Kind::Scalar || value.kind == YamlValue::Kind::Rows || value.isFlow;
        const bool isOneLine = text().substr(entry.lead, entry.end - entry.lead).find('\n') == std::string_view::npos;
        if (fitsInPlace && isOneLine && entry.end > entry.begin && !m_document.isBlockScalar(entry)) {
            m_edits.push_back({entry.begin, entry.end, flowText(value)});
            return;
        }
        const Offset end = entryEnd(parent, entry);
        const std::string written =
            parent.isFlow ? flowEntry(value) : blockEntry(value, indentAt(text(), entry.lead), m_layout);
        m_edits.push_back({entry.lead, end, commentLines(entry, end) + written});
    }

    void insertBefore(const YamlNode& parent, const YamlNode& entry, const YamlValue& value) {
        const std::size_t indent = indentAt(text(), entry.lead);
        m_edits.push_back(
            {entry.lead, entry.lead,
             parent.isFlow ? flowEntry(value) + ", " : blockEntry(value, indent, m_layout) + m_layout.breakTo(indent)});
    }

    void insertAfter(const YamlNode& parent, const YamlNode& entry, const YamlValue& value) {
        const std::size_t indent = indentAt(text(), entry.lead);
        const Offset end = entryEnd(parent, entry);
        m_edits.push_back(
            {end, end,
             parent.isFlow ? ", " + flowEntry(value) : m_layout.breakTo(indent) + blockEntry(value, indent, m_layout)});
    }

    /// For an entry that has none before it that stays. One after it must stay.
    void removeLeading(const YamlNode& parent, std::size_t index) {
        const YamlNode& entry = parent.items[index];
        const Offset end = entryEnd(parent, entry);
        if (parent.isFlow)
            removeFromFlow(entry, end, parent.items[index + 1].lead);
        else
            m_edits.push_back({entry.lead, skipAny(text(), end, yamlSpaces), commentLines(entry, end)});
    }

    /// For an entry that has one before it that stays.
    void removeFollowing(const YamlNode& parent, std::size_t index) {
        const YamlNode& entry = parent.items[index];
        if (parent.isFlow) {
            removeFromFlow(entry, parent.items[index - 1].end, entry.lead);
            return;
        }
        const Offset end = entryEnd(parent, entry);
        std::string kept;
        for (const std::string_view comment : commentsIn(entry, end))
            kept += m_layout.breakTo(indentAt(text(), entry.lead)) + std::string(comment);
        const Offset feed = text().rfind('\n', entry.lead);
        m_edits.push_back({charAt(text(), feed - 1) == '\r' ? feed - 1 : feed, end, kept});
    }

    QByteArray applied() const {
        std::vector<Edit> edits = m_edits;
        std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.begin, edit.end); });
        std::string result;
        Offset copied = 0;
        for (const Edit& edit : edits) {
            if (edit.begin > copied)
                result += text().substr(copied, edit.begin - copied);
            result += edit.text;
            copied = std::max(copied, edit.end);
        }
        result += text().substr(copied);
        return QByteArray::fromStdString(result);
    }

private:
    struct Edit {
        Offset begin;
        Offset end;
        std::string text;
    };

    std::string_view text() const { return m_document.text(); }

    /// An entry outside brackets also owns the rest of its line, and the comments indented under it.
    Offset entryEnd(const YamlNode& parent, const YamlNode& entry) const {
        return parent.isFlow ? entry.end : endOfCommentsUnder(text(), entry.end, indentAt(text(), entry.lead));
    }

    std::vector<std::string_view> commentsIn(const YamlNode& entry, Offset end) const {
        CommentFinder finder{m_document, entry.lead};
        finder.visit(entry);
        finder.searchTo(end);
        return finder.found;
    }

    /// The entry's comments, to stand in its place. They end on a fresh line at its indent.
    std::string commentLines(const YamlNode& entry, Offset end) const {
        std::string lines;
        for (const std::string_view comment : commentsIn(entry, end))
            lines += std::string(comment) + m_layout.breakTo(indentAt(text(), entry.lead));
        const bool touchesToken =
            entry.lead > 0 && std::string_view("[{,").find(text()[entry.lead - 1]) != std::string::npos;
        return touchesToken && !lines.empty() ? ' ' + lines : lines;
    }

    /// The block keeps its indent, its + or -, and the comment beside them. A folded one becomes literal.
    void replaceBlockText(const YamlNode& entry, std::string_view content) {
        const Offset headerEnd = skipAny(text(), entry.begin + 1, "+-123456789");
        const std::string_view signs = text().substr(entry.begin, headerEnd - entry.begin);
        const std::size_t outer = indentAt(text(), entry.lead);
        const Offset body = lineEnd(text(), entry.begin);
        const Offset firstWord = skipAny(text(), body, yamlSpaces);
        const std::size_t digit = signs.find_first_of("123456789");
        std::size_t step = digit != std::string_view::npos ? static_cast<std::size_t>(signs[digit] - '0')
                                                           : firstWord - lineStart(text(), firstWord) - outer;
        std::string header = "|";
        if (content[content.find_first_not_of('\n')] == ' ') {
            step = std::min<std::size_t>(step, 9);
            header += std::to_string(step);
        }
        if (const std::size_t chomping = signs.find_first_of("+-"); chomping != std::string_view::npos)
            header += signs[chomping];
        std::string lines;
        for (Offset at = 0; at < content.size(); at = nextLine(content, at)) {
            const std::string_view line = content.substr(at, content.find('\n', at) - at);
            lines.append(m_layout.breakTo(line.empty() ? 0 : outer + step)).append(line);
        }
        m_edits.push_back({entry.begin, headerEnd, header});
        m_edits.push_back({body, lineEnd(text(), entry.end), lines});
    }

    /// The gap is the one beside the entry that holds its comma.
    void removeFromFlow(const YamlNode& entry, Offset gapBegin, Offset gapEnd) {
        const std::string comments = commentLines(entry, entry.end);
        if (comments.empty() && text().substr(gapBegin, gapEnd - gapBegin).find('#') == std::string_view::npos) {
            m_edits.push_back({std::min(gapBegin, entry.lead), std::max(gapEnd, entry.end), ""});
            return;
        }
        const Offset comma = skipBlanks(text(), gapBegin);
        m_edits.push_back({comma, comma + 1, " "});
        m_edits.push_back({entry.lead, entry.end, comments});
    }

    const YamlDocument& m_document;
    YamlLayout m_layout;
    std::vector<Edit> m_edits;
};

/// Keys match however either is spelled: a signal is written as a capital, and read in any case.
const YamlValue* valueFor(const YamlNode& entry, const YamlValue& map) {
    const auto found =
        std::ranges::find(map.items, normalKey(entry.key), [](const YamlValue& item) { return normalKey(item.key); });
    return found == map.items.end() ? nullptr : &*found;
}

/// Walks the text and both values together, and picks the smallest entries to change.
class Patcher {
public:
    Patcher(const YamlDocument& document, YamlLayout layout) : m_document(document), m_edits(document, layout) {}

    QByteArray result() const { return m_edits.applied(); }

    /// False, with nothing changed, if no entry would be left to add the new ones beside.
    bool patchMap(const YamlNode& node, const YamlValue& before, const YamlValue& after) {
        std::vector<bool> stays;
        stays.reserve(node.items.size());
        for (const YamlNode& entry : node.items)
            stays.push_back(entryStays(entry, before, after));
        const auto firstKept = std::ranges::find(stays, true);
        if (firstKept == stays.end())
            return false;
        for (std::size_t index = 0; index < stays.size(); ++index)
            if (stays[index])
                patchMapEntry(node, node.items[index], before, after);
        addEntries(node, node.items[firstKept - stays.begin()], before, after);
        removeEntries(node, stays);
        return true;
    }

private:
    /// A section that the new value lacks still stays for the sake of any unknown keys in it.
    static bool entryStays(const YamlNode& entry, const YamlValue& before, const YamlValue& after) {
        const YamlValue* old = valueFor(entry, before);
        if (old == nullptr || valueFor(entry, after) != nullptr)
            return true;
        return entry.kind == YamlNode::Kind::Map && entry.items.size() > old->items.size();
    }

    void patchMapEntry(const YamlNode& node, const YamlNode& entry, const YamlValue& before, const YamlValue& after) {
        const YamlValue* old = valueFor(entry, before);
        const YamlValue* wanted = valueFor(entry, after);
        if (wanted != nullptr)
            patchEntry(node, entry, old != nullptr ? *old : YamlValue{wanted->kind}, *wanted);
        else if (old != nullptr)
            patchMap(entry, *old, YamlValue{YamlValue::Kind::Map});
    }

    /// Each goes after the key that a fresh file would have before it.
    void addEntries(const YamlNode& node, const YamlNode& firstKept, const YamlValue& before, const YamlValue& after) {
        const YamlNode* previous = nullptr;
        for (const YamlValue& value : after.items) {
            const YamlValue* old = before.find(value.key);
            if (const YamlNode* entry = node.find(normalKey(value.key)))
                previous = entry;
            else if (old != nullptr && *old == value)
                continue;
            else if (previous != nullptr)
                m_edits.insertAfter(node, *previous, value);
            else
                m_edits.insertBefore(node, firstKept, value);
        }
    }

    void removeEntries(const YamlNode& node, const std::vector<bool>& stays) {
        bool followsKept = false;
        for (std::size_t index = 0; index < stays.size(); ++index) {
            if (stays[index])
                followsKept = true;
            else if (followsKept)
                m_edits.removeFollowing(node, index);
            else
                m_edits.removeLeading(node, index);
        }
    }

    /// Items alike at both ends stay. Those between are paired off, and the rest added or removed.
    bool patchList(const YamlNode& node, const std::vector<YamlValue>& before, const std::vector<YamlValue>& after) {
        if (before.empty() || after.empty() || node.items.size() != before.size())
            return false;
        const auto [head, tail] = commonEndsOf(before, after);
        const std::size_t paired = std::min(before.size(), after.size()) - tail;
        for (std::size_t index = head; index < paired; ++index)
            patchEntry(node, node.items[index], before[index], after[index]);
        for (std::size_t index = paired; index < after.size() - tail; ++index) {
            YamlValue item = after[index];
            if (item.kind == YamlValue::Kind::Map)
                item.isFlow = node.items.front().isFlow;
            if (paired > 0)
                m_edits.insertAfter(node, node.items[paired - 1], item);
            else
                m_edits.insertBefore(node, node.items.front(), item);
        }
        std::vector<bool> stays(before.size(), true);
        for (std::size_t index = paired; index < before.size() - tail; ++index)
            stays[index] = false;
        removeEntries(node, stays);
        return true;
    }

    void patchEntry(const YamlNode& parent, const YamlNode& node, const YamlValue& before, const YamlValue& after) {
        if (before == after)
            return;
        // `[round: 1]` holds a map that has no braces to add an entry between.
        const bool isOpenMap =
            node.kind == YamlNode::Kind::Map && (!node.isFlow || m_document.text()[node.begin] == '{');
        if (after.kind == YamlValue::Kind::Map && isOpenMap && patchMap(node, before, after))
            return;
        if (after.kind == YamlValue::Kind::List && patchList(node, before.items, after.items))
            return;
        m_edits.replace(parent, node, after);
    }

    const YamlDocument& m_document;
    YamlEdits m_edits;
};

} // namespace

QByteArray patchYaml(const YamlDocument& document, const YamlNode& node, const YamlValue& before,
                     const YamlValue& after, std::size_t indentStep) {
    Patcher patcher(document, {newlineOf(document.text()), indentStep});
    patcher.patchMap(node, before, after);
    return patcher.result();
}

} // namespace mw
