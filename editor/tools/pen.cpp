#include "editor/tools/pen.h"

#include "editor/document/tile_edits.h"
#include "engine/formats/translate.h"

#include <algorithm>
#include <cstdlib>

namespace mw {

std::vector<Tile> Ink::variants() const {
    using enum Tile;
    if (tile && arrowOf(*tile))
        return {ArrowUp, ArrowRight, ArrowDown, ArrowLeft};
    if (tile && keyOf(*tile))
        return {KeyA, KeyB, KeyC, KeyD};
    if (tile && lockOf(*tile))
        return {LockA, LockB, LockC, LockD};
    if (tile && switchOf(*tile))
        return {SwitchA, SwitchB, SwitchC, SwitchD};
    if (tile && shutterOf(*tile))
        return {ShutterA, ShutterB, ShutterC, ShutterD};
    return {};
}

QString Ink::name() const {
    return tile && !variants().empty() ? pieceName(*tile) : tr(label);
}

bool Ink::paints(std::optional<Tile> other) const {
    return other == tile ||
           (other && (isPortal() ? portalOf(*other).has_value() : std::ranges::count(variants(), *other) > 0));
}

std::span<const Ink> allInks() {
    static constexpr std::array<Ink, 19> inks{{
        {Tile::Wall, "wall", translatable("Wall"), translatable("Stops everyone."), Qt::Key_1},
        {Tile::Dot, "dot", translatable("Dot"), translatable("Eat them all to clear the round."), Qt::Key_2},
        {Tile::Energizer, "energizer", translatable("Energizer"), translatable("Frightens the ghosts."), Qt::Key_3},
        {Tile::Floor, "floor", translatable("Floor"), translatable("A corridor with nothing in it."), Qt::Key_4},
        {Tile::Tunnel, "tunnel", translatable("Tunnel"),
         translatable("Slows ghosts. On an edge, it leads to the opposite edge."), Qt::Key_5},
        {Tile::House, "house", translatable("House"), translatable("Where ghosts wait and recover."), Qt::Key_6},
        {Tile::Door, "door", translatable("Door"), translatable("Only for ghosts leaving or coming home."), Qt::Key_7},
        {Tile::Gate, "gate", translatable("Gate"), translatable("Any ghost may pass, but never the player."),
         Qt::Key_8},
        {Tile::Void, "void", translatable("Void"), translatable("Solid, but drawn as background."), Qt::Key_9},
        {std::nullopt, "no_up", translatable("No-up mark"), translatable("Hunting ghosts may not turn up here."),
         Qt::Key_0},
        {Tile::Start, "start", translatable("Start"), translatable("Where the player begins."), Qt::Key_S},
        {Tile::Fruit, "fruit", translatable("Fruit spot"), translatable("Where the bonus appears."), Qt::Key_U},
        {Tile::Exit, "exit", translatable("Exit"), translatable("The way out, if the Level tab's goal asks for one."),
         Qt::Key_D},
        {Tile::ArrowRight, "arrow", translatable("Arrow"),
         translatable("Nobody moves against it. Choose it again to turn it."), Qt::Key_A},
        {Tile::Portal1, "portal", translatable("Portal"), translatable("Takes whoever enters to its twin."), Qt::Key_O},
        {Tile::KeyA, "key", translatable("Key"),
         translatable("Turns its signal on, which opens its locks. Choose it again for the next letter."), Qt::Key_C},
        {Tile::LockA, "lock", translatable("Lock"),
         translatable("Open only while its signal is on. Choose it again for the next letter."), Qt::Key_V},
        {Tile::SwitchA, "switch", translatable("Switch"),
         translatable("Flips its signal each time that the player enters. Choose it again for the next letter."),
         Qt::SHIFT | Qt::Key_C},
        {Tile::ShutterA, "shutter", translatable("Shutter"),
         translatable("Open only while its signal is off. Choose it again for the next letter."),
         Qt::SHIFT | Qt::Key_V},
    }};
    return inks;
}

Ink inkFor(Tile tile) {
    return std::ranges::find_if(allInks(), [&](const Ink& ink) { return ink.paints(tile); })->withTile(tile);
}

Tile reflectedTile(Tile tile, Cell cell, Cell image) {
    if (image.x != cell.x)
        tile = turned(tile, Turn::FlipLeftRight);
    return image.y != cell.y ? turned(tile, Turn::FlipTopBottom) : tile;
}

bool isKeptByMirror(Tile tile, Tile facing) {
    if (portalOf(tile))
        return !portalOf(facing);
    return tile == Tile::Start || tile == Tile::Fruit || (sourceOf(tile) && !sourceOf(facing)) ||
           (tile == Tile::Exit && facing != Tile::Exit);
}

void Pen::paint(Level& level, const std::vector<Cell>& cells, bool erases) const {
    const auto touch = [&](Cell cell, Cell original) {
        if (!ink.tile)
            setNoUp(level, cell, !erases);
        else if (erases)
            eraseTile(level, cell);
        else
            paintTile(level, cell, reflectedTile(*ink.tile, original, cell));
    };
    for (const Cell cell : cells) {
        if (!level.maze.contains(cell))
            continue;
        const Tile old = level.maze[cell];
        touch(cell, cell);
        for (const Cell image : mirror.imagesOf(cell, level.maze))
            if (!ink.tile || !isKeptByMirror(level.maze[image], old))
                touch(image, cell);
    }
}

void Pen::paintAlong(Level& level, const std::vector<Cell>& path, bool erases) const {
    if (!ink.tile || !arrowOf(*ink.tile)) {
        paint(level, path, erases);
        return;
    }
    Pen turning = *this;
    for (std::size_t place = 0; place < path.size(); ++place) {
        // The last arrow goes on as the one before it.
        for (const Direction way : allDirections)
            if (place + 1 < path.size() && path[place] + offset(way) == path[place + 1])
                turning.ink.tile = arrowTile(way);
        turning.paint(level, {path[place]}, erases);
    }
}

std::vector<Cell> Pen::affectedCells(const Maze& maze, const std::vector<Cell>& cells) const {
    std::vector<Cell> reached;
    const auto add = [&](Cell cell) {
        reached.push_back(cell);
        if (ink.tile == Tile::Tunnel)
            for (const Cell partner : partnersOf(maze, cell))
                reached.push_back(partner);
    };
    for (const Cell cell : cells) {
        if (!maze.contains(cell))
            continue;
        add(cell);
        for (const Cell image : mirror.imagesOf(cell, maze))
            add(image);
    }
    return reached;
}

Spot Pen::snapToAxis(const Maze& maze, Spot spot) const {
    const int axis = maze.width() - 1;
    return mirror.leftRight && std::abs(spot.halfX - axis) <= 1 ? Spot{axis, spot.halfY} : spot;
}

QString Pen::undoLabel(bool erases) const {
    return erases ? mw::tr("Erase")
                  : mw::tr("Paint %1").arg(ink.tile && arrowOf(*ink.tile) ? mw::tr(ink.label) : ink.name());
}

} // namespace mw
