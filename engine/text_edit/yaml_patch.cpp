#include "engine/text_edit/yaml_patch.h"

#include "engine/text_edit/common_ends.h"
#include "engine/text_edit/yaml_text_edits.h"

#include <algorithm>

namespace mw {
namespace {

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
                     const YamlValue& after, YamlLayout layout) {
    Patcher patcher(document, layout);
    patcher.patchMap(node, before, after);
    return patcher.result();
}

} // namespace mw
