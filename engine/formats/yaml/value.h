#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

/// A value to be written. yaml-cpp's own emitter is not used: it drops quotes, and writes blocks that lose rows.
struct YamlValue {
    /// Rows are the lines of a `|` block.
    enum class Kind : std::uint8_t { Scalar, Rows, List, Map };

    Kind kind = Kind::Scalar;
    /// Written on one line, in brackets.
    bool isFlow = false;
    /// A scalar as it is to appear, quotes and all.
    std::string text;
    std::vector<YamlValue> items;
    /// Its key, if it is in a map.
    std::string key;
    /// What a string says, without quotes or escapes.
    std::string content;

    static YamlValue literal(std::string spelling) { return {Kind::Scalar, true, std::move(spelling)}; }
    /// Quoted wherever YAML would otherwise read it as something else.
    static YamlValue string(std::string_view content);

    void set(std::string_view name, YamlValue value);
    const YamlValue* find(std::string_view name) const;
    bool operator==(const YamlValue&) const = default;
};

/// How a file lays its lines out.
struct YamlLayout {
    std::string_view newline = "\n";
    std::size_t step = 2;

    std::string breakTo(std::size_t indent) const { return std::string(newline) + std::string(indent, ' '); }
};

std::string flowText(const YamlValue& value);
/// As it stands inside brackets, with its key if it has one.
std::string flowEntry(const YamlValue& value);
/// With its key or a dash, for a line that is already indented. No line ending follows.
std::string blockEntry(const YamlValue& value, std::size_t indent, const YamlLayout& layout);

} // namespace mw
