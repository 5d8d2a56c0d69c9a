#pragma once

#include "engine/bots/trials.h"

#include <QObject>

#include <atomic>
#include <deque>

class QThreadPool;

namespace mw {

using Tallies = std::array<Tally, allSkills.size()>;

/// The three bots' games on one round of one level, as far as they have got. Only the interface's thread touches it.
struct BotSurvey {
    enum class Depth : std::uint8_t { Full, ClearRateOnly };

    std::shared_ptr<const Level> level;
    std::uint64_t fingerprint = 0;
    int round = 1;
    Depth depth = Depth::Full;
    Tallies tallies{};

    /// For each bot. Known once the level has been made ready.
    int gamesEach = 0;
    bool isPreparing = false;
    bool hasErrors = false;
    /// Held only while there are games to play.
    std::shared_ptr<const Stage> stage{};
    std::deque<Batch> waiting{};

    int gamesPlayed() const;
    /// From 0 to 1.
    double progress() const;
    bool isDone() const { return progress() >= 1; }
};

using BotSurveys = std::vector<std::shared_ptr<BotSurvey>>;

/// Plays surveys on every core, in time that nothing else wants. The threads share only stages, which never change.
class TrialRunner : public QObject {
    Q_OBJECT

public:
    explicit TrialRunner(QObject* parent);
    ~TrialRunner() override;

    /// Plays these in order, from where each had got to, in place of the ones before.
    void run(BotSurveys surveys);
    /// Games under way are broken off, and wait in their survey to be played again.
    void halt();
    bool isRunning() const;

signals:
    void advanced();

private:
    void feed();
    void prepare(const std::shared_ptr<BotSurvey>& survey);
    void play(const std::shared_ptr<BotSurvey>& survey);
    /// Runs `work` on the pool, and then hands its result to `take` on this thread.
    template <typename Work, typename Take>
    void delegate(const Work& work, const Take& take);

    QThreadPool* m_pool;
    BotSurveys m_surveys;
    int m_tasksOut = 0;
    std::shared_ptr<std::atomic_bool> m_isHalted = std::make_shared<std::atomic_bool>();
};

} // namespace mw
