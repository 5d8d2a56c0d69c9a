#include "engine/formats/yaml/syntax_faults.h"

#include "engine/formats/translate.h"
#include "engine/level/tile.h"

#include <QRegularExpression>

#include <yaml-cpp/exceptions.h>

#include <algorithm>

namespace mw {
namespace {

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

std::optional<ReadFault> badEscape(std::string_view text, const SyntaxError& error) {
    if (error.message.starts_with(YAML::ErrorMsg::INVALID_UNICODE))
        return ReadFault{startOfEscapeBefore(text, error.at),
                         tr("No character has this number. Type the character itself, or remove this.")};
    const bool isUnknown = error.message.starts_with(YAML::ErrorMsg::INVALID_ESCAPE);
    if (!isUnknown && error.message != YAML::ErrorMsg::INVALID_HEX)
        return std::nullopt;
    return ReadFault{isUnknown ? text.rfind('\\', error.at - 1) : startOfEscapeBefore(text, error.at),
                     tr("In double quotes a backslash starts an escape, such as \\n or \\u00e9, and this is none. "
                        "For a backslash itself, write two.")};
}

} // namespace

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

ReadFault unquotedRuleFault(Offset at) {
    return {at, tr("YAML takes this rule's brackets or commas for its own. Put the whole rule in quotes.")};
}

ReadFault explainSyntaxError(std::string_view text, const SyntaxError& error) {
    if (const std::optional<ReadFault> fault = badEscape(text, error))
        return *fault;
    const Offset indentEnd = skipAny(text, lineStart(text, error.at), " ");
    if (charAt(text, indentEnd) == '\t')
        return {indentEnd, tr("This line is indented with a tab. Use spaces.")};
    if (text.substr(indentEnd).starts_with("```"))
        return {indentEnd, tr("This is a Markdown code fence. Remove the lines that start with ```.")};
    if (const Offset space = text.find(":\xC2\xA0"); space < error.at)
        return {space + 1, tr("This is a no-break space, as web pages use. Type an ordinary space in its place.")};
    if (const std::optional<Offset> hash = hashInsideBraces(text))
        return unquotedHashFault(*hash);
    if (const std::optional<Offset> rule = ruleWithBrackets(text, error.at, error.openBracket.has_value()))
        return unquotedRuleFault(*rule);
    if (const std::optional<Offset> row = firstOutdentedRow(text); row && *row <= error.at)
        return outdentedRowFault(*row);
    if (error.openBracket)
        return {*error.openBracket, tr("This bracket is not closed, or a comma is missing inside it.")};
    if (error.message == YAML::ErrorMsg::MAP_VALUE)
        return {error.at,
                tr("This colon is not expected. Check the line's indent, and put text with a colon in quotes.")};
    if (error.message == YAML::ErrorMsg::END_OF_MAP || error.message == YAML::ErrorMsg::END_OF_SEQ)
        return {error.at, tr("This does not fit with the lines above. Check its indent, and any quotes before it.")};
    return {error.at, tr("This is not valid YAML: %1.").arg(QString::fromStdString(error.message))};
}

} // namespace mw
