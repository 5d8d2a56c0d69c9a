#pragma once

#include "engine/formats/level_reader.h"
#include "engine/formats/yaml/document.h"
#include "engine/level/level.h"
#include "engine/level/validate.h"

#include <set>

namespace mw {

/// A key, and the first format that has it.
struct KnownKey {
    std::string_view key;
    int format = 1;
};

/// `keys`, and then the key of each Field or FileKey.
template <typename Descriptions>
std::vector<KnownKey> knownKeysOf(const Descriptions& descriptions, std::vector<KnownKey> keys = {}) {
    for (const auto& each : descriptions)
        keys.push_back({each.key, each.format});
    return keys;
}

// Single values, as people type them. Each throws ReadFault for a value of the wrong kind. Numbers too large to store
// are saturated, and left for validate() to report.

std::span<const YamlNode> readList(const YamlNode& node, std::size_t limit = SIZE_MAX);
std::size_t readChoice(const YamlNode& node, std::span<const std::string_view> choices);
int readWhole(const YamlNode& node);
int readField(const YamlNode& node, const Field& field);
Values readFieldValues(const YamlNode& node, const Field& field);
Cell readCell(const YamlNode& node);
Spot readSpot(const YamlNode& node);
Rgb readColor(const YamlNode& node);
/// The map's `format`, which is 1 if it has none.
int readFormat(const YamlDocument& document, const YamlNode& map);

/// What the readers of a level's maps share.
struct ReadContext {
    const YamlDocument& document;
    int format = 1;
    std::vector<Problem> warnings;
    std::vector<NewerKey> newerKeys;
};

/// Reads the entries of one map. A key with no value, or one that needs a newer format, counts as missing.
class MapReader {
public:
    /// Throws ReadFault if the node is no map, and warns of each key that is not known.
    MapReader(ReadContext& context, const YamlNode& map, std::span<const KnownKey> known, KeyPath path);

    /// Null if it is missing.
    const YamlNode* given(std::string_view key) const;
    const YamlNode& required(std::string_view key) const;
    template <typename Value>
    std::optional<Value> value(std::string_view key, Value (*read)(const YamlNode&)) const {
        const YamlNode* node = given(key);
        return node != nullptr ? std::optional(read(*node)) : std::nullopt;
    }
    std::optional<int> number(const Field& field) const;
    /// A list or a text is empty for a missing key.
    std::span<const YamlNode> list(std::string_view key, std::size_t limit = SIZE_MAX) const;
    std::string text(std::string_view key) const;
    /// For a person's own words, which may hold a `#`. Warns if a comment seems to have cut them short.
    std::string freeText(std::string_view key) const;
    /// A ghost's rule, which is left for validate() to parse. Warns of words that the file's format lacks.
    std::optional<std::string> rule(std::string_view key) const;

private:
    const YamlNode* entryOf(std::string_view key) const;
    KeyPath pathTo(std::string_view key) const;

    ReadContext& m_context;
    const YamlNode& m_map;
    KeyPath m_path;
    std::set<const YamlNode*> m_newerEntries;
};

} // namespace mw
