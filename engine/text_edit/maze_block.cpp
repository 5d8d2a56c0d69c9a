#include "engine/text_edit/maze_block.h"

#include "engine/formats/yaml/scan.h"

#include <cstring>

namespace mw {
namespace {

/// Each row's line, with its indent and without its ending.
std::vector<std::string_view> blockLines(std::string_view text, const MazeBlock& block, int height) {
    std::vector<std::string_view> lines;
    for (Offset start = block.begin; std::ssize(lines) < height; start = nextLine(text, start))
        lines.push_back(restOfLine(text, start));
    return lines;
}

std::string_view textAfterLine(std::string_view text, std::string_view line) {
    return text.substr(line.data() - text.data() + line.size());
}

/// Floor keeps the glyph that its author gave it, except that no row starts or ends with a space.
std::string repaintedLine(std::string_view line, std::size_t indent, const Maze& maze, int y) {
    std::string painted(line);
    painted.resize(indent + maze.width(), ' ');
    for (int x = 0; x < maze.width(); ++x) {
        char& glyph = painted[indent + x];
        if (tileOf(glyph) != maze[{x, y}])
            glyph = glyphOf(maze[{x, y}]);
        if (glyph == ' ' && (x == 0 || x == maze.width() - 1))
            glyph = '_';
    }
    return painted;
}

/// False if the line is not plainly a row of the maze's width at the block's indent.
bool readLineInto(Maze& maze, int y, std::string_view line, std::size_t indent) {
    if (line.size() != indent + maze.width() || line.find_first_not_of(' ') != indent || line.back() == ' ')
        return false;
    for (int x = 0; x < maze.width(); ++x) {
        const std::optional<Tile> tile = tileOf(line[indent + x]);
        if (!tile)
            return false;
        maze[{x, y}] = *tile;
    }
    return true;
}

} // namespace

QByteArray withMazeRows(const QByteArray& text, const MazeBlock& block, const Maze& before, const Maze& after) {
    const std::string_view source = viewOf(text);
    const std::vector<std::string_view> lines = blockLines(source, block, before.height());
    const bool isSameSize = before.width() == after.width() && before.height() == after.height();
    QByteArray result;
    result.reserve(text.size());
    const auto append = [&](std::string_view part) { result.append(part.data(), std::ssize(part)); };
    append(source.substr(0, block.begin));
    for (int y = 0; y < after.height(); ++y) {
        const std::string_view line = isSameSize ? lines[y] : "";
        if (isSameSize && std::memcmp(&before[{0, y}], &after[{0, y}], after.width() * sizeof(Tile)) == 0)
            append(line);
        else
            append(repaintedLine(line, block.indent(), after, y));
        if (y + 1 < after.height())
            append(newlineOf(isSameSize ? textAfterLine(source, line) : source));
    }
    append(textAfterLine(source, lines.back()));
    return result;
}

std::optional<Maze> mazeIfOnlyTilesDiffer(const QByteArray& text, const MazeBlock& block, const Maze& maze,
                                          const QByteArray& edited) {
    if (!viewOf(edited).starts_with(viewOf(text).substr(0, block.begin)))
        return std::nullopt;
    const std::vector<std::string_view> before = blockLines(viewOf(text), block, maze.height());
    const std::vector<std::string_view> after = blockLines(viewOf(edited), block, maze.height());
    if (textAfterLine(viewOf(text), before.back()) != textAfterLine(viewOf(edited), after.back()))
        return std::nullopt;
    Maze result = maze;
    for (int y = 0; y < maze.height(); ++y)
        if (before[y] != after[y] && !readLineInto(result, y, after[y], block.indent()))
            return std::nullopt;
    return result;
}

} // namespace mw
