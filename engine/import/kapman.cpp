#include "engine/formats/translate.h"
#include "engine/import/formats.h"
#include "engine/import/text_lines.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace mw {
namespace {

struct KapmanFile {
    std::vector<SourceLine> rows;
    std::vector<Spot> players;
    std::vector<Spot> ghosts;
    std::optional<Spot> bonus;
};

TextPlace placeInXml(const QXmlStreamReader& xml) {
    return {static_cast<int>(xml.lineNumber()), static_cast<int>(xml.columnNumber()) + 1};
}

int kapmanHalves(const QXmlStreamReader& xml, const QString& indexName, const QString& alignName) {
    const QXmlStreamAttributes attributes = xml.attributes();
    bool isNumber = false;
    const int index = attributes.value(indexName).toInt(&isNumber);
    if (!isNumber || index < 0 || index >= maxMazeSide)
        throw FileError{tr("%1 needs a whole number from 0 to %2.").arg(indexName).arg(maxMazeSide - 1),
                        placeInXml(xml)};
    const bool isOnEdge = attributes.hasAttribute(alignName) && attributes.value(alignName) != u"center";
    return 2 * index - (isOnEdge ? 1 : 0);
}

Spot kapmanSpot(const QXmlStreamReader& xml) {
    return {kapmanHalves(xml, "colIndex", "x-align"), kapmanHalves(xml, "rowIndex", "y-align")};
}

void readKapmanElement(QXmlStreamReader& xml, KapmanFile& file) {
    if (xml.name() == u"Row") {
        const TextPlace start = placeInXml(xml);
        file.rows.push_back({xml.readElementText(), start});
        requireMazeFits(file.rows.back().text.size(), std::ssize(file.rows), start);
    } else if (xml.name() == u"Kapman") {
        file.players.push_back(kapmanSpot(xml));
    } else if (xml.name() == u"Ghost") {
        file.ghosts.push_back(kapmanSpot(xml));
    } else if (xml.name() == u"Bonus") {
        file.bonus = kapmanSpot(xml);
    }
}

KapmanFile parseKapman(const QByteArray& bytes) {
    KapmanFile file;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        xml.readNext();
        // Entities let a small file expand into a huge one.
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            throw FileError{tr("A maze may not declare XML entities."), placeInXml(xml)};
        if (xml.isStartElement())
            readKapmanElement(xml, file);
    }
    if (xml.hasError())
        throw FileError{tr("This is not valid XML: %1").arg(xml.errorString()), placeInXml(xml)};
    if (file.rows.empty())
        throw FileError{tr("This is not a Kapman maze: it has no Row elements.")};
    return file;
}

Tile kapmanTile(char32_t symbol, TextPlace place) {
    static const std::map<char32_t, Tile> tiles{{'|', Tile::Wall}, {'=', Tile::Wall},      {' ', Tile::Floor},
                                                {'.', Tile::Dot},  {'o', Tile::Energizer}, {'x', Tile::Gate},
                                                {'X', Tile::Gate}};
    if (!tiles.contains(symbol))
        throw FileError{tr("The symbol “%1” has no meaning in a Kapman maze.").arg(symbolText(symbol)), place};
    return tiles.at(symbol);
}

} // namespace

Draft readKapman(const QByteArray& bytes) {
    const KapmanFile file = parseKapman(bytes);
    qsizetype width = 0;
    for (const SourceLine& row : file.rows)
        width = std::max(width, row.text.size());
    Draft draft(width, std::ssize(file.rows));
    for (int y = 0; y < draft.maze.height(); ++y) {
        const std::u32string row = file.rows[y].text.toStdU32String();
        for (int x = 0; x < std::ssize(row); ++x)
            draft.maze[{x, y}] = kapmanTile(row[x], file.rows[y].placeOf(x));
    }
    draft.players = file.players;
    draft.fruit = file.bonus;
    for (const Spot start : file.ghosts)
        draft.addGhost(start);
    return draft;
}

} // namespace mw
