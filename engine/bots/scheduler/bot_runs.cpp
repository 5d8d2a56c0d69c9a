#include "engine/bots/scheduler/bot_runs.h"

#include <algorithm>
#include <array>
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

std::vector<RunPart> partsInTurn(const std::vector<BotRun>& runs) {
    std::vector<RunPart> parts;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const Batch& whole = runs[run].batch;
        for (Batch batch : batchesFor(*runs[run].stage.board, std::array{whole.skill}, whole.seed, whole.count)) {
            batch.first += whole.first;
            parts.push_back({run, batch});
        }
    }
    std::ranges::stable_sort(parts, {},
                             [&](const RunPart& part) { return part.batch.first - runs[part.run].batch.first; });
    return parts;
}

/// What the threads of one call share.
class RunQueue {
public:
    RunQueue(const std::vector<BotRun>& runs, const RunOptions& options)
        : m_runs(runs), m_options(options), m_parts(partsInTurn(runs)), m_tallies(runs.size()) {
        for (const RunPart& part : m_parts)
            m_gamesInAll += part.batch.count;
    }

    void work() {
        for (std::size_t part = m_nextToPlay++; part < m_parts.size() && keepGoing(); part = m_nextToPlay++) {
            const BotRun& run = m_runs[m_parts[part].run];
            const Batch& batch = m_parts[part].batch;
            const auto goesOn = [this] { return keepGoing(); };
            Tally tally =
                run.whole ? playCampaignBatch(*run.whole, batch, goesOn) : playBatch(run.stage, batch, goesOn);
            if (!m_isCanceled)
                handIn(part, std::move(tally));
        }
    }

    std::optional<std::vector<Tally>> takeResult() {
        return m_isCanceled ? std::nullopt : std::optional(std::move(m_tallies));
    }

private:
    bool keepGoing() {
        if (m_options.keepGoing && !m_options.keepGoing())
            m_isCanceled = true;
        return !m_isCanceled;
    }

    /// A part waits for those before it. Short games finish first, and would otherwise skew a result that is shown
    /// early.
    void handIn(std::size_t part, Tally tally) {
        const std::scoped_lock lock(m_lock);
        m_early.emplace(part, std::move(tally));
        while (const auto next = m_early.extract(m_nextToCount)) {
            const std::size_t run = m_parts[m_nextToCount++].run;
            m_tallies[run] += next.mapped();
            m_gamesPlayed += next.mapped().games;
            if (m_options.played)
                m_options.played(run, next.mapped());
            if (m_options.progress)
                m_options.progress(m_gamesPlayed, m_gamesInAll);
        }
    }

    const std::vector<BotRun>& m_runs;
    const RunOptions& m_options;
    const std::vector<RunPart> m_parts;
    std::int64_t m_gamesInAll = 0;
    std::atomic_size_t m_nextToPlay = 0;
    std::atomic_bool m_isCanceled = false;

    /// Guards the rest.
    std::mutex m_lock;
    std::map<std::size_t, Tally> m_early;
    std::size_t m_nextToCount = 0;
    std::int64_t m_gamesPlayed = 0;
    std::vector<Tally> m_tallies;
};

} // namespace

std::optional<std::vector<Tally>> playRuns(const std::vector<BotRun>& runs, const RunOptions& options) {
    RunQueue queue(runs, options);
    std::vector<std::jthread> others;
    for (int count = options.threads > 0 ? options.threads : int(std::thread::hardware_concurrency()); count > 1;
         --count)
        others.emplace_back([&queue] { queue.work(); });
    queue.work();
    others.clear();
    return queue.takeResult();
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
