#include "engine/formats/translate.h"
#include "engine/formats/yaml/document.h"
#include "engine/level/tile.h"

#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <optional>
#include <sstream>

// Builds the tree from yaml-cpp's events, and explains its syntax errors by the slips that people usually make.
namespace mw {
namespace {

constexpr std::size_t maxYamlDepth = 16;

Offset yamlTokenEnd(std::string_view text, Offset at) {
    return std::min(text.find_first_of(" \t\r\n,]}", at), text.size());
}

Offset skipAnchorAndTag(std::string_view text, Offset at) {
    while (charAt(text, at) == '&' || charAt(text, at) == '!')
        at = skipBlanks(text, yamlTokenEnd(text, at));
    return at;
}

Offset quotedScalarEnd(std::string_view text, Offset begin) {
    const char quote = text[begin];
    for (Offset at = begin + 1; at < text.size(); ++at) {
        const char next = charAt(text, at + 1);
        if (quote == '"' ? text[at] == '\\' : text[at] == quote && next == quote)
            ++at;
        else if (text[at] == quote)
            return at + 1;
        else if (text[at] == '\n' && next != quote && !isYamlSpace(next))
            break; // An unindented line is the next key, which the quote has swallowed.
    }
    throw ReadFault{begin, tr("This quote is never closed.")};
}

/// Without quotes, a value differs from its text in white space alone.
Offset unquotedScalarEnd(std::string_view text, Offset at, std::string_view value) {
    for (const char character : value)
        if (!isYamlSpace(character))
            at = skipAny(text, at, yamlSpaces) + 1;
    return std::min(at, text.size());
}

Offset scalarEnd(std::string_view text, Offset begin, std::string_view value) {
    const char first = charAt(text, begin);
    if (first == '"' || first == '\'')
        return quotedScalarEnd(text, begin);
    return unquotedScalarEnd(text, first == '|' || first == '>' ? lineEnd(text, begin) : begin, value);
}

// JSON writes an emoji as two escapes, a surrogate pair, which yaml-cpp refuses.
constexpr std::string_view unitEscape = "\\u";
constexpr std::size_t unitEscapeLength = 6;

/// The UTF-16 unit that an escape at this place stands for, or else 0.
char16_t escapedUnitAt(std::string_view text, Offset at) {
    const std::string_view escape = text.substr(at, unitEscapeLength);
    std::uint16_t unit = 0;
    if (escape.starts_with(unitEscape))
        std::from_chars(escape.data() + unitEscape.size(), escape.data() + escape.size(), unit, 16);
    return unit;
}

std::string withPairsJoined(std::string_view text, Offset begin, Offset end) {
    std::string joined;
    for (Offset at = begin; at < end;) {
        const char16_t unit = escapedUnitAt(text, at);
        if (!QChar::isSurrogate(unit)) {
            const std::size_t length = text[at] == '\\' ? 2 : 1;
            joined += text.substr(at, length);
            at += length;
            continue;
        }
        const char16_t second = escapedUnitAt(text, at + unitEscapeLength);
        if (!QChar::isHighSurrogate(unit) || !QChar::isLowSurrogate(second))
            throw ReadFault{at, mw::tr("“%1” is only half of a character. Type the character itself, or remove this.")
                                    .arg(excerpt(text.substr(at, unitEscapeLength)))};
        joined += QString::fromStdU16String({unit, second}).toStdString();
        at += 2 * unitEscapeLength;
    }
    return joined;
}

/// The text for yaml-cpp to read: as long as before, with one digit of each surrogate's escape changed.
std::string withSurrogatesMasked(std::string_view text) {
    std::string masked(text);
    for (Offset at = text.find(unitEscape); at != std::string_view::npos; at = text.find(unitEscape, at + 1))
        if (QChar::isSurrogate(escapedUnitAt(text, at)))
            masked[at + unitEscape.size()] = '0';
    return masked;
}

/// What the scalar at [begin, end) of the text means, given what its masked form read as.
std::string unmaskedScalar(std::string_view text, Offset begin, Offset end, std::string value) {
    const std::string_view source = text.substr(begin, end - begin);
    if (source.find(unitEscape) == std::string_view::npos)
        return value;
    if (source.starts_with('"'))
        return YAML::Load(withPairsJoined(text, begin, end)).Scalar();
    // Elsewhere a backslash is itself. From the end, since a comment may stand at the start of a block.
    Offset from = source.size();
    for (Offset to = value.size(); to > 0 && (to = value.rfind(unitEscape, to - 1)) != std::string::npos;) {
        from = source.rfind(unitEscape, from - 1);
        if (from != std::string_view::npos && QChar::isSurrogate(escapedUnitAt(source, from)))
            value[to + unitEscape.size()] = source[from + unitEscape.size()];
    }
    return value;
}

/// yaml-cpp turns the escapes \_ and \N into one Latin-1 byte each, in the middle of UTF-8.
std::string withWholeCharacters(std::string_view value) {
    std::string whole;
    int bytesToCome = 0;
    for (const char byte : value) {
        const int leadingOnes = std::countl_one(static_cast<unsigned char>(byte));
        if (leadingOnes == 1 && bytesToCome <= 0)
            whole += '\xC2';
        bytesToCome = (leadingOnes == 1 ? bytesToCome : leadingOnes) - 1;
        whole += byte;
    }
    return whole;
}

/// In `{color: #ff0000}` or `{name: Guard #2}` the comment takes the closing brace with it.
std::optional<Offset> hashInsideBraces(std::string_view text) {
    for (Offset start = 0; start < text.size(); start = nextLine(text, start)) {
        const std::string_view line = restOfLine(text, start);
        const Offset hash = line.find('#');
        if (hash != std::string_view::npos && line.find('{') < hash && line.find('}', line.find('{')) > hash &&
            line.substr(0, hash).ends_with(' ') && line.find('}', hash) != std::string_view::npos)
            return start + hash;
    }
    return std::nullopt;
}

/// The first row under a `|` that is indented less than the row before it.
std::optional<Offset> firstOutdentedRow(std::string_view text) {
    std::size_t blockIndent = 0;
    bool blockOpens = false;
    for (Offset start = 0; start < text.size(); start = nextLine(text, start)) {
        const Offset first = skipAny(text, start, " ");
        const std::string_view line = restOfLine(text, first);
        if (line.empty())
            continue;
        if (blockOpens)
            blockIndent = first - start;
        if (first - start < blockIndent) {
            if (looksLikeMazeRow(line))
                return first;
            blockIndent = 0;
        }
        blockOpens = normalKey(line).find("maze:_|") != std::string::npos;
    }
    return std::nullopt;
}

/// yaml-cpp reports the place after the escape, whose digits may have swallowed another backslash.
Offset startOfEscapeBefore(std::string_view text, Offset end) {
    for (const std::string_view form : {"\\U12345678", "\\u1234", "\\x12"})
        if (end >= form.size() && text.substr(end - form.size()).starts_with(form.substr(0, 2)))
            return end - form.size();
    return std::min(text.rfind('\\', end - 1), end);
}

std::optional<ReadFault> badEscape(std::string_view text, Offset at, const std::string& message) {
    if (message.starts_with(YAML::ErrorMsg::INVALID_UNICODE))
        return ReadFault{startOfEscapeBefore(text, at),
                         tr("No character has this number. Type the character itself, or remove this.")};
    const bool isUnknown = message.starts_with(YAML::ErrorMsg::INVALID_ESCAPE);
    if (!isUnknown && message != YAML::ErrorMsg::INVALID_HEX)
        return std::nullopt;
    return ReadFault{isUnknown ? text.rfind('\\', at - 1) : startOfEscapeBefore(text, at),
                     tr("In double quotes a backslash starts an escape, such as \\n or \\u00e9, and this is none. "
                        "For a backslash itself, write two.")};
}

/// A ghost's unquoted rule on this line that goes on after a leading [x, y], or that has one further on in brackets.
std::optional<Offset> ruleWithBrackets(std::string_view text, Offset at, bool isInBrackets) {
    static const QRegularExpression leading(R"(\b(?i:chase|scatter): +(\[[-\d, ]*\] *[^\s,}\]#]))");
    static const QRegularExpression later(R"(\b(?i:chase|scatter): +([^\s"'\[][^:}#]*\[))");
    const Offset start = lineStart(text, at);
    const std::string_view bytes = restOfLine(text, start);
    // As Latin-1, so that places count bytes.
    const QString line = QString::fromLatin1(bytes.data(), std::ssize(bytes));
    QRegularExpressionMatch match = leading.match(line);
    if (!match.hasMatch() && isInBrackets)
        match = later.match(line);
    return match.hasMatch() ? std::optional<Offset>(start + match.capturedStart(1)) : std::nullopt;
}

/// Names the usual slip behind what yaml-cpp said, and where it was made.
ReadFault explainSyntaxError(std::string_view text, Offset at, const std::string& message,
                             std::optional<Offset> openBracket) {
    if (const std::optional<ReadFault> fault = badEscape(text, at, message))
        return *fault;
    const Offset indentEnd = skipAny(text, lineStart(text, at), " ");
    if (charAt(text, indentEnd) == '\t')
        return {indentEnd, tr("This line is indented with a tab. Use spaces.")};
    if (text.substr(indentEnd).starts_with("```"))
        return {indentEnd, tr("This is a Markdown code fence. Remove the lines that start with ```.")};
    if (const Offset space = text.find(":\xC2\xA0"); space < at)
        return {space + 1, tr("This is a no-break space, as web pages use. Type an ordinary space in its place.")};
    if (const std::optional<Offset> hash = hashInsideBraces(text))
        return unquotedHashFault(*hash);
    if (const std::optional<Offset> rule = ruleWithBrackets(text, at, openBracket.has_value()))
        return unquotedRuleFault(*rule);
    if (const std::optional<Offset> row = firstOutdentedRow(text); row && *row <= at)
        return outdentedRowFault(*row);
    if (openBracket)
        return {*openBracket, tr("This bracket is not closed, or a comma is missing inside it.")};
    if (message == YAML::ErrorMsg::MAP_VALUE)
        return {at, tr("This colon is not expected. Check the line's indent, and put text with a colon in quotes.")};
    if (message == YAML::ErrorMsg::END_OF_MAP || message == YAML::ErrorMsg::END_OF_SEQ)
        return {at, tr("This does not fit with the lines above. Check its indent, and any quotes before it.")};
    return {at, tr("This is not valid YAML: %1.").arg(QString::fromStdString(message))};
}

class TreeBuilder final : public YAML::EventHandler {
public:
    explicit TreeBuilder(std::string_view text) : m_text(text), m_cursor(contentStart(text)) {}

    YamlNode takeRoot() { return std::move(m_root); }
    Offset cursor() const { return m_cursor; }
    Offset offsetOf(const YAML::Mark& mark) const {
        return std::min(contentStart(m_text) + std::max(mark.pos, 0), m_text.size());
    }
    /// The innermost bracket that is still open.
    std::optional<Offset> openBracket() const {
        return !m_open.empty() && m_open.back().node.isFlow ? std::optional(m_open.back().node.begin) : std::nullopt;
    }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
        throw ReadFault{offsetOf(mark), mw::tr("YAML aliases are not allowed. Write the value out in full.")};
    }
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override {
        YamlNode node = start(YamlNode::Kind::Null, mark);
        const std::string_view word = m_text.substr(node.begin, yamlTokenEnd(m_text, node.begin) - node.begin);
        if (word == "~" || normalKey(word) == "null")
            node.value = word;
        else
            node.begin = m_cursor; // An empty value is marked at whatever follows it.
        node.end = node.begin + node.value.size();
        finish(std::move(node));
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& value) override {
        YamlNode node = start(YamlNode::Kind::Scalar, mark);
        node.end = scalarEnd(m_text, node.begin, value);
        node.value = unmaskedScalar(m_text, node.begin, node.end, value);
        if (charAt(m_text, node.begin) == '"')
            node.value = withWholeCharacters(node.value);
        finish(std::move(node));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value style) override {
        open(start(YamlNode::Kind::List, mark), style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                    YAML::EmitterStyle::value style) override {
        open(start(YamlNode::Kind::Map, mark), style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        YamlNode node;
        std::optional<YamlNode> key;
    };

    /// Steps over the dash or colon that brings a value in.
    YamlNode start(YamlNode::Kind kind, const YAML::Mark& mark) {
        YamlNode node{kind};
        node.lead = node.keyEnd = node.begin = skipAnchorAndTag(m_text, offsetOf(mark));
        if (m_open.empty())
            return node;
        const OpenNode& parent = m_open.back();
        const Offset sign = skipBlanks(m_text, m_cursor);
        if (parent.key) {
            node.key = parent.key->value;
            node.lead = parent.key->begin;
            node.keyEnd = parent.key->end;
            if (charAt(m_text, sign) == ':')
                m_cursor = sign + 1;
        } else if (parent.node.kind == YamlNode::Kind::List && !parent.node.isFlow) {
            node.lead = node.keyEnd = sign;
            m_cursor = std::min(sign + 1, m_text.size());
        }
        return node;
    }

    bool hasBracket(const YamlNode& node) const {
        return node.isFlow && charAt(m_text, node.begin) == (node.kind == YamlNode::Kind::Map ? '{' : '[');
    }

    void open(YamlNode node, YAML::EmitterStyle::value style) {
        if (m_open.size() == maxYamlDepth)
            throw ReadFault{node.begin, mw::tr("This is nested deeper than the limit of %1 levels.").arg(maxYamlDepth)};
        node.isFlow = style == YAML::EmitterStyle::Flow;
        m_cursor = node.begin + (hasBracket(node) ? 1 : 0);
        m_open.push_back({std::move(node)});
    }

    void close() {
        YamlNode node = std::move(m_open.back().node);
        m_open.pop_back();
        node.end = m_cursor;
        if (hasBracket(node)) {
            Offset bracket = skipBlanks(m_text, m_cursor);
            while (charAt(m_text, bracket) == ',')
                bracket = skipBlanks(m_text, bracket + 1);
            node.end = std::min(bracket + 1, m_text.size());
        }
        finish(std::move(node));
    }

    void finish(YamlNode node) {
        m_cursor = node.end;
        if (m_open.empty()) {
            m_root = std::move(node);
            return;
        }
        OpenNode& parent = m_open.back();
        if (parent.node.kind == YamlNode::Kind::List || parent.key) {
            parent.node.items.push_back(std::move(node));
            parent.key.reset();
            return;
        }
        if (node.kind == YamlNode::Kind::List || node.kind == YamlNode::Kind::Map) {
            const std::optional<Offset> rule = ruleWithBrackets(m_text, node.begin, parent.node.isFlow);
            throw rule ? unquotedRuleFault(*rule)
                       : ReadFault{node.begin, mw::tr("A key must be a word, not a list or a map.")};
        }
        if (!parent.node.places.emplace(normalKey(node.value), parent.node.items.size()).second)
            throw ReadFault{node.begin, mw::tr("The key “%1” is given twice. Keep one.").arg(excerpt(node.value))};
        parent.key = std::move(node);
    }

    std::string_view m_text;
    /// The end of the last thing read.
    Offset m_cursor;
    std::vector<OpenNode> m_open;
    YamlNode m_root;
};

/// yaml-cpp stops after one document without a word about the rest.
void requireNothingAfter(std::string_view text, Offset at) {
    at = skipBlanks(text, at);
    while (text.substr(at).starts_with("---") || text.substr(at).starts_with("..."))
        at = skipBlanks(text, at + 3);
    if (at < text.size())
        throw ReadFault{at, tr("This text lies outside the level. Check its indent, and remove any “---” above it.")};
}

} // namespace

YamlNode buildYamlTree(std::string_view text) {
    std::istringstream stream{withSurrogatesMasked(text.substr(contentStart(text)))};
    TreeBuilder builder(text);
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YAML::Exception& error) {
        throw explainSyntaxError(text, builder.offsetOf(error.mark), error.msg, builder.openBracket());
    }
    requireNothingAfter(text, builder.cursor());
    return builder.takeRoot();
}

bool looksLikeMazeRow(std::string_view line) {
    if (line.starts_with("---") || line == "...")
        return false;
    const auto marks = std::ssize(line) - std::ranges::count(line, ' ');
    const auto glyphs = std::ranges::count_if(line, [](char glyph) {
        const std::optional<Tile> tile = tileOf(glyph);
        return glyph != ' ' && tile && !isPiece(*tile);
    });
    return marks >= 2 && glyphs * 4 >= marks * 3;
}

ReadFault outdentedRowFault(Offset at) {
    return {at, tr("This maze row is indented less than the first row. Indent all rows alike, and write “_” for floor "
                   "at the start of a row.")};
}

ReadFault unquotedHashFault(Offset at) {
    return {at, tr("“#” starts a comment here. Put the value in quotes, as in \"#ff0000\".")};
}

ReadFault unquotedRuleFault(Offset at) {
    return {at, tr("YAML takes this rule's brackets or commas for its own. Put the whole rule in quotes.")};
}

} // namespace mw
