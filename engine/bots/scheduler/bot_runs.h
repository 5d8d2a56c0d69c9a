#pragma once

#include "engine/bots/tuner.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace mw {

/// Any number of one bot's games on one stage.
struct BotRun {
    Stage stage;
    Batch batch;
    /// If set, the games go through all of this campaign, whose first stage is `stage`.
    std::shared_ptr<const Course> whole{};
};

/// The functions are called on the playing threads.
struct RunOptions {
    /// 0 is one for each core.
    int threads = 0;
    /// Asked every few ticks, by several threads at once. Returning false ends all the runs.
    std::function<bool()> keepGoing{};
    /// Called after every few games, by one thread at a time.
    std::function<void(std::int64_t gamesPlayed, std::int64_t gamesInAll)> progress{};
    /// As `progress`, with those games. A run's parts come in the order of their games, and leave none out.
    std::function<void(std::size_t run, const Tally& part)> played{};
};

/// The one scheduler of bot games. It shares them out between the calling thread and new ones, and waits for them.
/// The runs take turns, so that all their results grow together. Gives a tally for each run, which does not depend on
/// the threads, or nothing if `keepGoing` said no.
std::optional<std::vector<Tally>> playRuns(const std::vector<BotRun>& runs, const RunOptions& options = {});

/// tuneLevel() through playRuns(). The progress counts up to mostTuningGames, and may end sooner.
std::optional<Tuned> runTuning(const Level& level, const TuneGoal& goal, const RunOptions& options = {});

} // namespace mw
