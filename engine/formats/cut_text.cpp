#include "engine/formats/cut_text.h"

#include <QRegularExpression>

namespace mw {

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
