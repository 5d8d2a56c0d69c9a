#pragma once

#include "engine/bots/recorded_clear.h"
#include "engine/sim/progress.h"

namespace mw {

/// The three that a maze can give.
struct Medals {
    bool cleared = false;
    bool noLifeLost = false;
    /// Better than the level's proof.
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

/// A level without a proof has no mark to beat, and so gives only two.
Medals medalsFor(const RoundResult& result, std::optional<Mark> toBeat);

/// Whether the level has a proof for this round of its table, and room to do better. See savedProof().
bool offersStar(const Level& level, TableRound tableRound);

/// The mark of that proof, if it holds. This replays the proof, so ask once for a maze.
std::optional<Mark> markToBeat(const Level& level, TableRound tableRound);

/// Marks compare only at the speeds of a campaign's first lap.
bool isTimedRound(const Campaign& campaign, Round round);

/// How the player stands with one maze.
struct MazeRecord {
    Medals medals{};
    std::optional<Mark> best{};

    /// Whether `mark` is the first that is set, or better.
    bool isBeatenBy(std::optional<Mark> mark) const { return mark && (!best || mark->beats(*best)); }
    bool operator==(const MazeRecord&) const = default;
};

/// Where a front keeps the player's medals and best marks: the window in its profile, a page in the browser.
class Records {
public:
    virtual ~Records() = default;

    virtual MazeRecord recordOf(const Campaign& campaign, Round round) const = 0;
    /// The clear that set the best mark. It plays on Course::stageFor(round).
    virtual std::optional<RecordedClear> bestClear(const Campaign& campaign, Round round) const = 0;
    /// Adds the medals, and keeps the clear if `made` has a mark and that is the best.
    virtual void improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear& clear) = 0;
};

} // namespace mw
