#include "engine/io/bot_runs.h"

#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>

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
            Tally tally =
                playBatch(m_runs[m_parts[part].run].stage, m_parts[part].batch, [this] { return keepGoing(); });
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
    QThreadPool pool;
    pool.setMaxThreadCount(options.threads > 0 ? options.threads : QThread::idealThreadCount());
    for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
        pool.start([&queue] { queue.work(); });
    pool.waitForDone();
    return queue.takeResult();
}

} // namespace mw
