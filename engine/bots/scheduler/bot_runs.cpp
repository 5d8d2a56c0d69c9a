#include "engine/bots/scheduler/bot_runs.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace mw {
namespace {

struct RunPart {
    std::size_t run;
    Batch batch;
};

/// Each run is cut into parts of some milliseconds, and the runs take turns.
std::vector<RunPart> partsInTurn(const std::vector<BotRun>& runs) {
    constexpr int dotsInPart = 2500;
    std::vector<RunPart> parts;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const auto [skill, seed, first, count] = runs[run].batch;
        const int size = std::clamp(dotsInPart / gameLengthOf(runs[run].stage.board->level()), 1, 10);
        for (int done = 0; done < count; done += size)
            parts.push_back({run, {skill, seed, first + done, std::min(size, count - done)}});
    }
    std::ranges::stable_sort(parts, {},
                             [&](const RunPart& part) { return part.batch.first - runs[part.run].batch.first; });
    return parts;
}

} // namespace

std::optional<std::vector<Tally>> playRuns(const std::vector<BotRun>& runs, const RunOptions& options) {
    const std::vector<RunPart> parts = partsInTurn(runs);
    std::int64_t gamesInAll = 0;
    for (const RunPart& part : parts)
        gamesInAll += part.batch.count;

    // A part waits for those before it. Short games finish first, and would otherwise skew a result that is shown
    // early.
    std::mutex lock;
    std::map<std::size_t, Tally> waiting;
    std::size_t nextToCount = 0;
    std::int64_t gamesPlayed = 0;
    std::vector<Tally> tallies(runs.size());
    const auto handIn = [&](std::size_t part, Tally tally) {
        const std::scoped_lock locked(lock);
        waiting.emplace(part, std::move(tally));
        while (const auto next = waiting.extract(nextToCount)) {
            const std::size_t run = parts[nextToCount++].run;
            tallies[run] += next.mapped();
            gamesPlayed += next.mapped().games;
            if (options.played)
                options.played(run, next.mapped());
            if (options.progress)
                options.progress(gamesPlayed, gamesInAll);
        }
    };

    std::atomic_size_t nextToPlay = 0;
    std::atomic_bool isCanceled = false;
    const auto keepGoing = [&] {
        if (options.keepGoing && !options.keepGoing())
            isCanceled = true;
        return !isCanceled;
    };
    const auto work = [&] {
        for (std::size_t part = nextToPlay++; part < parts.size() && keepGoing(); part = nextToPlay++) {
            const BotRun& run = runs[parts[part].run];
            const Batch& batch = parts[part].batch;
            Tally tally =
                run.whole ? playCampaignBatch(*run.whole, batch, keepGoing) : playBatch(run.stage, batch, keepGoing);
            if (!isCanceled)
                handIn(part, std::move(tally));
        }
    };
    std::vector<std::jthread> others;
    for (int count = options.threads > 0 ? options.threads : int(std::thread::hardware_concurrency()); count > 1;
         --count)
        others.emplace_back(work);
    work();
    others.clear();
    return isCanceled ? std::nullopt : std::optional(std::move(tallies));
}

std::optional<Tuned> runTuning(const Level& level, const TuneGoal& goal, const RunOptions& options) {
    std::int64_t before = 0;
    RunOptions counted = options;
    if (options.progress)
        counted.progress = [&](std::int64_t games, std::int64_t) { options.progress(before + games, mostTuningGames); };
    return tuneLevel(level, goal, [&](const Stage& stage, const Batch& batch) -> std::optional<Tally> {
        const auto tallies = playRuns({{stage, batch}}, counted);
        before += batch.count;
        return tallies ? std::optional(tallies->front()) : std::nullopt;
    });
}

} // namespace mw
