#include "engine/formats/translate.h"
#include "engine/formats/yaml/scan.h"
#include "engine/import/formats.h"
#include "engine/import/text_lines.h"

#include <QRegularExpression>

namespace mw {
namespace {

constexpr int consoleWidth = 28;
constexpr int consoleHeight = 29;
constexpr int consoleTiles = consoleWidth * consoleHeight;

/// The tiles, without the level number that may follow them.
std::vector<int> consoleNumbers(const QByteArray& bytes) {
    static const QRegularExpression word(R"(\S+)");
    std::vector<int> numbers;
    TextPlace end;
    for (const SourceLine& line : sourceLines(bytes)) {
        for (auto words = word.globalMatch(line.text); words.hasNext();) {
            const QRegularExpressionMatch match = words.next();
            const TextPlace place = line.placeOf(match.capturedStart());
            if (std::ssize(numbers) > consoleTiles)
                throw FileError{tr("Nothing may follow the 28 × 29 tiles and the level number."), place};
            bool isNumber = false;
            const int number = match.captured().toInt(&isNumber);
            if (!isNumber || (std::ssize(numbers) < consoleTiles && (number < 0 || number > 9)))
                throw FileError{tr("“%1” is not a number from 0 to 9.").arg(excerpt(match.captured().toStdString())),
                                place};
            numbers.push_back(number);
            end = line.placeOf(match.capturedEnd());
        }
    }
    if (std::ssize(numbers) < consoleTiles)
        throw FileError{
            tr("The file ends after %1 numbers. A maze of 28 × 29 needs %2.").arg(numbers.size()).arg(consoleTiles),
            end};
    numbers.resize(consoleTiles);
    return numbers;
}

} // namespace

Draft readConsole(const QByteArray& bytes) {
    constexpr std::array tiles{Tile::Floor, Tile::Wall, Tile::Dot, Tile::Energizer, Tile::Gate};
    // In the order of Personality, which is also the order in which they leave the house.
    constexpr std::array ghostNumbers{5, 8, 6, 7};
    constexpr int playerNumber = 9;

    const std::vector<int> numbers = consoleNumbers(bytes);
    Draft draft(consoleWidth, consoleHeight);
    const auto numberAt = [&](Cell cell) { return numbers[draft.maze.indexOf(cell)]; };
    draft.maze.forEachCell([&](Cell cell) {
        if (numberAt(cell) < std::ssize(tiles))
            draft.maze[cell] = tiles[numberAt(cell)];
        else if (numberAt(cell) == playerNumber)
            draft.players.push_back(Spot::at(cell));
    });
    for (std::size_t kind = 0; kind < ghostNumbers.size(); ++kind)
        for (const Cell cell : draft.maze.cellsWhere([&](Cell at) { return numberAt(at) == ghostNumbers[kind]; }))
            draft.ghosts.push_back({static_cast<Personality>(kind), Spot::at(cell)});
    return draft;
}

} // namespace mw
