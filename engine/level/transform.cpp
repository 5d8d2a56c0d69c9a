#include "engine/level/transform.h"

#include "engine/level/aim_rule.h"
#include "engine/level/move_graph.h"

namespace mw {
namespace {

Direction turnedFacing(Spot start, Direction facing, const Movement& movement) {
    const Direction wanted = movement.turned(facingInPlay(start, facing));
    const Direction plain = movement.turned(facing);
    return !movement.turns() || facingInPlay(movement.moved(start), plain) == wanted ? plain : wanted;
}

bool isGhostFloor(const Maze& maze, Cell cell) {
    return maze.contains(cell) && canWalk(Walker::Ghost, maze[cell]);
}

/// Plain floor that is not taken, and if possible joined to the player's start.
std::optional<Cell> nearestFloor(const Maze& maze, Cell wanted, const std::vector<Cell>& taken) {
    const std::vector<Cell> floor = maze.cellsWhere([&](Cell cell) {
        return canWalk(Walker::Player, maze[cell]) && !steersWalkers(maze[cell]) &&
               std::ranges::count(taken, cell) == 0;
    });
    const DistanceField steps = distancesFrom(maze, cellsOf(maze, Tile::Start), Walker::Ghost);
    return cheapestOf(floor,
                      [&](Cell cell) { return std::pair(steps[cell] == unreachable, distanceSquared(cell, wanted)); });
}

/// Takes the things of one level to their places in the new maze, and notes what could not follow.
class Carrier {
public:
    Carrier(const Level& level, Maze maze, const Transform& transform)
        : m_old(level), m_transform(transform), m_level(level) {
        m_level.maze = std::move(maze);
    }

    Transformed carryAll() {
        carryPlayer();
        carryMarks();
        carryOrnaments(m_level.props, mw::translatable("Props cut off: %1."));
        carryOrnaments(m_level.signs, mw::translatable("Signs cut off: %1."));
        carryGhosts();
        if (m_transform.keepsGame)
            noteOneSidedRules(m_transform.movementAt({}));
        return {std::move(m_level), std::move(m_notes)};
    }

    Transformed carryRulesOf(GhostIndex index) {
        carryRules(ownGhosts(m_level)[index], index, {});
        return {std::move(m_level), std::move(m_notes)};
    }

private:
    Movement movementAt(Cell cell) const { return m_transform.movementAt(Spot::at(cell)); }
    Cell moved(Cell cell) const { return movementAt(cell).moved(cell); }

    bool isCutOff(Cell cell) const {
        return m_old.maze.contains(cell) && (m_transform.deletes(cell) || !m_level.maze.contains(moved(cell)));
    }

    bool losesFloor(Cell cell) const {
        return isGhostFloor(m_old.maze, cell) && (isCutOff(cell) || !isGhostFloor(m_level.maze, moved(cell)));
    }

    void note(const char* pattern, std::vector<std::string> arguments = {}) {
        const auto isSame = [&](const Message& said) { return said.pattern == pattern && said.arguments == arguments; };
        if (std::ranges::none_of(m_notes, isSame))
            m_notes.push_back({pattern, std::move(arguments)});
    }

    void noteOfGhost(const char* pattern, GhostIndex index) { note(pattern, {std::to_string(index + 1)}); }

    void carryPlayer() {
        const std::vector<Spot> starts = spotsOf(m_old.maze, Tile::Start);
        if (starts.empty())
            return;
        const Movement movement = m_transform.movementAt(starts.front());
        m_level.playerFacing = turnedFacing(starts.front(), m_old.playerFacing, movement);
        if (movement.moved(starts.front()).halfY % 2 != 0)
            note(mw::translatable("The player cannot start between two rows, and now starts on the upper one."));
    }

    void carryMarks() {
        if (const std::size_t lost = std::erase_if(m_level.noUp, [&](Cell mark) { return isCutOff(mark); }))
            note(mw::translatable("No-up marks cut off: %1."), {std::to_string(lost)});
        for (Cell& mark : m_level.noUp) {
            if (movementAt(mark).turned(Direction::Up) != Direction::Up)
                note(mw::translatable("No-up marks cannot turn: they moved along, but still forbid going up."));
            mark = moved(mark);
        }
    }

    void carryOrnaments(std::vector<Ornament>& ornaments, const char* ifLost) {
        if (const std::size_t lost = std::erase_if(ornaments, [&](const Ornament& each) { return isCutOff(each.at); }))
            note(ifLost, {std::to_string(lost)});
        for (Ornament& ornament : ornaments)
            ornament.at = moved(ornament.at);
    }

    void carryGhosts() {
        std::vector<GhostSpec> ghosts = m_transform.keepsGame ? placeGhosts(m_old) : ghostSpecs(m_old);
        for (GhostIndex index = 0; index < ghosts.size(); ++index) {
            GhostSpec& ghost = ghosts[index];
            const bool isCarried = ghost.start || m_transform.keepsGame;
            const Movement own = isCarried ? m_transform.movementAt(ghost.start.value_or(Spot{})) : Movement{};
            ghost.facing = turnedFacing(ghost.start.value_or(Spot{}), ghost.facing, own);
            if (ghost.start)
                ghost.start = carriedStart(*ghost.start, index);
            if (ghost.corner)
                ghost.corner = nearestAllowedCorner(m_level.maze, moved(*ghost.corner));
            carryPatrol(ghost.patrol, index);
            carryRules(ghost, index, own);
        }
        if (m_old.ghosts || ghosts != ghostSpecs(m_old))
            m_level.ghosts = std::move(ghosts);
        if (m_transform.keepsGame && m_level.ghosts)
            leaveOutDefaults();
    }

    std::optional<Spot> carriedStart(Spot start, GhostIndex index) {
        if (isCutOff(start.cell()))
            start = Spot::at(start.lowerCell());
        else if (isCutOff(start.lowerCell()))
            start = Spot::at(start.cell());
        if (!isCutOff(start.cell()))
            return m_transform.movementAt(start).moved(start);
        const Maze& maze = m_level.maze;
        const std::optional<Cell> floor = countOf(maze, Tile::House) == 0
                                              ? nearestFloor(maze, moved(start.cell()), cellsOf(maze, Tile::Start))
                                              : std::nullopt;
        noteOfGhost(floor ? mw::translatable("Ghost %1 was cut off, and starts on the nearest floor.")
                          : mw::translatable("Ghost %1 was cut off, and starts from the house."),
                    index);
        return floor ? std::optional(Spot::at(*floor)) : std::nullopt;
    }

    void carryPatrol(std::vector<Cell>& patrol, GhostIndex index) {
        const auto isLost = [&](Cell stop) { return isCutOff(stop) || losesFloor(stop); };
        std::vector<Cell> taken;
        for (const Cell stop : patrol)
            if (!isLost(stop))
                taken.push_back(moved(stop));
        const bool losesAny = taken.size() < patrol.size();
        std::vector<Cell> stops;
        for (const Cell stop : patrol) {
            if (!isLost(stop))
                stops.push_back(moved(stop));
            else if (const std::optional<Cell> floor = nearestFloor(m_level.maze, moved(stop), taken))
                stops.push_back(taken.emplace_back(*floor));
        }
        if (stops.size() < patrol.size())
            noteOfGhost(mw::translatable("Ghost %1 lost waypoints, as no floor is left for them."), index);
        else if (losesAny)
            noteOfGhost(mw::translatable("Ghost %1 had waypoints moved to the nearest floor."), index);
        patrol = losesAny && std::ssize(stops) < leastPatrolStops ? std::vector<Cell>() : stops;
    }

    void carryRules(GhostSpec& ghost, GhostIndex index, const Movement& ofOffsets) {
        const AimRule::MovementAt ofPlace = [&](Spot place, bool isTile) {
            const Movement movement = m_transform.movementAt(place);
            const Cell landed = movement.moved(place).cell();
            const std::optional<Cell> floor =
                isTile && losesFloor(place.cell()) ? nearestFloor(m_level.maze, landed, {}) : std::nullopt;
            if (floor)
                noteOfGhost(mw::translatable("The tile in the rule of ghost %1 moved to the nearest floor."), index);
            return movement.then(Movement::by(floor.value_or(landed) - landed));
        };
        for (std::optional<std::string>* text : {&ghost.chase, &ghost.scatter}) {
            if (!*text)
                continue;
            const auto rule = AimRule::parse(**text);
            if (std::optional<std::string> carried = rule ? rule->movedText(ofOffsets, ofPlace) : std::nullopt)
                *text = std::move(carried);
            else
                noteOfGhost(
                    mw::translatable("A rule of ghost %1 stays as it was: it has a mistake, or would grow too big."),
                    index);
        }
    }

    /// Takes back each start and corner that the author had left out, if the default is still the same place.
    void leaveOutDefaults() {
        const std::vector<GhostSpec> wanted = placeGhosts(m_level);
        const std::vector<GhostSpec> written = ghostSpecs(m_old);
        std::vector<GhostSpec>& ghosts = *m_level.ghosts;
        for (GhostIndex index = 0; index < ghosts.size(); ++index) {
            if (!written[index].start)
                ghosts[index].start.reset();
            if (!written[index].corner)
                ghosts[index].corner.reset();
        }
        // One at a time, since a start that is written out changes which seats the others take.
        for (std::vector<GhostSpec> placed; (placed = placeGhosts(m_level)) != wanted;) {
            const auto index = std::ranges::mismatch(placed, wanted).in1 - placed.begin();
            if (placed[index].start != wanted[index].start)
                ghosts[index].start = wanted[index].start;
            if (placed[index].corner == wanted[index].corner)
                continue;
            ghosts[index].corner = wanted[index].corner;
            if (!m_transform.movementAt({}).turns())
                note(mw::translatable(
                    "The ghosts' corners keep their places by the corridors, so the level plays as "
                    "before. Right-click a ring with the ghost tool to send it to the maze's corner."));
        }
        if (!m_old.ghosts && ghosts == written)
            m_level.ghosts.reset();
    }

    void noteOneSidedRules(const Movement& movement) {
        const auto fright = static_cast<FrightSteering>(optionValue(m_old.rules, Option::Frightened));
        if (movement.turns() && optionValue(m_old.rules, Option::UpOverflow) != 0)
            note(mw::translatable("The rule up_overflow cannot turn: ghosts still aim up and to the left."));
        if (movement.mirrors() && fright == FrightSteering::Clockwise)
            note(mw::translatable("Frightened ghosts still turn clockwise."));
        std::vector<Cell> fruit;
        for (const Spot spot : spotsOf(m_old.maze, Tile::Fruit))
            fruit.push_back(movement.moved(spot).cell());
        if (!std::is_sorted(fruit.begin(), fruit.end()))
            note(mw::translatable("Fruit still comes to its spots in reading order, which is now another order."));
    }

    const Level& m_old;
    const Transform& m_transform;
    Level m_level;
    std::vector<Message> m_notes;
};

/// Lines from `at` on are inserted, or deleted if `growth` is negative.
struct LineChange {
    MazeLine line;
    int at;
    int growth;

    int& of(Cell& cell) const { return line == MazeLine::Row ? cell.y : cell.x; }
    int& of(Spot& spot) const { return line == MazeLine::Row ? spot.halfY : spot.halfX; }
    bool deletes(int place) const { return place >= at && place < at - growth; }
    int moved(int place) const { return place < at ? place : std::max(at, place + growth); }
};

int lineCount(const Maze& maze, MazeLine line) {
    return line == MazeLine::Row ? maze.height() : maze.width();
}

Tile tileBetween(Tile a, Tile b) {
    if (isSolid(a) || isSolid(b))
        return a == b ? a : Tile::Wall;
    if (isIndoors(a) && isIndoors(b))
        return a == b ? a : Tile::Door;
    // A gap would be a way round a wide gate, or against a wide arrow.
    if (a == b && (gateOf(a) || arrowOf(a)))
        return a;
    if (a == Tile::Dot || b == Tile::Dot)
        return Tile::Dot;
    return a == Tile::Tunnel && b == Tile::Tunnel ? Tile::Tunnel : Tile::Floor;
}

Tile insertedTile(const Maze& old, const LineChange& change, Cell cell) {
    Cell before = cell;
    change.of(before) = change.at - 1;
    change.of(cell) = change.at;
    if (old.contains(before) && old.contains(cell))
        return tileBetween(old[before], old[cell]);
    const Tile edge = old[old.contains(cell) ? cell : before];
    return edge == Tile::Tunnel || edge == Tile::Void ? edge : Tile::Wall;
}

/// A start or fruit spot between two tiles would become two when they part, so it takes the tile between them.
void rejoinMarks(Maze& maze, int column) {
    for (int y = 0; y < maze.height() && column > 0 && column + 1 < maze.width(); ++y) {
        const Tile mark = maze[{column - 1, y}];
        if ((mark == Tile::Start || mark == Tile::Fruit) && maze[{column + 1, y}] == mark) {
            maze[{column - 1, y}] = maze[{column + 1, y}] = Tile::Floor;
            maze[{column, y}] = mark;
        }
    }
}

Maze changedMaze(const Maze& old, const LineChange& change) {
    Cell size{old.width(), old.height()};
    change.of(size) += change.growth;
    Maze maze(size.x, size.y);
    maze.forEachCell([&](Cell cell) {
        Cell source = cell;
        int& place = change.of(source);
        const bool isNew = place >= change.at && place < change.at + change.growth;
        place -= place < change.at ? 0 : change.growth;
        maze[cell] = isNew ? insertedTile(old, change, cell) : old[source];
    });
    if (change.line == MazeLine::Column && change.growth == 1)
        rejoinMarks(maze, change.at);
    return maze;
}

/// Returns how many lines came before the first.
int resizeAxis(Maze& maze, MazeLine line, int wanted, Anchor anchor) {
    const int count = lineCount(maze, line);
    const int growth = std::clamp(wanted, 1, maxMazeSide) - count;
    const int atFirst = growth * static_cast<int>(anchor) / 2;
    const int atLast = growth - atFirst;
    maze = changedMaze(maze, {line, count + std::min(atLast, 0), atLast});
    maze = changedMaze(maze, {line, 0, atFirst});
    return atFirst;
}

Transformed withOneLine(const Level& level, MazeLine line, Cell at, int growth) {
    const int count = lineCount(level.maze, line) + growth;
    if (!level.maze.contains(at) || count < 1 || count > maxMazeSide)
        return {level};
    const LineChange change{line, line == MazeLine::Row ? at.y : at.x, growth};
    const auto movementAt = [&](Spot spot) {
        // Between two tiles that part, a spot stays midway.
        const int half = change.of(spot);
        Movement movement;
        change.of(movement.shift) = change.moved(half >> 1) + change.moved((half + 1) >> 1) - half;
        return movement;
    };
    return transformed(level, changedMaze(level.maze, change),
                       {movementAt, [&](Cell cell) { return change.deletes(change.of(cell)); }});
}

} // namespace

Transformed transformed(const Level& level, Maze maze, const Transform& transform) {
    return Carrier(level, std::move(maze), transform).carryAll();
}

Transformed withGhostMoved(const Level& level, GhostIndex ghost, Spot start) {
    const Spot from = placeGhosts(level)[ghost].start.value_or(start);
    const Transform shift = Transform::ofAll(Movement::by(start.cell() - from.cell()));
    Transformed result = Carrier(level, level.maze, shift).carryRulesOf(ghost);
    ownGhosts(result.level)[ghost].start = start;
    return result;
}

Transformed resized(const Level& level, const Resize& resize) {
    Maze maze = level.maze;
    const Cell shift{resizeAxis(maze, MazeLine::Column, resize.width, resize.across),
                     resizeAxis(maze, MazeLine::Row, resize.height, resize.down)};
    const auto isLost = [&](Cell cell) { return !isSolid(level.maze[cell]) && !maze.contains(cell + shift); };
    Transform transform = Transform::ofAll(Movement::by(shift));
    transform.keepsGame = level.maze.cellsWhere(isLost).empty();
    return transformed(level, std::move(maze), transform);
}

Transformed withLineInserted(const Level& level, MazeLine line, Cell at) {
    return withOneLine(level, line, at, 1);
}

Transformed withLineDeleted(const Level& level, MazeLine line, Cell at) {
    return withOneLine(level, line, at, -1);
}

} // namespace mw
