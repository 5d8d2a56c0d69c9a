#pragma once

#include "engine/formats/files.h"
#include "engine/formats/yaml/scan.h"
#include "engine/level/result.h"

#include <QByteArray>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace mw {

/// A value in a file, with the bytes that it spans.
struct YamlNode {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    /// A list or map in brackets.
    bool isFlow = false;
    /// Where its entry starts: at its key, at its dash, or else with the value.
    Offset lead = 0;
    /// `lead` where there is no key.
    Offset keyEnd = 0;
    Offset begin = 0;
    Offset end = 0;
    std::string key;
    std::string value;
    std::vector<YamlNode> items;
    /// For a map: each normalKey() and its place in `items`.
    std::map<std::string, std::size_t, std::less<>> places;

    /// The entry of a map whose normalKey() this is; null if there is none.
    const YamlNode* find(std::string_view normal) const;
};

/// Parses with yaml-cpp, which tells only where each value starts, and works out where each ends. Throws ReadFault.
YamlNode buildYamlTree(std::string_view text);

/// Room for a no_up mark on every tile of the largest maze.
inline constexpr int maxYamlValues = 200'000;

/// yaml-cpp may hold every token of a file, at some 250 bytes each, before it reports the first. So values are counted
/// beforehand, by the signs that bring one in. Such signs in texts count too.
class ValueBudget {
public:
    /// Where in the text the budget runs out, if it does.
    std::optional<Offset> spendOn(std::string_view text);

private:
    int m_left = maxYamlValues;
};

/// A file's text and its tree.
class YamlDocument {
public:
    /// Refuses what yaml-cpp would misread or choke on: aliases, deep nesting, duplicate keys, unclosed quotes.
    static Result<std::shared_ptr<const YamlDocument>, FileError> parse(const QByteArray& text);

    std::string_view text() const { return viewOf(m_text); }
    const YamlNode& root() const { return m_root; }
    /// Whether a scalar is written after `|` or `>`.
    bool isBlockScalar(const YamlNode& node) const;
    /// Where a byte of a node's value stands in the text. Escapes other than white space before it shift the result.
    Offset offsetInText(const YamlNode& node, std::size_t offsetInValue) const;
    TextPlace placeAt(Offset at) const;
    FileError errorFrom(const ReadFault& fault) const { return {fault.cause, placeAt(fault.at)}; }

private:
    explicit YamlDocument(QByteArray bytes);

    QByteArray m_text;
    std::vector<Offset> m_lineStarts;
    /// The bytes that start no character, so that a column in a long line needs no counting.
    std::vector<Offset> m_continuationBytes;
    YamlNode m_root;
};

/// What a scalar most likely lost because YAML took a `#` for a comment, as in `name: Maze #2`: from the space before
/// the `#`. Empty if the scalar is quoted, or an ordinary comment follows.
std::string_view partCutFrom(const YamlNode& node, std::string_view text);

// Slips that show either as a syntax error, or only when a level is read from the tree.

/// Whether a line, without its indent, is mostly tile glyphs. Those of pieces do not count: any text has them.
bool looksLikeMazeRow(std::string_view line);
ReadFault outdentedRowFault(Offset at);
ReadFault unquotedHashFault(Offset at);
ReadFault unquotedRuleFault(Offset at);

} // namespace mw
