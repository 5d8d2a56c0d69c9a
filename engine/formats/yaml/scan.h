#pragma once

#include <QString>

#include <string>
#include <string_view>

// Small steps through YAML text. Offsets count bytes from the start of the file.
namespace mw {

using Offset = std::size_t;

/// Thrown inside the reader, and turned into a FileError before it leaves.
struct ReadFault {
    Offset at = 0;
    QString cause;
};

inline constexpr std::string_view yamlSpaces = " \t\r\n";

constexpr bool isYamlSpace(char character) {
    return yamlSpaces.find(character) != std::string_view::npos;
}

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline std::string textBetween(std::string_view text, Offset begin, Offset end) {
    return std::string(text.substr(begin, end - begin));
}

/// 0 past the end.
constexpr char charAt(std::string_view text, Offset at) {
    return at < text.size() ? text[at] : '\0';
}

/// Past the byte order mark, if there is one.
Offset contentStart(std::string_view text);
Offset lineStart(std::string_view text, Offset at);
/// Before the line's CRLF or LF.
Offset lineEnd(std::string_view text, Offset at);
/// Without its ending.
std::string_view restOfLine(std::string_view text, Offset at);
/// The lineEnd() of the last comment that follows this line and is indented past `indent`, or else its own.
Offset endOfCommentsUnder(std::string_view text, Offset at, std::size_t indent);
/// The start of the next line, or the end of the text.
Offset nextLine(std::string_view text, Offset at);
std::size_t indentAt(std::string_view text, Offset at);
Offset skipAny(std::string_view text, Offset at, std::string_view characters);
/// Skips white space and comments.
Offset skipBlanks(std::string_view text, Offset at);
/// The line ending that the text uses.
std::string_view newlineOf(std::string_view text);

/// Lower case, with `_` for a space or hyphen: how keys and named values are compared.
std::string normalKey(std::string_view key);
/// A piece of the file, short enough to quote in a message.
QString excerpt(std::string_view text);

} // namespace mw
