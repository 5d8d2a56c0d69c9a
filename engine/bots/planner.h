#pragma once

#include "engine/bots/districts.h"
#include "engine/bots/want.h"

#include <array>
#include <memory>
#include <vector>

namespace mw {

/// The tile from which an actor goes on: its own, or the twin of a portal whose center it is about to reach.
inline TileIndex departureOf(const Board& board, const Actor& actor) {
    return !board.hasPortals() || actor.hasJumped || actor.along > 0 ? actor.tile : board.square(actor.tile).twin;
}

/// Picks the way on from the player's tile: towards what the goal wants, along tiles that the player reaches before any
/// ghost can and that none is watching, and by no step that leaves something wanted behind for good. Between calls it
/// keeps only scratch space, its route and what it has worked out about the board.
class Planner {
public:
    Direction choose(const Situation& situation, Random& random);
    /// A turn at random, but not into a trap.
    Direction slip(const Situation& situation, Random& random);
    void forgetRoute() { m_route.clear(); }
    /// A measure of its work so far, which is the same on every machine.
    std::int64_t tilesSearched() const { return m_tilesSearched; }

private:
    /// A time in 256ths of a tick. A tile takes no whole number of ticks, and rounding would misjudge most speeds.
    using FineTime = std::int32_t;

    /// Marks from earlier searches are stale, which saves clearing the whole maze.
    struct Mark {
        std::uint32_t visit = 0;
        std::uint32_t ghostVisit = 0;
        std::uint32_t plan = 0;
        /// When the first ghost can be here.
        FineTime danger = 0;
        bool holdsPrey = false;
        bool isWatched = false;
    };
    /// A tile's moves, laid out for the searches.
    struct Moves {
        /// By direction, where a move ends.
        std::array<TileIndex, allDirections.size()> after{};
        /// By the way that a ghost arrives, how it can go on while `m_signals` are on.
        std::array<Exits, allDirections.size()> ghostExits;
        /// By the way that the player arrives, how a search goes on.
        std::array<Exits, allDirections.size()> playerExits;
        bool isTunnel = false;
    };
    struct GhostStep {
        TileIndex tile;
        Direction facing;
        FineTime arrival;
    };
    struct PlayerStep {
        TileIndex tile;
        Direction facing;
        /// On arrival, with the pulses as they are now.
        SignalSet signalsOn;
        /// In tiles.
        int distance;
    };
    /// A ghost whose danger is not marked yet. Most decisions are made before the search comes near it.
    struct PendingGhost {
        GhostStep start;
        FineTime pace;
        FineTime tunnelPace;
        /// It cannot reach a tile that is fewer steps than this from the player.
        int gap;
    };
    /// A step of the search for a route, the only search that comes back to a tile with other signals.
    struct RouteStep : PlayerStep {
        /// The step before it and the step itself, as places in `m_routeQueue`. A step that waits is queued again.
        std::uint32_t previous;
        std::uint32_t place;
    };
    /// How far one decision looks, and for what.
    struct Scope {
        Want want = Want::Dot;
        /// The player's time for a tile.
        FineTime pace = 0;
        /// Ghosts are followed until then.
        FineTime horizon = 0;
        /// Prey must be reached before then.
        FineTime huntEnds = 0;
        bool wantsFruit = false;
        /// In tiles: how far it looks for prey or fruit, and how far for anything.
        int detour = 0;
        int depth = 0;
        /// No prey or fruit within the detour is worth more.
        int prizeWorth = 0;
        /// No prey or fruit is fewer steps away.
        int prizeDistance = 0;
        /// The steps to what is wanted while `m_route` leads there, or else 0.
        int routeDistance = 0;

        /// The most steps at which something could have this much appeal. `appeal` must be above 0.
        int rangeOf(int appeal) const;
    };
    /// What lies down one exit.
    struct Rating {
        /// How many tiles the player gets before a ghost could be there.
        int room = 0;
        /// Grows with the worth of what there is to eat, and falls with its distance.
        int appeal = 0;
        bool escapes = false;
    };

    using Ratings = std::array<Rating, allDirections.size()>;

    void prepare(const Situation& situation);
    void setBoard(const std::shared_ptr<const Board>& board);
    void listMoves(SignalSet on, bool isNewBoard);
    /// `on`, with the pulses as they will be once the player has walked this many tiles.
    SignalSet withPulsesAfter(const Situation& situation, SignalSet on, int distance) const;
    /// Those of a tile's exits that keep the wanted districts within reach. Any other is a trap.
    Exits withoutTraps(Exits exits, TileIndex tile, SignalSet on) const;
    Exits exitsWithoutTraps() const {
        return withoutTraps(m_board->square(m_here).playerExitsWith(m_signals), m_here, m_signals);
    }
    Mark& markOf(TileIndex tile);
    bool isWatched(TileIndex tile) const { return m_marks[tile].plan == m_plan && m_marks[tile].isWatched; }
    void setScope(const Situation& situation);
    void addPendingGhost(const Situation& situation, int index);
    void markDanger(PendingGhost pending);
    /// Marks the danger of every ghost that could reach a tile this many steps from the player.
    void markDangerWithin(int distance);
    void markBeam(const Situation& situation, int index);
    void markGhosts(const Situation& situation, bool avoidsBeams);
    int worthOf(const Situation& situation, const PlayerStep& at) const;
    /// Stops early, with too low a rating, once it is clear that the exit has less appeal than `needed`.
    Rating rateExit(const Situation& situation, Direction exit, int needed);
    Ratings rateExits(const Situation& situation);
    /// Whether the exits' own ratings leave the choice to the way to what is wanted.
    bool needsRoute(const Ratings& ratings) const;
    /// Sets `m_route` to the shortest walk to a goal past no trap, by way of keys, switches and pulses. False if there
    /// is none.
    template <typename IsGoal>
    bool findRoute(const Situation& situation, IsGoal isGoal);
    /// Drops the step of `m_route` that was taken. False once the player has left the route, or it may lead to the
    /// wrong place.
    bool followRoute(const Situation& situation);
    /// As findRoute(), but with no search while the last route holds.
    bool findRouteToWanted(const Situation& situation);
    bool waitsForPulse(const Situation& situation);
    Direction firstStepOfRoute() const { return m_route[m_route.size() - 2].facing; }

    std::shared_ptr<const Board> m_board;

    Districts m_districts;
    SignalSet m_signals;
    SignalSet m_pulsed;
    std::vector<Moves> m_moves;
    /// Where the player goes on from.
    TileIndex m_here = 0;
    /// The districts that must stay within reach.
    DistrictMask m_wanted = 0;
    Scope m_scope;

    std::array<PendingGhost, maxGhosts> m_pending{};
    std::size_t m_pendingCount = 0;
    int m_leastGap = 0;
    bool m_hasBeams = false;
    std::vector<Mark> m_marks;
    /// The last search for a goal that came here, by the signals and then by tile.
    std::vector<std::uint32_t> m_walked;
    /// Only the search for a route visits a tile twice, so the first two never grow.
    std::vector<PlayerStep> m_queue;
    std::vector<GhostStep> m_ghostQueue;
    std::vector<RouteStep> m_routeQueue;
    /// From the goal back to the player's tile.
    std::vector<RouteStep> m_route;
    /// What was wanted, and the dots that were left, when `m_route` was found.
    Want m_routeWant = Want::Nothing;
    DotSet m_routeDots;
    std::uint32_t m_plan = 0;
    std::uint32_t m_visit = 0;
    std::int64_t m_tilesSearched = 0;
};

} // namespace mw
