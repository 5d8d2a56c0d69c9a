#include "engine/formats/yaml/scan.h"

#include <algorithm>

namespace mw {

Offset contentStart(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

Offset lineStart(std::string_view text, Offset at) {
    const Offset feed = text.substr(0, at).rfind('\n');
    return feed == std::string_view::npos ? std::min(at, contentStart(text)) : feed + 1;
}

Offset lineEnd(std::string_view text, Offset at) {
    const Offset feed = std::min(text.find('\n', at), text.size());
    return feed > at && text[feed - 1] == '\r' ? feed - 1 : feed;
}

std::string_view restOfLine(std::string_view text, Offset at) {
    return text.substr(at, lineEnd(text, at) - at);
}

Offset endOfCommentsUnder(std::string_view text, Offset at, std::size_t indent) {
    Offset end = lineEnd(text, at);
    for (Offset next = skipAny(text, end, yamlSpaces); charAt(text, next) == '#' && indentAt(text, next) > indent;
         next = skipAny(text, end, yamlSpaces))
        end = lineEnd(text, next);
    return end;
}

Offset nextLine(std::string_view text, Offset at) {
    const Offset feed = text.find('\n', at);
    return feed == std::string_view::npos ? text.size() : feed + 1;
}

std::size_t indentAt(std::string_view text, Offset at) {
    return at - lineStart(text, at);
}

Offset skipAny(std::string_view text, Offset at, std::string_view characters) {
    return std::min(text.find_first_not_of(characters, at), text.size());
}

Offset skipBlanks(std::string_view text, Offset at) {
    at = skipAny(text, at, yamlSpaces);
    while (charAt(text, at) == '#')
        at = skipAny(text, nextLine(text, at), yamlSpaces);
    return at;
}

std::string_view newlineOf(std::string_view text) {
    return charAt(text, lineEnd(text, 0)) == '\r' ? "\r\n" : "\n";
}

std::string normalKey(std::string_view key) {
    const QByteArray bytes(key.data(), std::ssize(key));
    return bytes.trimmed().toLower().replace('-', '_').replace(' ', '_').toStdString();
}

QString excerpt(std::string_view text) {
    constexpr qsizetype longest = 40;
    QString whole = QString::fromUtf8(text).simplified();
    if (whole.size() <= longest)
        return whole;
    return whole.left(whole[longest].isLowSurrogate() ? longest + 1 : longest) + u'…';
}

} // namespace mw
