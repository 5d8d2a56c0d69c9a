#pragma once

#include "engine/bots/districts.h"
#include "engine/bots/habits.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace mw {

/// What a bot decides from.
struct Situation {
    const Stage& stage;
    const GameState& state;
    /// As the bot has taken them in, which is later than they were there.
    std::span<const Ghost> ghosts;
    Habits habits;
};

/// The tile from which an actor goes on: its own, or the twin of a portal whose center it is about to reach.
inline TileIndex departureOf(const Board& board, const Actor& actor) {
    return !board.hasPortals() || actor.hasJumped || actor.along > 0 ? actor.tile : board.square(actor.tile).twin;
}

/// Picks the way on from the player's tile: towards something to eat, along tiles that the player reaches before any
/// ghost can, and by no step that leaves dots behind for good. Between calls it keeps only scratch space and what it
/// has worked out about the board.
class Planner {
public:
    Direction choose(const Situation& situation, Random& random);
    /// A turn at random, but not into a trap.
    Direction slip(const Situation& situation, Random& random);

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
    };
    /// A tile's moves, laid out for the searches.
    struct Moves {
        /// By direction, where a move ends.
        std::array<TileIndex, allDirections.size()> after{};
        /// By the way that a ghost arrives, how it can go on while the player holds `m_keys`.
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
    /// A step of the search for a route, the only search that picks up keys on its way.
    struct RouteStep {
        TileIndex tile;
        Direction facing;
        SignalSet keys;
        /// The step before it, as a place in `m_routeQueue`.
        std::uint32_t previous;
    };
    /// How far one decision looks, and for what.
    struct Scope {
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
        /// The steps to the nearest dot while `m_route` leads there, or else 0.
        int dotDistance = 0;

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
    void listMoves(SignalSet keys);
    /// The player's exits that keep the wanted districts within reach.
    Exits prudentExits(TileIndex tile, SignalSet keys) const;
    /// The same, out of `exits`.
    Exits prudentOf(Exits exits, TileIndex tile, SignalSet keys) const;
    Mark& markOf(TileIndex tile);
    void setScope(const Situation& situation);
    void addPendingGhost(const Situation& situation, int index);
    void markDanger(PendingGhost pending);
    /// Marks the danger of every ghost that could reach a tile this many steps from the player.
    void markDangerWithin(int distance);
    void markGhosts(const Situation& situation);
    int worthOf(const Situation& situation, const PlayerStep& at) const;
    /// Stops early, with too low a rating, once it is clear that the exit has less appeal than `needed`.
    Rating rateExit(const Situation& situation, Direction exit, int needed);
    Ratings rateExits(const Situation& situation);
    /// Whether the exits' own ratings leave the choice to the way to the nearest dot.
    bool needsRoute(const Ratings& ratings) const;
    /// Sets `m_route` to the shortest prudent walk to a goal, by way of keys if need be. False if there is none.
    template <typename IsGoal>
    bool findRoute(const GameState& state, IsGoal isGoal);
    /// Drops the step of `m_route` that was taken. False once the player has left the route or eaten something.
    bool followRoute(const GameState& state);
    /// As findRoute(), but with no search while the last route holds.
    bool findRouteToDot(const GameState& state);
    Direction firstStepOfRoute() const { return m_route[m_route.size() - 2].facing; }

    std::shared_ptr<const Board> m_board;

    Districts m_districts;
    SignalSet m_keys;
    std::vector<Moves> m_moves;
    /// Where the player goes on from.
    TileIndex m_here = 0;
    /// The districts that must stay within reach.
    DistrictMask m_wanted = 0;
    Scope m_scope;

    std::array<PendingGhost, maxGhosts> m_pending{};
    std::size_t m_pendingCount = 0;
    int m_leastGap = 0;
    std::vector<Mark> m_marks;
    /// The last search for a goal that came here, by the keys held and then by tile.
    std::vector<std::uint32_t> m_walked;
    /// No search visits a tile twice with the same keys, so these never grow during one.
    std::vector<PlayerStep> m_queue;
    std::vector<GhostStep> m_ghostQueue;
    std::vector<RouteStep> m_routeQueue;
    /// From the goal back to the player's tile.
    std::vector<RouteStep> m_route;
    /// The dots that were left when `m_route` was found.
    DotSet m_routeDots;
    std::uint32_t m_plan = 0;
    std::uint32_t m_visit = 0;
};

} // namespace mw
