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

/// Reads single values as people type them. Each method throws ReadFault for a value of the wrong kind.
/// Numbers too large to store are saturated, and left for validate() to report.
class ValueReader {
public:
    explicit ValueReader(const YamlDocument& document, int format = 1) : m_document(document), m_format(format) {}

    /// Null if the key is missing or has no value.
    const YamlNode* given(const YamlNode& map, std::string_view key) const;
    /// Checks that a node is a map, and notes each key that is not known. One that needs a newer format is not known,
    /// and counts as missing from then on.
    void expectKeys(const YamlNode& map, std::span<const KnownKey> known, const KeyPath& path);
    std::vector<Problem> takeWarnings() { return std::move(m_warnings); }
    std::vector<NewerKey> takeNewerKeys() { return std::move(m_newerKeys); }
    /// Returns the map's `format`, which is 1 if it has none.
    int checkFormat(const YamlNode& map) const;

    /// Empty if the key is missing.
    std::string text(const YamlNode& map, std::string_view key) const;
    /// As text(), for a person's own words, which may hold a `#`. Warns if a comment seems to have cut them short.
    std::string freeText(const YamlNode& map, std::string_view key, KeyPath pathOfMap = {});
    /// The text of a ghost's rule, which is left for validate() to parse. None if the key is missing.
    std::optional<std::string> rule(const YamlNode& map, std::string_view key) const;
    /// Notes an error if the rule at `path` has words that the file's format lacks.
    void checkWords(const std::optional<std::string>& rule, KeyPath path);

    static const std::vector<YamlNode>& list(const YamlNode& node, std::size_t limit = SIZE_MAX);
    static std::size_t choice(const YamlNode& node, std::span<const std::string_view> choices);
    static int whole(const YamlNode& node);
    static int number(const YamlNode& node, const Field& field);
    static Values numbers(const YamlNode& node, const Field& field);
    static Cell cell(const YamlNode& node);
    static Spot spot(const YamlNode& node);
    static Rgb color(const YamlNode& node);

private:
    const YamlNode* entryOf(const YamlNode& map, std::string_view key) const;

    const YamlDocument& m_document;
    int m_format;
    std::vector<Problem> m_warnings;
    std::vector<NewerKey> m_newerKeys;
    std::set<const YamlNode*> m_notes;
};

} // namespace mw
