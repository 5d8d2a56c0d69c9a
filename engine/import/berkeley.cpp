#include "engine/formats/translate.h"
#include "engine/import/formats.h"
#include "engine/import/text_lines.h"

namespace mw {
namespace {

void readBerkeleySymbol(Draft& draft, Cell cell, char32_t symbol, TextPlace place) {
    if (symbol == '%')
        draft.maze[cell] = Tile::Wall;
    else if (symbol == '.')
        draft.maze[cell] = Tile::Dot;
    else if (symbol == 'o')
        draft.maze[cell] = Tile::Energizer;
    else if (symbol == 'P')
        draft.players.push_back(Spot::at(cell));
    else if (symbol == 'G' || (symbol >= '1' && symbol <= '4'))
        draft.addGhost(Spot::at(cell));
    else if (symbol != ' ')
        throw FileError{tr("The symbol “%1” has no meaning in a Berkeley layout.").arg(symbolText(symbol)), place};
}

} // namespace

Draft readBerkeley(const QByteArray& bytes) {
    const std::vector<SourceLine> lines = sourceLines(bytes);
    const qsizetype width = lines.empty() ? 0 : lines.front().text.trimmed().size();
    if (!lines.empty())
        requireMazeFits(width, std::ssize(lines), lines.front().start);
    Draft draft(width, std::ssize(lines));
    draft.edgesWrap = false;
    int rowsCut = 0;
    for (int y = 0; y < draft.maze.height(); ++y) {
        const SourceLine line = lines[y].trimmed();
        const std::u32string row = line.text.toStdU32String();
        for (int x = 0; x < width; ++x) {
            if (x == std::ssize(row))
                throw FileError{tr("This row has %1 tiles, but the first has %2.").arg(x).arg(width), line.placeOf(x)};
            readBerkeleySymbol(draft, {x, y}, row[x], line.placeOf(x));
        }
        rowsCut += std::ssize(row) > width ? 1 : 0;
    }
    if (rowsCut > 0)
        draft.notes << tr("Rows cut to the width of the first: %1.").arg(rowsCut);
    return draft;
}

} // namespace mw
