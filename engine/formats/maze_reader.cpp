#include "engine/formats/maze_reader.h"

#include "engine/formats/translate.h"
#include "engine/formats/yaml/syntax_faults.h"

#include <algorithm>

namespace mw {
namespace {

bool isMazeGlyph(char glyph) {
    return tileOf(glyph).has_value();
}

/// Editors add and strip trailing spaces unasked, so they count for nothing. Nor do blank lines around the maze.
std::vector<std::string> splitMazeRows(std::string_view value) {
    std::vector<std::string> rows;
    for (Offset start = 0; start < value.size(); start = nextLine(value, start)) {
        const std::string_view line = restOfLine(value, start);
        const std::string_view row = line.substr(0, line.find_last_not_of(' ') + 1);
        if (!row.empty() || !rows.empty())
            rows.emplace_back(row);
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    return rows;
}

MazeBlock locateMazeBlock(const YamlDocument& document, const YamlNode& node, std::string_view firstRow) {
    const std::string_view text = document.text();
    const Offset firstGlyph = skipAny(text, nextLine(text, node.begin), " \r\n");
    return {document.placeAt(firstGlyph - firstRow.find_first_not_of(' ')), lineStart(text, firstGlyph)};
}

QString unknownGlyphCause(std::string_view fromGlyph) {
    if (fromGlyph.front() == '\t')
        return tr("A tab in a maze row could be any number of tiles. Use spaces or “_” for floor.");
    const char32_t glyph = QString::fromUtf8(fromGlyph.data(), std::ssize(fromGlyph)).toUcs4().value(0);
    const QString shown = QChar::isPrint(glyph) && !QChar::isSpace(glyph)
                              ? tr("“%1”").arg(QString::fromUcs4(&glyph, 1))
                              : "U+" + QString::number(uint{glyph}, 16).toUpper().rightJustified(4, '0');
    return tr("%1 is not a maze tile. The tiles are # . o _ ~ T H - = P F and the space. The pieces are ^ < v >, 1 to "
              "9, a to d, w to z, A to D, W to Z and E.")
        .arg(shown);
}

/// Spaces before a row are floor. But if a row sticks out past all others by just that much, its indent has slipped.
std::optional<std::size_t> overIndentedRow(const std::vector<std::string>& rows) {
    const auto widthWithoutIndent = [](const std::string& row) {
        return row.empty() ? 0 : row.size() - row.find_first_not_of(' ');
    };
    const std::size_t width = rows.front().size();
    const auto slipped = std::ranges::find_if(
        rows, [&](const std::string& row) { return row.size() > width && widthWithoutIndent(row) == width; });
    if (slipped == rows.end() || widthWithoutIndent(std::ranges::max(rows, {}, widthWithoutIndent)) > width)
        return std::nullopt;
    return slipped - rows.begin();
}

void checkMazeRows(std::string_view text, const std::vector<std::string>& rows, const YamlNode& node,
                   const std::optional<MazeBlock>& block) {
    const auto faultAt = [&](std::size_t x, std::size_t y, const QString& cause) {
        if (!block)
            return ReadFault{node.begin, cause};
        Offset line = block->begin;
        for (; y > 0; --y)
            line = nextLine(text, line);
        return ReadFault{std::min(line + block->indent() + x, lineEnd(text, line)), cause};
    };
    if (rows.size() > maxMazeSide)
        throw faultAt(0, maxMazeSide, tr("The maze has more rows than the limit of %1.").arg(maxMazeSide));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view row = rows[y];
        const std::size_t x = std::ranges::find_if_not(row, isMazeGlyph) - row.begin();
        if (x < row.size())
            throw faultAt(x, y, unknownGlyphCause(row.substr(x)));
        if (row.size() > maxMazeSide)
            throw faultAt(maxMazeSide, y, tr("This row is wider than the limit of %1 tiles.").arg(maxMazeSide));
    }
    if (const std::optional<std::size_t> y = overIndentedRow(rows))
        throw faultAt(0, *y, tr("This row is indented more than the others. Line it up, or write “_” for floor."));
}

/// A row that is indented too little ends the block, and if it starts with a wall, YAML takes it for a comment.
/// A ruled comment in the key's own column is let through, unless it touches the maze or is just as wide.
/// Digits and letters are common in comments, so they count only where pieces are expected, and in a whole row.
void refuseLostRows(std::string_view text, const YamlNode& node, std::size_t width, bool expectsPieces) {
    const std::size_t keyIndent = indentAt(text, node.lead);
    const Offset lineAfter = nextLine(text, node.end);
    for (Offset at = skipAny(text, lineAfter, yamlSpaces); charAt(text, at) == '#';
         at = skipAny(text, nextLine(text, at), yamlSpaces)) {
        std::string_view line = restOfLine(text, at);
        line = line.substr(0, line.find_last_not_of(' ') + 1);
        const bool touchesMaze = lineStart(text, at) == lineAfter && !line.starts_with("# ");
        const bool isUnderKey = indentAt(text, at) > keyIndent;
        const bool isLoneWall = line == "#" && isUnderKey && touchesMaze;
        const bool startsWithRow = line.find(' ') == width && looksLikeMazeRow(line.substr(0, width)) && touchesMaze;
        const bool isRowOfPieces = expectsPieces && line.size() == width && width > 1 && !line.starts_with("# ") &&
                                   std::ranges::all_of(line, isMazeGlyph);
        if (isLoneWall || startsWithRow || isRowOfPieces ||
            (looksLikeMazeRow(line) && (isUnderKey || touchesMaze || line.size() == width)))
            throw outdentedRowFault(at);
    }
}

} // namespace

ParsedMaze readMaze(const YamlDocument& document, const YamlNode& node, int format) {
    const std::string_view text = document.text();
    const char style = node.kind == YamlNode::Kind::Scalar ? charAt(text, node.begin) : '\0';
    const std::vector<std::string> rows = splitMazeRows(node.value);
    const bool isQuoted = style == '"' || style == '\'';
    // Between quotes, YAML joins lines into one.
    const bool rowsWereJoined = isQuoted && rows.size() == 1 && lineEnd(text, node.begin) < node.end;
    if ((style != '|' && !isQuoted) || rows.empty() || rowsWereJoined)
        throw ReadFault{node.lead, tr("Write “maze: |”, and under it the rows of tiles, all indented alike.")};
    const auto block = style == '|' ? std::optional(locateMazeBlock(document, node, rows.front())) : std::nullopt;
    checkMazeRows(text, rows, node, block);
    Maze maze = mazeFromRows(rows).value_or(Maze{});
    if (block)
        refuseLostRows(text, node, maze.width(), format > 1 || std::ranges::any_of(maze.values(), isPiece));
    return {std::move(maze), block};
}

} // namespace mw
