#pragma once

#include "editor/document/document.h"
#include "editor/ui/slow_work.h"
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

/// Keeps the bots' results in step with the document, for as long as someone is looking at them.
class Analyst : public QObject {
    Q_OBJECT

public:
    enum class Demand : std::uint8_t { Nothing, ChosenRound, EveryRound };
    enum class State : std::uint8_t {
        /// The results are of the level as it was before an edit that is still going on.
        Outdated,
        Unplayable,
        Running,
        Stopped,
        Done,
    };

    Analyst(const Document& document, QObject* parent);

    void setDemand(Demand demand);

    /// Until resume(), or until there is something else to analyze.
    void stop();
    void resume();

    State state() const;
    TableRound round() const { return m_document.choice().round(); }
    /// From 0 to 1, of the chosen round first and then of the others.
    double progress() const;
    /// Of the chosen round. Null while the level is unplayable.
    const BotSurvey* current() const { return m_current.get(); }
    /// The last finished survey of this round, before the edits that led to current(). May be null.
    const BotSurvey* before() const { return m_before.get(); }
    /// Whether current() is finished, and can be set against before().
    bool isComparisonReady() const;
    /// In the order of their rounds.
    const BotSurveys& rounds() const { return m_rounds; }
    /// Where rounds()[index] stands in a game. A campaign's level may play another round of its own table there.
    Round gameRoundOf(std::size_t index) const;
    /// As gameRoundOf(), for the chosen level and round.
    Round chosenGameRound() const;
    /// The regular bot on each level of a campaign, in the round that it plays there. Empty for a single level.
    /// They fill in under any demand but Nothing: see BotSurvey::regular(), isDone() and hasErrors.
    const BotSurveys& levels() const { return m_levels; }
    /// Games through all the levels, by the regular bot, and under EveryRound by all three. Null for a single level.
    const BotSurvey* whole() const { return m_whole.get(); }

signals:
    void changed();
    void chosenRoundFinished();

private:
    void noticeEdit();
    void forget();
    void plan();
    void planChosenRound();
    void planEveryRound(const Campaign& campaign);
    void planLevels(const Campaign& campaign);
    void planWhole(const Campaign& campaign);
    /// In the order of playing.
    BotSurveys demanded() const;
    void runSurveys();
    void reportSoon();

    const Document& m_document;
    SurveyRunner m_runner{this};
    Demand m_demand = Demand::Nothing;

    bool m_isOutdated = true;
    bool m_isStopped = false;
    bool m_isFinishPending = false;
    std::shared_ptr<BotSurvey> m_current;
    std::shared_ptr<BotSurvey> m_before;
    BotSurveys m_rounds;
    bool m_areRoundsLevels = false;
    BotSurveys m_levels;
    std::shared_ptr<BotSurvey> m_whole;
    Delay m_pause{this, 0, [this] { plan(); }};
    Delay m_report{this, 150, [this] { emit changed(); }};
};

} // namespace mw
