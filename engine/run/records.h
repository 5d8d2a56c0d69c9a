#pragma once

#include "engine/bots/recorded_clear.h"
#include "engine/sim/round_result.h"

namespace mw {

/// The three that a maze can give.
struct Medals {
    bool cleared = false;
    bool noLifeLost = false;
    /// Faster than the level's proof.
    bool fast = false;

    int count() const { return int{cleared} + int{noLifeLost} + int{fast}; }
    Medals operator|(Medals more) const {
        return {cleared || more.cleared, noLifeLost || more.noLifeLost, fast || more.fast};
    }
    Medals without(Medals had) const {
        return {cleared && !had.cleared, noLifeLost && !had.noLifeLost, fast && !had.fast};
    }
    bool operator==(const Medals&) const = default;
};

/// A level without a proof has no time to beat, and so gives only two.
Medals medalsFor(const RoundResult& result, std::optional<Ticks> timeToBeat);

/// The length of the level's proof, if that holds for this round of its table. It replays the proof, so ask once for a
/// maze.
std::optional<Ticks> timeToBeat(const Level& level, TableRound tableRound);

/// Times compare only at the speeds of a campaign's first lap.
bool isTimedRound(const Campaign& campaign, Round round);

/// How the player stands with one maze.
struct MazeRecord {
    Medals medals{};
    std::optional<Ticks> bestTime{};

    /// Whether `time` is the first that is set, or better.
    bool isBeatenBy(std::optional<Ticks> time) const { return time && (!bestTime || *time < *bestTime); }
    bool operator==(const MazeRecord&) const = default;
};

/// Where a front keeps the player's medals and best times: the window in its profile, a page in the browser.
class Records {
public:
    virtual ~Records() = default;

    virtual MazeRecord recordOf(const Campaign& campaign, Round round) const = 0;
    /// The clear that set the best time. It plays on Course::stageFor(round).
    virtual std::optional<RecordedClear> bestClear(const Campaign& campaign, Round round) const = 0;
    /// Adds the medals, and keeps the clear if `made` has a time and that is the best.
    virtual void improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear& clear) = 0;
};

} // namespace mw
