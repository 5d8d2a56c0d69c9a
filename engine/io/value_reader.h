#pragma once

#include "engine/io/yaml/document.h"
#include "engine/level/level.h"
#include "engine/level/problem.h"

namespace mw {

/// Reads single values as people type them. Each method throws ReadFault for a value of the wrong kind.
/// Numbers too large to store are saturated, and left for validate() to report.
class ValueReader {
public:
    explicit ValueReader(const YamlDocument& document) : m_document(document) {}

    /// Null if the key is missing or has no value.
    const YamlNode* given(const YamlNode& map, std::string_view key) const;
    /// Checks that a node is a map, and notes each key that is not known.
    void expectKeys(const YamlNode& map, std::span<const std::string_view> known, const KeyPath& path);
    std::vector<Problem> takeUnknownKeys() { return std::move(m_unknownKeys); }
    void checkFormat(const YamlNode& map) const;

    /// Empty if the key is missing.
    std::string text(const YamlNode& map, std::string_view key) const;

    static const std::vector<YamlNode>& list(const YamlNode& node, std::size_t limit = SIZE_MAX);
    static std::size_t choice(const YamlNode& node, std::span<const std::string_view> choices);
    static int whole(const YamlNode& node);
    static int number(const YamlNode& node, const Field& field);
    static Values numbers(const YamlNode& node, const Field& field);
    static Cell cell(const YamlNode& node);
    static Spot spot(const YamlNode& node);
    static Rgb color(const YamlNode& node);

private:
    const YamlDocument& m_document;
    std::vector<Problem> m_unknownKeys;
};

} // namespace mw
