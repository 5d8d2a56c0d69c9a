#pragma once

#include "engine/sim/events.h"
#include "engine/sim/state.h"

#include <optional>

namespace mw {

/// Whether the tick after this state counts toward a maze's time.
inline bool isOnTheClock(const GameState& state) {
    return state.phase == Phase::Play || state.phase == Phase::GhostEaten;
}

/// How one maze went, or is going.
struct RoundResult {
    Round round = 1;
    /// Live play and the pauses for eaten ghosts, over all lives. A proof's moves count the same ticks.
    Ticks time = 0;
    Score score = 0;
    int deaths = 0;
    int ghostsEaten = 0;
    int fruitEaten = 0;
    bool isCleared = false;
    /// By seat, where several play together.
    std::array<Deeds, maxSeats> deeds{};

    /// Call after every tick. It starts afresh when a new round does.
    void follow(const GameState& previous, const GameState& state, Events events);
    bool operator==(const RoundResult&) const = default;
};

/// What a clear is judged by: its time in ticks, or its points where the goal makes every clear take as long.
/// The difference of two marks is a mark too.
struct Mark {
    Score value = 0;
    bool isScore = false;

    static Mark of(const RoundResult& result, bool isScore) { return {isScore ? result.score : result.time, isScore}; }
    /// More is better.
    Score merit() const { return isScore ? value : -value; }
    bool beats(Mark other) const { return merit() > other.merit(); }
    Mark operator-(Mark other) const { return {value - other.value, isScore}; }
    bool operator==(const Mark&) const = default;
};

} // namespace mw
