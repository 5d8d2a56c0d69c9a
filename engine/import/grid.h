#pragma once

#include "engine/formats/files.h"
#include "engine/level/level.h"
#include "engine/level/result.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

// Text of any kind, Tiled maps and pictures are imported in two steps: find the grid of symbols, then apply a legend.
namespace mw {

/// What a symbol of a plain text maze stands for.
enum class Meaning : std::uint8_t { Wall, Floor, Dot, Energizer, Player, Ghost, Door, House, Tunnel, Fruit, Void };

/// In the order of Meaning.
inline constexpr std::array<std::string_view, 11> meaningKeys{"wall", "floor", "dot",    "energizer", "player", "ghost",
                                                              "door", "house", "tunnel", "fruit",     "void"};

/// In the order of Meaning. A ghost's mark leaves floor.
inline constexpr std::array tilesOfMeanings{Tile::Wall,   Tile::Floor, Tile::Dot,  Tile::Energizer,
                                            Tile::Start,  Tile::Floor, Tile::Door, Tile::House,
                                            Tile::Tunnel, Tile::Fruit, Tile::Void};

/// In the order of Meaning. A space is floor too.
inline constexpr std::u32string_view usualSymbols = U"#_.oPG-HTF~";

std::optional<Meaning> usualMeaningOf(char32_t symbol);

/// One spelling for each number, so that `01`, `0x1` and `1.0e+00` are all `1`. Other symbols stay as they are.
QString canonicalSymbol(const QString& symbol);

/// The symbol itself, or a name for one that cannot be seen.
QString symbolText(char32_t symbol);
QString cellText(const QString& symbol);

/// Meanings for whole cells, as in `30=dot`.
struct CellLegend {
    std::map<QString, Meaning> meanings;
    /// `else=`: for every symbol that is not listed, the usual ones included.
    std::optional<Meaning> otherwise;

    bool empty() const { return meanings.empty() && !otherwise; }
    bool operator==(const CellLegend&) const = default;
};

/// Reads `30=dot,+=energizer,else=wall`. The error is a translated sentence.
Result<CellLegend, QString> parseCellLegend(const QString& list);
/// What parseCellLegend() reads back.
QString legendText(const CellLegend& legend);

/// What a map editor lays on top of the tiles.
struct MapObject {
    /// The one of `names` that it is listed under, as an index into the grid's symbols.
    int symbol = 0;
    /// Its class, name, tile and layer. The first that has a meaning counts.
    QStringList names;
    Spot middle;
    /// The corners of the tiles that it covers.
    Cell first;
    Cell last;
};

/// A block of cells, each a whole symbol such as `#`, `30` or `#ff0000`. An empty cell is a space.
struct SymbolGrid {
    int width = 0;
    int height = 0;
    /// Each once.
    std::vector<QString> symbols;
    QHash<QString, int> symbolIndexes;
    /// Indexes into `symbols`, in reading order. Of a layered map, the topmost tile that is not empty.
    std::vector<int> cells;
    /// What lies under `cells`, from the bottom up, each laid out as they are. A space is no tile.
    std::vector<std::vector<int>> layersBelow;
    /// One for each cell, or none where the file is not text.
    std::vector<TextPlace> places;
    /// Tells it from the other grids of its file: "maze2", "lines 10 to 40".
    QString name;
    /// The meanings that the file itself gives.
    CellLegend known;
    /// What was odd about it, for the notes of the import.
    QStringList notes;
    /// Columns of spaces beside a plain text. They count only where the legend makes a space more than floor or void.
    int leftMargin = 0;
    int rightMargin = 0;
    std::vector<MapObject> objects;
    /// The symbols that only objects have. They mean nothing until they are given a meaning by name.
    std::set<QString> objectNames;
    /// The symbols, known as floor, that stand for a tile which has no Meaning.
    std::map<QString, Tile> pieces;
    /// In a map that Mazewright wrote: all of the level but its maze.
    std::optional<Level> settings;

    /// Short rows are padded with spaces.
    static SymbolGrid fromRows(const std::vector<QStringList>& rows);

    /// Gives its index, which it may have had before.
    int addSymbol(const QString& symbol);
    int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    const QString& symbolAt(Cell cell) const { return symbols[cells[indexOf(cell)]]; }
    TextPlace placeOf(Cell cell) const { return places.empty() ? TextPlace{0, 0} : places[indexOf(cell)]; }
};

/// Never empty, and in the file's order. `path` is never opened: it names the file in an error,
/// and leads to a Tiled map's tilesets.
Result<std::vector<SymbolGrid>, FileError> gridsIn(const QByteArray& bytes, const QString& path = {});

struct FoundCell {
    QString symbol;
    int count = 0;
};

/// Each symbol of all layers, the commonest first.
std::vector<FoundCell> cellsIn(const SymbolGrid& grid);

/// From the legend's list, or else the file itself, `else=` or the usual meanings, in that order.
std::optional<Meaning> meaningOf(const QString& symbol, const SymbolGrid& grid, const CellLegend& legend);

} // namespace mw
