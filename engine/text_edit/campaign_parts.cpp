#include "engine/text_edit/campaign_parts.h"

#include "engine/formats/yaml/document.h"
#include "engine/text_edit/level_text.h"

#include <algorithm>

namespace mw {
namespace {

std::vector<std::string_view> linesOfText(std::string_view text) {
    std::vector<std::string_view> lines;
    for (Offset at = contentStart(text); at < text.size(); at = nextLine(text, at))
        lines.push_back(restOfLine(text, at));
    return lines;
}

/// `gap` holds no scalar, so each `#` starts a comment.
std::string commentsAsLines(std::string_view gap, std::size_t indent, std::string_view newline) {
    std::string lines;
    for (const std::string_view line : linesOfText(gap))
        if (const Offset hash = line.find('#'); hash != std::string_view::npos)
            lines.append(indent, ' ').append(line.substr(hash)).append(newline);
    return lines;
}

std::string shiftedLines(std::string_view text, std::size_t from, std::size_t to, std::string_view newline) {
    std::string lines;
    for (const std::string_view line : linesOfText(text))
        lines.append(line.empty() ? 0 : to, ' ')
            .append(line.substr(std::min(from, skipAny(line, 0, " "))))
            .append(newline);
    return lines;
}

/// The entries of a list or map in brackets, a line to each. Their values stay as they are written.
std::string withoutBrackets(std::string_view text, const YamlNode& node, Offset from, std::size_t indent) {
    const std::string_view newline = newlineOf(text);
    std::string lines;
    for (const YamlNode& item : node.items) {
        lines += commentsAsLines(textBetween(text, from, item.lead), indent, newline);
        lines += commentsAsLines(textBetween(text, item.keyEnd, std::max(item.keyEnd, item.begin)), indent, newline);
        lines.append(indent, ' ');
        if (node.kind == YamlNode::Kind::Map)
            lines.append(textBetween(text, item.lead, item.keyEnd)).append(": ");
        else
            lines.append("- ");
        const std::string value = shiftedLines(textBetween(text, item.begin, item.end), 0, indent + 2, newline);
        lines += value.empty() ? std::string(newline) : value.substr(indent + 2);
        from = item.end;
    }
    return lines + commentsAsLines(textBetween(text, from, nextLine(text, node.end)), indent, newline);
}

QByteArray withOutermostBracketsGone(const YamlDocument& document) {
    const std::string_view text = document.text();
    const YamlNode& root = document.root();
    const YamlNode& node = root.isFlow ? root : *root.find("levels");
    std::string result;
    if (root.isFlow)
        result = withoutBrackets(text, root, 0, 0);
    else
        result.append(text.substr(0, node.keyEnd))
            .append(":")
            .append(newlineOf(text))
            .append(withoutBrackets(text, node, node.keyEnd, indentAt(text, node.lead) + 2));
    return QByteArray::fromStdString(result.append(text.substr(nextLine(text, node.end))));
}

bool isDocumentMarker(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return word == "---" || word == "..." || word == "%YAML";
}

} // namespace

Result<CampaignParts, FileError> CampaignParts::of(const QByteArray& text) {
    const auto document = YamlDocument::parse(text);
    if (!document)
        return document.error();
    const YamlNode& list = *(*document)->root().find("levels");
    if (list.isFlow)
        return of(withOutermostBracketsGone(**document));

    const std::string_view all = (*document)->text();
    CampaignParts parts;
    parts.newline = newlineOf(all);
    parts.indent = indentAt(all, list.items.front().lead);
    Offset cursor = nextLine(all, list.keyEnd);
    parts.head = all.substr(0, cursor);
    for (const YamlNode& item : list.items) {
        const Offset begin = lineStart(all, item.lead);
        const Offset end = nextLine(all, endOfCommentsUnder(all, item.end - 1, indentAt(all, item.lead)));
        Entry entry{textBetween(all, begin, end), textBetween(all, cursor, begin)};
        if (!entry.body.ends_with('\n'))
            entry.body += parts.newline;
        if (item.kind == YamlNode::Kind::Scalar)
            entry.remarks = commentsAsLines(textBetween(all, begin, item.begin), parts.indent, parts.newline) +
                            commentsAsLines(textBetween(all, item.end, end), parts.indent, parts.newline);
        parts.entries.push_back(std::move(entry));
        cursor = end;
    }
    parts.tail = all.substr(cursor);
    return parts;
}

std::string CampaignParts::entryFor(const QByteArray& levelFile) const {
    const std::string formatLine = "format: " + std::to_string(formatOfFile(levelFile));
    const std::string source = levelFile.toStdString();
    std::string entry;
    bool hasDash = false;
    for (std::string_view line : linesOfText(source)) {
        if (isDocumentMarker(line))
            line = line.substr(std::min(line.find_first_of("#{"), line.size()));
        if (line == formatLine)
            continue;
        const char first = charAt(line, skipAny(line, 0, " \t"));
        const bool takesDash = !hasDash && first != '#' && first != '\0';
        if (!line.empty())
            entry.append(hasDash ? indent + 2 : indent, ' ').append(takesDash ? "- " : "").append(line);
        entry += newline;
        hasDash = hasDash || takesDash;
    }
    return entry;
}

void CampaignParts::append(const CampaignParts& other) {
    for (const Entry& entry : other.entries)
        entries.push_back({shiftedLines(entry.above + entry.body, other.indent, indent, newline)});
}

QByteArray CampaignParts::joined() const {
    std::string text = head;
    for (const Entry& entry : entries)
        text.append(entry.above).append(entry.body);
    return QByteArray::fromStdString(text + tail);
}

} // namespace mw
