#pragma once

#include "engine/words/bot_words.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>
#include <span>
#include <vector>

namespace mw {

/// The bots' games on one round of one level, or through a whole campaign, as far as they have got. Only the
/// interface's thread touches it.
struct BotSurvey {
    enum class Depth : std::uint8_t {
        Full,
        /// Fewer games, and no heat.
        ClearRateOnly,
        /// All the games of that one bot, and no heat.
        RegularBotOnly,
    };

    std::shared_ptr<const Level> level{};
    std::uint64_t fingerprint = 0;
    TableRound round = 1;
    Depth depth = Depth::Full;
    Tallies tallies{};
    /// A campaign to play through, in place of `level`.
    std::shared_ptr<const Campaign> whole{};

    /// For each bot that plays. Known once the level has been made ready.
    int gamesEach = 0;
    bool hasErrors = false;

    std::vector<Skill> skills() const;
    const Tally& regular() const { return tallies[ordinal(Skill::Regular)]; }
    int gamesPlayed() const;
    /// From 0 to 1.
    double progress() const;
    bool isDone() const { return progress() >= 1; }
    /// How far a survey of a whole campaign has got, and a line for each of these bots.
    QString wholeText(std::span<const Skill> bots) const;
};

using BotSurveys = std::vector<std::shared_ptr<BotSurvey>>;

/// Hands surveys to playRuns() from a thread of idle priority, and fills them in as the games come back.
class SurveyRunner : public QObject {
    Q_OBJECT

public:
    explicit SurveyRunner(QObject* parent);
    ~SurveyRunner() override { halt(); }

    /// Plays these in order, from where each had got to, in place of the ones before.
    void run(BotSurveys surveys);
    /// Games under way are broken off, to be played again by a later run().
    void halt();
    bool isRunning() const;

signals:
    void advanced();

private:
    using HaltFlag = std::shared_ptr<std::atomic_bool>;

    /// On the background thread, with its own copy of the survey at that place.
    void play(const BotSurvey& survey, std::size_t place, const HaltFlag& isHalted);

    BotSurveys m_surveys;
    HaltFlag m_isHalted = std::make_shared<std::atomic_bool>();
    /// Last, so that its destructor waits for the thread before the rest goes.
    QThreadPool m_background{this};
};

} // namespace mw
