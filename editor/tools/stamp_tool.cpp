#include "editor/tools/stamp_tool.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

namespace mw {

namespace {

using StampLayer = std::map<Cell, Tile>;
/// The stamp itself, and then each of its reflections.
using StampLayers = std::array<StampLayer, 4>;

bool isMarkTile(Tile tile) {
    return tile == Tile::Start || tile == Tile::Fruit;
}

/// A stamp that is larger than the maze slides for as long as it covers it.
int stampEdge(int middle, int length, int room) {
    return std::clamp(middle - length / 2, std::min(0, room - length), std::max(0, room - length));
}

StampLayer placedTiles(const Maze& maze, const Clip& stamp, Cell corner) {
    StampLayer tiles;
    stamp.tiles.forEachCell([&](Cell cell) {
        if (maze.contains(cell + corner))
            tiles[cell + corner] = stamp.tiles[cell];
    });
    for (const Cell gap : stamp.gaps)
        tiles.erase(gap + corner);
    // A corridor may run over the start or the fruit spot without taking it.
    for (const Tile mark : {Tile::Start, Tile::Fruit})
        for (const Cell cell : countOf(stamp.tiles, mark) == 0 ? cellsOf(maze, mark) : std::vector<Cell>())
            if (const auto over = tiles.find(cell);
                over != tiles.end() && (over->second == Tile::Floor || over->second == Tile::Dot))
                over->second = mark;
    return tiles;
}

StampLayers mirroredLayers(const Maze& maze, const StampLayer& tiles, Cell middle, Mirror mirror) {
    const auto isSingle = [](Tile tile) { return isMarkTile(tile) || sourceOf(tile) || tile == Tile::Exit; };
    const auto distanceOf = [&](Cell cell) {
        return std::pair(std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y), cell);
    };
    StampLayers layers;
    for (const auto& [cell, tile] : tiles) {
        const std::vector<Cell> images = mirror.reflectionsOf(cell, maze);
        if (isSingle(tile))
            layers[0][cell] = tile;
        if (std::ranges::any_of(images, [&, own = distanceOf(cell)](Cell image) {
                return tiles.contains(image) && distanceOf(image) < own;
            }))
            continue;
        layers[0][cell] = tile;
        for (std::size_t place = 0; place < images.size(); ++place) {
            const Cell image = images[place];
            const auto own = tiles.find(image);
            const bool isKept = own != tiles.end() ? isSingle(own->second) : isKeptByMirror(maze[image], maze[cell]);
            // On an axis, two reflections fall on one cell.
            if (!isKept && std::ranges::none_of(layers, [&](const StampLayer& other) { return other.contains(image); }))
                layers[place + 1][image] = isSingle(tile) ? Tile::Floor : reflectedTile(tile, cell, image);
        }
    }
    return layers;
}

/// Onto cells that are bare. False if a portal was left out.
bool layTiles(Maze& maze, const StampLayer& layer) {
    Maze wanted(maze.width(), maze.height(), Tile::Floor);
    for (const auto& [cell, tile] : layer)
        wanted[cell] = tile;
    const Maze fitted = fittedTo(wanted, maze);
    for (const auto& entry : layer)
        maze[entry.first] = fitted[entry.first];
    return portalEndsIn(fitted) == portalEndsIn(wanted);
}

/// Opens or closes the far end of a tunnel, as the brush does, unless the stamp covers that too.
void matchTunnelEnds(Level& level, const Maze& before, const std::set<Cell>& covered) {
    for (const Cell cell : covered) {
        const std::vector<Cell> partners = partnersOf(before, cell);
        if (partners.empty() || std::ranges::any_of(partners, [&](Cell other) { return covered.contains(other); }))
            continue;
        const Tile tile = level.maze[cell];
        if (before[cell] == Tile::Tunnel)
            level.maze[cell] = Tile::Tunnel;
        paintTile(level, cell, tile);
    }
}

} // namespace

StampResult applyStamp(const Level& level, const Clip& stamp, Cell middle, Mirror mirror) {
    const Maze& before = level.maze;
    const Cell corner{stampEdge(middle.x, stamp.tiles.width(), before.width()),
                      stampEdge(middle.y, stamp.tiles.height(), before.height())};
    const StampLayers layers = mirroredLayers(before, placedTiles(before, stamp, corner), middle, mirror);
    StampResult result{.level = level};
    Maze& maze = result.level.maze;
    std::set<Cell> covered;
    for (const StampLayer& layer : layers)
        for (const auto& entry : layer) {
            covered.insert(entry.first);
            maze[entry.first] = Tile::Floor;
        }
    for (const StampLayer& layer : layers)
        if (!layer.empty() && !layTiles(maze, layer))
            result.lacksPortals = true;
    // A pair with one end on an axis has only half a reflection.
    for (std::size_t place = 1; place < layers.size(); ++place)
        for (const auto& entry : layers[place])
            if (Tile& tile = maze[entry.first]; portalOf(tile) && countOf(maze, tile) == 1)
                tile = Tile::Floor;
    std::erase_if(result.level.noUp, [&](Cell cell) { return covered.contains(cell); });
    matchTunnelEnds(result.level, before, covered);
    Transformed pasted = withClipContents(withoutHalvedPortals(std::move(result.level), before), level, stamp, corner);
    result.level = std::move(pasted.level);
    result.notes = std::move(pasted.notes);
    result.cells =
        before.cellsWhere([&](Cell cell) { return result.level.maze[cell] != before[cell] || covered.contains(cell); });
    return result;
}

void StampTool::drag(const Pointer& pointer) {
    StampResult result = resultAt(pointer);
    const Maze& before = m_document.committedLevel().maze;
    m_document.draft(withLossesNoted({std::move(result.level), std::move(result.notes)}, before), mw::tr("Stamp"));
}

QString StampTool::hint(const Pointer& pointer) const {
    const Maze& tiles = m_stamp.tiles;
    QString hint = mw::tr("Click: stamp %1 × %2  ·  %3, %4: flip  ·  %5: rotate  ·  Esc: put it down")
                       .arg(tiles.width())
                       .arg(tiles.height())
                       .arg(keyName(Qt::Key_X), keyName(Qt::Key_Y), keyName(Qt::Key_Z));
    if (!areaOf(m_document.level().maze).contains(areaOf(tiles)))
        return mw::tr("Not all of it fits in this maze  ·  %1").arg(hint);
    if (portalEndsIn(tiles) > 0 && resultAt(pointer).lacksPortals)
        return mw::tr("All nine portal numbers are in use, so some portals are left out  ·  %1").arg(hint);
    return hint;
}

StampResult StampTool::resultAt(const Pointer& pointer) const {
    const Level& level = m_document.committedLevel();
    return level.maze.contains(pointer.cell) ? applyStamp(level, m_stamp, pointer.cell, m_mirror)
                                             : StampResult{.level = level};
}

} // namespace mw
