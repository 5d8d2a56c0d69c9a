#include "engine/level/reach.h"

#include "engine/level/move_graph.h"

namespace mw {
namespace {

/// The bits of the signal sets in which each signal is on.
constexpr std::array<unsigned, 4> setsWithOn{0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};

/// Turning a signal on adds this to a set's number, and so moves its bit this far.
unsigned shiftOf(Signal signal) {
    return SignalSet().with(signal).bits();
}

unsigned setsFlipped(Signal signal, unsigned sets) {
    const unsigned on = setsWithOn[ordinal(signal)];
    return (sets & on) >> shiftOf(signal) | (sets & ~on) << shiftOf(signal);
}

/// What may be on as the player stands on a tile, after coming up to it with any of `sets`.
unsigned setsAfterEntering(Tile tile, unsigned sets) {
    if (const auto key = keyOf(tile))
        return (sets | setsFlipped(*key, sets)) & setsWithOn[ordinal(*key)];
    if (const auto pressed = switchOf(tile))
        return setsFlipped(*pressed, sets);
    if (const auto lock = lockOf(tile))
        return sets & setsWithOn[ordinal(*lock)];
    const auto shutter = shutterOf(tile);
    return shutter ? sets & ~setsWithOn[ordinal(*shutter)] : sets;
}

/// The inverse, for `sets` that can be on there.
unsigned setsBeforeEntering(Tile tile, unsigned sets) {
    if (const auto key = keyOf(tile))
        return sets | setsFlipped(*key, sets);
    const auto pressed = switchOf(tile);
    return pressed ? setsFlipped(*pressed, sets) : sets;
}

/// Carries each place's signal sets along its links, by `carry(from, to, sets)`, until nothing changes.
template <typename Carry>
void spreadSignalSets(std::vector<unsigned>& sets, std::vector<int> pending, const std::vector<std::vector<int>>& links,
                      Carry carry) {
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const int from = pending[next];
        for (const int to : links[from]) {
            if (const unsigned fresh = carry(from, to, sets[from]) & ~sets[to]; fresh != 0) {
                sets[to] |= fresh;
                pending.push_back(to);
            }
        }
    }
}

} // namespace

Reach::Reach(const Maze& maze, SignalSet pulsed, Tile home)
    : m_placeOf(maze.width(), maze.height()), m_places(1), m_signalsInReach(pulsed) {
    const std::vector<Cell> pieces = divideIntoPlaces(maze);
    for (Place& place : m_places)
        if (const std::optional<Signal> signal = signalOf(place.tile); signal && pulsed.has(*signal))
            place.tile = Tile::Floor;
    const MoveGraph graph(maze);
    m_onward.resize(m_places.size());
    m_backward.resize(m_places.size());
    const auto link = [&](Cell from, Cell to) {
        m_onward[m_placeOf[from]].push_back(m_placeOf[to]);
        m_backward[m_placeOf[to]].push_back(m_placeOf[from]);
    };
    for (const Cell piece : pieces) {
        graph.forEachMoveFrom(piece, Walker::Player, OpenGates::all(), [&](Cell to) { link(piece, to); });
        graph.forEachMoveInto(piece, Walker::Player, OpenGates::all(), [&](Cell from) {
            if (!isPiece(maze[from]))
                link(from, piece);
        });
    }

    std::vector<int> starts;
    for (const Cell start : cellsOf(maze, Tile::Start))
        starts.push_back(m_placeOf[start]);
    std::vector<unsigned> held(m_places.size());
    for (const int start : starts)
        held[start] = 1U << SignalSet().bits();
    held = spreadOnward(std::move(held), starts);
    for (std::size_t index = 0; index < m_places.size(); ++index)
        m_places[index].stands = m_places[index].visits = static_cast<SignalSets>(held[index]);

    std::vector<int> homes;
    for (const Cell piece : pieces)
        if (maze[piece] == home && reaches(piece))
            homes.push_back(m_placeOf[piece]);
    if (homes.empty())
        homes = starts;
    std::vector<unsigned> safe(m_places.size());
    for (const int place : homes)
        safe[place] = held[place];
    safe = spreadBackward(std::move(safe), homes);
    for (std::size_t index = 0; index < m_places.size(); ++index)
        m_places[index].traps = static_cast<SignalSets>(held[index] & ~safe[index]);

    for (const Cell piece : pieces) {
        m_places[m_placeOf[piece]].visits |= placeAt(graph.landing(piece)).stands;
        if (const std::optional<Signal> source = sourceOf(maze[piece]); source && reaches(piece))
            m_signalsInReach = m_signalsInReach.with(*source);
    }
}

std::vector<unsigned> Reach::spreadOnward(std::vector<unsigned> sets, const std::vector<int>& from) const {
    spreadSignalSets(sets, from, m_onward,
                     [&](int, int to, unsigned held) { return setsAfterEntering(m_places[to].tile, held); });
    return sets;
}

std::vector<unsigned> Reach::spreadBackward(std::vector<unsigned> sets, const std::vector<int>& from) const {
    spreadSignalSets(sets, from, m_backward, [&](int entered, int left, unsigned held) {
        return setsBeforeEntering(m_places[entered].tile, held) & m_places[left].stands;
    });
    return sets;
}

std::optional<std::pair<Cell, Cell>> Reach::dotsThatNoWalkJoins(const Maze& maze) const {
    // A dot goes with any other if a walk leads from it back to the start, with no gate shut that was open there.
    // Of the rest, one stands for its place.
    const bool canShut = !(signalsIn(maze, switchOf) | signalsIn(maze, shutterOf)).empty();
    const int start = m_placeOf[cellsOf(maze, Tile::Start).front()];
    std::vector<unsigned> returns(m_places.size());
    returns[start] = canShut ? 1U << SignalSet().bits() : m_places[start].stands;
    returns = spreadBackward(std::move(returns), {start});
    std::vector<Cell> dots;
    std::vector<bool> hasDot(m_places.size());
    maze.forEachCell([&](Cell cell) {
        if (isEdible(maze[cell]) && reaches(cell) && returns[m_placeOf[cell]] == 0 && !hasDot[m_placeOf[cell]]) {
            hasDot[m_placeOf[cell]] = true;
            dots.push_back(cell);
        }
    });
    // Each try may cross every place, and validation runs at every stroke.
    constexpr std::size_t mostCrossings = 200'000;
    for (std::size_t tried = 0; tried < dots.size() && tried * m_places.size() < mostCrossings; ++tried) {
        const int place = m_placeOf[dots[tried]];
        std::vector<unsigned> here(m_places.size());
        here[place] = m_places[place].stands;
        const std::vector<unsigned> after = spreadOnward(here, {place});
        const std::vector<unsigned> before = spreadBackward(here, {place});
        for (const Cell other : dots)
            if (after[m_placeOf[other]] == 0 && before[m_placeOf[other]] == 0)
                return std::pair(dots[tried], other);
    }
    return std::nullopt;
}

std::vector<Cell> Reach::divideIntoPlaces(const Maze& maze) {
    const auto isUnplaced = [&](Cell cell) { return m_placeOf[cell] == 0 && canWalk(Walker::Player, maze[cell]); };
    std::vector<Cell> pieces;
    std::vector<Cell> pending;
    maze.forEachCell([&](Cell first) {
        if (!isUnplaced(first))
            return;
        const int place = static_cast<int>(m_places.size());
        m_places.push_back({maze[first]});
        m_placeOf[first] = place;
        (isPiece(maze[first]) ? pieces : pending).push_back(first);
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
#pragma GCC unroll 4
            for (const Direction way : allDirections) {
                const Cell next = maze.neighbor(cell, way);
                if (isUnplaced(next) && !isPiece(maze[next])) {
                    m_placeOf[next] = place;
                    pending.push_back(next);
                }
            }
        }
    });
    return pieces;
}

bool hasMovingGates(const Level& level) {
    return !level.rules.pulse.empty() || !(signalsIn(level.maze, switchOf) | signalsIn(level.maze, shutterOf)).empty();
}

} // namespace mw
