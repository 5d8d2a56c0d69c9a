#include "engine/formats/yaml/document.h"

#include "engine/formats/translate.h"

#include <QRegularExpression>

#include <algorithm>

namespace mw {
namespace {

/// yaml-cpp would take some control characters for the end of the file.
void requirePlainText(std::string_view text) {
    for (Offset at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && at + 1 < text.size() && text[at + 1] != '\n')
            throw ReadFault{at, tr("This line ends in CR alone. Save the file with LF or CRLF endings.")};
        if (static_cast<unsigned char>(text[at]) < ' ' && !isYamlSpace(text[at]))
            throw ReadFault{at, tr("There is an invisible control character here. Remove it.")};
    }
}

bool bringsInValue(std::string_view text, Offset at) {
    const char sign = text[at];
    if (sign == '-')
        return isYamlSpace(charAt(text, at + 1));
    return sign == '[' || sign == '{' || sign == ',' || sign == ':' || sign == '?';
}

} // namespace

std::optional<Offset> ValueBudget::spendOn(std::string_view text) {
    for (Offset at = 0; at < text.size(); ++at) {
        // Skips a comment, but only up to a quote: the # may lie in a string, which that quote would end.
        if (text[at] == '#' && (at == contentStart(text) || (at > 0 && isYamlSpace(text[at - 1]))))
            at = std::min(text.find_first_of("\n\"'", at), text.size());
        else if (bringsInValue(text, at) && --m_left < 0)
            return at;
    }
    return std::nullopt;
}

const YamlNode* YamlNode::find(std::string_view normal) const {
    const auto found = places.find(normal);
    return found == places.end() ? nullptr : &items[found->second];
}

YamlDocument::YamlDocument(QByteArray bytes) : m_text(std::move(bytes)), m_lineStarts{contentStart(text())} {
    const std::string_view all = text();
    for (Offset at = 0; at < all.size(); ++at) {
        if (all[at] == '\n')
            m_lineStarts.push_back(at + 1);
        else if ((static_cast<unsigned char>(all[at]) & 0xC0U) == 0x80U)
            m_continuationBytes.push_back(at);
    }
}

Result<std::shared_ptr<const YamlDocument>, FileError> YamlDocument::parse(const QByteArray& text) {
    if (text.size() > maxFileBytes)
        return FileError{mw::tr("The text is larger than the limit of 1 MB.")};
    // yaml-cpp passes bad UTF-8 through, and offsets into any other encoding would be wrong.
    if (const auto utf8 = utf8Text(text); !utf8 || *utf8 != text)
        return utf8 ? FileError{mw::tr("This is not UTF-8 text.")} : utf8.error();
    YamlDocument document(text);
    try {
        requirePlainText(document.text());
        if (const std::optional<Offset> excess = ValueBudget().spendOn(document.text()))
            throw ReadFault{*excess,
                            mw::tr("There are more values and brackets than the limit of %L1.").arg(maxYamlValues)};
        document.m_root = buildYamlTree(document.text());
    } catch (const ReadFault& fault) {
        return document.errorFrom(fault);
    }
    return std::make_shared<const YamlDocument>(std::move(document));
}

bool YamlDocument::isBlockScalar(const YamlNode& node) const {
    const char first = charAt(text(), node.begin);
    return node.kind == YamlNode::Kind::Scalar && (first == '|' || first == '>');
}

Offset YamlDocument::offsetInText(const YamlNode& node, std::size_t offsetInValue) const {
    if (node.kind != YamlNode::Kind::Scalar)
        return node.begin;
    const char first = charAt(text(), node.begin);
    const auto pastSpaces = [&](Offset at) {
        at = skipAny(text(), at, yamlSpaces);
        while (first == '"' && charAt(text(), at) == '\\' &&
               std::string_view("nrt \t\r\n").find(charAt(text(), at + 1)) != std::string_view::npos)
            at = skipAny(text(), at + 2, yamlSpaces);
        return at;
    };
    Offset at =
        isBlockScalar(node) ? lineEnd(text(), node.begin) : node.begin + (first == '"' || first == '\'' ? 1 : 0);
    for (const char character : std::string_view(node.value).substr(0, offsetInValue))
        if (!isYamlSpace(character))
            at = pastSpaces(at) + 1;
    const bool isAtEnd = node.value.find_first_not_of(yamlSpaces, offsetInValue) == std::string::npos;
    return std::min(isAtEnd ? at : pastSpaces(at), node.end);
}

TextPlace YamlDocument::placeAt(Offset at) const {
    at = std::clamp(at, m_lineStarts.front(), text().size());
    const auto after = std::ranges::upper_bound(m_lineStarts, at);
    const Offset start = *std::prev(after);
    const std::size_t continuations =
        std::ranges::lower_bound(m_continuationBytes, at) - std::ranges::lower_bound(m_continuationBytes, start);
    return {static_cast<int>(after - m_lineStarts.begin()), static_cast<int>(at - start - continuations) + 1};
}

std::string_view partCutFrom(const YamlNode& node, std::string_view text) {
    // A `#` before a digit, or one space away and before a word or a lone number. It runs up to a real comment.
    static const QRegularExpression cut(R"(^(?: +#\d| #[^\s#]| # \d+(?=\s*$|\s+#\s)).*?(?<=\S)(?=\s*$|\s+#\s))");
    if (node.kind != YamlNode::Kind::Scalar ||
        std::string_view("\"'|>").find(charAt(text, node.begin)) != std::string_view::npos)
        return {};
    const std::string_view rest = restOfLine(text, node.end);
    // As Latin-1, so that the length counts bytes.
    return rest.substr(0, cut.match(QString::fromLatin1(rest.data(), std::ssize(rest))).capturedLength());
}

} // namespace mw
