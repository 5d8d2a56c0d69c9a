#include "engine/formats/yaml/surrogates.h"

#include "engine/formats/translate.h"

#include <yaml-cpp/yaml.h>

#include <charconv>

namespace mw {
namespace {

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

} // namespace

std::string withSurrogatesMasked(std::string_view text) {
    std::string masked(text);
    for (Offset at = text.find(unitEscape); at != std::string_view::npos; at = text.find(unitEscape, at + 1))
        if (QChar::isSurrogate(escapedUnitAt(text, at)))
            masked[at + unitEscape.size()] = '0';
    return masked;
}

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

} // namespace mw
